package rules

import (
	"slices"

	"breakout/internal/bricks/powerup"
	"breakout/internal/game"
	"breakout/internal/physics"
)

// DropSize is a falling power-up's hit box.
var DropSize = physics.V(60, 20)

func (g *Game) drop(power powerup.Kind, from physics.Vec) {
	if g.Mode.IsVersus && (power == powerup.Life || power == powerup.Heart) {
		// There are no lives to gain.
		power = powerup.Points1000
	}
	if g.spared(power) || len(g.Drops) >= mostFalling {
		return
	}
	from.X = insideWalls(from.X, DropSize.X)
	g.Drops = append(g.Drops, Drop{ID: g.newID(), Power: power, Pos: from, Rises: g.actingPaddle().End == FarEnd})
	g.happen(game.Event{Kind: PowerDropped, Pos: from, Subject: power.String()})
}

// DropVelocity returns how a power-up falls. A magnet draws it towards a paddle that it is heading for.
func (g *Game) DropVelocity(drop Drop) physics.Vec {
	speed := g.Mode.DropSpeed
	velocity := physics.V(0, speed)
	if drop.Rises {
		velocity.Y = -speed
	}
	for number := range g.Seats() {
		seat := g.Seat(number)
		drawn := seat.Stats.DrawsGood && drop.Power.Good() || seat.Stats.DrawsBad && drop.Power.Entry().Harmful
		if drawn && drop.Rises == (seat.Paddle.End == FarEnd) {
			velocity.X = physics.Clamp((seat.Paddle.X-drop.Pos.X)*Hz, -speed, speed)
		}
	}
	return velocity
}

// moveDrops lets the power-ups fall. A paddle catches any on its way from where it was before.
func (g *Game) moveDrops() {
	paths := g.paddlePaths()
	for i := range g.Drops {
		drop := &g.Drops[i]
		drop.Pos = drop.Pos.Add(g.DropVelocity(*drop).Scale(tickSeconds))
	}
	// A power-up leaves the list before it acts, since a joker acts on the list.
	for i := 0; i < len(g.Drops); {
		drop := g.Drops[i]
		box := physics.BoxAt(drop.Pos, DropSize)
		seat, caught := g.catcherOf(drop.Pos, func(seat int) bool { return box.Overlaps(paths[seat]) })
		switch {
		case caught:
			g.actFor(seat)
			g.Drops = slices.Delete(g.Drops, i, i+1)
			g.gain(drop.Power, drop.Pos)
		case box.Max.Y >= Field.Max.Y || drop.Rises && box.Min.Y <= 0:
			g.Drops = slices.Delete(g.Drops, i, i+1)
			g.happen(game.Event{Kind: PowerMissed, Pos: drop.Pos, Subject: drop.Power.String()})
		default:
			i++
		}
	}
}

// paddlePaths returns all that each paddle has swept in this tick.
func (g *Game) paddlePaths() (paths [MostSeats]physics.Box) {
	for seat := range g.Seats() {
		paddle := g.PaddleOf(seat)
		before := g.paddles[seat].Box
		paths[seat] = paddle.Box().With(before.Min).With(before.Max)
		if paddle.Vanished() {
			paths[seat] = nowhere
		}
	}
	return paths
}
