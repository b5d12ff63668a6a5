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

// TooFar reports whether the piece does not stand. What hangs may sag a little.
func (m Movement) TooFar() bool {
	const standing, sagging = 0.05, 0.25
	if m.Hung {
		return m.Metres > sagging
	}
	return m.Metres > standing
}

// Settling is a level that is left untouched, to see what moves.
type Settling struct {
	Game *rules.Game
	// Movements has an entry for each piece.
	Movements []Movement
}

// BeginSettling starts on a level.
func BeginSettling(levels game.Levels, number int) *Settling {
	g := levels.Begin(game.Start{Level: number, Attended: true}).(*rules.Game)
	s := &Settling{Game: g, Movements: make([]Movement, len(g.Stage().Pieces))}
	markHung(g.Stage(), s.Movements)
	return s
}

// Done reports whether the ten seconds have passed.
func (s *Settling) Done() bool { return s.Game.Tick >= 10*rules.Hz }

// Step lets a tick pass.
func (s *Settling) Step() {
	stage := s.Game.Stage()
	s.Game.Step(game.Input{})
	for i := range s.Movements {
		// The king never keeps still.
		if rigid.Body(i) != stage.King {
			metres := s.Game.World.Origin(rigid.Body(i)).Sub(stage.Cast[i].Pos).Len()
			s.Movements[i].Metres = max(s.Movements[i].Metres, metres)
		}
	}
}

// Settle leaves a level untouched for the whole ten seconds.
func Settle(levels game.Levels, number int) *Settling {
	s := BeginSettling(levels, number)
	for !s.Done() {
		s.Step()
	}
	return s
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
