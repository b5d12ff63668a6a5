package balance

import (
	"slices"

	"breakout/internal/game"
	"breakout/internal/physics"
	"breakout/internal/physics/rigid"
	"breakout/internal/sling/level"
	"breakout/internal/sling/rules"
)

// Movement is how far a piece moves in ten untouched seconds.
type Movement struct {
	// Metres is the furthest that it gets from its place.
	Metres float64
	// Hung is set if it is a toy, or is held up by one or by a joint, however indirectly.
	Hung bool
}

// Allowed is how far it may move, in metres, and still count as standing. What hangs may sag a little.
func (m Movement) Allowed() float64 {
	if m.Hung {
		return 0.25
	}
	return 0.05
}

// Settle leaves a level untouched for ten seconds. It returns the game, and how each piece has moved.
func Settle(levels game.Levels, number int) (*rules.Game, []Movement) {
	g := levels.Begin(game.Start{Level: number}).(*rules.Game)
	stage := g.Stage()
	movements := make([]Movement, len(stage.Pieces))
	markHung(stage, movements)
	for range 10 * rules.Hz {
		g.Step(game.Input{})
		for i := range movements {
			// The king never keeps still.
			if rigid.Body(i) != stage.King {
				metres := g.World.Origin(rigid.Body(i)).Sub(stage.Cast[i].Pos).Len()
				movements[i].Metres = max(movements[i].Metres, metres)
			}
		}
	}
	return g, movements
}

func markHung(stage *rules.Stage, movements []Movement) {
	var found []int
	for i, piece := range stage.Pieces {
		tied := slices.ContainsFunc(stage.Ties, func(t rules.Tie) bool { return t.Holds(rigid.Body(i)) })
		if tied || piece.Role == level.Toy {
			movements[i].Hung = true
			found = append(found, i)
		}
	}
	for next := 0; next < len(found); next++ {
		support := stage.Pieces[found[next]]
		reach := support.Bounds().Grow(physics.V(0, 0.1))
		for i, piece := range stage.Pieces {
			if !movements[i].Hung && piece.Loose() && piece.Pos.Y > support.Pos.Y && reach.Overlaps(piece.Bounds()) {
				movements[i].Hung = true
				found = append(found, i)
			}
		}
	}
}
