package rules

import (
	"breakout/internal/game"
	"breakout/internal/physics"
	"breakout/internal/physics/rigid"
	"breakout/internal/sling/level"
	"breakout/internal/sling/rules/flight"
)

// The events of Sling, beside those of the flight. Their names are part of what `drive` prints.
// Subject is a block's stuff, and the name of any other thing.
const (
	LevelBegun game.EventKind = "level-begun"
	BirdLoaded game.EventKind = "bird-loaded"
	BirdThrown game.EventKind = "bird-thrown"
	BirdDashed game.EventKind = "bird-dashed"
	BirdSplit  game.EventKind = "bird-split"
	EggLaid    game.EventKind = "egg-laid"
	BirdGone   game.EventKind = "bird-gone"
	// The knocks have a Force.
	BirdHit  game.EventKind = "bird-hit"
	BlockHit game.EventKind = "block-hit"
	PigHit   game.EventKind = "pig-hit"
	ToyHit   game.EventKind = "toy-hit"
	// Bounced happens to a trampoline.
	Bounced game.EventKind = "bounced"
	// BlockBroken has the direction of the block's long side as its Dir.
	BlockBroken game.EventKind = "block-broken"
	PigPopped   game.EventKind = "pig-popped"
	Exploded    game.EventKind = "explosion"
	PigSqueezed game.EventKind = "pig-squeezed"
	ToyBroken   game.EventKind = "toy-broken"
	// RopeCut has the way from one end of the rope to the other as its Dir.
	RopeCut    game.EventKind = "rope-cut"
	WeldBroken game.EventKind = "weld-broken"
	// GoldenEggFound has one star, which is kept by the stage's EggID.
	GoldenEggFound game.EventKind = "golden-egg-found"
	PalaceReached  game.EventKind = "palace-reached"
	TurnEnded      game.EventKind = "turn-ended"

	KingHit        game.EventKind = "king-hit"
	KingEnraged    game.EventKind = "king-enraged"
	KingLunged     game.EventKind = "king-lunged"
	KingParried    game.EventKind = "king-parried"
	ShieldHit      game.EventKind = "shield-hit"
	CabbageThrown  game.EventKind = "cabbage-thrown"
	CabbageSmashed game.EventKind = "cabbage-smashed"
	HeartLost      game.EventKind = "heart-lost"

	// LevelWon has the Stars, and the bonus as its Points. The last level gives GameWon as well.
	LevelWon    game.EventKind = "level-won"
	LevelFailed game.EventKind = "level-failed"
	GameWon     game.EventKind = "game-won"
	GameLost    game.EventKind = "game-lost"
)

// mostKnocks is how many events a tick may have before knocks, which change nothing, are left out.
const mostKnocks = 32

// Events returns what happened in the last tick.
func (g *Game) Events() []game.Event { return g.events }

// emit reports an event. It changes nothing in the game.
func (g *Game) emit(event game.Event) {
	g.events = append(g.events, event)
}

func (g *Game) emitAt(kind game.EventKind, pos physics.Vec) { g.emit(game.Event{Kind: kind, Pos: pos}) }

// eventOf returns an event that happens to a body.
func (g *Game) eventOf(kind game.EventKind, body rigid.Body) game.Event {
	piece := g.Stage().Cast[body]
	motion := g.World.Motion(body)
	event := game.Event{
		Kind:    kind,
		Pos:     motion.Pos,
		Size:    piece.Size,
		Dir:     motion.Vel,
		Subject: piece.Name,
		Body:    int(body),
	}
	if piece.Role == level.Block {
		event.Subject = piece.Stuff
		event.Dir = rigid.Direction(motion.Angle)
	}
	return event
}

// EventKinds lists them all.
var EventKinds = []game.EventKind{
	LevelBegun, BirdLoaded, BirdThrown, BirdDashed, BirdSplit, EggLaid, BirdGone, BirdHit, BlockHit, PigHit, ToyHit,
	Bounced, BlockBroken, PigPopped, Exploded, PigSqueezed, ToyBroken, RopeCut, WeldBroken, GoldenEggFound,
	PalaceReached, TurnEnded, KingHit, KingEnraged, KingLunged, KingParried, ShieldHit, CabbageThrown, CabbageSmashed,
	HeartLost, LevelWon, LevelFailed, GameWon, GameLost, flight.CraftSighted, flight.CraftEntered, flight.CraftFired,
	flight.CraftDowned, flight.EagleRolled, flight.EagleHit, flight.PlumeTaken, flight.CheckpointPassed,
}
