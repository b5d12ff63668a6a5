package rigid

import (
	"math"
	"testing"

	"pgregory.net/rapid"
)

func TestWhichPolygonsAreSimple(t *testing.T) {
	for name, c := range map[string]struct {
		corners []Vec
		simple  bool
	}{
		"a valley":           {[]Vec{at(0, 0), at(4, 0), at(4, 3), at(2, 1), at(0, 3)}, true},
		"a straight corner":  {[]Vec{at(0, 0), at(1, 0), at(2, 0), at(1, 1)}, true},
		"a bow tie":          {[]Vec{at(0, 0), at(3, 2), at(3, 0), at(0, 1)}, false},
		"a line":             {[]Vec{at(0, 0), at(1, 1), at(2, 2)}, false},
		"a corner twice":     {[]Vec{at(0, 0), at(2, 0), at(2, 0), at(0, 2)}, false},
		"a corner on a side": {[]Vec{at(0, 0), at(4, 0), at(4, 3), at(2, 0), at(0, 3)}, false},
		"nothing":            {nil, false},
	} {
		if IsSimple(c.corners) != c.simple {
			t.Errorf("%s: want %v", name, c.simple)
		}
	}
}

func TestConvexPartsFillAnySimplePolygon(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		// A skyline on a small grid has many straight corners and many that lie in a row.
		corners := []Vec{at(0, -1)}
		for x, y := range rapid.SliceOfN(rapid.IntRange(0, 3), 2, 20).Draw(r, "heights") {
			corners = append(corners, at(float64(x), float64(y)))
		}
		corners = append(corners, at(float64(len(corners)-2), -1))
		sum := 0.0
		for _, part := range ConvexParts(corners) {
			area, _, _ := part.moments()
			sum += area
			if !isConvex(part.points[:part.count]) {
				r.Fatalf("%v is not convex", part.points[:part.count])
			}
		}
		if !IsSimple(corners) || math.Abs(sum-math.Abs(signedArea(corners))) > 1e-9 {
			r.Fatalf("the parts have an area of %v, and the whole %v", sum, signedArea(corners))
		}
	})
}
