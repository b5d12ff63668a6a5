package rules

import (
	"math"
	"slices"

	"breakout/internal/bricks/level"
	"breakout/internal/physics"
)

// A cell that moves is not in the grid. It is a block, which keeps its cell's number wherever it is.
// All motions run on one clock. If a block would squeeze a ball, that clock waits.

// jamTicks is how long the clock waits for a ball before the ball is called back to the paddle.
const jamTicks = Hz

// inTheGrid marks a cell that has no block.
const inTheGrid = -1

// push is a ball that a block has pushed.
type push struct {
	ball    int
	contact physics.Contact
	// arrival is the ball's velocity before the push.
	arrival physics.Vec
}

// arena returns all that a ball can hit, but for the paddle.
func (g *Game) arena() physics.Arena {
	return physics.Arena{Bounds: Field, Grid: &g.grid, Blocks: g.blocks, Obstacles: g.bossAsObstacles()}
}

// MotionSeconds returns the time on the clock that the level's motions run on.
func (g *Game) MotionSeconds() float64 { return float64(g.Progress.MotionTicks) / Hz }

// IsLoose reports whether a cell is somewhere else than its place in the grid.
func (g *Game) IsLoose(cell int) bool { return g.blockOf[cell] != inTheGrid }

// CellBox returns where a cell of g.Bricks is now.
func (g *Game) CellBox(cell int) physics.Box { return g.CellBoxAt(cell, 0) }

// CellBoxAt returns where a cell is some ticks from now. The ticks may be negative, or a fraction.
func (g *Game) CellBoxAt(cell int, ticks float64) physics.Box {
	if !g.IsLoose(cell) {
		return g.grid.Box(cell)
	}
	seconds := (float64(g.Progress.MotionTicks) + ticks) / Hz
	box := g.Layout().BoxAt(cell, seconds)
	slot := g.Progress.Finale.Slot(cell)
	if slot >= 0 {
		return g.Progress.Finale.box(slot, box, ticks)
	}
	return box
}

// indexBlocks makes a block for each cell that moves.
func (g *Game) indexBlocks() {
	layout := g.Layout()
	g.blocks = slices.Grow(g.blocks[:0], layout.MovingCells()+FinaleBricks+mostParts)
	g.blockOf = g.blockOf[:0]
	for cell := range g.Bricks {
		g.blockOf = append(g.blockOf, inTheGrid)
		if layout.MotionOf(cell) == nil && g.Progress.Finale.Slot(cell) < 0 {
			continue
		}
		g.blockOf[cell] = int16(len(g.blocks))
		g.blocks = append(g.blocks, physics.Block{Surface: physics.Cell, Number: cell})
		g.grid.Filled[cell] = false
		g.blocks[g.blockOf[cell]].Box = g.hitBox(cell)
	}
	g.indexParts()
	g.blocksBefore = slices.Grow(g.blocksBefore[:0], len(g.blocks)+FinaleBricks)
}

// hitBox returns the box of a loose cell's block.
func (g *Game) hitBox(cell int) physics.Box {
	if !g.CanHit(cell) {
		return nowhere
	}
	return g.CellBox(cell)
}

// moveBricks takes every moving brick one step on, or none of them.
func (g *Game) moveBricks() {
	layout := g.Layout()
	if len(layout.Motions) == 0 {
		return
	}
	g.blocksBefore = append(g.blocksBefore[:0], g.blocks...)
	g.Progress.MotionTicks++
	for i := range layout.Motions {
		g.poses[i] = layout.PoseAt(&layout.Motions[i], g.MotionSeconds())
	}
	g.beginPushes()
	for i := range g.blocks {
		cell := g.blocks[i].Number
		isBrick := g.blocks[i].Surface == physics.Cell && g.Bricks[cell].Kind != level.Empty
		if !isBrick || g.Progress.Finale.Slot(cell) >= 0 {
			continue
		}
		moved := g.stepBlock(i, layout.Carry(cell, &g.poses[layout.MotionIndex(cell)]))
		if !moved {
			g.Progress.MotionTicks--
			copy(g.blocks, g.blocksBefore)
			g.undoPushes()
			return
		}
	}
	g.finishPushes()
}

func (g *Game) beginPushes() {
	g.ballsBefore = append(g.ballsBefore[:0], g.Balls...)
	g.pushes = g.pushes[:0]
	g.squeezed = -1
}

// stepBlock moves a block, pushes the balls out of its way, and reports whether there was room for that.
func (g *Game) stepBlock(index int, to physics.Box) bool {
	block := &g.blocks[index]
	from := block.Box
	block.Box = to
	for i := range g.Balls {
		ball := &g.Balls[i]
		if !ball.Box().Overlaps(to) {
			continue
		}
		arena := g.arena()
		arrival := ball.Vel
		result, normal := arena.Push(&ball.Ball, from, to)
		switch result {
		case physics.Pushed:
			contact := physics.Contact{Hit: physics.Hit{Normal: normal}, Surface: block.Surface, Cell: block.Number}
			g.pushes = append(g.pushes, push{i, contact, arrival})
		case physics.Squeezed:
			g.squeezed = i
			fallthrough
		case physics.InTheWay:
			block.Box = from
			return false
		}
	}
	return true
}

// undoPushes puts the balls back, and helps a ball that was squeezed to get out.
func (g *Game) undoPushes() {
	copy(g.Balls, g.ballsBefore)
	if g.squeezed < 0 {
		return
	}
	ball := &g.Balls[g.squeezed]
	// On a diagonal, it bounces along the gap and out of its end, whichever way the gap lies.
	ball.Vel = physics.V(math.Copysign(1, ball.Vel.X), math.Copysign(1, ball.Vel.Y)).WithLen(g.ballSpeed())
	ball.Guided = 0
	ball.Squeezed++
	if ball.Squeezed >= jamTicks {
		g.recall(ball)
	}
}

// finishPushes counts a push as a hit, if it has turned the ball or would break a brick.
func (g *Game) finishPushes() {
	for _, p := range g.pushes {
		ball := &g.Balls[p.ball]
		turned := ball.Vel != p.arrival
		if p.contact.Surface == physics.Part {
			if turned {
				g.ballHitsPart(ball, p.contact, p.arrival)
			}
			continue
		}
		brick := g.Bricks[p.contact.Cell]
		p.contact.Yields = g.yieldsTo(ball, brick)
		if brick.Kind != level.Empty && (turned || p.contact.Yields || brick.MustClear() && brick.Hits <= 1) {
			g.strike(ball, p.contact, p.arrival)
		}
	}
}

// recall brings a ball back to the paddle.
func (g *Game) recall(ball *Ball) {
	g.happenAt(BallRecalled, ball)
	ball.Hold = Stuck
	ball.Away = 0
	ball.Squeezed = 0
	g.carry(ball)
}

// CanHit reports whether a ball can hit the brick in a cell.
func (g *Game) CanHit(cell int) bool {
	finale := &g.Progress.Finale
	return g.Bricks[cell].Kind != level.Empty && (finale.Ready() || finale.Slot(cell) < 0)
}
