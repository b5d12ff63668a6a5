package seating

import (
	"breakout/internal/app"
	"breakout/internal/input"
	"breakout/internal/lang"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/ui"
)

// The rows of a player's card, by their distance from its top in logical pixels.
const whoRow, nameRow, joinRow, handicapRow = 118, 176, 318, 466

// card returns the box of a player's card.
func (s *page) card(player int) physics.Box {
	const gap = 16
	width := min(480, (render.Width-3*gap)/float64(s.count)-gap)
	x := app.Middle + (width+gap)*(float64(player)-float64(s.count-1)/2)
	height := 226.0
	switch {
	case s.Mode.MostHandicap > 0 && !s.Resumed:
		height = 512
	case s.atOnce:
		height = 448
	}
	return physics.BoxAt(physics.V(x, 366), physics.V(width, height))
}

func (s *page) row(player int, y, height float64) physics.Box {
	card := s.card(player)
	return physics.BoxAt(physics.V(card.Center().X, card.Min.Y+y), physics.V(card.Size().X-36, height))
}

func (s *page) joinBox(player int) physics.Box { return s.row(player, joinRow, 212) }

func (s *page) addRow(player int, y float64, item ui.Item) {
	box := s.row(player, y, 48)
	item.Wide = item.Value != nil
	s.Menu.Add(box.Center(), box.Size(), item)
}

func (s *page) paint() {
	names := ui.NamesOf(s.party)
	for player := range s.count {
		card := s.card(player)
		font := ui.Figure
		font.MaxWidth = card.Size().X - 80
		s.UI.Panel(card, 0)
		s.UI.NameTag(player, names[player], physics.V(card.Center().X, card.Min.Y+50), font)
		switch {
		case !s.atOnce || s.needsJoining():
		case s.party[player].Bot != "":
			s.drawSource(s.joinBox(player), "The bot plays", "", "bot")
		default:
			s.drawSource(s.joinBox(player), "Play with anything", "", "keys-left", "mouse", "controller")
		}
	}
	if s.Menu.Focused().Hint == "" {
		s.DrawHint(lang.Text(s.advice))
	}
}

func (s *page) drawJoin(player int, box physics.Box, focused bool) {
	source := *s.sourceOf(player)
	s.UI.Key(box, focused)
	if source.Kind == "" || !s.Controls.IsPluggedIn(source) {
		s.drawSource(box, "Press a button to join", "Space, Enter, A on a controller, a click or a tap",
			"keys-left", "mouse", "controller")
		return
	}
	title, keys := describe(source.Kind)
	s.drawSource(box, title, keys, string(source.Kind))
}

// describe names a kind of source, and says how to play with it.
func describe(kind input.SourceKind) (title, how lang.Message) {
	switch kind {
	case input.LeftKeys:
		return "The left of the keyboard", "%s and %s move, and Space fires"
	case input.RightKeys:
		return "The right of the keyboard", "The arrows move, and Enter fires"
	case input.MouseSource:
		return "The mouse", "Move it, and click to fire"
	case input.TouchSource:
		return "The touch screen", "Drag to move, and tap to fire"
	}
	return "A controller", "The stick moves, and A fires"
}

func (s *page) drawSource(box physics.Box, title, how lang.Message, devices ...string) {
	at := func(x, y float64) physics.Vec { return physics.V(box.Center().X+x, box.Min.Y+y) }
	for i, device := range devices {
		sprite := s.UI.SeatArt("device-" + device)
		x := 130 * (float64(i) - float64(len(devices)-1)/2)
		s.UI.Canvas.Draw(sprite, at(x, 68), render.Style{Fade: 0.15 * float64(len(devices)-1)})
	}
	s.UI.Canvas.Message(title, at(0, 142), render.Font{Size: 24, Bold: true, MaxWidth: box.Size().X - 20})
	s.UI.Paragraph(lang.Text(how, input.KeyLabel("A"), input.KeyLabel("D")), at(0, 172), box.Size().X-16, 2,
		render.Font{Size: 18, Color: ui.Mist})
}
