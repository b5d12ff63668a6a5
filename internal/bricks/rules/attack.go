package rules

import (
	"math"

	"breakout/internal/game"
	"breakout/internal/physics"
)

const (
	// WarningTicks is the time from when a boss shows where it will strike until it does.
	WarningTicks = 12 * Hz / 10
	// BeamTicks is how long a beam stays.
	BeamTicks = Hz / 2
	// BeamWidth is in field units.
	BeamWidth = 64
	// fanWidth is the distance between the places that a fan's bolts are aimed at, in field units.
	fanWidth = 210
)

// Move is one kind of attack.
type Move struct {
	// Bolts is how many shots fly in a fan. With none, the attack is a beam that comes straight down.
	Bolts int
	// Sows puts bricks in the way as well.
	Sows bool
}

// Attack is how far a boss is with its next attack.
type Attack struct {
	// Count is how many attacks the boss has made.
	Count int `json:"count,omitzero"`
	// Rested counts the ticks since the last attack.
	Rested int `json:"rested,omitzero"`
	// Warning counts down while the attack is announced, and Beam while a beam is there.
	Warning int `json:"warning,omitzero"`
	Beam    int `json:"beam,omitzero"`
	// X is the place that is aimed at: where the paddle was when the warning began.
	X float64 `json:"x,omitzero"`
}

// NextMove returns the attack that the boss will make next.
func (g *Game) NextMove() Move {
	f := &g.Boss.Fight
	moves := foes[g.Layout().Boss].moves[f.Stage-1]
	return moves[f.Attack.Count%len(moves)]
}

// BoltTarget returns the x at which one of the next attack's bolts will reach the paddle's height.
func (g *Game) BoltTarget(bolt int) float64 {
	fromTheMiddle := float64(bolt) - float64(float64(g.NextMove().Bolts-1)/2)
	if g.NextMove().Bolts%2 == 0 {
		// One bolt of every fan goes for the paddle, and the odd one out goes towards the middle.
		fromTheMiddle += math.Copysign(0.5, Field.Center().X-g.Boss.Fight.Attack.X)
	}
	return g.Boss.Fight.Attack.X + float64(fanWidth*fromTheMiddle)
}

// runAttack rests, warns and strikes. A boss never attacks a player who has no ball in play, or a child.
func (g *Game) runAttack() {
	a := &g.Boss.Fight.Attack
	if g.Phase() != InPlay || g.Mode.Gentle {
		*a = Attack{Count: a.Count}
		return
	}
	a.Beam = max(a.Beam-1, 0)
	switch {
	case a.Warning > 1:
		a.Warning--
	case a.Warning == 1:
		g.strikeOut(g.NextMove())
	case a.Rested >= foes[g.Layout().Boss].restTicks:
		a.Warning = WarningTicks
		a.X = g.PaddleOf(a.Count % g.Seats()).X
		g.happen(game.Event{Kind: BossWarned, Pos: physics.V(a.X, PaddleTop)})
	default:
		a.Rested++
	}
}

func (g *Game) strikeOut(move Move) {
	a := &g.Boss.Fight.Attack
	from := Field.Nearest(g.Boss.Box().Center())
	for i := range move.Bolts {
		way := physics.V(g.BoltTarget(i), PaddleTop).Sub(from)
		g.Bolts = append(g.Bolts, Shot{ID: g.newID(), Pos: from, Vel: way.WithLen(foes[g.Layout().Boss].boltSpeed)})
	}
	*a = Attack{Count: a.Count + 1, X: a.X}
	if move.Bolts > 0 {
		g.happen(game.Event{Kind: BossFired, Pos: from})
	} else {
		g.fireBeam()
	}
	if move.Sows {
		g.sow(a.X)
	}
}

// BeamBox returns the lane that a beam takes.
func (a *Attack) BeamBox() physics.Box {
	return physics.BoxAt(physics.V(a.X, Field.Center().Y), physics.V(BeamWidth, Field.Max.Y))
}

func (g *Game) fireBeam() {
	a := &g.Boss.Fight.Attack
	a.Beam = BeamTicks
	foot := physics.V(a.X, PaddleTop)
	g.happen(game.Event{Kind: BossFired, Pos: foot, Subject: "beam"})
	g.strikePaddlesIn(a.BeamBox(), foot)
}

// sow grows two bricks above a place, unless there are many already. So they never pile up faster than
// a player clears them.
func (g *Game) sow(x float64) {
	const height, mostSown = 310, 4
	row := int(height / g.grid.CellSize.Y)
	column := min(int(x/g.grid.CellSize.X), g.grid.Columns-1)
	for _, beside := range [...]int{column - 1, column + 1} {
		cell := row*g.grid.Columns + beside
		inside := row < g.grid.Rows && beside >= 0 && beside < g.grid.Columns
		if inside && g.mustClear-g.originals < mostSown && g.hasRoom(cell) {
			g.sprout(cell)
		}
	}
}
