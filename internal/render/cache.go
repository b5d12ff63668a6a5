package render

import (
	"image"
	"math/bits"
	"slices"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"

	"breakout/internal/render/atlas"
)

const (
	// mostPages is how much the cache may hold before it starts afresh, in pages of the first size.
	mostPages = 24
	// mostCalls is how many draw calls a frame should take on a GPU.
	mostCalls = 10
	// largestPage is the side of the largest texture that every GPU takes.
	largestPage = 4096
)

// cache keeps sprites and glyphs in textures, at the very size in which they are drawn.
type cache struct {
	renderer *sdl.Renderer
	sprites  map[spriteKey]patch
	glyphs   map[glyphKey]glyph
	lines    map[lineKey]glyph
	textures []*sdl.Texture
	// direct is set where we blend the pixels ourselves. Surfaces then take the place of textures.
	direct   bool
	surfaces []*sdl.Surface
	// Small things share a page, so that they share a draw call. A page is doubled so many times.
	page                      *sdl.Texture
	packer                    atlas.Packer
	firstSide, doubled, pages int
	wantsRoom                 bool
	// pageAccess is SDL's kind of texture for a page.
	pageAccess int
	// kept is the texture that holds the last frame, and white a patch for fills.
	kept, white patch
	// pixels counts all that is held, patches how many that is, and age the frames since it was empty.
	pixels, patches, age int
}

// patch is a rectangle of a texture.
type patch struct {
	id          int
	texture     *sdl.Texture
	textureSize image.Point
	rect        image.Rectangle
	// texels stands in for the texture, where we blend the pixels ourselves.
	texels *atlas.Texels
}

func (c *cache) reset(scale float64, direct bool) {
	for _, surface := range c.surfaces {
		surface.Free()
	}
	for _, texture := range c.textures {
		_ = texture.Destroy()
	}
	*c = cache{
		renderer: c.renderer, sprites: map[spriteKey]patch{}, glyphs: map[glyphKey]glyph{}, lines: map[lineKey]glyph{},
		firstSide: min(powerOfTwo(int(900*scale)), largestPage), doubled: c.doubled, pageAccess: c.pageAccess,
		direct: direct,
	}
}

// crowded is asked once a frame, and reports whether the cache should start afresh: when it is full,
// or when a GPU needs too many calls because the sprites in use are spread over pages. Those then grow.
func (c *cache) crowded(software bool, calls int) bool {
	const leastAge = 30
	c.age++
	scattered := c.wantsRoom || !software && calls > mostCalls && c.pages > 1 && c.age > leastAge<<(2*c.doubled)
	if scattered {
		c.doubled = min(c.doubled+1, 2)
	}
	// Below the logical size, a sprite that is zoomed in on is no smaller.
	room := max(c.firstSide, 1024)
	return scattered || c.pixels > mostPages*room*room+c.pageSide()*c.pageSide()
}

func (c *cache) pageSide() int { return min(c.firstSide<<c.doubled, largestPage) }

func (c *cache) newPatch(texture *sdl.Texture, size image.Point, rect image.Rectangle) patch {
	c.patches++
	return patch{id: c.patches, texture: texture, textureSize: size, rect: rect}
}

// powerOfTwo rounds up. In a texture of any other size, the software renderer's rounding picks
// the wrong pixel here and there.
func powerOfTwo(n int) int { return 1 << bits.Len(uint(max(n, 64)-1)) }

// store puts a picture on the shared page, and starts a new page when that is full.
func (c *cache) store(picture *image.NRGBA) (patch, error) {
	padded := atlas.Pad(picture)
	if c.direct {
		p, err := c.storeTexels(padded)
		p.rect = p.rect.Inset(1)
		return p, err
	}
	size := padded.Rect.Size()
	at, fits := c.packer.Place(size)
	if !fits {
		side := powerOfTwo(max(c.pageSide(), size.X, size.Y))
		page, err := c.newTexture(sdl.PIXELFORMAT_ARGB8888, c.pageAccess, image.Pt(side, side))
		if err != nil {
			return patch{}, err
		}
		c.page = page
		c.packer = atlas.Packer{Size: image.Pt(side, side)}
		c.pages++
		c.white = patch{}
		at, _ = c.packer.Place(size)
	}
	place := padded.Rect.Add(at)
	return c.newPatch(c.page, c.packer.Size, place.Inset(1)), upload(c.page, place, padded)
}

// storeTurnable stores a picture with a transparent margin round it.
func (c *cache) storeTurnable(picture *image.NRGBA) (patch, error) {
	if c.direct {
		return c.storeTexels(atlas.Margin(picture))
	}
	return c.store(atlas.Margin(picture))
}

// storeOpaque gives a backdrop a texture of its own, in the format that windows have.
func (c *cache) storeOpaque(picture *image.NRGBA) (patch, error) {
	if c.direct {
		return c.storeTexels(picture)
	}
	size := picture.Rect.Size()
	texture, err := c.newTexture(sdl.PIXELFORMAT_RGB888, sdl.TEXTUREACCESS_STATIC, size)
	if err != nil {
		return patch{}, err
	}
	return c.newPatch(texture, size, picture.Rect), upload(texture, picture.Rect, picture)
}

// storeTexels holds a picture in plain memory. That is SDL's, as Go keeps a share of spare room beside its own.
func (c *cache) storeTexels(picture *image.NRGBA) (patch, error) {
	size := picture.Rect.Size()
	surface, err := sdl.CreateRGBSurfaceWithFormat(0, int32(size.X*size.Y), 1, 32, sdl.PIXELFORMAT_ARGB8888)
	if err != nil {
		return patch{}, err
	}
	c.surfaces = append(c.surfaces, surface)
	c.pixels += size.X * size.Y
	texels := atlas.NewTexels(unsafe.Slice((*uint32)(surface.Data()), size.X*size.Y), picture)
	p := c.newPatch(nil, size, picture.Rect)
	p.texels = &texels
	return p, nil
}

// keptPicture returns the texture that holds the last frame. A driver that cannot draw into one has none.
func (c *cache) keptPicture(size image.Point) patch {
	if c.kept.id == 0 {
		texture, _ := c.newTexture(sdl.PIXELFORMAT_RGB888, sdl.TEXTUREACCESS_TARGET, size)
		c.kept = c.newPatch(texture, size, image.Rectangle{Max: size})
	}
	return c.kept
}

func (c *cache) whitePatch() (_ patch, err error) {
	if c.white.id == 0 {
		c.white, err = c.store(&image.NRGBA{Pix: []byte{255, 255, 255, 255}, Stride: 4, Rect: image.Rect(0, 0, 1, 1)})
	}
	return c.white, err
}

// newTexture makes one. Those that are opaque are only drawn pixel for pixel, which is quicker unsmoothed.
func (c *cache) newTexture(format uint32, access int, size image.Point) (*sdl.Texture, error) {
	sdl.SetHint(sdl.HINT_RENDER_SCALE_QUALITY, "linear")
	if format == sdl.PIXELFORMAT_RGB888 {
		sdl.SetHint(sdl.HINT_RENDER_SCALE_QUALITY, "nearest")
	}
	texture, err := c.renderer.CreateTexture(format, access, int32(size.X), int32(size.Y))
	if err == nil {
		c.textures = append(c.textures, texture)
		c.pixels += size.X * size.Y
	}
	return texture, err
}

// upload copies a picture into a texture. It spoils the picture: Go keeps red first, and these
// textures keep blue first.
func upload(texture *sdl.Texture, place image.Rectangle, picture *image.NRGBA) error {
	for pixel := range slices.Chunk(picture.Pix, 4) {
		pixel[0], pixel[2] = pixel[2], pixel[0]
	}
	return texture.Update(sdlRect(place), unsafe.Pointer(&picture.Pix[0]), picture.Stride)
}
