package rules

import (
	"math"
	"slices"

	"breakout/internal/bricks/level"
	"breakout/internal/bricks/perk"
	"breakout/internal/game"
	"breakout/internal/physics"
)

// This file has what the perks of blasts do.

// lightningBricks is how many bricks one stroke of lightning goes through.
const lightningBricks = 3

// isTarget reports whether a cell has a brick to clear that can be hit now.
func (g *Game) isTarget(cell int) bool { return g.Bricks[cell].MustClear() && g.CanHit(cell) }

// middleOf returns the middle of a brick that can be hit. It is quicker than CellBox.
func (g *Game) middleOf(cell int) physics.Vec {
	if g.IsLoose(cell) {
		return g.blocks[g.blockOf[cell]].Box.Center()
	}
	return g.grid.Box(cell).Center()
}

// nearestTarget returns the cell of the nearest brick to clear, if there is one.
func (g *Game) nearestTarget(place physics.Vec) (nearest int, found bool) {
	least := math.Inf(1)
	for cell := range g.Bricks {
		if !g.isTarget(cell) {
			continue
		}
		distance := g.middleOf(cell).Sub(place).Len()
		if distance < least {
			nearest = cell
			least = distance
			found = true
		}
	}
	return nearest, found
}

// softPart returns a part of the boss that is worth hitting, if there is one.
func (g *Game) softPart() (part int, found bool) {
	fight := &g.Boss.Fight
	part = slices.IndexFunc(fight.Parts[:], func(p Part) bool { return p.Role != Absent && p.Role != Armour })
	return part, part >= 0 && fight.Act == Fighting
}

func (g *Game) strikeFromTheAir() {
	if g.isDue(g.Perks.StrikeSeconds) {
		g.blowUpSomething(g.Perks.StrikeSeconds)
	}
}

// blowUpSomething has a perk strike the boss, or else blow up the brick nearest to a random place.
func (g *Game) blowUpSomething(by perk.Stat) {
	down := physics.V(0, 1)
	part, hasBoss := g.softPart()
	if hasBoss {
		where := g.Boss.Fight.Parts[part].Box.Center()
		g.credit(by, where)
		g.happen(game.Event{Kind: Exploded, Pos: where, Size: g.grid.CellSize.Scale(3)})
		g.hitPart(physics.Contact{Hit: physics.Hit{Normal: down}, Cell: part}, where, down)
		return
	}
	halfWayDown := float64(Field.Max.Y / 2)
	cell, found := g.nearestTarget(physics.V(g.Rand.Between(0, Field.Max.X), g.Rand.Between(0, halfWayDown)))
	if found {
		g.credit(by, g.middleOf(cell))
		g.destroy(cell, down, true)
	}
}

// sendLightning breaks the nearest brick to a place, then the nearest to that, and so on.
func (g *Game) sendLightning(from physics.Vec) {
	g.credit(g.Perks.BricksALightning, from)
	for range lightningBricks {
		cell, found := g.nearestTarget(from)
		if !found {
			return
		}
		to := g.middleOf(cell)
		g.emit(game.Event{Kind: LightningStruck, Pos: from, Dir: to.Sub(from)})
		g.destroy(cell, to.Sub(from), false)
		from = to
	}
}

// blastSize returns the size of the area that a blast clears.
func (g *Game) blastSize() physics.Vec { return g.grid.CellSize.Scale(g.Perks.BlastGrowth.More(3)) }

// blastBrick acts on a brick that a blast from a place has caught. In an expedition, the toughest outlast one blast.
func (g *Game) blastBrick(cell int, from physics.Vec) {
	place := g.CellBox(cell).Center()
	if g.Mode.HasPerks && g.Bricks[cell].Hits >= level.MostHits {
		g.Bricks[cell].Hits--
		g.dent(cell, place.Sub(from))
		return
	}
	chains := g.Perks.ChainPercent.Chance(&g.Rand)
	if chains {
		g.credit(g.Perks.ChainPercent, place)
	}
	g.destroy(cell, place.Sub(from), chains)
}

// afterBlast has what the perks do when a blast has gone off at a place.
func (g *Game) afterBlast(where physics.Vec) {
	if !g.perksAct() {
		return
	}
	perks := &g.Perks
	g.Run.Stop.Blasts++
	g.credit(perks.BlastGrowth, where)
	g.credit(perks.Shrapnel, where)
	for range perks.Shrapnel.N {
		way := upward(g.Rand.Between(-flattest, flattest), 1)
		g.firePellet(where, way.Scale(g.Rand.Sign()))
	}
	if perks.BlastBallPercent.Chance(&g.Rand) {
		g.addBall(perks.BlastBallPercent, where)
	}
}

// afterComboRise has what the perks do when the combo's multiplier has risen.
func (g *Game) afterComboRise() {
	if g.Perks.ComboBlastPercent.Chance(&g.Rand) {
		g.blastsDue++
	}
}

// setOffDueBlasts ends a tick with the blasts that had to wait, as a hit was still being dealt with.
func (g *Game) setOffDueBlasts() {
	for ; g.blastsDue > 0; g.blastsDue-- {
		g.blowUpSomething(g.Perks.ComboBlastPercent)
	}
}
