package bot

import (
	"breakout/internal/game"
	"breakout/internal/sling/level"
	"breakout/internal/sling/rules"
)

// flaws are how far a player's hand strays. Each is the standard deviation of a bell curve.
type flaws struct {
	// degrees is the error of the aim, and seconds that of a press.
	degrees, seconds float64
}

var skills = map[game.Skill]flaws{
	game.Novice:  {degrees: 5, seconds: 0.2},
	game.Average: {degrees: 3, seconds: 0.12},
	game.Expert:  {degrees: 1.5, seconds: 0.06},
}

// fallible is a model of a player. It aims at a pig or a weak point by eye, misses by its flaws, and
// never tries a throw out first.
type fallible struct {
	game *rules.Game
	flaws
	rand  game.Rand
	eye   eye
	pilot pilot
	throw throw
	// ticks counts from when the bird was loaded, up to drawAt, when the pull begins.
	ticks, drawAt int
	// burstAfter is how many ticks after his landing the black bird is set off.
	burstAfter int
}

// NewFallible returns a bot of some skill for a seat of a game. Its luck comes from the game's seed.
func NewFallible(g *rules.Game, _ int, skill game.Skill) game.Bot {
	f := &fallible{game: g, flaws: skills[skill], rand: game.Rand(g.Start.Seed<<8 + uint64(g.Level))}
	f.pilot = pilot{flaws: f.flaws, rand: f.rand}
	return f
}

// Input returns the bot's choice for the next tick.
func (f *fallible) Input() game.Input {
	g := f.game
	if g.Phase != rules.Aiming {
		f.ticks = 0
	}
	switch g.Phase {
	case rules.Soaring:
		return f.pilot.input(g)
	case rules.Aiming:
		return f.aim()
	case rules.Cleared, rules.Failed:
		return game.Input{Fire: !g.FireHeld}
	default:
		bursts := g.Turn.Ready && g.Bird() == level.Black && g.Turn.Landed > f.burstAfter
		return game.Input{Fire: bursts || f.throw.wantsAbility(g)}
	}
}

func (f *fallible) aim() game.Input {
	f.ticks++
	if f.ticks == 1 {
		f.drawAt = rules.Hz + f.rand.Intn(rules.Hz)
	}
	if f.ticks < f.drawAt {
		return game.Input{}
	}
	if f.ticks == f.drawAt {
		f.choose()
	}
	return f.throw.pull(f.game.Stage().Rest, f.ticks-f.drawAt)
}

func (f *fallible) choose() {
	const ideas, burstSeconds = 30, 0.2
	f.eye.look(f.game)
	f.throw = f.eye.bestOf(ideas, &f.rand).turned(f.degrees * f.rand.Normal())
	late := float64(f.seconds * f.rand.Normal())
	f.throw.abilityAt += float64(late * f.throw.velocity.X)
	f.burstAfter = max(int((burstSeconds+late)*rules.Hz), 0)
}
