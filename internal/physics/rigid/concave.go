package rigid

import (
	"math"
	"slices"
)

// IsSimple reports whether corners make a polygon that has an area, and whose sides never meet but at
// their ends.
func IsSimple(corners []Vec) bool {
	const leastArea = 0.005
	for i := range corners {
		from, to := side(corners, i)
		if from == to {
			return false
		}
		// The last side is a neighbour of the first.
		for j := i + 2; j < len(corners) && j-i < len(corners)-1; j++ {
			otherFrom, otherTo := side(corners, j)
			if segmentsMeet(from, to, otherFrom, otherTo) {
				return false
			}
		}
	}
	return math.Abs(signedArea(corners)) >= leastArea
}

func side(corners []Vec, i int) (from, to Vec) { return corners[i], corners[(i+1)%len(corners)] }

// bend is above 0 where the way from a through b to c turns from x towards y.
func bend(a, b, c Vec) float64 { return cross(b.Sub(a), c.Sub(b)) }

func segmentsMeet(a, b, c, d Vec) bool {
	const hair = 1e-9
	crossing := bend(a, b, c)*bend(a, b, d) < 0 && bend(c, d, a)*bend(c, d, b) < 0
	return crossing || min(DistanceToSegment(a, c, d), DistanceToSegment(b, c, d),
		DistanceToSegment(c, a, b), DistanceToSegment(d, a, b)) < hair
}

// DistanceToSegment returns how far a point is from the nearest point between two others.
func DistanceToSegment(point, from, to Vec) float64 {
	way := to.Sub(from)
	if way == (Vec{}) {
		return point.Sub(from).Len()
	}
	share := min(max(dot(point.Sub(from), way)/dot(way, way), 0), 1)
	return point.Sub(from.Lerp(to, share)).Len()
}

func signedArea(corners []Vec) (area float64) {
	for i := range corners {
		area += float64(cross(side(corners, i)) / 2)
	}
	return area
}

// Wound returns a copy of a polygon's corners that runs from the x axis towards the y axis.
func Wound(corners []Vec) []Vec {
	corners = slices.Clone(corners)
	if signedArea(corners) < 0 {
		slices.Reverse(corners)
	}
	return corners
}

// Triangles cuts a simple polygon up by ear clipping: again and again, it takes off a corner whose
// triangle holds no other corner.
func Triangles(corners []Vec) (triangles [][3]Vec) {
	const straight = 1e-9
	left := Wound(corners)
	for i := 0; i < len(left) && len(left) >= 3; i++ {
		a := left[(i+len(left)-1)%len(left)]
		b, c := side(left, i)
		inside := func(p Vec) bool {
			isCorner := p == a || p == b || p == c
			return !isCorner && min(bend(a, b, p), bend(b, c, p), bend(c, a, p)) > -straight
		}
		isEar := bend(a, b, c) > straight && !slices.ContainsFunc(left, inside)
		if isEar {
			triangles = append(triangles, [3]Vec{a, b, c})
		}
		if isEar || math.Abs(bend(a, b, c)) <= straight {
			left = slices.Delete(left, i, i+1)
			// The search begins again.
			i = -1
		}
	}
	return triangles
}

// ConvexParts cuts a simple polygon, which may be concave, into shapes for one body. Triangles are
// joined again where that stays convex, as each seam is a place for a rolling body to catch on.
func ConvexParts(corners []Vec) (shapes []Shape) {
	var parts [][]Vec
	for _, triangle := range Triangles(corners) {
		parts = addTriangle(parts, triangle)
	}
	for _, part := range parts {
		shapes = append(shapes, Polygon(part...))
	}
	return shapes
}

func addTriangle(parts [][]Vec, triangle [3]Vec) [][]Vec {
	for p, part := range parts {
		for i := range part {
			from, to := side(part, i)
			at := slices.Index(triangle[:], to)
			if at < 0 || triangle[(at+1)%3] != from || len(part) == MaxCorners {
				continue
			}
			joined := slices.Insert(slices.Clone(part), i+1, triangle[(at+2)%3])
			if isConvex(joined) {
				parts[p] = joined
				return parts
			}
		}
	}
	return append(parts, triangle[:])
}

func isConvex(corners []Vec) bool {
	for i := range corners {
		b, c := side(corners, (i+1)%len(corners))
		if bend(corners[i], b, c) <= 1e-9 {
			return false
		}
	}
	return true
}
