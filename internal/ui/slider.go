package ui

import (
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

// grab moves the knob to a pointer that has been pressed on the track, and reports whether it was there.
func (s *Slider) grab(item Item, pointer physics.Vec) bool {
	onTrack := trackOf(item).Grow(physics.V(24, item.Box.Size().Y/2)).Contains(pointer)
	if onTrack {
		s.follow(item, pointer)
	}
	return onTrack
}

func (s *Slider) follow(item Item, pointer physics.Vec) {
	track := trackOf(item)
	s.SlideTo(Progress(pointer.X, track.Min.X, track.Max.X))
}

func (s *Slider) draw(gui *Context, item Item) {
	track := trackOf(item)
	y := track.Center().Y
	gui.Bar(track, s.Share(), Gold)
	gui.Canvas.Draw(gui.Art.Sprite("knob"), physics.V(track.Min.X+s.Share()*track.Size().X, y), render.Style{})
	font := render.Font{Size: 24, Bold: true, Color: Gold, Align: render.Right}
	gui.Canvas.Text(item.Value(), physics.V(item.Box.Max.X-20, y), font)
}
