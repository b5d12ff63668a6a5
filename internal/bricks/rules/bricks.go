// Package rules holds the rules of Bricks, our Breakout. docs/bricks.md tells them in words.
// Start reading at Step.
package rules

import (
	"slices"

	"breakout/internal/bricks/level"
	"breakout/internal/bricks/perk"
	"breakout/internal/bricks/powerup"
	"breakout/internal/game"
	"breakout/internal/physics"
)

// Hz is the number of ticks in a second.
const Hz = 120

const tickSeconds = 1.0 / Hz

// Field is the space inside the walls.
var Field = physics.Box{Max: physics.V(level.FieldWidth, level.FieldHeight)}

// nowhere is the hit box of what is not there.
var nowhere = physics.BoxAt(Field.Max.Scale(2), physics.Vec{})

// The most at once. Any more are left out.
const mostBalls, mostFalling = 128, 256

// Bricks' own buttons.
const (
	// WarpButton skips the level, while the warp is offered.
	WarpButton = game.Button1
	// RetryButton begins the level again.
	RetryButton = game.Button2
	// PickButton takes one of a choice. The input's first value says which, from 1.
	PickButton = game.Button3
	// PullButton bends the balls towards the paddle, and TurboButton hurries them. Both are held.
	PullButton  = game.Button5
	TurboButton = game.Button6
)

// version is the version of the rules. Mode.under has what the older ones lacked.
const version = 2

// Rules is the way in to Bricks.
var Rules = game.Rules{
	Name:    "bricks",
	Hz:      Hz,
	Version: version,
	Modes: []game.Mode{
		withOptions(game.Mode{Name: Campaign.Name, ChangedIn: 2, SelectsLevel: true, HasMiniGames: true}),
		{Name: Classic.Name},
		{Name: Gauntlet.Name},
		withOptions(game.Mode{Name: Endless.Name, ChangedIn: 2}),
		{Name: Daily.Name, ChangedIn: 2, Daily: true},
		withUnlocks(game.Mode{Name: Expedition.Name, SolveMinutes: 60, KeepsHistory: true}),
		{Name: DailyExpedition.Name, Daily: true, LevelsOf: Expedition.Name, SolveMinutes: 60, KeepsHistory: true},
		{Name: MiniGames.Name, PlaysAlone: true},
	},
	Actions: map[string]game.Action{
		"warp":  {Button: WarpButton},
		"pull":  {Button: PullButton},
		"turbo": {Button: TurboButton},
		"pick":  {Button: PickButton, Counts: true, Until: ChoiceMade},
	},
	Load:      load,
	LoadUnder: loadUnder,
	Inspect:   level.Inspect,
}

// withOptions returns a mode in which the player chooses the difficulty and the number of players.
func withOptions(mode game.Mode) game.Mode {
	mode.UsualDifficulty = Normal
	mode.MostPlayers = game.MostPlayers
	for _, difficulty := range Difficulties {
		mode.Difficulties = append(mode.Difficulties, difficulty.Name)
	}
	return mode
}

// Game is a game of Bricks. The view and the bot read its fields; only Step changes them.
type Game struct {
	State
	LevelSet *LevelSet
	// Start is how this game began, and Mode the level set's mode at its difficulty.
	Start game.Start
	Mode  Mode

	// The rest follows from the state, or is scratch space.
	// Stats are what the power-ups in force add up to.
	Stats powerup.Stats
	// Perks are what the perks in hand add up to.
	Perks   perk.Stats
	route   [Stops]Stop
	layout  *level.Level
	laidOut int
	grid    physics.Grid
	// paddles and obstacles are the memory for an arena's paddles and obstacles.
	paddles, obstacles [1]physics.Slider
	// blocks are what a ball can hit outside the grid. blockOf has the index of each cell's block.
	blocks  []physics.Block
	blockOf []int16
	poses   [level.MostMotions]level.Pose
	// These are for taking a step of the blocks back. squeezed is the index of the ball that had no room.
	blocksBefore []physics.Block
	ballsBefore  []Ball
	pushes       []push
	squeezed     int
	// eventfulTick is set once anything has happened in this tick.
	eventfulTick bool
	// credited has the perks that have acted in this tick. newBalls and blastsDue are what they have left
	// for its end, and blasting is set while a blast is breaking bricks.
	credited  [perk.Count]bool
	newBalls  []physics.Vec
	blastsDue int
	blasting  bool
	// These count the bricks to clear, those of them that the level began with, and those that heal.
	mustClear, originals, healers int
	events                        []game.Event
	mover, trial                  physics.Mover
	maze                          maze
}

// Step plays one tick.
func (g *Game) Step(inputs ...game.Input) {
	in := inputs[0]
	g.events = g.events[:0]
	g.eventfulTick = false
	clear(g.credited[:])
	if g.Outcome != game.Unfinished {
		return
	}
	g.Tick++
	switch g.Phase() {
	case BossEntrance:
		in.Fire = false
		g.play(in)
	case BossDeath:
		g.runFight()
		g.settle(in)
	case Settling:
		g.settle(in)
	case Choosing:
		g.runChoice(in)
		return
	case Tallying:
		g.movePaddle(in)
	default:
		g.play(in)
	}
	g.leavePhase(in)
}

// play moves everything on the field by one tick.
func (g *Game) play(in game.Input) {
	g.addUpStats()
	g.runTimers()
	g.heal()
	g.burnFuses()
	g.runFinale()
	g.moveBricks()
	g.runFight()
	g.moveSimpleBoss()
	g.runMiniGame()
	arena := g.movePaddle(in)
	g.useControls(in)
	g.moveBalls(arena, in.Fire)
	g.moveShots(in.Fire || in.Assists&game.AutoFire != 0)
	g.moveBolts()
	g.moveDrops(arena.Paddles[0].Box)
	g.moveCoins(arena.Paddles[0].Box)
	g.runPerks()
	g.watchProgress()
}

// settle plays a tick in which the balls stand still.
func (g *Game) settle(in game.Input) {
	arena := g.movePaddle(in)
	g.moveCoins(arena.Paddles[0].Box)
	// Pellets would hang in the air.
	g.Shots = slices.DeleteFunc(g.Shots, func(shot Shot) bool { return shot.Pellet })
	if g.MiniGame.Failed {
		g.Progress.FailedTicks++
	}
}

// Status returns the figures that sum the game up.
func (g *Game) Status() game.Status {
	status := game.Status{Tick: g.Tick, Outcome: g.Outcome, Level: g.Level, Score: g.Score, Lives: 1 + g.SpareLives}
	if g.Outcome == game.Lost {
		status.Lives = 0
	}
	return status
}

// Annotate adds to a result the lives lost, in a mode that counts them, and the use of the warp.
func (g *Game) Annotate(result *game.Result) {
	result.LivesLost = game.Optional{Value: g.Tally.LivesLost, Given: g.Mode.CountsLives}
	result.Warped = g.Tally.Warps > 0
}
