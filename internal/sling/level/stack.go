package level

import "breakout/internal/physics"

// brush is how far neighbours may overlap and still stand side by side, in metres.
const brush = 0.02

// Stack works out where a piece lands, on those that were placed before it.
type Stack struct {
	// Most pieces count as their box. Ground, seesaws and the palace count by their border.
	boxes   []physics.Box
	borders [][]physics.Vec
}

// Add notes a piece for later ones to land on. Nothing lands on a windmill or a balloon.
func (s *Stack) Add(piece Piece) {
	switch {
	case piece.Polygon != nil || piece.Kind == Palace || piece.Kind == Seesaw:
		s.borders = append(s.borders, piece.Border())
	case piece.Kind != Windmill && piece.Kind != Balloon:
		s.boxes = append(s.boxes, piece.Bounds())
	}
}

// Floor returns the height at which a piece's lowest point would rest. It leaves out all that is
// higher than a ceiling.
func (s *Stack) Floor(piece Piece, ceiling float64) (floor float64) {
	bounds := piece.Bounds()
	rise := func(top float64) {
		if top <= ceiling {
			floor = max(floor, top)
		}
	}
	for _, other := range s.boxes {
		if other.Min.X+brush < bounds.Max.X && bounds.Min.X+brush < other.Max.X {
			rise(other.Max.Y)
		}
	}
	for _, border := range s.borders {
		for i, from := range border {
			rise(highestBetween(from, border[(i+1)%len(border)], bounds.Min.X+brush, bounds.Max.X-brush))
		}
	}
	if piece.Kind == Seesaw || piece.Kind == Windmill {
		floor += StandHeight
	}
	return floor
}

// StandHeight is how far a seesaw, and the tip of a windmill's sail, are above what they stand on.
const StandHeight = 0.5

// highestBetween returns the height of a side's highest point from one x to another, or 0 if it has none there.
func highestBetween(from, to physics.Vec, left, right float64) float64 {
	if from.X > to.X {
		from, to = to, from
	}
	if to.X <= left || from.X >= right || from.X == to.X {
		return 0
	}
	heightAt := func(x float64) float64 { return from.Lerp(to, physics.Clamp((x-from.X)/(to.X-from.X), 0, 1)).Y }
	return max(heightAt(left), heightAt(right))
}
