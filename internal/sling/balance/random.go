package balance

import (
	"breakout/internal/game"
	"breakout/internal/sling/rules"
)

// randomPlayer throws at any angle from 0° to 75°, with half to full power, and uses a bird's trick at
// any time in its first three seconds.
type randomPlayer struct {
	game      *rules.Game
	rand      game.Rand
	trickTick int
}

// Random is the player who throws at random.
func Random(g *rules.Game) game.Bot {
	return &randomPlayer{game: g, rand: game.Rand(g.Start.Seed<<8 + uint64(g.Level))}
}

// Input returns the player's choice for the next tick.
func (p *randomPlayer) Input() game.Input {
	g := p.game
	if g.Phase != rules.Aiming || g.PhaseTicks < rules.Hz {
		return game.Input{Fire: g.Turn.Ready && g.PhaseTicks == p.trickTick}
	}
	p.trickTick = 1 + p.rand.Intn(3*rules.Hz)
	degrees := game.Quantise(p.rand.Between(0, 75))
	power := game.Quantise(p.rand.Between(0.5, 1))
	return game.Input{Buttons: rules.ThrowButton, Values: [2]game.Fixed{degrees, power}}
}
