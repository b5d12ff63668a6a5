package model

import (
	"image"
	"slices"

	"breakout/internal/bricks/level"
)

// Bounds returns a level's grid as a rectangle of cells.
func Bounds(l *level.Level) image.Rectangle { return image.Rect(0, 0, l.Columns, l.Rows) }

func brickAt(l *level.Level, cell image.Point) *level.Brick {
	return &l.Bricks[cell.Y*l.Columns+cell.X]
}

func cellsOf(r image.Rectangle) (cells []image.Point) {
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			cells = append(cells, image.Pt(x, y))
		}
	}
	return cells
}

// line returns the cells from one to another, with no gap.
func line(from, to image.Point) []image.Point {
	way := to.Sub(from)
	steps := max(way.X, -way.X, way.Y, -way.Y)
	cells := []image.Point{from}
	for i := 1; i <= steps; i++ {
		// Adding half a step rounds to the nearest cell.
		cells = append(cells, from.Mul(steps-i).Add(to.Mul(i)).Mul(2).Add(image.Pt(steps, steps)).Div(2*steps))
	}
	return cells
}

// patch returns the cells that are joined to one by their sides, and are alike.
func patch(l *level.Level, start image.Point, alike func(a, b level.Brick) bool) []image.Point {
	cells := []image.Point{start}
	seen := map[image.Point]bool{start: true}
	for i := 0; i < len(cells); i++ {
		for _, side := range [...]image.Point{{X: -1}, {X: 1}, {Y: -1}, {Y: 1}} {
			next := cells[i].Add(side)
			if next.In(Bounds(l)) && !seen[next] && alike(*brickAt(l, start), *brickAt(l, next)) {
				cells = append(cells, next)
				seen[next] = true
			}
		}
	}
	return cells
}

// clip is a copy of a rectangle of cells.
type clip struct {
	size   image.Point
	bricks []level.Brick
}

func copyOf(l *level.Level, r image.Rectangle) clip {
	c := clip{size: r.Size()}
	for _, cell := range cellsOf(r) {
		c.bricks = append(c.bricks, *brickAt(l, cell))
	}
	return c
}

func erase(l *level.Level, r image.Rectangle) {
	for _, cell := range cellsOf(r) {
		*brickAt(l, cell) = level.Brick{}
	}
}

// stamp lays the clip on a level. Its empty cells let what is there show through.
func (c clip) stamp(l *level.Level, corner image.Point) {
	for i, cell := range cellsOf(image.Rectangle{Max: c.size}.Add(corner)) {
		if cell.In(Bounds(l)) && c.bricks[i] != (level.Brick{}) {
			*brickAt(l, cell) = c.bricks[i]
		}
	}
}

func (c clip) flip() {
	for row := range slices.Chunk(c.bricks, c.size.X) {
		slices.Reverse(row)
	}
}

// fitted returns the nearest corner at which a rectangle of a size lies in the level, as far as it can.
func fitted(l *level.Level, corner, size image.Point) image.Point {
	return image.Pt(max(min(corner.X, l.Columns-size.X), 0), max(min(corner.Y, l.Rows-size.Y), 0))
}
