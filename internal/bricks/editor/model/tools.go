package model

import (
	"image"

	"breakout/internal/bricks/level"
)

// Tool says what a stroke does.
type Tool int

// The tools.
const (
	Pencil Tool = iota
	Line
	Rectangle
	Fill
	Eraser
	Pick
	// Select marks a rectangle or, from inside the marked one, moves that.
	Select
)

// Brush is what is painted: a bonus, or else a brick. Painting one leaves the other as it is.
type Brush = level.Brick

// Desk is a document with the tools to work on it.
type Desk struct {
	Document
	Tool  Tool
	Brush Brush
	// Mirrored paints on both halves of the level.
	Mirrored bool

	selection image.Rectangle
	// selectedFrom is the corner at which the selection was begun.
	selectedFrom image.Point
	clipboard    clip
	stroke       *stroke
}

// stroke is a tool in use. It becomes one change when it ends.
type stroke struct {
	tool Tool
	// path has the cells that it has gone over, and draft is the level as it would leave it.
	path  []image.Point
	draft level.Level
	// moved is the selection that it carries, if any.
	moved image.Rectangle
}

// Shown returns the level with the stroke that is under way.
func (d *Desk) Shown() *level.Level {
	if d.stroke != nil {
		return &d.stroke.draft
	}
	return d.Level()
}

// Selection returns the marked cells.
func (d *Desk) Selection() image.Rectangle { return d.selection.Intersect(Bounds(d.Level())) }

// Mark selects some cells, or with the zero rectangle none.
func (d *Desk) Mark(cells image.Rectangle) { d.selection = cells }

// Stroking reports whether a stroke is under way.
func (d *Desk) Stroking() bool { return d.stroke != nil }

// Press begins a stroke with a tool.
func (d *Desk) Press(tool Tool, cell image.Point) {
	cell = fitted(d.Level(), cell, image.Pt(1, 1))
	d.stroke = (&stroke{tool: tool, path: []image.Point{cell}})
	if tool == Select && cell.In(d.Selection()) {
		d.stroke.moved = d.Selection()
	}
	d.selection = image.Rectangle{}
	d.Drag(cell)
}

// Drag takes the stroke on to a cell.
func (d *Desk) Drag(cell image.Point) {
	s := d.stroke
	if s == nil {
		return
	}
	start := s.path[0]
	l := &s.draft
	cell = fitted(d.Level(), cell, image.Pt(1, 1))
	s.path = append(s.path, line(s.path[len(s.path)-1], cell)[1:]...)
	s.draft = clone(d.Level())
	switch {
	case s.tool == Pencil || s.tool == Eraser:
		d.paint(s.path)
	case s.tool == Line:
		d.paint(line(start, cell))
	case s.tool == Rectangle:
		d.paint(cellsOf(level.Between(start, cell)))
	case s.tool == Fill:
		d.paint(patch(l, cell, d.alike))
	case s.tool == Pick:
		d.pick(*brickAt(l, cell))
	case s.moved.Empty():
		d.selection = level.Between(start, cell)
		d.selectedFrom = start
	default:
		load := copyOf(l, s.moved)
		corner := fitted(l, s.moved.Min.Add(cell.Sub(start)), s.moved.Size())
		erase(l, s.moved)
		load.stamp(l, corner)
		d.selection = image.Rectangle{Max: load.size}.Add(corner)
	}
	mirrorChanges(d.Level(), l)
}

// Release ends the stroke, and makes its change.
func (d *Desk) Release() {
	if s := d.stroke; s != nil {
		d.stroke = nil
		d.Edit(func(l *level.Level) { l.Bricks = s.draft.Bricks })
	}
}

// Cancel ends the stroke with no change.
func (d *Desk) Cancel() {
	if d.stroke != nil {
		d.selection = d.stroke.moved
		d.stroke = nil
	}
}

func (d *Desk) paint(cells []image.Point) {
	l := &d.stroke.draft
	for _, cell := range cells {
		d.paintCell(brickAt(l, cell))
		if d.Mirrored {
			d.paintCell(brickAt(l, image.Pt(l.Columns-1-cell.X, cell.Y)))
		}
	}
}

// paintCell paints or erases. With a bonus in hand, the eraser spares the brick.
func (d *Desk) paintCell(brick *level.Brick) {
	switch erasing, bonus := d.stroke.tool == Eraser, brick.Bonus; {
	case erasing && d.Brush.Bonus != 0:
		brick.Bonus = 0
	case erasing:
		*brick = level.Brick{}
	case d.Brush.Bonus != 0:
		brick.Bonus = d.Brush.Bonus
	default:
		*brick = d.Brush
		brick.Bonus = bonus
	}
}

// alike says how far a fill goes: over the same brick and, for a bonus, over the same bonus too.
func (d *Desk) alike(a, b level.Brick) bool {
	if d.Brush.Bonus == 0 {
		a.Bonus = b.Bonus
	}
	return a == b
}

// pick takes up a cell's brick or, with a bonus in hand, its bonus. Lacking that, it takes the other.
func (d *Desk) pick(brick level.Brick) {
	if brick.Bonus != 0 && (d.Brush.Bonus != 0 || brick.Kind == level.Empty) {
		d.Brush = Brush{Bonus: brick.Bonus}
	} else if brick.Kind != level.Empty {
		brick.Bonus = 0
		d.Brush = brick
	}
}

// Copy copies the selection, and reports whether there is one.
func (d *Desk) Copy() bool {
	if !d.Selection().Empty() {
		d.clipboard = copyOf(d.Level(), d.Selection())
	}
	return !d.Selection().Empty()
}

// Clear empties the selected cells.
func (d *Desk) Clear() { d.Edit(func(l *level.Level) { erase(l, d.Selection()) }) }

// Paste lays what was copied down from a cell, and selects it so that it can be moved.
func (d *Desk) Paste(corner image.Point) {
	if d.clipboard.bricks == nil {
		return
	}
	corner = fitted(d.Level(), corner, d.clipboard.size)
	d.Edit(func(l *level.Level) { d.clipboard.stamp(l, corner) })
	d.Tool = Select
	d.selection = image.Rectangle{Max: d.clipboard.size}.Add(corner)
}

// Mirror flips the selection from left to right. With none, it turns mirrored painting on or off.
func (d *Desk) Mirror() {
	cells := d.Selection()
	if cells.Empty() {
		d.Mirrored = !d.Mirrored
		return
	}
	d.Edit(func(l *level.Level) {
		flipped := copyOf(l, cells)
		flipped.flip()
		erase(l, cells)
		flipped.stamp(l, cells.Min)
	})
}
