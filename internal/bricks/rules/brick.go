package rules

import (
	"slices"

	"breakout/internal/bricks/level"
	"breakout/internal/bricks/powerup"
	"breakout/internal/game"
	"breakout/internal/physics"
)

const (
	// fuseTicks is the time from an explosive brick's end to its blast.
	fuseTicks = 15 * Hz / 100
	// healTenths is the time in which a healing brick gains a hit, in tenths of a second.
	healTenths = 40
)

// strike acts on a brick that a ball has touched.
func (g *Game) strike(ball *Ball, contact physics.Contact, velocity physics.Vec) {
	g.actFor(ball.Owner)
	cell := contact.Cell
	point := touchPoint(ball, contact)
	brick := g.Bricks[cell]
	switch {
	case brick.Kind == level.Empty:
		// A perk has broken it since the ball touched it, together with another brick.
		return
	case g.MiniGame.On():
		g.hitPiece(cell, velocity)
	case contact.Yields && !g.yields(brick):
		g.pierce(ball, cell, velocity)
	case contact.Yields:
		g.destroy(cell, velocity, false)
		if brick.IsWall() {
			return
		}
	case !brick.MustClear():
		g.happen(game.Event{Kind: SolidHit, Pos: point, Dir: velocity, Subject: brick.Look()})
		return
	case g.Stats.Explosive || ball.Lit:
		ball.Lit = false
		g.destroy(cell, velocity, true)
	case g.Stats.DudPercent > 0 && g.Rand.Intn(100) >= 100-g.Stats.DudPercent:
		g.keepCombo()
		g.happen(game.Event{Kind: BrickResisted, Pos: point, Dir: velocity})
	default:
		g.dentHard(cell, velocity, g.Perks.BallDamage)
	}
	g.release(ball)
}

// dent takes one hit off a brick that must be cleared.
func (g *Game) dent(cell int, velocity physics.Vec) {
	brick := &g.Bricks[cell]
	if brick.Hits <= 1 {
		g.destroy(cell, velocity, false)
		return
	}
	g.happen(g.brickEvent(BrickHit, cell, velocity))
	brick.Hits--
	g.keepCombo()
	g.Idle = 0
	if brick.Kind == level.Healing {
		brick.Wait = healTenths
	}
}

func (g *Game) brickEvent(kind game.EventKind, cell int, velocity physics.Vec) game.Event {
	box := g.CellBox(cell)
	look := g.Bricks[cell].Look()
	return game.Event{Kind: kind, Pos: box.Center(), Size: box.Size(), Dir: velocity, Subject: look, Body: cell}
}

// destroy takes a brick away. One that is blown up goes as an explosive one does, whatever it is.
func (g *Game) destroy(cell int, velocity physics.Vec, blownUp bool) {
	brick := g.Bricks[cell]
	if brick.Kind == level.Empty {
		// Lightning has been quicker.
		return
	}
	event := g.brickEvent(BrickBroken, cell, velocity)
	g.put(cell, level.Brick{})
	g.Idle = 0
	event.Points = g.earnWithCombo(brick.Points())
	g.noteShare(Share{Bricks: 1})
	g.happen(event)
	g.afterBreak(brick, event.Pos)
	powers := g.Mode.SpecialPowers
	if brick.Kind == level.Special && len(powers) > 0 {
		g.gain(powers[g.Rand.Intn(len(powers))], event.Pos)
	}
	if brick.Bonus != 0 {
		g.drop(brick.Bonus, event.Pos)
	} else if g.Stats.GoldShower {
		g.drop(powerup.Points1000, event.Pos)
	}
	if g.Progress.Finale.Count > 0 {
		return
	}
	isGold := brick.Kind == level.Special && g.Mode.HasPerks
	if blownUp || brick.Kind == level.Explosive || isGold {
		g.Fuses = append(g.Fuses, Fuse{Cell: cell, Ticks: fuseTicks, Owner: g.Pair.Acting})
	} else if brick.Kind == level.Growing {
		g.grow(cell)
	}
}

// put changes a cell, and keeps the counts true.
func (g *Game) put(cell int, brick level.Brick) {
	g.count(g.Bricks[cell], -1)
	g.Bricks[cell] = brick
	if g.IsLoose(cell) {
		g.blocks[g.blockOf[cell]].Box = g.hitBox(cell)
	} else {
		g.grid.Filled[cell] = brick.Kind != level.Empty
	}
	g.count(brick, 1)
}

func (g *Game) count(brick level.Brick, change int) {
	if !brick.MustClear() {
		return
	}
	g.mustClear += change
	if brick.GrownID == 0 {
		g.originals += change
	}
	if brick.Kind == level.Healing {
		g.healers += change
	}
}

// grow fills the empty cells round a cell, except the cells that a ball is in.
func (g *Game) grow(center int) {
	for cell := range g.grid.Around(center) {
		if g.movesWith(cell, center) && g.hasRoom(cell) {
			g.sprout(cell)
		}
	}
}

// movesWith reports whether two cells have the same motion, or both have none.
func (g *Game) movesWith(cell, other int) bool {
	return g.Layout().MotionOf(cell) == g.Layout().MotionOf(other)
}

func (g *Game) hasRoom(cell int) bool {
	box := g.CellBox(cell).Grow(physics.V(0.5, 0.5))
	return g.Bricks[cell].Kind == level.Empty && !g.hasBallIn(box) && !g.isInALane(g.CellBox(cell))
}

func (g *Game) hasBallIn(box physics.Box) bool {
	return slices.ContainsFunc(g.Balls, func(b Ball) bool { return b.Box().Overlaps(box) })
}

// sprout puts a new brick in an empty cell. It takes any bonus that was waiting there.
func (g *Game) sprout(cell int) {
	colors := [...]level.Color{level.Green, level.Blue, level.Yellow, level.Magenta, level.White, level.Grey}
	g.put(cell, level.Brick{
		Kind:    level.Plain,
		Color:   colors[g.Rand.Intn(len(colors))],
		Bonus:   g.Bricks[cell].Bonus,
		GrownID: int32(g.newID()),
	})
	g.happen(g.brickEvent(BrickGrown, cell, physics.Vec{}))
}

// burnFuses sets off the blasts that are due. Those that they light come after them in the list.
func (g *Game) burnFuses() {
	for i := range len(g.Fuses) {
		g.Fuses[i].Ticks--
		if g.Fuses[i].Ticks > 0 {
			continue
		}
		g.actFor(g.Fuses[i].Owner)
		g.blast(g.Fuses[i].Cell)
	}
	g.Fuses = slices.DeleteFunc(g.Fuses, func(f Fuse) bool { return f.Ticks == 0 })
}

// blast destroys the bricks round a cell.
func (g *Game) blast(source int) {
	center := g.CellBox(source).Center()
	area := physics.BoxAt(center, g.blastSize())
	g.happen(game.Event{Kind: Exploded, Pos: center, Size: g.blastSize()})
	// What grows during the blast is spared by it.
	newest := int32(g.LastID)
	catch := func(cell int) {
		brick := g.Bricks[cell]
		if brick.MustClear() && brick.GrownID <= newest {
			g.blastBrick(cell, center)
		}
	}
	g.blasting = true
	if len(g.blocks) == 0 && g.Perks.BlastGrowth.N == 0 {
		for cell := range g.grid.Around(source) {
			catch(cell)
		}
	} else {
		// Where bricks move, the neighbours are whichever are near at this moment.
		for cell, brick := range g.Bricks {
			if brick.MustClear() && area.Contains(g.CellBox(cell).Center()) {
				catch(cell)
			}
		}
	}
	g.blasting = false
	g.afterBlast(center)
}

func (g *Game) heal() {
	if g.healers == 0 || g.Tick%(Hz/10) != 0 {
		return
	}
	for cell := range g.Bricks {
		if brick := &g.Bricks[cell]; brick.Kind == level.Healing && brick.Hits < level.MostHits {
			brick.Wait--
			if brick.Wait <= 0 {
				brick.Hits++
				brick.Wait = healTenths
				g.happen(g.brickEvent(BrickHealed, cell, physics.Vec{}))
			}
		}
	}
}

// earn adds what some points come to in this mode, and returns that.
func (g *Game) earn(points int) int {
	points = g.worth(points)
	g.noteShare(Share{Points: points})
	if g.Mode.IsVersus {
		g.Match.Points[g.Pair.Acting] += points
	} else {
		g.Score += points
	}
	return points
}

func (g *Game) worth(points int) int { return points * g.Mode.Percent / 100 }
