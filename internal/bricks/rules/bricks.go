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

const mostTimers = MostSeats * int(powerup.Count)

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
	Name:       "bricks",
	Hz:         Hz,
	Version:    version,
	EventKinds: EventKinds,
	Modes: []game.Mode{
		withOptions(game.Mode{Name: Campaign.Name, ChangedIn: 2, SelectsLevel: true, HasMiniGames: true}),
		{Name: Classic.Name},
		{Name: Gauntlet.Name},
		withOptions(game.Mode{Name: Endless.Name, ChangedIn: 2}),
		{Name: Daily.Name, ChangedIn: 2, Daily: true},
		withUnlocks(game.Mode{Name: Expedition.Name, MostSeats: MostSeats, SolveMinutes: 60, KeepsHistory: true}),
		{Name: DailyExpedition.Name, Daily: true, LevelsOf: Expedition.Name, SolveMinutes: 60, KeepsHistory: true},
		{Name: MiniGames.Name, PlaysAlone: true},
		{Name: Versus.Name, LeastSeats: MostSeats, MostSeats: MostSeats, IsMatch: true, MostHandicap: MostHandicap},
	},
	Actions: map[string]game.Action{
		"warp":  {Button: WarpButton},
		"pull":  {Button: PullButton},
		"turbo": {Button: TurboButton},
		"pick":  {Button: PickButton, Counts: true, Until: ChoiceMade},
	},
	Load:         load,
	LoadUnder:    loadUnder,
	Inspect:      level.Inspect,
	IsForMatches: level.HoldsArenas,
}

// withOptions returns a mode in which the player chooses the difficulty and the number of players.
func withOptions(mode game.Mode) game.Mode {
	mode.UsualDifficulty = Normal
	mode.MostPlayers = game.MostPlayers
	mode.MostSeats = MostSeats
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
	// These are the memory for an arena's paddles and obstacles.
	paddles, facingPaddles [MostSeats]physics.Slider
	obstacles              [1]physics.Slider
	// inputs has each seat's input for this tick, and seatStats the effects on each of two paddles.
	inputs    [MostSeats]game.Input
	seatStats [MostSeats]powerup.Stats
	// conceded has the seats that have let a ball through in this tick of versus.
	conceded [MostSeats]bool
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
	g.events = g.events[:0]
	g.eventfulTick = false
	clear(g.credited[:])
	if g.Outcome != game.Unfinished {
		return
	}
	g.Tick++
	g.takeInputs(inputs)
	if g.Mode.IsVersus {
		g.stepMatch()
		return
	}
	switch g.Phase() {
	case BossDeath:
		g.runFight()
		g.settle()
	case Settling:
		g.settle()
	case Choosing:
		g.runChoice(g.inputs[g.Picker()])
		return
	case Tallying:
		g.movePaddles()
	default:
		g.play()
	}
	g.leavePhase(g.jointInput())
}

// takeInputs notes each seat's input. Nobody can launch during a boss's entrance.
func (g *Game) takeInputs(inputs []game.Input) {
	clear(g.inputs[:])
	copy(g.inputs[:g.Seats()], inputs)
	if g.Boss.Fight.Act == Entering {
		g.inputs[0].Fire = false
		g.inputs[1].Fire = false
	}
}

// jointInput returns what either seat has pressed, for what concerns both.
func (g *Game) jointInput() game.Input {
	first, second := g.inputs[0], g.inputs[1]
	return game.Input{Fire: first.Fire || second.Fire, Buttons: first.Buttons | second.Buttons, Assists: first.Assists}
}

// play moves everything on the field by one tick.
func (g *Game) play() {
	g.addUpStats()
	g.runTimers()
	g.heal()
	g.burnFuses()
	g.runFinale()
	g.moveBricks()
	g.runFight()
	g.moveSimpleBoss()
	g.runMiniGame()
	g.movePaddles()
	g.useControls()
	g.moveBalls()
	g.launchWaitingBalls()
	g.fireGuns()
	g.moveShots()
	g.moveBolts()
	g.moveDrops()
	g.moveCoins()
	g.runPerks()
	g.watchProgress()
}

// settle plays a tick in which the balls stand still.
func (g *Game) settle() {
	g.movePaddles()
	g.moveCoins()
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
