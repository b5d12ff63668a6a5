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
	if g.spared(power) || len(g.Drops) >= mostFalling {
		return
	}
	from.X = insideWalls(from.X, DropSize.X)
	g.Drops = append(g.Drops, Drop{ID: g.newID(), Power: power, Pos: from})
	g.happen(game.Event{Kind: PowerDropped, Pos: from, Subject: power.String()})
}

// DropVelocity returns how a power-up falls. A magnet draws it towards the paddle.
func (g *Game) DropVelocity(drop Drop) physics.Vec {
	velocity := physics.V(0, g.Mode.DropSpeed)
	if g.Stats.DrawsGood && drop.Power.Good() || g.Stats.DrawsBad && drop.Power.Entry().Harmful {
		velocity.X = physics.Clamp((g.Paddle.X-drop.Pos.X)*Hz, -velocity.Y, velocity.Y)
	}
	return velocity
}

// moveDrops lets the power-ups fall. The paddle catches any on its way from where it was before.
func (g *Game) moveDrops(before physics.Box) {
	path := g.paddlePath(before)
	for i := range g.Drops {
		drop := &g.Drops[i]
		drop.Pos = drop.Pos.Add(g.DropVelocity(*drop).Scale(tickSeconds))
	}
	// A power-up leaves the list before it acts, since a joker acts on the list.
	for i := 0; i < len(g.Drops); {
		drop := g.Drops[i]
		box := physics.BoxAt(drop.Pos, DropSize)
		switch {
		case box.Overlaps(path):
			g.Drops = slices.Delete(g.Drops, i, i+1)
			g.gain(drop.Power, drop.Pos)
		case box.Max.Y >= Field.Max.Y:
			g.Drops = slices.Delete(g.Drops, i, i+1)
			g.happen(game.Event{Kind: PowerMissed, Pos: drop.Pos, Subject: drop.Power.String()})
		default:
			i++
		}
	}
}

// paddlePath returns all that the paddle has swept in this tick.
func (g *Game) paddlePath(before physics.Box) physics.Box {
	if g.Vanished() {
		return nowhere
	}
	return g.Paddle.Box().With(before.Min).With(before.Max)
}
