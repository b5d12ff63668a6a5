// Package bot plays Invaders. It has only a player's controls, but it thinks ahead: before each
// shot it tries many moves out in a copy of the game, and makes the best.
package bot

import (
	"math"

	"breakout/internal/game"
	"breakout/internal/invaders/rules"
)

const (
	// horizon is the longest that a move is followed, in ticks.
	horizon = 190
	// escapeTicks is how long the cannon must be able to stay alive after a move.
	escapeTicks = 45
)

// What mishaps cost, in ticks. Being cornered is a death that has not happened yet.
const death, cornered, miss = 100_000, 50_000, 400

// move is a way to spend the time up to the next shot: walk so far, wait, and fire.
type move struct{ walk, wait int }

// input returns what the move asks for at one of its ticks, and whether that is its shot.
func (m move) input(tick int, g *rules.Game, seat int) (in game.Input, fires bool) {
	steps := max(m.walk, -m.walk)
	if tick < steps {
		in.Move = game.One * game.Fixed(m.walk/steps)
	}
	in.Fire = tick >= steps+m.wait && g.CanFire(seat) && !g.CannonOf(seat).Spent
	return in, in.Fire
}

type bot struct {
	game, trial, escape *rules.Game
	seat                int
	move                move
	// flaws spoil each move, by luck from rand.
	flaws flaws
	rand  game.Rand
	// tick is how far into the move it is, or -1 if it needs a new one.
	tick int
}

// New returns a bot for a seat of a game.
func New(g *rules.Game, seat int) game.Bot { return NewFallible(g, seat, game.Perfect) }

// flaws are what keeps a bot from making the move that it has planned.
type flaws struct {
	// slip is the standard deviation of its walk, in pixels, and dawdle the most ticks that it waits too long.
	slip   float64
	dawdle int
}

var flawsOf = map[game.Skill]flaws{game.Expert: {1, 6}, game.Average: {2.5, 20}, game.Novice: {5, 45}}

// NewFallible returns a bot that plans as well as any, but is as unsteady as a person of some skill.
func NewFallible(g *rules.Game, seat int, skill game.Skill) game.Bot {
	rand := game.Rand(g.Start.Seed + uint64(seat)<<32)
	return &bot{game: g, trial: g.Twin(), escape: g.Twin(), seat: seat, tick: -1, flaws: flawsOf[skill], rand: rand}
}

// step plays a tick of a trial, in which any partner stands still.
func (b *bot) step(g *rules.Game, in game.Input) {
	inputs := [2]game.Input{{Assists: in.Assists}}
	inputs[b.seat] = in
	g.Step(inputs[:]...)
}

// Input returns the bot's choice for the next tick.
func (b *bot) Input() game.Input {
	if !b.game.CannonOf(b.seat).Alive() || b.game.Interlude != rules.Playing {
		b.tick = -1
		return game.Input{}
	}
	if b.tick < 0 {
		b.move = b.bestMove()
		b.move.walk += int(b.flaws.slip * b.rand.Normal())
		b.move.wait += b.rand.Intn(b.flaws.dawdle + 1)
		b.tick = 0
	}
	in, fires := b.move.input(b.tick, b.game, b.seat)
	b.tick++
	if fires {
		b.tick = -1
	}
	return in
}

func (b *bot) bestMove() move {
	best := move{}
	least := math.MaxInt
	for _, wait := range [...]int{0, 14, 40} {
		for walk := -90; walk <= 90; walk += 3 {
			// No move costs less than the time that it takes.
			if m := (move{walk, wait}); max(walk, -walk)+wait < least {
				cost := b.cost(m)
				if cost < least {
					best = m
					least = cost
				}
			}
		}
	}
	return best
}

// cost plays a move out, and says how bad it is, in ticks.
func (b *bot) cost(m move) int {
	g := b.trial
	g.CopyFrom(b.game)
	fired := false
	tick := 0
	for ; !fired && tick < horizon; tick++ {
		var in game.Input
		in, fired = m.input(tick, g, b.seat)
		before := g.PlayerIn(b.seat).Score
		aliens := g.Player().Rack.Alive
		b.step(g, in)
		if !g.CannonOf(b.seat).Alive() {
			return death - tick
		}
		if fired && g.Player().Rack.Alive < aliens && g.PlayerIn(b.seat).Score > before {
			// At close range, the shot hits as it is fired.
			return tick + b.risk()
		}
	}
	cost := tick + b.risk() + b.teamwork()
	rack := g.Player().Rack
	for ; g.ShotOf(b.seat).Flying(); cost++ {
		// Only what dies as the shot ends is its own doing.
		rack = g.Player().Rack
		b.step(g, game.Input{Assists: game.EndlessLives})
	}
	for i, alien := range g.Player().Rack.Aliens {
		if alien.HitPoints < rack.Aliens[i].HitPoints {
			return cost + patience(&rack, i)
		}
	}
	if g.Turn.Saucer.Wreck > b.game.Turn.Saucer.Wreck {
		return cost
	}
	return cost + miss
}

// teamwork returns what the cannon's place in the trial costs its partner, in ticks. It should stand by a
// wreck, and otherwise leave the partner room.
func (b *bot) teamwork() int {
	const room, ticksAPixel = 40, 8
	g := b.trial
	if g.Seats() == 1 {
		return 0
	}
	gap := g.CannonOf(b.seat).X - g.CannonOf(1-b.seat).X
	gap = max(gap, -gap)
	switch {
	case b.game.CanBeRepaired(1 - b.seat):
		return ticksAPixel * max(gap-rules.RepairReach/2, 0)
	case g.CannonOf(1 - b.seat).Alive():
		return max(room-gap, 0)
	}
	return 0
}

// risk returns the cost of being cornered if the cannon, as the trial stands, cannot dodge what is coming.
func (b *bot) risk() int {
	for _, way := range [...]game.Fixed{0, -game.One, game.One} {
		b.escape.CopyFrom(b.trial)
		for tick := 0; tick < escapeTicks && b.escape.CannonOf(b.seat).Alive(); tick++ {
			b.step(b.escape, game.Input{Move: way})
		}
		if b.escape.CannonOf(b.seat).Alive() {
			return 0
		}
	}
	return cornered
}

// patience says how well an alien could have waited, in ticks. Low ones are the danger, and
// taking the outer columns makes the rack walk further before each drop.
func patience(rack *rules.Rack, victim int) int {
	left := rules.Columns
	right := 0
	lowest := rules.Rows
	for i, alien := range rack.Aliens {
		if alien.HitPoints > 0 {
			left = min(left, i%rules.Columns)
			right = max(right, i%rules.Columns)
			lowest = min(lowest, i/rules.Columns)
		}
	}
	column := victim % rules.Columns
	row := victim / rules.Columns
	return 6*min(column-left, right-column) + 25*(row-lowest)
}
