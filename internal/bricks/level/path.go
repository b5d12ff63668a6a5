package level

import (
	"image"
	"math"

	"breakout/internal/physics"
	"breakout/internal/physics/rigid"
)

// This file works out where moving bricks are. That depends on nothing but the time.

// pistonStroke is the share of a round in which a piston shoots out.
const pistonStroke = 0.15

// BoxAt returns where a cell is, some seconds into the level.
func (l *Level) BoxAt(cell int, seconds float64) physics.Box {
	m := l.MotionOf(cell)
	if m == nil {
		return physics.BoxAt(l.Center(l.PointOf(cell)), l.CellSize)
	}
	pose := l.PoseAt(m, seconds)
	return l.Carry(cell, &pose)
}

// Pose is a motion at one moment. It holds the part of the work that all of the motion's cells share.
type Pose struct {
	motion *Motion
	round  float64
	// shift is for a motion that has a reach. hub and turn are for an orbit.
	shift, hub, turn physics.Vec
}

// PoseAt returns a motion's pose, some seconds into the level.
func (l *Level) PoseAt(m *Motion, seconds float64) Pose {
	pose := Pose{motion: m, round: m.Round(seconds)}
	if m.Kind.HasReach() {
		pose.shift = l.Shift(m, seconds)
	} else if m.Kind == Orbit {
		pose.hub = l.Area(m).Center()
		pose.turn = turned(pose.round)
	}
	return pose
}

// Carry returns where a motion in some pose has one of its cells. Nothing leaves the field or comes near the paddle.
func (l *Level) Carry(cell int, pose *Pose) physics.Box {
	center := l.Center(l.PointOf(cell))
	switch pose.motion.Kind {
	case Conveyor:
		center = l.alongBelt(pose.motion, center, pose.round)
	case Orbit:
		center = pose.hub.Add(rigid.Turn(center.Sub(pose.hub), pose.turn))
	default:
		center = center.Add(pose.shift)
	}
	room := physics.Box{Max: physics.V(FieldWidth, LowestMoving)}.Grow(l.CellSize.Scale(-0.5))
	return physics.BoxAt(room.Nearest(center), l.CellSize)
}

// Round returns how much of its present round the motion has done, from 0 to 1.
func (m *Motion) Round(seconds float64) float64 {
	rounds := float64(seconds/m.Period) + m.Start
	return rounds - math.Floor(rounds)
}

// turned returns the cosine and the sine of a share of a full turn, as X and Y.
func turned(share float64) physics.Vec { return rigid.Direction(float64(2 * math.Pi * share)) }

// Shift returns how far a motion that has a reach has carried its bricks, in field units.
func (l *Level) Shift(m *Motion, seconds float64) physics.Vec {
	reach := l.inUnits(m.Reach)
	round := m.Round(seconds)
	switch m.Kind {
	case Raft:
		return reach.Scale(ease(float64(2 * round)))
	case Piston:
		out := physics.Clamp((round-0.3)/pistonStroke, 0, 1)
		back := physics.Clamp((round-0.7)/0.3, 0, 1)
		return reach.Scale(ease(out + back))
	case Swing:
		x := float64(reach.X * turned(round).Y)
		vine := l.VineLength(m)
		return physics.V(x, math.Sqrt(float64(vine*vine)-float64(x*x))-vine)
	default:
		return physics.V(float64(reach.X*turned(round).Y), float64(reach.Y*turned(float64(2*round)).Y))
	}
}

// VineLength returns the length of a swing's vine, in field units. It is always long enough for the swing.
func (l *Level) VineLength(m *Motion) float64 {
	reach := l.inUnits(m.Reach)
	return max(math.Abs(reach.Y), float64(math.Abs(reach.X)*1.25))
}

// ease goes smoothly from 0 to 1 as its input does, and back to 0 as that goes on to 2.
func ease(t float64) float64 { return float64((1 - turned(float64(t/2)).X) / 2) }

// Belt returns the box along whose edge a conveyor carries the middles of its bricks.
func (l *Level) Belt(m *Motion) physics.Box {
	return physics.Box{Min: l.Center(m.Cells.Min), Max: l.Center(m.Cells.Max.Sub(image.Pt(1, 1)))}
}

// alongBelt carries a point on a conveyor's belt clockwise by a share of a round.
func (l *Level) alongBelt(m *Motion, point physics.Vec, share float64) physics.Vec {
	belt := l.Belt(m)
	size := belt.Size()
	half := size.X + size.Y
	if half == 0 {
		return point
	}
	// The distance is measured clockwise from the top left corner.
	offset := point.Sub(belt.Min)
	distance := offset.X + offset.Y
	if point.Y > belt.Min.Y && point.X < belt.Max.X {
		distance = half + (half - distance)
	}
	distance += float64(share * (half + half))
	if distance >= half+half {
		distance -= half + half
	}
	if distance <= half {
		return belt.Min.Add(physics.V(min(distance, size.X), max(distance-size.X, 0)))
	}
	distance -= half
	return belt.Max.Sub(physics.V(min(distance, size.X), max(distance-size.X, 0)))
}

// Lowest returns how far down some of the level's bricks ever come, in field units.
func (l *Level) Lowest(counts func(Brick) bool) (y float64) {
	const samples = 48
	for cell, brick := range l.Bricks {
		if brick.Kind == Empty || !counts(brick) {
			continue
		}
		y = max(y, l.BoxAt(cell, 0).Max.Y)
		m := l.MotionOf(cell)
		for i := 1; m != nil && i < samples; i++ {
			y = max(y, l.BoxAt(cell, m.Period*float64(i)/samples).Max.Y)
		}
	}
	return y
}
