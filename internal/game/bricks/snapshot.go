package bricks

import (
	"math"
	"slices"

	"breakout/internal/game"
	"breakout/internal/game/bricks/level"
	"breakout/internal/physics"
)

// Snapshot returns the whole state as JSON.
func (g *Game) Snapshot() []byte { return game.EncodeState(&g.State) }

// Restore goes back to a snapshot. One with impossible values is refused, and changes nothing.
func (g *Game) Restore(snapshot []byte) error {
	state, err := game.DecodeState(snapshot, func(s *State) string { return s.impossiblePart(g.Course) })
	if err == nil {
		g.State, g.events = state, g.events[:0]
		g.indexBricks()
	}
	return err
}

// CopyFrom takes on the state of another game of Bricks on the same course.
func (g *Game) CopyFrom(other game.Game) {
	own, from := g.State, other.(*Game).State
	from.Bricks, from.Balls = append(own.Bricks[:0], from.Bricks...), append(own.Balls[:0], from.Balls...)
	from.Drops, from.Timers = append(own.Drops[:0], from.Drops...), append(own.Timers[:0], from.Timers...)
	g.State, g.events = from, g.events[:0]
	g.indexBricks()
}

// Bounds that no real game comes near.
const (
	mostObjects = 1000
	topSpeed    = 50 * 500
)

// impossiblePart names the first thing in the state that no game on the course could lead to.
func (s *State) impossiblePart(course *Course) string {
	switch {
	case s.Version != stateVersion:
		return "version"
	case !s.Outcome.Known():
		return "outcome"
	case s.Level < 1 || s.Level > len(course.Levels):
		return "level"
	case !game.Counters(s.Tick, s.Score, s.LastID, s.FirstBrickID, s.Idle):
		return "counter"
	case len(s.Bricks) != len(course.Levels[s.Level-1].Bricks) || slices.ContainsFunc(s.Bricks, impossibleBrick):
		return "brick"
	case s.Paddle.Width < 1 || s.Paddle.Width > widest || s.Paddle.X != s.Paddle.Within(s.Paddle.X):
		return "paddle"
	case s.Boost < 1 || s.Boost > mostBoost:
		return "speed"
	case len(s.Balls) > mostObjects || slices.ContainsFunc(s.Balls, impossibleBall):
		return "ball"
	case len(s.Drops) > mostObjects || slices.ContainsFunc(s.Drops, impossibleDrop):
		return "power-up"
	case len(s.Timers) > len(Powers) || slices.ContainsFunc(s.Timers, impossibleTimer):
		return "timer"
	}
	return ""
}

func known(power Power) bool {
	_, ok := Powers[power]
	return ok
}

func impossibleBrick(b level.Brick) bool {
	return !slices.Contains(level.Kinds, b.Kind) || b.Color != "" && !slices.Contains(level.Colors, b.Color) ||
		b.Bonus != "" && !known(Power(b.Bonus))
}

func impossibleBall(b Ball) bool {
	inside := Field.Grow(physics.V(1, 1).Scale(1 - float64(b.Size/2))).Contains(b.Pos)
	return !inside || b.Size < 1 || b.Size > Field.Max.Y-PaddleTop-PaddleHeight || b.Vel.Len() > topSpeed ||
		math.Abs(b.Offset) > widest || !slices.Contains([]Hold{Flying, Serving, Stuck}, b.Hold)
}

func impossibleDrop(d Drop) bool { return !known(d.Power) || !Field.Contains(d.Pos) }

func impossibleTimer(t Timer) bool { return t.Ticks < 1 || t.Ticks > Powers[t.Power].Ticks }
