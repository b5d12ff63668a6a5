package rules

import (
	"math"
	"slices"

	"breakout/internal/bricks/level"
	"breakout/internal/bricks/powerup"
	"breakout/internal/game"
	"breakout/internal/physics"
)

// Snapshot returns the whole state as JSON.
func (g *Game) Snapshot() []byte { return game.EncodeState(&g.State) }

// Restore goes back to a snapshot. One with impossible values is refused, and changes nothing.
func (g *Game) Restore(snapshot []byte) error {
	state, err := game.DecodeState(snapshot, upgrades, g.impossiblePart)
	if err == nil {
		g.adopt(&state)
	}
	return err
}

// CopyFrom takes on the state of another game of Bricks on the same level set.
func (g *Game) CopyFrom(other game.Game) {
	from := other.(*Game)
	g.Start = from.Start
	g.Mode = from.Mode
	g.layout = from.layout
	g.laidOut = from.laidOut
	g.adopt(&from.State)
}

// adopt copies a state into the room that the game has.
func (g *Game) adopt(state *State) {
	own := g.State
	s := *state
	s.Bricks = into(own.Bricks, s.Bricks)
	s.Balls = into(own.Balls, s.Balls)
	s.Drops = into(own.Drops, s.Drops)
	s.Timers = into(own.Timers, s.Timers)
	s.Fuses = into(own.Fuses, s.Fuses)
	s.Shots = into(own.Shots, s.Shots)
	s.Bolts = into(own.Bolts, s.Bolts)
	s.Waiting = slices.Grow(own.Waiting[:0], len(state.Waiting))[:len(state.Waiting)]
	for i, waiting := range state.Waiting {
		waiting.Bricks = into(s.Waiting[i].Bricks, waiting.Bricks)
		s.Waiting[i] = waiting
	}
	g.State = s
	g.events = g.events[:0]
	g.indexBricks()
	g.addUpStats()
}

func into[T any](room, from []T) []T { return append(room[:0], from...) }

// Bounds that no real game comes near.
const (
	mostObjects = 1000
	topSpeed    = 50 * 500
)

// impossiblePart names the first thing in a state that no game on the level set could lead to.
func (g *Game) impossiblePart(s *State) string {
	for _, waiting := range append(slices.Clip(s.Waiting), s.playerGame()) {
		part := g.impossiblePlayer(waiting)
		if part != "" {
			return part
		}
	}
	switch {
	case len(s.Waiting) >= game.MostPlayers:
		return "player"
	case !game.AreCounts(s.Tick, s.LastID, s.Idle, s.Reload, s.Paddle.Still, s.Tally.LivesLost, s.Tally.Warps):
		return "counter"
	case !game.AreCounts(s.Combo.Hits, s.Tally.BestCombo, s.Tally.Stars, s.PullMeter, FullPull-s.PullMeter):
		return "combo"
	case s.Paddle.Width < 1 || s.Paddle.Width > widest || s.Paddle.X != s.Paddle.Within(s.Paddle.X):
		return "paddle"
	case s.Boost < 1 || s.Boost > mostBoost || s.SpeedGained < 0 || s.SpeedGained > g.Mode.TopSpeed:
		return "speed"
	case len(s.Balls) > mostObjects || slices.ContainsFunc(s.Balls, impossibleBall):
		return "ball"
	case len(s.Drops) > mostObjects || slices.ContainsFunc(s.Drops, impossibleDrop):
		return "power-up"
	case len(s.Timers) > int(powerup.Count) || slices.ContainsFunc(s.Timers, impossibleTimer):
		return "timer"
	case len(s.Shots)+len(s.Bolts) > mostObjects ||
		slices.ContainsFunc(slices.Concat(s.Shots, s.Bolts), impossibleShot):
		return "shot"
	case len(s.Fuses) > 2*len(s.Bricks) ||
		slices.ContainsFunc(s.Fuses, func(f Fuse) bool {
			return f.Cell < 0 || f.Cell >= len(s.Bricks) || f.Ticks < 1 ||
				f.Ticks > fuseTicks
		}):
		return "blast"
	}
	return ""
}

func (g *Game) impossiblePlayer(s PlayerGame) string {
	if s.Level < 1 || s.Level > g.LevelSet.Count() && !g.Mode.Endless {
		return "level"
	}
	layout := g.LevelSet.layout(s.Level, g.Start.Seed)
	p := s.Progress
	switch {
	case !s.Outcome.Known():
		return "outcome"
	case !game.AreCounts(s.Level, s.Score, s.FirstBrickID, p.Shown, p.Ticks, p.LivesLost, p.Originals, p.Least,
		p.Stall, p.MotionTicks, p.BestCombo, p.StartScore, p.StartLives, p.TallyTicks,
		s.Boss.Hits, s.Boss.Unhit, s.Boss.Windup):
		return "counter"
	case s.Player < 0 || s.Player > game.MostPlayers || s.SpareLives < 0 || s.SpareLives >= g.Mode.MostLives:
		return "player"
	case len(s.Bricks) != cellsFor(layout) || slices.ContainsFunc(s.Bricks, impossibleBrick):
		return "brick"
	case impossibleFinale(p.Finale, len(s.Bricks)):
		return "finale"
	case s.Boss.Hits > layout.BossHits || math.Abs(s.Boss.Way) > 1 || s.Boss.X < 0 || s.Boss.X > Field.Max.X:
		return "boss"
	case g.impossibleFight(s.Boss, layout):
		return "fight"
	}
	return ""
}

func impossibleBrick(b level.Brick) bool {
	least := int8(0)
	most := int8(0)
	switch b.Kind {
	case level.Tough, level.Healing:
		least = 1
		most = level.MostHits
	case level.Hidden:
		least = 1
		most = level.MostHits + 1
	}
	return b.Hits < least || b.Hits > most || b.Strength < least || b.Strength > most
}

func impossibleShot(s Shot) bool { return !Field.Contains(s.Pos) || s.Vel.Len() > topSpeed }

func impossibleBall(b Ball) bool {
	inside := Field.Grow(physics.V(1, 1).Scale(1 - float64(b.Size/2))).Contains(b.Pos)
	return !inside || b.Size < 1 || b.Size > Field.Max.Y-PaddleTop-PaddleHeight || b.Vel.Len() > topSpeed ||
		math.Abs(b.Offset) > widest || !game.AreCounts(b.Guided, b.Away, b.Squeezed) ||
		!slices.Contains([]Hold{Flying, Serving, Stuck}, b.Hold)
}

func impossibleDrop(d Drop) bool { return d.Power == powerup.None || !Field.Contains(d.Pos) }

func impossibleTimer(t Timer) bool {
	return t.Ticks < 1 || t.Ticks > longestTimer || t.Power.Entry().Seconds == 0
}

func impossibleFinale(f Finale, cells int) bool {
	return !game.AreCounts(f.Count, FinaleBricks-f.Count, f.Gathered, gatherTicks-f.Gathered, f.Lit) ||
		slices.Min(f.Cells[:]) < 0 || slices.Max(f.Cells[:]) >= cells || f.Y < 0 || f.Y > level.LowestMoving
}

func (g *Game) impossibleFight(b Boss, layout *level.Level) bool {
	f := b.Fight
	if !g.Mode.HasFights || layout.Boss == "" {
		return f != Fight{}
	}
	acts := []Act{Entering, Fighting, Roaring}
	if b.Hits == 0 {
		acts = []Act{Dying, Dead}
	}
	a := f.Attack
	return !slices.Contains(acts, f.Act) || f.Clock < 0 || f.Clock > 1e9 || a.X < 0 || a.X > Field.Max.X ||
		!game.AreCounts(f.ActTicks, f.Stage-1, Stages-f.Stage, f.Place, f.Away, Hz-f.Away) ||
		!game.AreCounts(a.Count, a.Rested, a.Warning, a.Beam) || slices.ContainsFunc(f.Parts[:], impossiblePartOfBoss)
}

func impossiblePartOfBoss(p Part) bool {
	near := Field.Grow(Field.Max)
	size := p.Box.Size()
	return !slices.Contains([]Role{Absent, Armour, Weak, Belly, Breakable}, p.Role) ||
		!near.Contains(p.Box.Min) || !near.Contains(p.Box.Max) || min(size.X, size.Y) < 0 || size.Y > Field.Max.Y/3
}
