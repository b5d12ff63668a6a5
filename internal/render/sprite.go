package render

import (
	"encoding/json"
	"fmt"
	"image"
	"io/fs"
	"runtime"
	"strings"

	"github.com/veandco/go-sdl2/img"
	"github.com/veandco/go-sdl2/sdl"

	"breakout/internal/physics"
	"breakout/internal/render/atlas"
)

// Atlas is a set of sprites from assets/atlases. Its pixels are loaded when first drawn.
type Atlas struct {
	canvas  *Canvas
	name    string
	opaque  bool
	sprites map[string]*Sprite
	// pixels holds the picture for each density that was needed, 1 or 2.
	pixels [3]*image.NRGBA
	// used is the frame in which one was last needed, and drawn the last that showed any of the sprites.
	used, drawn int
}

// Sprite is one picture in an atlas.
type Sprite struct {
	atlas  *Atlas
	region atlas.Region
}

// Atlas returns the atlas of that name.
func (c *Canvas) Atlas(name string) *Atlas {
	if a := c.atlases[name]; a != nil {
		return a
	}
	var manifest atlas.Manifest
	text, err := fs.ReadFile(c.files, "atlases/"+name+".json")
	if err == nil {
		err = json.Unmarshal(text, &manifest)
	}
	c.note(err)
	a := &Atlas{canvas: c, name: name, opaque: manifest.Opaque, sprites: map[string]*Sprite{}}
	for name, region := range manifest.Sprites {
		a.sprites[name] = &Sprite{a, region}
	}
	c.atlases[name] = a
	return a
}

// Find returns the atlas and the name that a word stands for. "ui/pause" is in the atlas ui, and
// a word with no slash is in the usual one.
func (c *Canvas) Find(word, usual string) (*Atlas, string) {
	atlas, name, elsewhere := strings.Cut(word, "/")
	if elsewhere {
		return c.Atlas(atlas), name
	}
	return c.Atlas(usual), word
}

// Has reports whether there is a sprite of that name.
func (a *Atlas) Has(name string) bool { return a.sprites[name] != nil }

// Sprite returns the sprite of that name. Asking for one that is missing makes the frame fail.
func (a *Atlas) Sprite(name string) *Sprite {
	if sprite := a.sprites[name]; sprite != nil {
		return sprite
	}
	a.canvas.note(fmt.Errorf("the atlas %s has no sprite %s", a.name, name))
	return &Sprite{atlas: a}
}

// Size returns the size at which the sprite was drawn, in logical pixels.
func (s *Sprite) Size() physics.Vec { return vec(image.Pt(s.region.W, s.region.H)) }

func (s *Sprite) border() image.Point { return image.Pt(s.region.SliceX, s.region.SliceY) }

func (a *Atlas) load(density int) (*image.NRGBA, error) {
	a.used = a.canvas.frames
	if a.pixels[density] != nil {
		return a.pixels[density], nil
	}
	file, err := fs.ReadFile(a.canvas.files, "atlases/"+a.name+[...]string{1: ".webp", 2: "@2x.webp"}[density])
	if err != nil {
		return nil, err
	}
	defer runtime.KeepAlive(file)
	source, err := sdl.RWFromMem(file)
	if err != nil {
		return nil, err
	}
	picture, err := takePixels(img.LoadRW(source, true))
	if !a.opaque {
		// A backdrop is large and needed only once, so it is not kept.
		a.pixels[density] = picture
	}
	return picture, err
}

// takePixels copies a surface that SDL has just made into Go's memory, and frees it.
func takePixels(surface *sdl.Surface, err error) (*image.NRGBA, error) {
	if err != nil {
		return nil, err
	}
	defer surface.Free()
	converted := surface
	if surface.Format.Format != uint32(sdl.PIXELFORMAT_RGBA32) {
		converted, err = surface.ConvertFormat(uint32(sdl.PIXELFORMAT_RGBA32), 0)
		if err != nil {
			return nil, err
		}
		defer converted.Free()
	}
	picture := image.NewNRGBA(image.Rect(0, 0, int(converted.W), int(converted.H)))
	pixels := converted.Pixels()
	for y := range picture.Rect.Dy() {
		copy(picture.Pix[y*picture.Stride:][:picture.Stride], pixels[y*int(converted.Pitch):])
	}
	return picture, nil
}
