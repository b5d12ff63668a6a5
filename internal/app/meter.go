package app

import (
	"time"

	"breakout/internal/lang"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/ui"
)

// Meter is what F3 shows: the cost of a frame and, in a game, the hit boxes.
type Meter struct {
	On bool
	// work and gap are smoothed, in milliseconds.
	work, gap float64
}

// Note takes in how long a frame's work took, and the time since the frame before.
func (m *Meter) Note(work, gap time.Duration) {
	const halfLife = 0.25
	m.work = ui.Approach(m.work, 1000*work.Seconds(), halfLife, gap.Seconds())
	m.gap = ui.Approach(m.gap, 1000*gap.Seconds(), halfLife, gap.Seconds())
}

func (m *Meter) draw(gui *ui.Context) {
	if !m.On {
		return
	}
	gui.Panel(physics.Box{Min: physics.V(1016, 590), Max: physics.V(1272, 712)}, 0)
	for i, row := range [...]struct {
		label  lang.Message
		number int
	}{
		{"frames a second", int(1000/max(m.gap, 1) + 0.5)},
		{"µs of work", 10 * int(100*m.work)},
		{"draw calls", gui.Canvas.DrawCalls()},
	} {
		y := 612 + 26*float64(i)
		gui.Canvas.Number("", row.number, physics.V(1096, y),
			render.Font{Size: 20, Bold: true, Color: ui.Gold, Align: render.Right})
		gui.Canvas.Message(row.label, physics.V(1104, y), render.Font{Size: 18, Align: render.Left})
	}
	gui.Canvas.Text(gui.Canvas.Driver(), physics.V(1104, 690),
		render.Font{Size: 18, Color: ui.Mist, Align: render.Left})
}
