// Package ui holds what every screen shares: the palette, the fonts, panels and menus.
package ui

import (
	"cmp"
	"fmt"
	"math"

	"breakout/internal/audio"
	"breakout/internal/input"
	"breakout/internal/input/keymap"
	"breakout/internal/physics"
	"breakout/internal/render"
)

// The palette.
const (
	Gold render.Color = 0xffd23f
	// Mist is for text that matters less.
	Mist render.Color = 0xb4c0f0
	// Night is the dark of panels and of the veil behind a menu.
	Night render.Color = 0x0b0d24
)

// The fonts. None is under 18 pixels, to stay readable from a sofa.
var (
	Label   = render.Font{Size: 18, Bold: true, Color: Mist, Spacing: 1}
	Body    = render.Font{Size: 20}
	Heading = render.Font{Size: 26, Bold: true}
	Figure  = render.Font{Size: 38, Bold: true}
	Banner  = render.Font{Size: 52, Bold: true, Shadow: true}
	Title   = render.Font{Size: 50, Bold: true, Title: true}
)

// LineSpacing is the distance between lines of text, beside their size.
const LineSpacing = 1.3

// Hints tell a prompt what to ask the player to press. They give no input.
type Hints interface {
	// DeviceInUse returns the kind of device that was used last.
	DeviceInUse() input.Device
	// Label names an action's key or button on that device.
	Label(keymap.Action) string
}

// Context is what a screen or a view draws and sounds with. It has no devices, so a view cannot read input.
type Context struct {
	Canvas  *render.Canvas
	Speaker *audio.Speaker
	Hints   Hints
	// Art is the atlas that all screens share.
	Art *render.Atlas
	// Skin, while it is set, has the panels and buttons of one game's menus.
	Skin *render.Atlas
	// ReducedMotion asks for reduced motion, and ShowAim for the aim preview.
	ReducedMotion, ShowAim bool
}

// NewContext bundles a canvas, a speaker and hints.
func NewContext(canvas *render.Canvas, speaker *audio.Speaker, hints Hints) *Context {
	return &Context{Canvas: canvas, Speaker: speaker, Hints: hints, Art: canvas.Atlas("ui")}
}

// Sound plays a sound effect as it was recorded.
func (gui *Context) Sound(name string) { gui.Speaker.Play(name, audio.Style{}) }

// Sway returns a wave from -1 to 1 for idle motion, at a rate in radians a second. It is 0 with reduced motion.
func (gui *Context) Sway(seconds, rate float64) float64 {
	if gui.ReducedMotion {
		return 0
	}
	return math.Sin(rate * seconds)
}

// Arrive returns how much of an entrance is still to come, from 1 down to 0 with a little bounce.
// It is 0 from the start with reduced motion.
func (gui *Context) Arrive(age, seconds float64) float64 {
	if gui.ReducedMotion {
		return 0
	}
	return 1 - Overshoot(Progress(age, 0, seconds))
}

// Paragraph draws text in lines of a width at most, the first at a point. It is set smaller if it would take
// more than some lines.
func (gui *Context) Paragraph(text string, at physics.Vec, width float64, mostLines int, font render.Font) {
	lines, font := gui.Canvas.WrapInto(text, font, width, mostLines)
	for _, line := range lines {
		gui.Canvas.Text(line, at, font)
		at.Y += font.Size * LineSpacing
	}
}

// Panel draws a dark pane for text to stand on.
func (gui *Context) Panel(box physics.Box, fade float64) { gui.pane("panel", box, fade) }

func (gui *Context) pane(sprite string, box physics.Box, fade float64) {
	gui.Canvas.NineSlice(cmp.Or(gui.Skin, gui.Art).Sprite(sprite), box, render.Style{Fade: fade})
	gui.Canvas.Pane(box)
}

// Note draws a line of text on a panel of its own.
func (gui *Context) Note(text string, center physics.Vec, fade float64) {
	gui.NoteWithin(render.Width-100, text, center, fade)
}

// NoteWithin is Note for a place that has room for only so wide a text.
func (gui *Context) NoteWithin(width float64, text string, center physics.Vec, fade float64) {
	font := Body
	font.Fade = fade
	font.MaxWidth = width
	gui.Panel(physics.BoxAt(center, physics.V(gui.Canvas.TextWidth(text, font)+40, 46)), fade)
	gui.Canvas.Text(text, center, font)
}

// Veil darkens the whole screen by an amount from 0 to 1.
func (gui *Context) Veil(amount float64) {
	gui.Canvas.Fill(render.Screen, render.Style{Tint: Night, Fade: 1 - amount})
	if amount > 0.5 {
		gui.Canvas.Pane(render.Screen)
	}
}

// Bar draws a bar that is filled to a share from 0 to 1.
func (gui *Context) Bar(box physics.Box, share float64, color render.Color) {
	gui.Canvas.NineSlice(gui.Art.Sprite("bar-track"), box, render.Style{})
	box.Max.X = box.Min.X + box.Size().X*physics.Clamp(share, 0, 1)
	gui.Canvas.NineSlice(gui.Art.Sprite("bar-fill"), box, render.Style{Tint: color})
}

// Minutes writes a time as 1:05, or as 2:01:05 from an hour up.
func Minutes(seconds float64) string {
	whole := int(seconds)
	if whole >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", whole/3600, whole/60%60, whole%60)
	}
	return fmt.Sprintf("%d:%02d", whole/60, whole%60)
}
