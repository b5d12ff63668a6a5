package rules

import (
	"slices"

	"breakout/internal/bricks/level"
	"breakout/internal/bricks/powerup"
	"breakout/internal/game"
	"breakout/internal/physics"
)

// A level has stalled when the number of bricks that are left has stopped falling. So breaking bricks
// that grow back is no progress.
const (
	// HelpTicks is the stall after which help comes, and comes again.
	HelpTicks = 8 * Hz
	// StalledTicks is the stall after which the warp is offered.
	StalledTicks = 45 * Hz
	// fewBricks is how many make a hunt. With more, help takes twice as long.
	fewBricks = 8
	// supplyY is where help starts to fall from.
	supplyY = 380
)

// watchStall keeps a level from being a dead end or a dull hunt.
func (g *Game) watchStall() {
	p := &g.Progress
	left := g.left()
	if left < p.Least {
		p.Least = left
		p.Stall = 0
	} else if g.flyingBall() != nil {
		p.Stall++
	}
	// With only one ball, the player must hear of a sealed level before launching it.
	if !g.Mode.HelpsEveryLevel && p.Shown == 1 && g.Boss.Hits == 0 && !g.inReach(true) {
		g.help()
	}
	if p.Stall > 0 && p.Stall%Hz == 0 && g.Boss.Hits == 0 && g.flyingBall() != nil {
		g.help()
	}
	// Four fifths of the level's own bricks earn the warp.
	earned := g.Mode.EarnsWarp && g.Boss.Hits == 0 && g.originals < p.Originals/5
	if earned || p.Stall >= StalledTicks {
		g.offerWarp()
	}
}

// left returns how much there is still to do: the boss's hits, or else the bricks to clear.
func (g *Game) left() int {
	if g.MiniGame.On() {
		// There is always one more round.
		return 1
	}
	if g.Layout().Boss != "" {
		return g.Boss.Hits
	}
	return g.mustClear
}

func (g *Game) offerWarp() {
	if !g.Progress.Warp && g.left() > 0 {
		g.Progress.Warp = true
		g.happen(game.Event{Kind: WarpOffered, Pos: Field.Center()})
	}
}

// help supplies what the bricks that are left call for.
func (g *Game) help() {
	every := HelpTicks
	if g.mustClear > fewBricks {
		every *= 2
	}
	switch due := g.Progress.Stall%every == 0; {
	case g.inReach(false) && !due:
	case g.inReach(false) && g.healers == 0 && g.Progress.Stall == every:
		g.supply(powerup.Gun)
	case g.inReach(true):
		g.supply(powerup.Energy)
	case len(g.Fuses) == 0 && !g.plantCharge():
		g.offerWarp()
	}
}

// supply drops a bonus over the paddle, unless the player has it or it is on its way.
func (g *Game) supply(power powerup.Kind) {
	onItsWay := func(d Drop) bool { return d.Power == power && d.Pos.Y >= supplyY }
	if g.Active(power) || slices.ContainsFunc(g.Drops, onItsWay) {
		return
	}
	from := physics.V(g.actingPaddle().X, supplyY)
	g.happen(game.Event{Kind: HelpGiven, Pos: from, Subject: power.String()})
	g.drop(power, from)
}

// inReach reports whether a ball can get at any brick to clear, with or without going through walls.
func (g *Game) inReach(throughWalls bool) bool {
	g.maze.measure(g, throughWalls)
	inTheOpen := len(g.Layout().Portals) > 0 || g.Progress.Finale.Count > 0
	return inTheOpen || g.maze.stepsFrom(g, physics.V(Field.Center().X, PaddleTop)) >= 0
}

// plantCharge is for bricks that solid ones seal in. If one has a corner on an open cell, only a
// blast there can reach it, so that cell gets an explosive brick. It reports whether there is such a cell.
func (g *Game) plantCharge() bool {
	g.maze.flood(g)
	for cell, brick := range g.Bricks {
		for beside := range g.grid.Around(cell) {
			if !brick.MustClear() || g.maze.steps[beside] < 0 || g.grid.Filled[beside] {
				continue
			}
			if g.hasRoom(beside) {
				g.put(beside, level.Brick{Kind: level.Explosive, GrownID: int32(g.newID())})
				g.happen(g.brickEvent(HelpGiven, beside, physics.Vec{}))
			}
			return true
		}
	}
	return false
}
