package rules

import (
	"image"
	"slices"

	"breakout/internal/game"
)

// Snapshot returns the whole state as JSON.
func (g *Game) Snapshot() []byte { return game.EncodeState(&g.State) }

// Restore goes back to a snapshot. One with impossible values is refused, and changes nothing.
func (g *Game) Restore(snapshot []byte) error {
	state, err := game.DecodeState(snapshot, upgrades, g.impossiblePart)
	if err == nil {
		g.State = state
		g.events = g.events[:0]
	}
	return err
}

// CopyFrom takes on the state of another game of Invaders.
func (g *Game) CopyFrom(other game.Game) {
	g.State = other.(*Game).State
	g.events = g.events[:0]
}

// Twin returns a game of its own that stands as this one does, to try moves out in.
func (g *Game) Twin() *Game {
	twin := waves{game.Mode{LeastPlayers: g.PlayerCount}}.Begin(g.Start).(*Game)
	twin.CopyFrom(g)
	return twin
}

func within(most int, numbers ...int) bool {
	return slices.Min(numbers) >= 0 && slices.Max(numbers) <= most
}

// onField has room for the cells of dead aliens, and of bombs that have burst.
func onField(place image.Point) bool { return place.In(image.Rect(-spacing, 0, Width, Height)) }

// impossiblePart names the first thing in the state that no game could lead to.
func (g *Game) impossiblePart(s *State) string {
	players := g.PlayerCount
	t := s.Turn
	switch {
	case !s.Outcome.Known():
		return "outcome"
	case !within(players-1, s.Current) || slices.ContainsFunc(s.Players[:players], impossiblePlayer) ||
		players == 1 && g.Seats() == 1 && (s.Players[1] != Player{} || s.Partner != Partner{}),
		!within(startLives+1, s.Players[1].Lives) || !game.AreCounts(s.Players[1].Score):
		return "player"
	case !game.AreCounts(s.Tick, s.LastID, t.Shots):
		return "counter"
	case !slices.Contains([]Interlude{Playing, WaveOver, HandingOver, Announcing}, s.Interlude) ||
		players == 1 && s.Interlude == HandingOver,
		!within(AnnounceTicks, s.InterludeLeft, t.Stunned, t.Beat, t.Saucer.Wreck),
		!within(3, t.Note):
		return "timer"
	case impossibleCannon(s.Cannon) || g.Seats() > 1 && impossibleCannon(s.Partner.Cannon),
		g.Seats() == 1 && s.Cannon.Wrecked:
		return "cannon"
	case impossibleProjectile(s.Shot) || impossibleProjectile(s.Partner.Shot),
		slices.ContainsFunc(t.Bombs[:], impossibleProjectile),
		!within(len(columnLists[plungerSlot])-1, t.Entries[plungerSlot]),
		!within(len(columnLists[sharedSlot])-1, t.Entries[sharedSlot]):
		return "shot"
	case !onField(t.Saucer.Place()) || !within(2, t.Saucer.Direction+1) || !within(g.Seats()-1, t.Saucer.Seat) ||
		!within(saucerTicks-1, t.Saucer.Waited, t.Saucer.Prize):
		return "saucer"
	}
	return ""
}

func impossibleCannon(c CannonState) bool {
	return c.X < cannonLeft || c.X > cannonRight || !within(Cannon.HitPoints, c.HitPoints) ||
		!within(AnnounceTicks, c.Away, c.Exploding, c.Truce, c.Repair)
}

func impossiblePlayer(p Player) bool {
	alive := 0
	for i, alien := range p.Rack.Aliens {
		if !onField(alien.Pos) || !within(1, alien.Pose) || !within(AlienKind(i).HitPoints, alien.HitPoints) {
			return true
		}
		alive += min(alien.HitPoints, 1)
	}
	return alive != p.Rack.Alive || !within(Rows*Columns, p.Rack.Next) || p.Rack.Direction*p.Rack.Direction != 1 ||
		!within(startLives+1, p.Lives) || p.Wave < 1 || !game.AreCounts(p.Score, p.Wave, p.Rack.Passes)
}

func impossibleProjectile(p Projectile) bool {
	return !onField(p.Pos) || !within(burstTicks, p.Burst) || !within(Rows*Columns-1, p.Alien) ||
		!within(Height, p.Steps)
}
