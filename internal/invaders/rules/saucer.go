package rules

import (
	"image"

	"breakout/internal/game"
)

const (
	saucerTicks = 1536
	// It comes in at one of these, and is gone when it is past the other.
	saucerLeft, saucerRight = 9, 192
	// Its wreck holds the slot for wreckTicks. For the last prizeTicks of them, its points are shown.
	wreckTicks, prizeTicks = 96, 72
)

// saucerPoints goes by the number of shots that have ended, so a player who counts gets the 300.
var saucerPoints = [...]int{100, 50, 50, 100, 150, 100, 100, 50, 300, 100, 100, 100, 50, 150, 100}

// Place returns the top left corner of the saucer's cell.
func (s SaucerState) Place() image.Point { return image.Pt(s.X, SaucerY) }

// ShowsPrize reports whether its explosion is over, and its points stand in its place.
func (s SaucerState) ShowsPrize() bool { return s.Wreck > 0 && s.Wreck <= prizeTicks }

func (g *Game) runSaucerTimers() {
	s := &g.Turn.Saucer
	p := g.Player()
	if s.Wreck > 0 {
		s.Wreck--
		if s.Wreck == prizeTicks {
			g.paySaucer()
		}
	}
	if (p.Wave > 1 || p.Rack.Dropped) && g.hasACannon() {
		s.Waited++
		if s.Waited == saucerTicks {
			s.Waited = 0
			s.Due = true
		}
	}
}

// serveSaucer gives the saucer its turn, and reports whether it has the slot.
func (g *Game) serveSaucer() bool {
	s := &g.Turn.Saucer
	if s.Due && s.ID == 0 && s.Wreck == 0 && g.Player().Rack.Alive >= fewAliens {
		s.Due = false
		s.ID = g.newID()
		s.HitPoints = Saucer.HitPoints
		s.X = saucerRight
		s.Direction = -1
		if g.Turn.Shots%2 == 1 {
			s.X = saucerLeft
			s.Direction = 1
		}
		g.emit(SaucerEntered, Saucer, s.Place())
	}
	if s.ID > 0 {
		s.X += s.Direction * Saucer.Speed
		if s.X < saucerLeft-1 || s.X > saucerRight {
			s.ID = 0
		}
	}
	return s.ID > 0 || s.Wreck > 0
}

func (g *Game) hurtSaucer(seat int) {
	s := &g.Turn.Saucer
	s.HitPoints -= Shot.Damage
	if s.HitPoints > 0 {
		return
	}
	// One that fell due during this flight is called off, or it would come straight back.
	s.ID = 0
	s.Due = false
	s.Wreck = wreckTicks
	s.Seat = seat
	s.Prize = max(saucerPoints[g.Turn.Shots%len(saucerPoints)], Saucer.Points)
	g.emit(SaucerHit, Saucer, s.Place())
}

func (g *Game) paySaucer() {
	s := g.Turn.Saucer
	g.events = append(g.events, game.Event{
		Kind:    SaucerPaid,
		Pos:     Center(Saucer.At(s.Place())),
		Subject: Saucer.Name,
		Points:  s.Prize,
	})
	g.score(s.Seat, s.Prize)
}
