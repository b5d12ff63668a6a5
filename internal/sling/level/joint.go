package level

import (
	"cmp"
	"math"
	"slices"

	"breakout/internal/lang"
	"breakout/internal/physics"
)

// JointKind is a way to join things, by its word in a file.
type JointKind string

// The kinds of joint.
const (
	// Rope is cut by a bird or a blast, and Chain by nothing.
	Rope   JointKind = "rope"
	Chain  JointKind = "chain"
	Spring JointKind = "spring"
	Hinge  JointKind = "hinge"
	Weld   JointKind = "weld"
)

// JointKinds lists them all.
var JointKinds = []JointKind{Rope, Chain, Spring, Hinge, Weld}

// IsPin reports whether a joint of this kind is one point, and not a line between two.
func (k JointKind) IsPin() bool { return k == Hinge || k == Weld }

// Joint ties together the loose pieces that are at its ends. An end with no such piece is fixed.
type Joint struct {
	Kind JointKind
	// From and To are the same point for a pin.
	From, To physics.Vec
	// Motor is how fast a hinge turns by itself, in degrees a second anticlockwise. Least and Most, if
	// they differ, limit how far it turns.
	Motor, Least, Most float64
	// Strength is the force that breaks a weld, or a spring's stiffness for each metre, in newtons.
	Strength float64
}

// NewJoint returns a joint of the usual strength.
func NewJoint(kind JointKind, from, to physics.Vec) Joint {
	joint := Joint{Kind: kind, From: from, To: to}
	if kind == Weld || kind == Spring {
		joint.Strength = 60
	}
	return joint
}

// NoPiece is what a fixed end holds.
const NoPiece = -1

// Holds returns the pieces that a joint ties together, as places in Pieces. Of a pin's two, the second
// is the later in the file.
func (l *Level) Holds(j Joint) (a, b int) {
	near := l.loosePiecesAt(j.From)
	if j.Kind.IsPin() {
		return min(near[0], near[1]), max(near[0], near[1])
	}
	return near[0], l.loosePiecesAt(j.To)[0]
}

// loosePiecesAt returns the loose pieces that a point is in or next to, nearest first, and then NoPiece twice.
func (l *Level) loosePiecesAt(point physics.Vec) (near []int) {
	const reach = 0.08
	for i, piece := range l.Pieces {
		if piece.Loose() && piece.Pos.Sub(point).Len() < piece.Size.Len()+reach && piece.DistanceTo(point) <= reach {
			near = append(near, i)
		}
	}
	slices.SortStableFunc(near, func(a, b int) int {
		return cmp.Compare(l.Pieces[a].DistanceTo(point), l.Pieces[b].DistanceTo(point))
	})
	return append(near, NoPiece, NoPiece)
}

// handles returns where a piece is held from above: at both ends if it is long, and else at its middle.
func handles(piece Piece) []physics.Vec {
	const long, inset = 1.2, 0.06
	bounds := piece.Bounds()
	if bounds.Size().X < long {
		return []physics.Vec{{X: piece.Pos.X, Y: bounds.Max.Y - inset}}
	}
	y := bounds.Max.Y - inset
	return []physics.Vec{{X: bounds.Min.X + inset, Y: y}, {X: bounds.Max.X - inset, Y: y}}
}

// Hang hangs a piece from fixed points that are some metres above it.
func (l *Level) Hang(piece Piece, kind JointKind, length float64) {
	for _, handle := range handles(piece) {
		l.Joints = append(l.Joints, NewJoint(kind, handle.Add(physics.V(0, length)), handle))
	}
}

// Float hangs a piece from balloons, by ropes of some metres.
func (l *Level) Float(piece Piece, length float64) {
	l.Hang(piece, Rope, length)
	for _, handle := range handles(piece) {
		center := handle.Add(physics.V(0, length+float64(Balloon.Extent.Y/2)))
		l.Pieces = append(l.Pieces, Piece{Kind: Balloon, Size: Balloon.Extent, Pos: center})
	}
}

// CheckBridge returns an error if no bridge can span the way between two points.
func CheckBridge(from, to physics.Vec) error {
	const shortest, longest = 1, 15
	if math.Abs(to.X-from.X) < shortest || to.Sub(from).Len() > longest {
		return lang.Error("a bridge must span from %d to %d metres", shortest, longest)
	}
	return nil
}

// AddBridge spans the way between two points with slats that are hinged to each other. It hangs in the
// curve that it would settle into.
func (l *Level) AddBridge(from, to physics.Vec) {
	const pitch, sagShare = 0.5, 0.04
	span := to.Sub(from).Len()
	slats := max(math.Ceil(span/pitch), 2)
	pin := func(i float64) physics.Vec {
		share := i / slats
		sag := float64(4 * sagShare * span * share * (1 - share))
		return from.Lerp(to, share).Sub(physics.V(0, sag+float64(Slat.Extent.Y/2)))
	}
	for i := 0.0; i < slats; i++ {
		way := pin(i + 1).Sub(pin(i))
		slat := Piece{Kind: Slat, Size: Slat.Extent, Pos: pin(i).Lerp(pin(i+1), 0.5), Degrees: degreesOf(way)}
		l.Pieces = append(l.Pieces, slat)
	}
	for i := 0.0; i <= slats; i++ {
		l.Joints = append(l.Joints, NewJoint(Hinge, pin(i), pin(i)))
	}
}

// degreesOf returns the slope of a line, to a tenth of a degree. The rounding hides the last bits of
// math.Atan, which differ between processors.
func degreesOf(way physics.Vec) float64 { return math.Round(math.Atan(way.Y/way.X)*1800/math.Pi) / 10 }
