package rules

import (
	"math"
	"slices"

	"breakout/internal/game"
	"breakout/internal/physics/rigid"
	"breakout/internal/sling/level"
)

// stored is a snapshot: the state and the bodies.
type stored struct {
	State
	World rigid.Snapshot `json:"world"`
}

// Snapshot returns the whole state as JSON.
func (g *Game) Snapshot() []byte { return game.EncodeState(&stored{g.State, g.World.Snapshot()}) }

// Restore goes back to a snapshot. One with impossible values is refused, and changes nothing.
func (g *Game) Restore(snapshot []byte) error {
	s, err := game.DecodeState(snapshot, upgrades, func(s *stored) string { return s.impossiblePart(g.LevelSet) })
	if err == nil {
		g.adopt(&s.State)
		g.World.CopyFrom(&g.Stage().world)
		g.World.Restore(s.World)
	}
	return err
}

// CopyFrom takes on the state of another game of Sling on the same level set.
func (g *Game) CopyFrom(other game.Game) {
	g.adopt(&other.(*Game).State)
	g.World.CopyFrom(&other.(*Game).World)
}

func (g *Game) adopt(from *State) {
	things := slices.Insert(g.Things[:0], 0, from.Things...)
	flight := g.Flight
	flight.CopyFrom(&from.Flight)
	g.State = *from
	g.events = g.events[:0]
	g.Things = things
	g.Flight = flight
}

// impossiblePart names the first thing in the state that no game on the level set could lead to.
func (s *stored) impossiblePart(levelSet *LevelSet) string {
	if s.Version != upgrades.Version() {
		return "version"
	} else if s.Level < 1 || s.Level > levelSet.Count() {
		return "level"
	}
	stage := levelSet.Stages[s.Level-1]
	phases := []Phase{Cleared, Failed, Aiming, Flying, Judging}
	if stage.IsFlight() {
		phases = []Phase{Cleared, Failed, Soaring}
	}
	switch {
	case !s.Outcome.Known():
		return "outcome"
	case !slices.Contains(phases, s.Phase) ||
		s.Phase == Cleared && s.Level == levelSet.Count() && s.Outcome == game.Unfinished:
		return "phase"
	case !game.AreCounts(s.Tick, s.Score, s.Banked, s.LastID, s.StageTicks, s.PhaseTicks, s.StillTicks, s.Turn.Thrown,
		s.Turn.Landed, s.Sling.KeyTicks, s.Ripple) || s.Ripple > stage.Edition.RippleTicks:
		return "counter"
	case math.Abs(s.Sling.Aim.Len()-1) > 0.01 || s.Sling.Power < 0 || s.Sling.Power > 1:
		return "aim"
	case !s.thingsFit(stage) || !stage.world.Fits(s.World):
		return "body"
	case !stage.IsFlight() && (s.Turn.Bird < 0 || s.Turn.Bird >= len(stage.Cast) ||
		int(stage.bodyOf(stage.Cast[s.Turn.Bird].Kind)) != s.Turn.Bird || stage.Cast[s.Turn.Bird].Role != level.Bird):
		return "bird"
	case !s.Duel.possible(stage):
		return "duel"
	case !s.Flight.Possible(&stage.Level):
		return "flight"
	}
	return ""
}

func (s *stored) thingsFit(stage *Stage) bool {
	return slices.EqualFunc(s.Things, stage.Cast, func(t Thing, p level.Piece) bool {
		return t.Life >= 0 && t.Life <= p.Life
	})
}

func (d Duel) possible(stage *Stage) bool {
	if !stage.IsDuel() {
		return d == Duel{}
	}
	return d.Round >= OnThrone && d.Round <= InCart && d.Hearts <= Hearts && d.Dazed <= rageTicks &&
		d.Cabbage.Ticks <= cabbageTicks && d.Stand < len(stands) &&
		game.AreCounts(d.Hearts, d.Dazed, d.Windup, d.Lunges, d.Thrown, d.Cabbage.Ticks, d.Stand) &&
		d.Cabbage.Pos.Len()+d.Cabbage.Vel.Len() < 1e6
}
