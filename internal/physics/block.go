package physics

import (
	"math"
	"slices"
)

// Block is a box outside the grid: a brick that moves, or a part of something larger.
//
// A block and a ball take turns. The ball is swept while the blocks stand still, so it cannot pass through
// one. Then each block takes a small step, and pushes any ball out of its way. A block that cannot do that
// must wait, so no ball ever ends up inside one.
type Block struct {
	Box Box
	// Surface and Number are what a contact with the block reports.
	Surface Surface
	Number  int
}

const (
	// LongestPush is the furthest that a block pushes a ball in one step. It is less than a ball's size,
	// so a push cannot carry a ball through anything.
	LongestPush = 12
	// leastRoom is the gap that must be left beyond a ball that is pushed, for it to bounce along in.
	leastRoom = 2
)

// PushResult says what a block's step means for a ball.
type PushResult int

// The results. After Squeezed or InTheWay the ball is unchanged, and the block must not take the step.
const (
	// Untouched means that the ball is clear of the block's new place.
	Untouched PushResult = iota
	// Pushed means that the ball has been moved out of the way, and now heads away from the block.
	Pushed
	// Squeezed means that the ball has no room to give way.
	Squeezed
	// InTheWay means that the block would land on the ball from too far off to push it.
	InTheWay
)

var sides = [...]Vec{{Y: 1}, {Y: -1}, {X: 1}, {X: -1}}

// Push makes a ball give way to a block that steps from one place to another. normal points out of the
// side that pushed.
func (a *Arena) Push(ball *Ball, from, to Box) (result PushResult, normal Vec) {
	box := ball.Box()
	if !box.Overlaps(to) {
		return Untouched, Vec{}
	}
	result = InTheWay
	for _, side := range sides {
		depth := depthBehind(side, box, to)
		if depthBehind(side, box, from) > 2*skin || depth > LongestPush {
			continue
		}
		result = Squeezed
		pushed := box.Move(side.Scale(depth))
		if a.IsFree(pushed) && a.IsFree(pushed.Move(side.Scale(leastRoom))) {
			ball.Pos = ball.Pos.Add(side.Scale(depth))
			ball.headAlong(side)
			return Pushed, side
		}
	}
	return result, Vec{}
}

// depthBehind returns how far a ball must go along a side's normal to be clear of that side of a block.
func depthBehind(normal Vec, ball, block Box) float64 {
	switch {
	case normal.X > 0:
		return block.Max.X - ball.Min.X
	case normal.X < 0:
		return ball.Max.X - block.Min.X
	case normal.Y > 0:
		return block.Max.Y - ball.Min.Y
	}
	return ball.Max.Y - block.Min.Y
}

// headAlong flips the part of the velocity that goes against a normal.
func (b *Ball) headAlong(normal Vec) {
	if normal.X != 0 {
		b.Vel.X = math.Copysign(b.Vel.X, normal.X)
	}
	if normal.Y != 0 {
		b.Vel.Y = math.Copysign(b.Vel.Y, normal.Y)
	}
}

// IsFree reports whether a box is inside the bounds, and clear of every cell and block.
func (a *Arena) IsFree(box Box) bool {
	bounds := a.Bounds.Grow(Vec{skin, skin})
	if !bounds.Contains(box.Min) || !bounds.Contains(box.Max) {
		return false
	}
	grid := a.Grid
	top, bottom := span(box.Min.Y, box.Max.Y, grid.CellSize.Y, grid.Rows)
	left, right := span(box.Min.X, box.Max.X, grid.CellSize.X, grid.Columns)
	for row := top; row < bottom; row++ {
		for column := left; column < right; column++ {
			if grid.Filled[row*grid.Columns+column] && box.Overlaps(grid.boxAt(column, row)) {
				return false
			}
		}
	}
	return !slices.ContainsFunc(a.Blocks, func(block Block) bool { return box.Overlaps(block.Box) })
}

func (m *Mover) sweepBlocks(ball Box, velocity Vec, seconds float64) {
	if len(m.arena.Blocks) == 0 {
		return
	}
	end := ball.Move(velocity.Scale(seconds))
	swept := ball.With(end.Min).With(end.Max).Grow(Vec{1, 1})
	for i := range m.arena.Blocks {
		block := &m.arena.Blocks[i]
		if !swept.Overlaps(block.Box) {
			continue
		}
		hit, ok := Sweep(ball, velocity, block.Box)
		if ok && hit.Time <= seconds {
			m.Contacts = append(m.Contacts, Contact{Hit: hit, Surface: block.Surface, Cell: block.Number})
		}
	}
}
