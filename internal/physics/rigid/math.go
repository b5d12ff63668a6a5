package rigid

import (
	"math"

	"breakout/internal/physics"
)

// Vec is a point or a direction, in metres.
type Vec = physics.Vec

func dot(a, b Vec) float64 { return float64(a.X*b.X) + float64(a.Y*b.Y) }

func cross(a, b Vec) float64 { return float64(a.X*b.Y) - float64(a.Y*b.X) }

// Radians converts an angle from degrees.
func Radians(degrees float64) float64 { return float64(degrees * (math.Pi / 180)) }

// Direction returns the unit vector at an angle, in radians from the x axis towards the y axis.
// It stands in for math.Sincos, whose last bits differ between processors.
func Direction(angle float64) Vec {
	// An eighth of the angle is small enough for a short series, and doubling brings it back.
	x := float64((angle - float64(2*math.Pi*math.Round(angle/(2*math.Pi)))) / 8)
	sin := 1.0
	cos := 1.0
	square := float64(x * x)
	for n := 12.0; n > 0; n -= 2 {
		sin = 1 - float64(sin*square)/float64(n*(n+1))
		cos = 1 - float64(cos*square)/float64(n*(n-1))
	}
	d := Vec{X: cos, Y: float64(sin * x)}
	for range 3 {
		d = Turn(d, d)
	}
	return d
}

// Turn rotates v by the angle of a unit vector.
func Turn(v, by Vec) Vec {
	return Vec{X: float64(v.X*by.X) - float64(v.Y*by.Y), Y: float64(v.X*by.Y) + float64(v.Y*by.X)}
}

// outward returns the unit normal of an edge of a polygon whose corners run from x towards y.
func outward(from, to Vec) Vec { return Vec{X: to.Y - from.Y, Y: from.X - to.X}.WithLen(1) }
