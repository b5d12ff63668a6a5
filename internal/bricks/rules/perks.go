package rules

import (
	"math"

	"breakout/internal/bricks/level"
	"breakout/internal/bricks/perk"
	"breakout/internal/bricks/powerup"
	"breakout/internal/game"
	"breakout/internal/physics"
)

// This file has the moments at which the perks act. Each style has a file of its own for what they then do.

// runPerks ends a tick of play with all that the perks do by the clock.
func (g *Game) runPerks() {
	if !g.perksAct() {
		return
	}
	if g.Phase() == InPlay {
		g.hatchBalls()
		g.strikeFromTheAir()
		g.runGuns()
		g.runClockBet()
	}
	g.setOffDueBlasts()
	g.releaseNewBalls()
}

// isDue reports whether the level's clock comes to a multiple of some seconds in this tick.
func (g *Game) isDue(seconds perk.Stat) bool {
	return seconds.N > 0 && (g.Progress.Ticks+1)%(seconds.N*Hz) == 0
}

// afterReturn has what the perks do when the paddle sends a ball back, from an offset right of its middle.
func (g *Game) afterReturn(ball *Ball, offset float64) {
	if !g.perksAct() {
		return
	}
	perks := &g.Perks
	g.Run.Stop.Returns++
	fromTheMiddle := math.Abs(offset) / g.actingPaddle().Width
	if perks.ReturnsADrill.Every(g.Run.Stop.Returns) {
		g.sharpen(ball, perk.Stat{N: drillPierces, From: perks.ReturnsADrill.From})
	}
	if fromTheMiddle <= MiddleShare/2 {
		g.sharpen(ball, perks.MiddlePierces)
	}
	if fromTheMiddle >= 0.5-EndShare {
		g.loseBet(perks.EndsBet, ball.Pos)
	}
	if perks.ReturnsALight.Every(g.Run.Stop.Returns) {
		ball.Lit = true
		g.credit(perks.ReturnsALight, ball.Pos)
	}
	if perks.ReturnsABall.Every(g.Run.Stop.Returns) {
		g.addBall(perks.ReturnsABall, ball.Pos)
	}
	g.fireVolley(perks.ReturnShots, perks.ReturnShots.N, ball.Pos)
	if 2*math.Abs(offset) > g.Mode.PaddleWidth {
		g.credit(perks.ExtraWidth, ball.Pos)
	}
}

// afterWall has what the perks do when a ball bounces off the wall with a normal.
func (g *Game) afterWall(ball *Ball, normal physics.Vec) {
	perks := &g.Perks
	switch {
	case normal.X > 0:
		g.sharpen(ball, perks.WallPierces)
		g.loseBet(perks.LeftBet, ball.Pos)
	case normal.X < 0:
		g.sharpen(ball, perks.WallPierces)
		g.loseBet(perks.RightBet, ball.Pos)
	default:
		g.sharpen(ball, perks.CeilingPierces)
		g.loseBet(perks.CeilingBet, ball.Pos)
		if perks.CeilingSplitPercent.Chance(&g.Rand) {
			g.addBall(perks.CeilingSplitPercent, ball.Pos)
		}
	}
}

// afterBreak has what the perks do when a brick has broken at a place.
func (g *Game) afterBreak(brick level.Brick, where physics.Vec) {
	if !g.perksAct() {
		return
	}
	perks := &g.Perks
	g.Run.Stop.Broken++
	broken := g.Run.Stop.Broken
	g.spillFromBrick(brick, where)
	if brick.Kind == level.Explosive {
		g.credit(perks.Kegs, where)
	}
	if perks.BricksABall.Every(broken) {
		g.addBall(perks.BricksABall, where)
	}
	if perks.BricksABonus.Every(broken) {
		g.drop(luckyBonuses[g.Rand.Intn(len(luckyBonuses))], where)
		g.credit(perks.BricksABonus, where)
	}
	if perks.BricksALightning.Every(broken) {
		g.sendLightning(where)
	}
}

// luckyBonuses are the bonuses that a perk can drop.
var luckyBonuses = [...]powerup.Kind{powerup.Wider, powerup.ExtraBall, powerup.Energy, powerup.Blast, powerup.Floor}

// credit reports that the perk behind a stat has done something at a place, if such a perk is held.
func (g *Game) credit(stat perk.Stat, where physics.Vec) {
	if stat.N == 0 || g.credited[stat.From] {
		return
	}
	// Once a tick is enough, however many balls or bricks there are.
	g.credited[stat.From] = true
	g.emit(game.Event{Kind: PerkActed, Pos: where, Subject: stat.From.String()})
}
