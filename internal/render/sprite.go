package render

import (
	"encoding/json"
	"fmt"
	"image"
	"io/fs"
	"strings"

	"breakout/internal/physics"
	"breakout/internal/render/atlas"
)

// Atlas is a set of sprites from assets/atlases. Its pixels are loaded when first drawn.
type Atlas struct {
	canvas  *Canvas
	name    string
	opaque  bool
	sprites map[string]*Sprite
	// cutOut holds the sprites' pictures for each density that was needed, 1 or 2.
	cutOut [3]cutOut
	// used is the frame in which one was last needed, and drawn the last that showed any of the sprites.
	used, drawn int
}

// cutOut is an atlas without the empty space between its sprites.
type cutOut struct {
	pictures map[*Sprite]*image.NRGBA
	bytes    int
}

// Sprite is one picture in an atlas.
type Sprite struct {
	atlas  *Atlas
	region atlas.Region
}

// Atlas returns the atlas of that name.
func (c *Canvas) Atlas(name string) *Atlas {
	if c.atlases[name] != nil {
		return c.atlases[name]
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
