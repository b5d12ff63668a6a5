package rules

import (
	"image"

	"breakout/internal/game"
	"breakout/internal/physics"
)

// Observation describes all that is on the field. Things move in steps, so their speeds are averages.
func (g *Game) Observation() game.Observation {
	observation := game.Observation{
		Field:   [2]float64{Width, Height},
		Objects: []game.Object{},
		Effects: []game.Effect{},
	}
	add := func(id int, name string, box image.Rectangle, step image.Point, ticksToAStep int) *game.Object {
		size := physics.V(float64(box.Dx()), float64(box.Dy()))
		velocity := physics.V(float64(step.X*Hz)/float64(ticksToAStep), float64(step.Y*Hz)/float64(ticksToAStep))
		observation.Objects = append(observation.Objects, game.NewObject(id, name, Center(box), size, velocity))
		return &observation.Objects[len(observation.Objects)-1]
	}
	p := g.Player()
	if g.PlayerCount > 1 {
		observation.Player = g.Current + 1
	}
	for seat := range g.Seats() {
		c := g.CannonOf(seat)
		if c.Alive() {
			add(c.ID, "cannon", Cannon.At(c.Place()), image.Pt(c.Moved, 0), 1).Owner = g.Start.OwnerNumber(seat)
		} else if g.CanBeRepaired(seat) {
			add(-1-seat, "wreck", Cannon.At(c.Place()), image.Point{}, 1).Owner = g.Start.OwnerNumber(seat)
		}
	}
	for i, alien := range p.Rack.Aliens {
		kind := AlienKind(i)
		if alien.HitPoints > 0 {
			var step image.Point
			if g.Interlude == Playing && g.Turn.Stunned == 0 && !g.rackHalted() {
				step.X = p.Rack.Stride(i)
			}
			object := add(p.FirstID+i, "alien", kind.At(alien.Pos), step, p.Rack.Alive)
			object.Points = kind.Points
			object.Type = kind.Name
		}
	}
	for i, rows := range p.Shields {
		if rows != [len(rows)]uint32{} {
			add(p.FirstID+Rows*Columns+i, "shield", ShieldBox(i), image.Point{}, 1)
		}
	}
	if s := g.Turn.Saucer; s.ID > 0 {
		add(s.ID, "saucer", Saucer.At(s.Place()), image.Pt(s.Direction*Saucer.Speed, 0), slots)
	}
	for seat := range g.Seats() {
		shot := g.ShotOf(seat)
		if shot.Flying() {
			add(shot.ID, "shot", Shot.At(shot.Pos), image.Pt(0, -Shot.Speed), 1).Owner = g.Start.OwnerNumber(seat)
		}
	}
	for _, bomb := range g.Turn.Bombs {
		kind := bomb.BombKind()
		if bomb.Flying() {
			add(bomb.ID, "bomb", kind.At(bomb.Pos), image.Pt(0, g.BombStep(bomb)), slots).Type = kind.Name
		}
	}
	return observation
}
