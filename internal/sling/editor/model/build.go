package model

import (
	"math"
	"slices"

	"breakout/internal/lang"
	"breakout/internal/physics"
	"breakout/internal/physics/rigid"
	"breakout/internal/sling/balance"
	"breakout/internal/sling/level"
)

const (
	// GridMetres is the step of the grid.
	GridMetres = 0.1
	// magnetMetres is from how far above a floor a piece snaps onto it, and sunkMetres from how far inside.
	magnetMetres, sunkMetres = 1.1, 0.6
)

// Snapped returns the nearest point of the grid or, without Snap, the point itself.
func (f *File) Snapped(point physics.Vec) physics.Vec {
	if !f.Snap {
		return point
	}
	return physics.V(math.Round(point.X/GridMetres), math.Round(point.Y/GridMetres)).Scale(GridMetres)
}

// dropOf returns how far some pieces can be let down before one of them lands on another piece or the
// ground. It is below 0 if they must rise, and 0 if they would fall further than most.
func dropOf(l *level.Level, pieces []int, most float64) float64 {
	var stack level.Stack
	for i, piece := range l.Pieces {
		if !slices.Contains(pieces, i) {
			stack.Add(piece)
		}
	}
	drop := math.Inf(1)
	for _, i := range pieces {
		bottom := l.Pieces[i].Bounds().Min.Y
		reach := max(sunkMetres, l.Pieces[i].Pos.Y-bottom)
		drop = min(drop, bottom-stack.Floor(l.Pieces[i], bottom+reach))
	}
	if drop > most {
		return 0
	}
	return drop
}

// NewPiece returns a piece of a kind, in its usual size.
func NewPiece(kind *level.Kind) level.Piece {
	piece := level.Piece{Kind: kind, Size: kind.Extent}
	switch kind {
	case level.Windmill:
		piece.Spin = 60
	case level.Rock:
		piece.Size = physics.V(2, 1)
	}
	return piece
}

// Placed returns a piece as it would stand if it were placed at a point.
func (f *File) Placed(piece level.Piece, at physics.Vec) level.Piece {
	piece.Pos = f.Snapped(at)
	if f.Snap {
		l := level.Level{Pieces: append(slices.Clip(f.Level().Pieces), piece)}
		piece.Pos.Y -= dropOf(&l, []int{len(l.Pieces) - 1}, magnetMetres)
	}
	return piece
}

// Place adds a piece at a point.
func (f *File) Place(piece level.Piece, at physics.Vec) error {
	f.Selection = NoSelection
	return f.Edit(func(l *level.Level) { l.Pieces = append(l.Pieces, f.Placed(piece, at)) })
}

// AddGround adds ground that has some corners.
func (f *File) AddGround(kind *level.Kind, corners []physics.Vec) error {
	if len(corners) < 3 {
		return lang.Error("ground needs at least three corners")
	}
	return f.Edit(func(l *level.Level) { l.Pieces = append(l.Pieces, level.NewGround(kind, corners)) })
}

// CornerAt returns which corner of the one selected piece of ground is within reach of a point, or -1.
func (f *File) CornerAt(point physics.Vec, reach float64) int {
	piece, ok := f.SelectedPiece()
	if !ok || piece.Polygon == nil {
		return -1
	}
	return slices.IndexFunc(piece.Border(), func(corner physics.Vec) bool { return corner.Sub(point).Len() < reach })
}

// MovingCorner returns the change that takes a corner of the selected ground to a point.
func (f *File) MovingCorner(corner int, to physics.Vec) func(*level.Level) {
	return func(l *level.Level) {
		piece := &l.Pieces[f.Selection.Pieces[0]]
		corners := piece.Border()
		corners[corner] = f.Snapped(to)
		moved := level.NewGround(piece.Kind, corners)
		moved.Notes = piece.Notes
		*piece = moved
	}
}

// SelectedPiece returns the piece that is selected, if that is just one.
func (f *File) SelectedPiece() (piece level.Piece, ok bool) {
	if len(f.Selection.Pieces) != 1 {
		return level.Piece{}, false
	}
	return f.Level().Pieces[f.Selection.Pieces[0]], true
}

// Join adds a joint from one point to another, and selects it. A pin is put at the first.
func (f *File) Join(kind level.JointKind, from, to physics.Vec) error {
	if kind.IsPin() {
		to = from
	}
	joint := level.NewJoint(kind, from, to)
	a, b := f.Level().Holds(joint)
	if a == b && kind.IsPin() {
		return lang.Error("put it on a piece that can move, or where two meet")
	} else if a == b {
		return lang.Error("one end must be on a piece that can move, and the other off it")
	}
	err := f.Edit(func(l *level.Level) { l.Joints = append(l.Joints, joint) })
	if err == nil {
		f.Selection = Selection{Joint: len(f.Level().Joints) - 1}
	}
	return err
}

// AddBridge spans the way between two points.
func (f *File) AddBridge(from, to physics.Vec) error {
	err := level.CheckBridge(from, to)
	if err != nil {
		return err
	}
	return f.Edit(func(l *level.Level) { l.AddBridge(f.Snapped(from), f.Snapped(to)) })
}

// Float hangs the piece at a point from balloons.
func (f *File) Float(at physics.Vec) error {
	const ropeMetres = 1.5
	pieces := f.At(at).Pieces
	if len(pieces) == 0 || !f.Level().Pieces[pieces[0]].Loose() {
		return lang.Error("put them on a piece that can move")
	}
	return f.Edit(func(l *level.Level) { l.Float(l.Pieces[pieces[0]], ropeMetres) })
}

// KeepSettled puts the pieces and the joints where settling has left them. What has left the world is removed.
func (f *File) KeepSettled(s *balance.Settling) error {
	world := &s.Game.World
	stage := s.Game.Stage()
	f.Selection = NoSelection
	return f.Edit(func(l *level.Level) {
		l.Pieces = nil
		for i, piece := range stage.Pieces {
			body := rigid.Body(i)
			if piece.Loose() && piece.Kind != level.Windmill && body != stage.King {
				piece.Pos = stage.ToLevel(world.Origin(body))
				piece.Degrees = -world.Motion(body).Angle * 180 / math.Pi
			}
			if !world.Removed(body) {
				l.Pieces = append(l.Pieces, piece)
			}
		}
		l.Joints = nil
		for _, tie := range stage.Ties {
			from, to := world.Ends(tie.ID)
			tie.From = stage.ToLevel(from)
			tie.To = stage.ToLevel(to)
			if !world.Broken(tie.ID) {
				l.Joints = append(l.Joints, tie.Joint)
			}
		}
	})
}

// CheckPiece returns an error if a file could not hold a piece.
func CheckPiece(piece level.Piece) error {
	l := level.New()
	l.Pieces = []level.Piece{piece}
	_, err := asRead(l)
	return err
}
