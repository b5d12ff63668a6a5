package render

import (
	"image"
	"math/bits"
	"slices"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"

	"breakout/internal/render/atlas"
)

// mostTextures is how many the cache may hold before it starts afresh.
const mostTextures = 20

// cache keeps sprites and glyphs in textures, at the very size in which they are drawn.
type cache struct {
	renderer *sdl.Renderer
	sprites  map[spriteKey]patch
	glyphs   map[glyphKey]glyph
	lines    map[lineKey]glyph
	textures []*sdl.Texture
	// Small things share a page, so that they share a draw call.
	page     *sdl.Texture
	packer   atlas.Packer
	pageSide int
	// tile is the texture that turned sprites pass through, and texels counts those kept for that.
	tile   *sdl.Texture
	texels int
}

// patch is a rectangle of a texture.
type patch struct {
	texture     *sdl.Texture
	textureSize image.Point
	rect        image.Rectangle
	// texels stands in for the rest, in a sprite that the software renderer is to turn.
	texels *atlas.Texels
}

func (c *cache) reset(scale float64) {
	for _, texture := range c.textures {
		_ = texture.Destroy()
	}
	*c = cache{
		renderer: c.renderer, sprites: map[spriteKey]patch{}, glyphs: map[glyphKey]glyph{}, lines: map[lineKey]glyph{},
		pageSide: min(powerOfTwo(int(900*scale)), 4096),
	}
}

func (c *cache) crowded() bool {
	return len(c.textures)+c.texels/(c.pageSide*c.pageSide) > mostTextures
}

// powerOfTwo rounds up. In a texture of any other size, the software renderer's rounding picks
// the wrong pixel here and there.
func powerOfTwo(n int) int { return 1 << bits.Len(uint(max(n, 64)-1)) }

// store puts a picture on the shared page, and starts a new page when that is full.
func (c *cache) store(picture *image.NRGBA) (patch, error) {
	padded := atlas.Pad(picture)
	size := padded.Rect.Size()
	at, fits := c.packer.Place(size)
	if !fits {
		side := powerOfTwo(max(c.pageSide, size.X, size.Y))
		page, err := c.newTexture(sdl.PIXELFORMAT_ARGB8888, image.Pt(side, side))
		if err != nil {
			return patch{}, err
		}
		c.page, c.packer = page, atlas.Packer{Size: image.Pt(side, side)}
		at, _ = c.packer.Place(size)
	}
	place := padded.Rect.Add(at)
	return patch{texture: c.page, textureSize: c.packer.Size, rect: place.Inset(1)}, upload(c.page, place, padded)
}

// storeOpaque gives a backdrop a texture of its own, in the format that windows have.
func (c *cache) storeOpaque(picture *image.NRGBA) (patch, error) {
	texture, err := c.newTexture(sdl.PIXELFORMAT_RGB888, picture.Rect.Size())
	if err != nil {
		return patch{}, err
	}
	return patch{texture: texture, textureSize: picture.Rect.Size(), rect: picture.Rect}, upload(texture, picture.Rect, picture)
}

func (c *cache) keep(texels atlas.Texels) patch {
	c.texels += len(texels.Pixels)
	return patch{texels: &texels}
}

func (c *cache) tileTexture() (_ *sdl.Texture, err error) {
	if c.tile == nil {
		c.tile, err = c.newTexture(sdl.PIXELFORMAT_ARGB8888, image.Pt(tileSide, tileSide))
	}
	return c.tile, err
}

func (c *cache) newTexture(format uint32, size image.Point) (*sdl.Texture, error) {
	sdl.SetHint(sdl.HINT_RENDER_SCALE_QUALITY, "linear")
	texture, err := c.renderer.CreateTexture(format, sdl.TEXTUREACCESS_STATIC, int32(size.X), int32(size.Y))
	if err == nil {
		c.textures = append(c.textures, texture)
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
