package physics

import (
	"math"
	"testing"
)

func TestSweep(t *testing.T) {
	target := Box{V(10, 10), V(20, 20)}
	for _, c := range []struct {
		name      string
		from, vel Vec
		hit       bool
		time      float64
		normal    Vec
	}{
		{"from the left", V(0, 15), V(3, 0), true, 3, V(-1, 0)},
		{"from the right", V(30, 15), V(-9, 1), true, 1, V(1, 0)},
		{"from above", V(15, 0), V(0, 1), true, 9, V(0, -1)},
		{"from below", V(15, 30), V(1, -18), true, 0.5, V(0, 1)},
		{"exact corner", V(0, 0), V(3, 3), true, 3, V(-1, -1)},
		{"touching and pressing in", V(9, 15), V(1, 1), true, 0, V(-1, 0)},
		{"a rounding error inside", V(9+1e-12, 15), V(1, 1), true, 0, V(-1, 0)},
		{"touching and leaving", V(9, 15), V(-1, 1), false, 0, Vec{}},
		{"sliding along a side", V(9, 0), V(0, 1), false, 0, Vec{}},
		{"grazing a corner", V(0, 18), V(1, -1), false, 0, Vec{}},
		{"passing by", V(0, 0), V(1, 0), false, 0, Vec{}},
		{"at rest", V(0, 15), Vec{}, false, 0, Vec{}},
		{"already deep inside", V(15, 15), V(1, 1), false, 0, Vec{}},
	} {
		hit, ok := Sweep(BoxAt(c.from, V(2, 2)), c.vel, target)
		if ok != c.hit || ok && (math.Abs(hit.Time-c.time) > 1e-9 || hit.Normal != c.normal) {
			t.Errorf("%s: got %v, %v; want %v at %v with normal %v", c.name, hit, ok, c.hit, c.time, c.normal)
		}
	}
}
