package rules

// Power is a kind of power-up, by the name that `drive` prints.
type Power string

// The power-ups of Classic and Gauntlet.
const (
	// Fast and Slow change the ball's speed for a while.
	Fast Power = "fast"
	Slow Power = "slow"
	// Speed and BiggerPaddle add up, and last to the end of the level.
	Speed        Power = "speed"
	BiggerPaddle Power = "bigger-paddle"
	// Sticky keeps the ball on the paddle until the player fires.
	Sticky Power = "sticky"
	// PassThrough breaks bricks without a bounce. Walls still turn the ball.
	PassThrough Power = "pass-through"
	// Heart lets the ball touch the bottom once.
	Heart Power = "heart"
	// Confuse and Chaos spoil the picture. To the rules they are only timers.
	Confuse Power = "confuse"
	Chaos   Power = "chaos"
)

// The bonuses that levels hide, beside Sticky and the points. docs/bricks.md says what each does.
const (
	Gold      Power = "gold"
	Wider     Power = "wider"
	Life      Power = "life"
	Energy    Power = "energy"
	Blast     Power = "blast"
	ExtraBall Power = "extra-ball"
	Floor     Power = "floor"
	Gun       Power = "gun"
	Calm      Power = "calm"
	Magnet    Power = "magnet"
	Joker     Power = "joker"
	Narrower  Power = "narrower"
	Freeze    Power = "freeze"
	Rush      Power = "rush"
	Darkness  Power = "darkness"
	Scatter   Power = "scatter"
	Ghost     Power = "ghost"
	Weak      Power = "weak"
	BadMagnet Power = "bad-magnet"
	Reset     Power = "reset"
	MoreTime  Power = "more-time"
	Mystery   Power = "mystery"
	// goldCoin is what a brick drops in a gold shower.
	goldCoin Power = "points-1000"
)

// Traits are the facts about a power-up.
type Traits struct {
	// Ticks is how long it lasts, or 0 if it has no timer.
	Ticks  int
	Points int
	// One that is neither harmful nor neutral is good.
	Harmful, Neutral bool
	// Rival is a power-up during which this one has no effect.
	Rival Power
	// Group names those of which the newest ends the others.
	Group string
}

// Powers has the traits of every power-up.
var Powers = map[Power]Traits{
	Fast:         {Ticks: 10 * Hz},
	Slow:         {Ticks: 10 * Hz},
	Speed:        {},
	BiggerPaddle: {},
	Sticky:       {Ticks: 20 * Hz},
	PassThrough:  {Ticks: 10 * Hz},
	Heart:        {},
	Confuse:      {Ticks: 15 * Hz, Harmful: true, Rival: Chaos}, Chaos: {Ticks: 15 * Hz, Harmful: true, Rival: Confuse},

	"points-200": {Points: 200}, "points-500": {Points: 500}, goldCoin: {Points: 1000},
	"points-2000": {Points: 2000}, "points-5000": {Points: 5000}, "points-10000": {Points: 10000},

	Gold:      {Ticks: 20 * Hz},
	Wider:     {},
	Life:      {},
	ExtraBall: {},
	Floor:     {Ticks: 10 * Hz},
	Gun:       {Ticks: 5 * Hz},
	Joker:     {},
	Energy:    {Ticks: 5 * Hz, Group: "ball"},
	Blast:     {Ticks: 10 * Hz, Group: "ball"},
	Weak:      {Ticks: 10 * Hz, Group: "ball", Harmful: true},
	Calm:      {Ticks: 20 * Hz, Group: "speed"}, Rush: {Ticks: 20 * Hz, Group: "speed", Harmful: true},
	Magnet: {Ticks: 20 * Hz, Group: "magnet"}, BadMagnet: {Ticks: 20 * Hz, Group: "magnet", Harmful: true},

	Narrower: {Harmful: true}, Freeze: {Ticks: Hz, Harmful: true}, Darkness: {Ticks: 20 * Hz, Harmful: true},
	Scatter: {Ticks: 10 * Hz, Harmful: true}, Ghost: {Ticks: 20 * Hz, Harmful: true},

	Reset: {Neutral: true}, MoreTime: {Neutral: true}, Mystery: {Neutral: true},
}

// Good reports whether it is neither harmful nor neutral.
func (t Traits) Good() bool { return !t.Harmful && !t.Neutral }
