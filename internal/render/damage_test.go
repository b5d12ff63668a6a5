package render

import (
	"testing"

	"pgregory.net/rapid"

	"breakout/internal/physics"
)

func TestPaintingWhatChangedGivesTheWholePicture(t *testing.T) {
	running, fresh := offscreen(t, 400, 300), offscreen(t, 400, 300)
	rapid.Check(t, func(r *rapid.T) {
		number := func(most float64) float64 { return rapid.Float64Range(0, most).Draw(r, "number") }
		type thing struct {
			kind         int
			place, size  physics.Vec
			angle, faded float64
		}
		draw := func(c *Canvas, things []thing) []byte {
			return frame(t, c, func() {
				for _, each := range things {
					box := physics.BoxAt(each.place, each.size)
					style := Style{Fade: each.faded}
					art := c.Atlas("test")
					[]func(){
						func() { c.Fill(box, style) }, func() { c.NineSlice(art.Sprite("panel"), box, style) },
						func() { c.Draw(art.Sprite("flag"), each.place, Style{Scale: at(-1, 1)}) },
						func() { c.Zoomed(art.Sprite("flag"), each.place, each.size.X/50, Style{Angle: each.angle}) },
						func() { c.Text("Ag", each.place, Font{Size: 60, Fade: each.faded}) },
					}[each.kind]()
				}
			}).Pix
		}
		things := make([]thing, 6)
		for range 8 {
			things[rapid.IntRange(0, 5).Draw(r, "which")] = thing{
				rapid.IntRange(0, 4).Draw(r, "kind"), at(number(Width), number(Height)), at(number(500), number(500)),
				number(6), number(1),
			}
			fresh.painter.kept = false
			if got, want := draw(running, things), draw(fresh, things); !alike(got, want) {
				r.Fatalf("the pictures differ for %+v", things)
			}
		}
		draw(running, things)
		if len(running.damage.changed) != 0 {
			r.Fatal("a frame with no change is painted")
		}
	})
}

// alike allows for the rounding of a sprite that is turned in pieces.
func alike(a, b []byte) bool {
	for i := range a {
		if max(a[i], b[i])-min(a[i], b[i]) > 3 {
			return false
		}
	}
	return true
}
