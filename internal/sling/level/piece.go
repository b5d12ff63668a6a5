package level

import (
	"math"

	"breakout/internal/physics"
	"breakout/internal/physics/rigid"
)

// Piece is one thing that stands in a level.
type Piece struct {
	*Kind
	// Pos is the centre of its box before it is turned by Degrees, anticlockwise.
	Pos, Size physics.Vec
	Degrees   float64
	// Polygon has the corners of a piece of ground, about Pos.
	Polygon []physics.Vec
	// Spin is how fast a windmill turns, in degrees a second anticlockwise.
	Spin float64
	// Notes are the comments above its line in the file.
	Notes []string
}

// NewGround returns a piece of ground that has some corners.
func NewGround(kind *Kind, corners []physics.Vec) Piece {
	bounds := physics.BoxRound(corners)
	piece := Piece{Kind: kind, Pos: bounds.Center(), Size: bounds.Size()}
	for _, corner := range corners {
		piece.Polygon = append(piece.Polygon, corner.Sub(piece.Pos))
	}
	return piece
}

// Loose reports whether the piece can move.
func (p Piece) Loose() bool { return p.Density > 0 }

// corners returns the corners of a piece that is no box and no circle, about Pos.
func (p Piece) corners() []physics.Vec {
	if p.Polygon != nil {
		return p.Polygon
	}
	return p.Corners
}

// Shapes returns the piece's outline for the physics, whose y points down.
func (p Piece) Shapes() []rigid.Shape {
	const sailWidth = 0.3
	var corners []physics.Vec
	for _, corner := range p.corners() {
		corners = append(corners, physics.V(corner.X, -corner.Y))
	}
	switch {
	case p.Round:
		return []rigid.Shape{rigid.Circle(physics.Vec{}, p.Size.X/2)}
	case p.Kind == Windmill:
		return []rigid.Shape{
			rigid.Box(physics.Vec{}, physics.V(p.Size.X, sailWidth)),
			rigid.Box(physics.Vec{}, physics.V(sailWidth, p.Size.X)),
		}
	case corners == nil:
		return []rigid.Shape{rigid.Box(physics.Vec{}, p.Size)}
	case p.Loose():
		return []rigid.Shape{rigid.Polygon(corners...)}
	}
	return rigid.ConvexParts(corners)
}

// Border returns the piece's corners where they stand in the level. A circle has those of its box.
func (p Piece) Border() []physics.Vec {
	corners := p.corners()
	half := p.Size.Scale(0.5)
	if corners == nil {
		corners = []physics.Vec{half, {X: -half.X, Y: half.Y}, half.Scale(-1), {X: half.X, Y: -half.Y}}
	}
	facing := rigid.Direction(rigid.Radians(p.Degrees))
	border := make([]physics.Vec, len(corners))
	for i, corner := range corners {
		border[i] = p.Pos.Add(rigid.Turn(corner, facing))
	}
	return border
}

// Bounds returns the upright box round the piece as it is turned.
func (p Piece) Bounds() physics.Box {
	if p.Round || p.Kind == Windmill {
		return physics.BoxAt(p.Pos, p.Size)
	}
	return physics.BoxRound(p.Border()).With(p.Pos)
}

// DistanceTo returns how far a point of the level is outside the piece, which is below 0 inside it.
func (p Piece) DistanceTo(point physics.Vec) float64 {
	local := rigid.Turn(point.Sub(p.Pos), rigid.Direction(-rigid.Radians(p.Degrees)))
	least := math.Inf(1)
	for _, shape := range p.Shapes() {
		least = min(least, shape.DistanceTo(physics.V(local.X, -local.Y)))
	}
	return least
}
