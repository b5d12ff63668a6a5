package render

import (
	"testing"

	"breakout/internal/physics"
)

func TestTrianglesMeetWithNoGapAndAreRedrawnWhenTheyChange(t *testing.T) {
	c := offscreen(t, Width, Height)
	lower := [3]physics.Vec{at(100, 100), at(100, 300), at(401.3, 300)}
	upper := [3]physics.Vec{at(100, 100), at(401.3, 300), at(401.3, 100)}
	picture := frame(t, c, func() {
		c.Triangle(lower, 0xff0000)
		c.Triangle(upper, 0xff0000)
	})
	for y := 100; y < 300; y++ {
		for x := 100; x < 401; x++ {
			if picture.RGBAAt(x, y).G != 0 {
				t.Fatalf("a gap at %d, %d", x, y)
			}
		}
	}
	// Both have the same bounds.
	expect(
		t,
		"the lower",
		frame(t, c, func() { c.Triangle(lower, White) }),
		pixels{{120, 280}: White, {380, 120}: grey},
	)
	expect(
		t,
		"the upper",
		frame(t, c, func() { c.Triangle(upper, White) }),
		pixels{{120, 280}: grey, {380, 120}: White},
	)
}
