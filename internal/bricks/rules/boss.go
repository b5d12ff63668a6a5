package rules

import (
	"slices"

	"breakout/internal/bricks/level"
	"breakout/internal/game"
	"breakout/internal/physics"
)

const (
	// BossGuardTicks is how long a boss cannot be hurt after a hit.
	BossGuardTicks        = Hz / 2
	hitPoints, bossPoints = 500, 10000
	// boltNarrows is how much narrower a boss's attack makes the paddle, in field units.
	boltNarrows = 25
)

// BoltSize is the hit box of a boss's shot.
var BoltSize = physics.V(18, 18)

// Boss is the foe at the end of a world. Its level is won when it has no hits left.
type Boss struct {
	ID   int     `json:"id"`
	X    float64 `json:"x"`
	Way  float64 `json:"way"`
	Hits int     `json:"hits"`
	// Unhit counts the ticks since it was hit, and Windup those towards its next attack.
	Unhit  int `json:"unhit"`
	Windup int `json:"windup"`
	// Fight is the zero value for a simple boss.
	Fight Fight `json:"fight,omitzero"`
}

// Box returns the hit box of the boss's body, which is out of the field if there is no boss.
func (b *Boss) Box() physics.Box {
	switch {
	case b.Hits == 0:
		return nowhere
	case b.Fight.Act != NoFight:
		return b.Fight.Parts[0].Box
	}
	return physics.BoxAt(physics.V(b.X, BossY), BossSize)
}

func (g *Game) newBoss(l *level.Level) Boss {
	if l.Boss == "" {
		return Boss{}
	}
	boss := Boss{ID: g.newID(), X: Field.Center().X, Way: 1, Hits: l.BossHits, Unhit: BossGuardTicks}
	if g.Mode.HasFights {
		boss.Fight = Fight{Act: Entering, Stage: 1}
		boss.Fight.Parts = boss.Fight.pose(foes[l.Boss])
		// The parts have the ids that follow the boss's own.
		g.LastID += mostParts
	}
	return boss
}

// moveBolts moves the boss's shots. One that hits the paddle makes it narrower.
func (g *Game) moveBolts() {
	for i := 0; i < len(g.Bolts); {
		bolt := &g.Bolts[i]
		bolt.Pos = bolt.Pos.Add(bolt.Vel.Scale(tickSeconds))
		struck := g.strikePaddlesIn(physics.BoxAt(bolt.Pos, BoltSize), bolt.Pos)
		if struck || !Field.Contains(bolt.Pos) {
			g.Bolts = slices.Delete(g.Bolts, i, i+1)
		} else {
			i++
		}
	}
}

// strikePaddlesIn strikes each paddle that an attack's box overlaps, and reports whether there was any.
func (g *Game) strikePaddlesIn(box physics.Box, where physics.Vec) (struck bool) {
	for seat := range g.Seats() {
		paddle := g.PaddleOf(seat)
		if !paddle.Vanished() && box.Overlaps(paddle.Box()) {
			g.actFor(seat)
			g.strikePaddle(where)
			struck = true
		}
	}
	return struck
}

func (g *Game) strikePaddle(where physics.Vec) {
	g.resizePaddle(-boltNarrows)
	g.loseCombo()
	g.happen(game.Event{Kind: PaddleStruck, Pos: where})
}
