package rules

import "breakout/internal/game"

// The events of Bricks. Their names are part of what `drive` prints.
const (
	BallLaunched game.EventKind = "ball-launched"
	WallHit      game.EventKind = "wall-hit"
	PaddleHit    game.EventKind = "paddle-hit"
	BallStuck    game.EventKind = "ball-stuck"
	SolidHit     game.EventKind = "solid-hit"
	// These have the brick's Look as their Subject. A brick that is hit has that from before the hit.
	BrickBroken   game.EventKind = "brick-broken"
	BrickHit      game.EventKind = "brick-hit"
	BrickHealed   game.EventKind = "brick-healed"
	BrickGrown    game.EventKind = "brick-grown"
	BrickResisted game.EventKind = "brick-resisted"
	Exploded      game.EventKind = "explosion"
	ShotFired     game.EventKind = "shot-fired"
	FloorHit      game.EventKind = "floor-hit"
	// The power-up events have the Power as their Subject.
	PowerDropped game.EventKind = "powerup-dropped"
	PowerMissed  game.EventKind = "powerup-missed"
	PowerGained  game.EventKind = "powerup-gained"
	PowerEnded   game.EventKind = "powerup-ended"
	// BallCharging warns of BallSteered, whose Dir leads from the ball to the brick it will hit.
	BallCharging game.EventKind = "ball-charging"
	BallSteered  game.EventKind = "ball-steered"
	BallRescued  game.EventKind = "ball-rescued"
	BallLost     game.EventKind = "ball-lost"
	BallRecalled game.EventKind = "ball-recalled"
	// BallTeleported has the way to the other mouth of the portal as its Dir.
	BallTeleported game.EventKind = "ball-teleported"
	FinaleBegun    game.EventKind = "finale-begun"
	ComboRaised    game.EventKind = "combo-raised"
	ComboLost      game.EventKind = "combo-lost"
	PullBegun      game.EventKind = "pull-begun"
	TurboBegun     game.EventKind = "turbo-begun"
	// LifeLost is for a life that is not the last.
	LifeLost     game.EventKind = "life-lost"
	TurnPassed   game.EventKind = "turn-passed"
	HelpGiven    game.EventKind = "help-given"
	WarpOffered  game.EventKind = "warp-offered"
	Warped       game.EventKind = "warped"
	BossEntered  game.EventKind = "boss-entered"
	BossWarned   game.EventKind = "boss-warned"
	PartBroken   game.EventKind = "part-broken"
	BossFalling  game.EventKind = "boss-falling"
	BossHit      game.EventKind = "boss-hit"
	BossEnraged  game.EventKind = "boss-enraged"
	BossFired    game.EventKind = "boss-fired"
	BossBeaten   game.EventKind = "boss-beaten"
	PaddleStruck game.EventKind = "paddle-struck"
	TallyBegun   game.EventKind = "tally-begun"
	LevelRetried game.EventKind = "level-retried"
	StarsEarned  game.EventKind = "stars-earned"

	// These are an expedition's. PerkActed has the perk as its Subject, and ChoiceMade the perk or the road.
	CoinCaught    game.EventKind = "coin-caught"
	LifeBought    game.EventKind = "life-bought"
	BallAdded     game.EventKind = "ball-added"
	PerkActed     game.EventKind = "perk-acted"
	ChoiceOffered game.EventKind = "choice-offered"
	ChoiceMade    game.EventKind = "choice-made"
	StyleMastered game.EventKind = "style-mastered"
	DeedDone      game.EventKind = "deed-done"
	RankWon       game.EventKind = "rank-won"
	// LightningStruck has the way to the brick that it strikes as its Dir.
	LightningStruck game.EventKind = "lightning-struck"

	// These are a mini-game's. PieceHit has the piece's role as its Subject.
	MiniGameBegun  game.EventKind = "mini-game-begun"
	PieceHit       game.EventKind = "piece-hit"
	RoundWon       game.EventKind = "round-won"
	MiniGameFailed game.EventKind = "mini-game-failed"

	// These are for two who play at once. AttackSent has the power-up as its Subject.
	BallPassed  game.EventKind = "ball-passed"
	Goal        game.EventKind = "goal"
	AttackSent  game.EventKind = "attack-sent"
	WallRebuilt game.EventKind = "wall-rebuilt"
	RoundEnded  game.EventKind = "round-ended"

	// LevelWon is for a level that leads to another. The last one gives GameWon.
	LevelWon game.EventKind = "level-won"
	GameWon  game.EventKind = "game-won"
	GameLost game.EventKind = "game-lost"
)

// EventKinds lists them all.
var EventKinds = []game.EventKind{
	BallLaunched, WallHit, PaddleHit, BallStuck, SolidHit, BrickBroken, PowerDropped, PowerMissed, PowerGained,
	PowerEnded, BallCharging, BallSteered, BallRescued, BallLost, LevelWon, GameWon, GameLost,
	BrickHit, BrickHealed, BrickGrown, BrickResisted, Exploded, ShotFired, FloorHit, BallRecalled, LifeLost, TurnPassed,
	HelpGiven, WarpOffered, Warped, BossHit, BossEnraged, BossFired, BossBeaten, PaddleStruck, StarsEarned,
	BallTeleported, ComboRaised, ComboLost, PullBegun, TurboBegun, FinaleBegun,
	BossEntered, BossWarned, PartBroken, BossFalling, TallyBegun, LevelRetried,
	CoinCaught, LifeBought, BallAdded, PerkActed, ChoiceOffered, ChoiceMade, StyleMastered, DeedDone, RankWon,
	LightningStruck, MiniGameBegun, PieceHit, RoundWon, MiniGameFailed,
	BallPassed, Goal, AttackSent, WallRebuilt, RoundEnded,
}

// Events returns what happened in the last tick.
func (g *Game) Events() []game.Event { return g.events }

// Eventful reports whether the rules did anything in the last tick but move things along.
func (g *Game) Eventful() bool { return g.eventfulTick }

// emit reports an event. It changes nothing in the game, so it suits one that is only for the eye or the ear.
func (g *Game) emit(event game.Event) {
	event.Seat = g.Pair.Acting
	g.events = append(g.events, event)
}

// happen is for something that the rules have done. It reports that, and marks the tick as one in
// which no ball is steered, since it may hold a bounce.
func (g *Game) happen(event game.Event) {
	g.eventfulTick = true
	g.emit(event)
}

func (g *Game) happenAt(kind game.EventKind, ball *Ball) {
	g.happen(game.Event{Kind: kind, Pos: ball.Pos, Dir: ball.Vel})
}
