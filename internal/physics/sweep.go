package physics

import "math"

// skin is the one tolerance of this package: things closer than this are touching. It is far
// above the rounding errors of float64, and far below anything that can be seen.
const skin = 1e-7

// Hit says when and on which side a moving box meets a still one.
type Hit struct {
	// Time is in seconds from now.
	Time float64
	// Normal points out of the side that was hit. At an exact corner both its parts are set.
	Normal Vec
}

// Sweep finds where a box that moves at a velocity will first touch a target.
//
// Growing the target by the mover's size (their Minkowski sum) shrinks the mover to a point. The
// point is inside while it is between the target's sides on both axes at once (the slab method).
func Sweep(mover Box, velocity Vec, target Box) (Hit, bool) {
	enterX, leaveX := slab(target.Min.X-mover.Max.X, target.Max.X-mover.Min.X, velocity.X)
	enterY, leaveY := slab(target.Min.Y-mover.Max.Y, target.Max.Y-mover.Min.Y, velocity.Y)
	enter := max(enterX, enterY)
	hit := Hit{Time: max(enter, 0)}
	if min(leaveX, leaveY) <= hit.Time {
		return Hit{}, false
	}
	// A side is hit if the mover is no more than a skin past it. Rounding leaves it that far in.
	if velocity.X != 0 && (hit.Time-enterX)*math.Abs(velocity.X) <= 2*skin {
		hit.Normal.X = -math.Copysign(1, velocity.X)
	}
	if velocity.Y != 0 && (hit.Time-enterY)*math.Abs(velocity.Y) <= 2*skin {
		hit.Normal.Y = -math.Copysign(1, velocity.Y)
	}
	// With no such side the two overlapped from the start, and the mover is let out.
	return hit, hit.Normal != Vec{}
}

// slab returns when a point at 0 enters and leaves the stretch from low to high. It counts as
// gone a skin early, so that grazing an edge or moving off it is no hit.
func slab(low, high, speed float64) (enter, leave float64) {
	switch {
	case speed > 0:
		return low / speed, (high - skin) / speed
	case speed < 0:
		return high / speed, (low + skin) / speed
	case low < -skin && high > skin:
		return math.Inf(-1), math.Inf(1)
	}
	return math.Inf(1), math.Inf(-1)
}
