package bricks

import (
	"breakout/internal/game"
	"breakout/internal/physics"
)

// A falling power-up's hit box, and its velocity in field units a second.
var (
	DropSize     = physics.V(60, 20)
	DropVelocity = physics.V(0, 150)
)

func (g *Game) drop(power Power, from physics.Vec) {
	from.X = insideWalls(from.X, DropSize.X)
	g.Drops = append(g.Drops, Drop{ID: g.newID(), Power: power, Pos: from})
	g.emit(game.Event{Kind: PowerDropped, Pos: from, Subject: string(power)})
}

// moveDrops lets the power-ups fall. The paddle catches any on its way from where it was before.
func (g *Game) moveDrops(before physics.Box) {
	if len(g.Drops) == 0 {
		return
	}
	path := g.Paddle.Box()
	path.Min.X, path.Max.X = min(path.Min.X, before.Min.X), max(path.Max.X, before.Max.X)
	kept := g.Drops[:0]
	for _, drop := range g.Drops {
		drop.Pos = drop.Pos.Add(DropVelocity.Scale(tickSeconds))
		switch box := physics.BoxAt(drop.Pos, DropSize); {
		case box.Overlaps(path):
			g.gain(drop.Power, drop.Pos)
		case box.Max.Y >= Field.Max.Y:
			g.emit(game.Event{Kind: PowerMissed, Pos: drop.Pos, Subject: string(drop.Power)})
		default:
			kept = append(kept, drop)
		}
	}
	g.Drops = kept
}
