package rigid

import (
	"math"

	"breakout/internal/physics"
)

// MaxCorners is the most that a polygon may have.
const MaxCorners = 8

// Material says how a body behaves when it touches another.
type Material struct {
	// Density is in kilograms a square metre. A body with none never moves.
	Density  float64
	Friction float64
	// Restitution is the share of its speed that it keeps in a bounce.
	Restitution float64
	// Rolling is the rolling resistance of its circles: about 0.01 on a road, and 0.2 on grass.
	Rolling float64
	// Buoyancy is how many times its own weight the air lifts it by.
	Buoyancy float64
	// Drag is the share of its speed that the air takes in a second, roughly.
	Drag float64
}

// Shape is a circle or a convex polygon. A circle is one point with a radius.
type Shape struct {
	points, normals [MaxCorners]Vec
	count           int
	radius          float64
}

// Circle returns a circle.
func Circle(center Vec, radius float64) Shape {
	return Shape{points: [MaxCorners]Vec{center}, count: 1, radius: radius}
}

// Box returns an upright rectangle.
func Box(center, size Vec) Shape {
	b := physics.BoxAt(center, size)
	return Polygon(b.Min, Vec{X: b.Max.X, Y: b.Min.Y}, b.Max, Vec{X: b.Min.X, Y: b.Max.Y})
}

// Polygon returns a convex polygon of three to MaxCorners corners, given in order either way round.
func Polygon(corners ...Vec) Shape {
	s := Shape{count: len(corners)}
	backwards := cross(corners[1].Sub(corners[0]), corners[2].Sub(corners[1])) < 0
	for i, corner := range corners {
		if backwards {
			i = s.count - 1 - i
		}
		s.points[i] = corner
	}
	for i := range s.count {
		s.normals[i] = outward(s.points[i], s.points[s.next(i)])
	}
	return s
}

func (s *Shape) next(corner int) int {
	if corner+1 == s.count {
		return 0
	}
	return corner + 1
}

// moments returns the shape's area, and its first and second moments about the origin.
func (s *Shape) moments() (area float64, first Vec, second float64) {
	center := s.points[0]
	square := float64(s.radius * s.radius)
	if s.count == 1 {
		area = float64(math.Pi * square)
		return area, center.Scale(area), float64(area * (float64(square/2) + dot(center, center)))
	}
	// It is cut into triangles that meet at the origin.
	for i := range s.count {
		a := s.points[i]
		b := s.points[s.next(i)]
		slice := float64(cross(a, b) / 2)
		area += slice
		first = first.Add(a.Add(b).Scale(slice / 3))
		second += float64(slice*(dot(a, a)+dot(a, b)+dot(b, b))) / 6
	}
	return area, first, second
}

// thickness returns the distance from the shape's middle to its nearest side.
func (s *Shape) thickness() float64 {
	if s.count == 1 {
		return s.radius
	}
	area, first, _ := s.moments()
	least := math.Inf(1)
	for i := range s.count {
		least = min(least, dot(s.normals[i], s.points[i].Sub(first.Scale(1/area))))
	}
	return least
}

// placeAt makes s a copy of a shape, turned and then moved, and returns its bounds.
func (s *Shape) placeAt(local *Shape, position, facing Vec) physics.Box {
	s.count = local.count
	s.radius = local.radius
	bounds := physics.Box{Min: physics.V(math.Inf(1), math.Inf(1)), Max: physics.V(math.Inf(-1), math.Inf(-1))}
	for i := range s.count {
		p := Turn(local.points[i], facing).Add(position)
		s.points[i] = p
		s.normals[i] = Turn(local.normals[i], facing)
		bounds = bounds.With(p)
	}
	return bounds.Grow(physics.V(s.radius, s.radius))
}
