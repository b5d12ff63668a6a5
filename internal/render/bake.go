package render

import (
	"image"

	"breakout/internal/render/atlas"
)

// spriteKey says which version of a sprite is wanted.
type spriteKey struct {
	sprite *Sprite
	size   image.Point // in real pixels
	look   Look
	// turned gives it a transparent margin, for drawing at any angle or scale.
	flipped, turned bool
}

// patchOf returns a version of a sprite, preparing it if this is its first use.
func (c *Canvas) patchOf(key spriteKey) (patch, bool) {
	if key.size.X <= 0 || key.size.Y <= 0 || c.err != nil {
		return patch{}, false
	}
	key.flipped = c.Camera.Flipped
	p, ok := c.cache.sprites[key]
	if !ok {
		var err error
		p, err = c.bake(key)
		c.note(err)
		c.cache.sprites[key] = p
	}
	return p, c.err == nil
}

func (c *Canvas) bake(key spriteKey) (patch, error) {
	sprite, density := key.sprite, 1
	// A restyled backdrop is needed in the middle of play, where the large picture would take too long.
	enlarged := c.viewport.scale > 1 || key.turned && key.size.X > sprite.region.W
	if enlarged && (!sprite.atlas.opaque || key.look == Normal) {
		density = 2
	}
	source, err := sprite.atlas.load(density)
	if err != nil {
		return patch{}, err
	}
	if sprite.atlas.opaque {
		picture := key.restyle(source)
		// A GPU scales well, unless it has to leave out more than every other pixel.
		if c.software || 2*key.size.X < picture.Rect.Dx() {
			picture = atlas.ResizeOpaque(picture, key.size)
		}
		return c.cache.storeOpaque(picture)
	}
	border := sprite.border()
	if key.turned {
		border = image.Point{}
	}
	picture := key.restyle(atlas.Resize(source, sprite.region.Bounds(density), border.Mul(density), key.size, c.pixelSize(vec(border))))
	switch {
	case key.turned && c.software:
		return c.cache.keep(atlas.NewTexels(atlas.Margin(picture))), nil
	case key.turned:
		picture = atlas.Margin(picture)
	}
	return c.cache.store(picture)
}

func (key spriteKey) restyle(picture *image.NRGBA) *image.NRGBA {
	if key.flipped {
		atlas.Flip(picture)
	}
	switch key.look {
	case Inverted:
		atlas.Invert(picture)
	case Outlined:
		picture = atlas.Outline(picture, key.sprite.atlas.opaque)
	case Normal:
	}
	return picture
}
