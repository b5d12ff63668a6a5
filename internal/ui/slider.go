package ui

import (
	"breakout/internal/input"
	"breakout/internal/physics"
	"breakout/internal/render"
)

// Slider is a value between two ends. A share says where it lies, from 0 to 1.
type Slider struct {
	Share   func() float64
	SlideTo func(share float64)
}

// trackOf returns where a slider's knob can go.
func trackOf(item Item) physics.Box {
	y := item.Box.Center().Y
	return physics.Box{Min: physics.V(item.Box.Max.X-330, y-7), Max: physics.V(item.Box.Max.X-104, y+7)}
}

// drag moves the knob to a pointer that is down on the track, and reports whether there is one.
func (s *Slider) drag(item Item, controls *input.Controls) bool {
	track := trackOf(item)
	reach := track.Grow(physics.V(24, item.Box.Size().Y/2))
	clicked := controls.Clicked && reach.Contains(controls.Pointer)
	if !clicked && !controls.Touching(reach) {
		return controls.Clicked
	}
	s.SlideTo(Progress(controls.Pointer.X, track.Min.X, track.Max.X))
	return true
}

func (s *Slider) draw(gui *Context, item Item) {
	track := trackOf(item)
	y := track.Center().Y
	gui.Bar(track, s.Share(), Gold)
	gui.Canvas.Draw(gui.Art.Sprite("knob"), physics.V(track.Min.X+s.Share()*track.Size().X, y), render.Style{})
	font := render.Font{Size: 24, Bold: true, Color: Gold, Align: render.Right}
	gui.Canvas.Text(item.Value(), physics.V(item.Box.Max.X-20, y), font)
}
