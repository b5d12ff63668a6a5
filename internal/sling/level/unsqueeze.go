package level

import (
	"cmp"
	"math"
	"slices"

	"breakout/internal/physics"
)

// Generators leave some things in the ground or in each other. The physics would throw those out,
// and topple what was built to stand, so they are put right here.

// graze is an overlap that is too small to do harm, in metres.
const graze = 0.03

func overlap(a, b physics.Box) bool { return a.Grow(physics.V(-graze, -graze)).Overlaps(b) }

// unsqueeze changes the pieces as little as will do.
func unsqueeze(pieces []Piece) {
	bounds := make([]physics.Box, len(pieces))
	for i := range pieces {
		bounds[i] = pieces[i].Bounds()
	}
	for i := range pieces {
		if pieces[i].Kind == TNT {
			shrinkTNT(pieces, bounds, i)
		}
	}
	liftOutOfGround(pieces, bounds)
}

// shrinkTNT fits a crate into the gap that a generator left for a smaller one.
func shrinkTNT(pieces []Piece, bounds []physics.Box, crate int) {
	const smallest = 0.42
	center := pieces[crate].Pos
	side := pieces[crate].Size.X
	for i, other := range pieces {
		if i == crate || other.Role != Block && other.Kind != TNT || !overlap(bounds[crate], bounds[i]) {
			continue
		}
		room := bounds[i].Nearest(center).Sub(center).Scale(2)
		if other.Kind == TNT {
			// Each of the two gives way by half.
			room = other.Pos.Sub(center)
		} else if bounds[i].Max.Y < center.Y {
			// It only sinks into its floor, and will rise gently.
			continue
		}
		side = min(side, max(math.Abs(room.X), math.Abs(room.Y), smallest))
	}
	pieces[crate].Size = physics.V(side, side)
	bounds[crate] = pieces[crate].Bounds()
}

// liftOutOfGround lifts what lies in the ground onto it, and whatever that would then lie in.
func liftOutOfGround(pieces []Piece, bounds []physics.Box) {
	var order []int
	for i, piece := range pieces {
		if piece.Role != Platform {
			order = append(order, i)
		}
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(bounds[a].Min.Y, bounds[b].Min.Y) })
	var lifted []physics.Box
	for _, i := range order {
		lift := max(-bounds[i].Min.Y, 0)
		for _, below := range lifted {
			if overlap(bounds[i].Move(physics.V(0, lift)), below) {
				lift = below.Max.Y - bounds[i].Min.Y
			}
		}
		pieces[i].Pos.Y += lift
		if lift > graze {
			lifted = append(lifted, bounds[i].Move(physics.V(0, lift)))
		}
	}
}
