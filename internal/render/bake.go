package render

import (
	"image"
	"runtime/debug"

	"breakout/internal/render/atlas"
)

// spriteKey says which version of a sprite is wanted.
type spriteKey struct {
	sprite  *Sprite
	size    image.Point // in real pixels
	look    Look
	flipped bool
	// turnable gives it a transparent margin, for drawing at any angle or scale.
	turnable bool
}

// patchOf returns a version of a sprite, preparing it if this is its first use.
func (c *Canvas) patchOf(key spriteKey) (patch, bool) {
	if key.size.X <= 0 || key.size.Y <= 0 || c.err != nil || c.TextOnly {
		return patch{}, false
	}
	key.flipped = c.Camera.Flipped
	key.sprite.atlas.drawn = c.frames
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
	sprite := key.sprite
	if sprite.atlas.opaque {
		return c.bakeBackdrop(key)
	}
	density := 1
	if c.viewport.scale > 1 || key.turnable && key.size.X > sprite.region.W {
		density = 2
	}
	source, err := sprite.picture(density)
	if err != nil {
		return patch{}, err
	}
	border := sprite.border()
	if key.turnable {
		border = image.Point{}
	}
	picture := key.restyle(atlas.Resize(source, source.Rect, border.Mul(density), key.size, c.pixelSize(vec(border))))
	if key.turnable {
		return c.cache.storeTurnable(picture)
	}
	return c.cache.store(picture)
}

// bakeBackdrop keeps no source, as a backdrop is large and needed only once.
func (c *Canvas) bakeBackdrop(key spriteKey) (patch, error) {
	density := 1
	// A restyled backdrop is needed in the middle of play, where the large picture would take too long.
	if c.viewport.scale > 1 && key.look == Normal {
		density = 2
	}
	source, err := key.sprite.atlas.decode(density)
	if err != nil {
		return patch{}, err
	}
	defer source.free()
	// The pictures on the way are large, and the system can have their memory back at once.
	defer debug.FreeOSMemory()
	return c.cache.storeOpaque(atlas.ResizeOpaque(key.restyle(source.NRGBA), key.size))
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

// ExpectManySprites gives a GPU larger pages from the next frame on, so that the sprites still share one.
func (c *Canvas) ExpectManySprites() { c.cache.wantsRoom = !c.software && c.cache.doubled == 0 }

// Warm prepares a sprite at its own size, so that its first frame need not.
func (c *Canvas) Warm(sprite *Sprite) {
	c.patchOf(spriteKey{sprite: sprite, size: c.pixelSize(sprite.Size())})
}
