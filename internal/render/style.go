package render

import (
	"cmp"

	"github.com/veandco/go-sdl2/sdl"

	"breakout/internal/physics"
)

// Color is written 0xRRGGBB.
type Color uint32

// White and Black. Black is a shade above 0, because a Color of 0 means "no tint".
const (
	White Color = 0xffffff
	Black Color = 0x000001
)

// Blend says how what is drawn combines with what is already there.
type Blend int

// The blend modes.
const (
	// Over covers, as paint does.
	Over Blend = iota
	// Add brightens, as light does.
	Add
	// Multiply darkens, as coloured glass does. It takes no notice of transparency.
	Multiply
	// replace is for opaque pictures, for which it is much the fastest.
	replace
)

var sdlBlends = [...]sdl.BlendMode{
	Over: sdl.BLENDMODE_BLEND, Add: sdl.BLENDMODE_ADD, Multiply: sdl.BLENDMODE_MOD, replace: sdl.BLENDMODE_NONE,
}

// Style holds the extras of drawing a sprite. The zero value draws it as it is.
type Style struct {
	// Tint multiplies the sprite's colours. It is meant for white sprites.
	Tint Color
	// Fade runs from 0, fully there, to 1, gone.
	Fade  float64
	Blend Blend
	// Angle turns the sprite clockwise about its centre, in radians.
	Angle float64
	// Scale stretches it about its centre. A negative part mirrors it, and zero means as it is.
	Scale physics.Vec
}

func (s Style) scale() physics.Vec { return cmp.Or(s.Scale, physics.V(1, 1)) }

// paint is a style as the camera's look has changed it.
type paint struct {
	color sdl.Color
	blend Blend
	// look is the version of the sprite to draw.
	look Look
}

func (c *Canvas) paint(style Style) paint {
	tint := White
	p := paint{blend: style.Blend, look: c.Camera.Look}
	if style.Tint != 0 {
		// A tinted sprite has its colour from the tint, so that is what a look must change.
		tint = style.Tint
		p.look = Normal
		if c.Camera.Look == Inverted {
			tint ^= White
			if p.blend == Add {
				// The opposite of adding light is to cover it.
				p.blend = Over
			}
		}
	}
	if p.blend == Multiply {
		p.look = Normal
	}
	alpha := 255 * physics.Clamp(1-style.Fade, 0, 1)
	p.color = sdl.Color{R: uint8(tint >> 16), G: uint8(tint >> 8), B: uint8(tint), A: uint8(alpha + 0.5)}
	return p
}
