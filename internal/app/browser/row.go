package browser

import (
	"breakout/internal/app"
	"breakout/internal/app/play"
	"breakout/internal/lang"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/ui"
)

// row is what the list says of one set.
type row struct {
	name string
	// note has the player's progress or, before they have begun, where the set was found.
	note                  string
	favourite, saved, won bool
}

// idOf returns the id by which saves and scores know a set, or "" if it cannot be read.
func (b *browser) idOf(s *source) string {
	if s.id == "" {
		files, err := play.ReadLevels(b.module.Rules, s.path)
		if err == nil {
			s.id = play.SetID(files...)
		}
	}
	return s.id
}

func (b *browser) levelsIn(s *source) int {
	if s.levels == 0 {
		s.levels = len(b.read(s.path).set.Names)
	}
	return s.levels
}

func (b *browser) reachedIn(s *source) int {
	if b.idOf(s) == "" {
		return 0
	}
	return b.App.Profile.Progress.ReachedIn(s.id)
}

func (b *browser) newRow(s *source) row {
	r := row{name: s.name(), note: s.origin, favourite: play.IsFavourite(b.App.Profile, s.path)}
	r.saved = b.saved[b.idOf(s)]
	reached := b.reachedIn(s)
	if reached > 0 {
		count := b.levelsIn(s)
		r.note = lang.Text("%d of %d", min(reached-1, count), count)
		r.won = reached > count
	}
	return r
}

func (r row) draw(p *app.Page, box physics.Box, focused bool) {
	canvas := p.UI.Canvas
	at := func(x float64) physics.Vec { return physics.V(box.Min.X+x, box.Center().Y) }
	drawMark := func(icon string, x float64, tint render.Color) {
		canvas.Fit(p.Icon(icon), physics.BoxAt(at(x), physics.V(24, 24)), render.Style{Tint: tint})
	}
	p.UI.Key(box, focused)
	canvas.Text(r.name, at(16), render.Font{Size: 22, Bold: true, Align: render.Left, MaxWidth: 310})
	note := render.Font{Size: 18, Color: ui.Mist, Align: render.Right, MaxWidth: 112}
	if r.won {
		note.Color = ui.Gold
	}
	canvas.Text(r.note, at(box.Size().X-14), note)
	if r.favourite {
		drawMark("heart", 346, render.White)
	}
	if r.saved {
		drawMark("save", 375, ui.Gold)
	}
}
