package bot

import (
	"breakout/internal/bricks/perk"
	"breakout/internal/bricks/rules"
	"breakout/internal/game"
)

// thinkTicks is how long a bot looks at a choice, so that a replay shows it.
const thinkTicks = 3 * rules.Hz / 2

// AtRandom is the style of a bot that picks perks and roads with no plan.
const AtRandom perk.Style = ""

// picker makes an expedition's choices, and leaves the rest to another bot.
type picker struct {
	player game.Bot
	game   *rules.Game
	rand   game.Rand
	style  perk.Style
}

// Picking returns a bot that plays as another does, and picks perks for a style.
func Picking(player game.Bot, g *rules.Game, style perk.Style) game.Bot {
	return &picker{player: player, game: g, rand: game.Rand(g.Start.Seed * 31), style: style}
}

// styleOf returns how a player of some skill picks. A good one has a plan, which goes by the seed.
func styleOf(g *rules.Game, skill game.Skill) perk.Style {
	if skill == game.Average || skill == game.Novice {
		return AtRandom
	}
	return perk.Builds[g.Start.Seed%uint64(len(perk.Builds))]
}

// Input returns the bot's choice for the next tick.
func (p *picker) Input() game.Input {
	choice := &p.game.Run.Choice
	switch {
	case p.game.Phase() != rules.Choosing:
		return p.player.Input()
	case choice.Ticks < thinkTicks:
		return game.Input{}
	}
	// Of equally good ones, the first from a random place is taken.
	first := p.rand.Intn(choice.Count())
	best := first
	for step := range choice.Count() {
		other := (first + step) % choice.Count()
		if p.style != AtRandom && p.liking(other) > p.liking(best) {
			best = other
		}
	}
	return rules.Pick(best + 1)
}

// liking says how well one of the choice suits the bot's style. Higher is better.
func (p *picker) liking(index int) int {
	g := p.game
	if g.Run.Choice.Cards.Count == 0 {
		needsRest := g.SpareLives < 2
		if (g.Run.Choice.Roads[index] == rules.RestRoad) == needsRest {
			return 1
		}
		return 0
	}
	kind := g.Run.Choice.Cards.Kinds[index]
	_, hasPartner := g.Run.Hand.Partner(kind)
	switch {
	case kind.Entry().Style == p.style && !kind.Entry().Bet:
		return 3
	case kind.Entry().Style == p.style:
		return 2
	case hasPartner || kind.Entry().Style == perk.Craft:
		return 1
	}
	return 0
}
