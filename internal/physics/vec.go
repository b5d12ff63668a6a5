// Package physics holds vectors, swept boxes, a bouncing ball and the fixed-step clock.
//
// It gives the same bits on every processor. Some processors fuse a*b+c into one instruction that
// rounds differently, and Go allows that unless the product is converted: hence the many
// float64(a*b) here and in the rules.
package physics

import "math"

// Vec is a point or a direction. Y points down.
type Vec struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

// V is short for Vec{X: x, Y: y}.
func V(x, y float64) Vec { return Vec{x, y} }

// Add returns v + w.
func (v Vec) Add(w Vec) Vec { return Vec{v.X + w.X, v.Y + w.Y} }

// Sub returns v - w.
func (v Vec) Sub(w Vec) Vec { return Vec{v.X - w.X, v.Y - w.Y} }

// Scale returns v made k times as long.
func (v Vec) Scale(k float64) Vec { return Vec{float64(v.X * k), float64(v.Y * k)} }

// Len returns the length of v.
func (v Vec) Len() float64 { return math.Sqrt(float64(v.X*v.X) + float64(v.Y*v.Y)) }

// WithLen returns a vector that points the same way and has the given length. Zero stays zero.
func (v Vec) WithLen(length float64) Vec {
	if v == (Vec{}) {
		return v
	}
	return v.Scale(length / v.Len())
}

// Lerp returns the point that lies the share t of the way from v to w.
func (v Vec) Lerp(w Vec, t float64) Vec { return v.Add(w.Sub(v).Scale(t)) }

// Clamp returns the number from least to most that is nearest to x.
func Clamp(x, least, most float64) float64 { return min(max(x, least), most) }
