package render

import (
	"image"
	"math"

	"breakout/internal/physics"
)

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
	scale := style.scale()
	paint := c.paint(style)
	across := physics.V(cos, sin).Scale(scale.X)
	down := physics.V(-sin, cos).Scale(scale.Y)
	half := vec(size).Scale(0.5).Add(physics.V(1, 1))
	top := center.Sub(down.Scale(half.Y))
	bottom := center.Add(down.Scale(half.Y))
	side := across.Scale(half.X)
	to := quad{top.Sub(side), top.Add(side), bottom.Add(side), bottom.Sub(side)}
	bounds := physics.Box{Min: to[0], Max: to[0]}.With(to[1]).With(to[2]).With(to[3])
	m := drawCommand{paint: paint, corners: to, bounds: image.Rectangle{Min: round(bounds.Min), Max: round(bounds.Max)}}
	if !m.bounds.Overlaps(c.viewport.clip) || paint.color.A == 0 || math.Abs(scale.X*scale.Y) < 1e-9 {
		return
	}
	var ok bool
	m.from, ok = c.patchOf(spriteKey{sprite: sprite, size: size, look: paint.look, turnable: true})
	if ok {
		// Going back from the screen to the texels undoes the turn and the scale.
		m.perX = physics.V(cos/scale.X, -sin/scale.Y)
		m.perY = physics.V(sin/scale.X, cos/scale.Y)
		m.origin = vec(m.from.rect.Min).Add(half).Sub(m.texel(center))
		c.add(m)
	}
}
