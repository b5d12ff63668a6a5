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
func (m move) input(tick int, g *rules.Game) (in game.Input, fires bool) {
	steps := max(m.walk, -m.walk)
	if tick < steps {
		in.Move = game.One * game.Fixed(m.walk/steps)
	}
	in.Fire = tick >= steps+m.wait && g.CanFire() && !g.Cannon.Spent
	return in, in.Fire
}

type bot struct {
	game, trial, escape *rules.Game
	move                move
	// tick is how far into the move it is, or -1 if it needs a new one.
	tick int
}

// New returns a bot for a seat of a game. The game has only one seat.
func New(g *rules.Game, _ int) game.Bot {
	return &bot{game: g, trial: g.Twin(), escape: g.Twin(), tick: -1}
}

// Input returns the bot's choice for the next tick.
func (b *bot) Input() game.Input {
	if !b.game.Cannon.Alive() || b.game.Interlude != rules.Playing {
		b.tick = -1
		return game.Input{}
	}
	if b.tick < 0 {
		b.move = b.bestMove()
		b.tick = 0
	}
	in, fires := b.move.input(b.tick, b.game)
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
		in, fired = m.input(tick, g)
		before := g.Player().Rack.Alive
		g.Step(in)
		if !g.Cannon.Alive() {
			return death - tick
		}
		if fired && g.Player().Rack.Alive < before {
			// At close range, the shot hits as it is fired.
			return tick + b.risk()
		}
	}
	cost := tick + b.risk()
	rack := g.Player().Rack
	for ; g.Shot.Flying(); cost++ {
		g.Step(game.Input{Assists: game.EndlessLives})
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

// risk returns the cost of being cornered if the cannon, as the trial stands, cannot dodge what is coming.
func (b *bot) risk() int {
	for _, way := range [...]game.Fixed{0, -game.One, game.One} {
		b.escape.CopyFrom(b.trial)
		for tick := 0; tick < escapeTicks && b.escape.Cannon.Alive(); tick++ {
			b.escape.Step(game.Input{Move: way})
		}
		if b.escape.Cannon.Alive() {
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
