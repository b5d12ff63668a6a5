package render

import (
	"image"
	"io/fs"
	"runtime"

	"github.com/veandco/go-sdl2/img"
	"github.com/veandco/go-sdl2/sdl"

	"breakout/internal/render/atlas"
)

// picture returns the sprite as it was drawn, at a density of 1 or 2. The caller must not change it.
func (s *Sprite) picture(density int) (*image.NRGBA, error) {
	a := s.atlas
	a.used = a.canvas.frames
	if a.cutOut[density].pictures == nil {
		page, err := a.decode(density)
		if err != nil {
			return nil, err
		}
		defer page.free()
		a.cutOut[density] = a.cutUp(page.NRGBA, density)
	}
	return a.cutOut[density].pictures[s], nil
}

func (a *Atlas) cutUp(page *image.NRGBA, density int) cutOut {
	cut := cutOut{pictures: map[*Sprite]*image.NRGBA{}}
	for _, sprite := range a.sprites {
		picture := atlas.Crop(page, sprite.region.Bounds(density))
		cut.pictures[sprite] = picture
		cut.bytes += len(picture.Pix)
	}
	return cut
}

// decode has SDL_image read the atlas's picture.
func (a *Atlas) decode(density int) (sdlPicture, error) {
	file, err := fs.ReadFile(a.canvas.files, "atlases/"+a.name+[...]string{1: ".webp", 2: "@2x.webp"}[density])
	if err != nil {
		return sdlPicture{}, err
	}
	defer runtime.KeepAlive(file)
	source, err := sdl.RWFromMem(file)
	if err != nil {
		return sdlPicture{}, err
	}
	return asPicture(img.LoadRW(source, true))
}

// sdlPicture is a picture whose pixels lie in SDL's memory, until it is freed.
type sdlPicture struct {
	*image.NRGBA
	surface *sdl.Surface
}

func (p sdlPicture) free() { p.surface.Free() }

// asPicture takes over a surface that SDL has just made.
func asPicture(surface *sdl.Surface, err error) (sdlPicture, error) {
	if err != nil {
		return sdlPicture{}, err
	}
	if surface.Format.Format != uint32(sdl.PIXELFORMAT_RGBA32) {
		defer surface.Free()
		return asPicture(surface.ConvertFormat(uint32(sdl.PIXELFORMAT_RGBA32), 0))
	}
	bounds := image.Rect(0, 0, int(surface.W), int(surface.H))
	return sdlPicture{&image.NRGBA{Pix: surface.Pixels(), Stride: int(surface.Pitch), Rect: bounds}, surface}, nil
}
