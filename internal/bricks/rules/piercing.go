package rules

import (
	"breakout/internal/bricks/perk"
	"breakout/internal/physics"
)

// This file has what the perks of piercing do.

// mostPierces is the most bricks that a ball can have in store to go through.
const mostPierces = 12

// drillPierces is how many bricks a drilled ball goes through.
const drillPierces = 2

// sharpen lets a ball go through as many more bricks as a stat says.
func (g *Game) sharpen(ball *Ball, pierces perk.Stat) {
	ball.Pierces = min(ball.Pierces+pierces.N, mostPierces)
	g.credit(pierces, ball.Pos)
}

// IsSharp reports whether the perks take a ball through the next brick to clear.
func (g *Game) IsSharp(ball *Ball) bool { return ball.Pierces > 0 || g.comboPierces() }

func (g *Game) comboPierces() bool {
	return g.Perks.PiercingCombo.N > 0 && g.Combo.Multiplier() >= g.Perks.PiercingCombo.N
}

// pierce takes a sharp ball through a brick.
func (g *Game) pierce(ball *Ball, cell int, velocity physics.Vec) {
	perks := &g.Perks
	center := g.CellBox(cell).Center()
	g.Run.Stop.Pierced++
	if g.comboPierces() {
		g.credit(perks.PiercingCombo, center)
	} else {
		ball.Pierces = max(ball.Pierces-1, 0)
	}
	explodes := perks.PierceBlastPercent.Chance(&g.Rand)
	if explodes {
		g.credit(perks.PierceBlastPercent, center)
	}
	g.destroy(cell, velocity, explodes || ball.Lit)
	ball.Lit = false
	g.leaveWake(cell, center)
}

// leaveWake hits the bricks to each side of a cell that a ball has gone through.
func (g *Game) leaveWake(cell int, center physics.Vec) {
	column := cell % g.grid.Columns
	reach := g.Perks.WakeBricks.N
	for step := max(-reach, -column); step <= min(reach, g.grid.Columns-1-column); step++ {
		beside := cell + step
		if g.isTarget(beside) && g.movesWith(beside, cell) {
			g.dent(beside, physics.V(float64(step), 0))
			g.credit(g.Perks.WakeBricks, center)
		}
	}
}

// dentHard is dent for something that may hit several times as hard.
func (g *Game) dentHard(cell int, velocity physics.Vec, damage perk.Stat) {
	brick := &g.Bricks[cell]
	if damage.N > 0 && brick.Hits > 1 {
		brick.Hits = max(brick.Hits-int8(damage.N-1), 1)
		g.credit(damage, g.CellBox(cell).Center())
	}
	g.dent(cell, velocity)
}

// ballHitsPart is hitPart for a ball. One that is sharp or lit spends that on hurting the boss twice.
func (g *Game) ballHitsPart(ball *Ball, contact physics.Contact, velocity physics.Vec) {
	g.actFor(ball.Owner)
	where := touchPoint(ball, contact)
	before := g.Boss.Hits
	g.hitPart(contact, where, velocity)
	hurt := g.Boss.Hits < before
	if !hurt || g.Boss.Fight.Act != Fighting || !g.IsSharp(ball) && !ball.Lit {
		return
	}
	ball.Pierces = max(ball.Pierces-1, 0)
	ball.Lit = false
	g.hurtBoss(where, velocity)
}
