package render

import (
	"image"
	"math"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"

	"breakout/internal/physics"
	"breakout/internal/render/atlas"
)

// tileSide is the size of the pieces in which a sprite is turned for the software renderer. One
// stays in the processor's cache from being made to being drawn.
const tileSide = 256

// tile is scratch space for that.
type tile struct {
	pixels []uint32
	rect   sdl.Rect
}

// Lens maps a world to the logical screen: it scales a point, and then shifts it.
type Lens struct {
	Zoom  float64
	Shift physics.Vec
}

// Plain is the lens that changes nothing.
var Plain = Lens{Zoom: 1}

// Apply returns where a point of the world is on the screen.
func (l Lens) Apply(p physics.Vec) physics.Vec { return p.Scale(l.Zoom).Add(l.Shift) }

// Zoomed draws a sprite at a size that keeps changing, as under a moving camera. It is prepared
// only at halves and doubles of its own size, and scaled from the nearest.
func (c *Canvas) Zoomed(sprite *Sprite, center physics.Vec, zoom float64, style Style) {
	scale := style.scale().Scale(zoom * c.viewport.scale)
	rung := math.Exp2(physics.Clamp(math.Ceil(math.Log2(0.8*max(math.Abs(scale.X), math.Abs(scale.Y)))), -3, 1))
	size := sprite.Size().Scale(rung)
	pixels := image.Pt(int(math.Ceil(size.X)), int(math.Ceil(size.Y)))
	style.Scale = physics.V(scale.X*sprite.Size().X/float64(pixels.X), scale.Y*sprite.Size().Y/float64(pixels.Y))
	c.turn(sprite, c.toPixels(center), pixels, style)
}

// turn draws a sprite that is turned or scaled, with soft edges and between whole pixels.
func (c *Canvas) turn(sprite *Sprite, center physics.Vec, size image.Point, style Style) {
	// across and down are how far one texel goes on the screen.
	sin, cos := math.Sincos(style.Angle)
	scale, paint := style.scale(), c.paint(style)
	across, down := physics.V(cos, sin).Scale(scale.X), physics.V(-sin, cos).Scale(scale.Y)
	half := vec(size).Scale(0.5).Add(physics.V(1, 1))
	top, bottom, side := center.Sub(down.Scale(half.Y)), center.Add(down.Scale(half.Y)), across.Scale(half.X)
	to := quad{top.Sub(side), top.Add(side), bottom.Add(side), bottom.Sub(side)}
	bounds := physics.Box{Min: to[0], Max: to[0]}.With(to[1]).With(to[2]).With(to[3])
	visible := image.Rectangle{Min: round(bounds.Min), Max: round(bounds.Max)}.Intersect(c.viewport.bounds())
	if visible.Empty() || paint.color.A == 0 || math.Abs(scale.X*scale.Y) < 1e-9 {
		return
	}
	from, ok := c.patchOf(spriteKey{sprite: sprite, size: size, look: paint.look, turned: true})
	if ok && !c.software {
		c.note(c.batch.add(from, to, paint))
	} else if ok {
		// Going back from the screen to the texels undoes the turn and the scale.
		perX, perY := physics.V(cos/scale.X, -sin/scale.Y), physics.V(sin/scale.X, cos/scale.Y)
		offset := physics.V(0.5, 0.5).Sub(center)
		origin := half.Sub(physics.V(0.5, 0.5)).Add(perX.Scale(offset.X)).Add(perY.Scale(offset.Y))
		c.warp(*from.texels, visible, [3]physics.Vec{origin, perX, perY}, paint)
	}
}

// warp does for the software renderer what it would do raggedly and slowly itself. The three
// vectors are the texel under the pixel (0, 0), and how that moves for a pixel right and one down.
func (c *Canvas) warp(texels atlas.Texels, to image.Rectangle, mapping [3]physics.Vec, p paint) {
	texture, err := c.cache.tileTexture()
	if c.note(err); c.tile.pixels == nil {
		c.tile.pixels = make([]uint32, tileSide*tileSide)
	}
	for y := to.Min.Y; y < to.Max.Y && err == nil; y += tileSide {
		for x := to.Min.X; x < to.Max.X; x += tileSide {
			place := image.Rect(x, y, x+tileSide, y+tileSide).Intersect(to)
			size := place.Size()
			for row := range size.Y {
				start := mapping[0].Add(mapping[1].Scale(float64(x))).Add(mapping[2].Scale(float64(y + row)))
				texels.SampleRow(c.tile.pixels[row*size.X:][:size.X], start, mapping[1])
			}
			// What still waits to be drawn from the texture must go out before that changes.
			c.note(c.batch.flush())
			c.tile.rect = sdl.Rect{W: int32(size.X), H: int32(size.Y)}
			c.note(texture.Update(&c.tile.rect, unsafe.Pointer(&c.tile.pixels[0]), 4*size.X))
			c.note(c.batch.add(patch{texture: texture, textureSize: image.Pt(tileSide, tileSide), rect: image.Rectangle{Max: size}}, upright(place), p))
		}
	}
}
