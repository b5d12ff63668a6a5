package render

import (
	"testing"

	"github.com/veandco/go-sdl2/sdl"
)

// A picture of another kind leaves everything to SDL, so it shows what direct blending must give.
func TestDirectBlendingLooksLikeSDLsOwn(t *testing.T) {
	surface, err := sdl.CreateRGBSurfaceWithFormat(0, Width, Height, 32, sdl.PIXELFORMAT_BGR888)
	if err != nil {
		t.Fatal(err)
	}
	defer surface.Free()
	renderer, err := sdl.CreateSoftwareRenderer(surface)
	if err != nil {
		t.Fatal(err)
	}
	plain, err := newCanvas(renderer, func() (*sdl.Surface, error) { return surface, nil }, testFiles())
	if err != nil {
		t.Fatal(err)
	}
	defer plain.close()
	direct := offscreen(t, Width, Height)
	if plain.direct() || !direct.direct() {
		t.Fatal("the two draw in the same way")
	}
	draw := func(c *Canvas) []byte {
		return frame(t, c, func() {
			// They overlap, and the first are half off the screen.
			for i := range 60 {
				place, flag := at(float64(7*i), float64(2*i)), c.Atlas("test").Sprite("flag")
				c.Draw(flag, place, Style{})
				c.Draw(flag, place.Add(at(3, 3)), Style{
					Tint:  0x80c0ff,
					Fade:  0.3,
					Blend: Blend(i % 3),
					Scale: at(float64(1-2*(i%2)), 1),
				})
			}
		}).Pix
	}
	want := draw(plain)
	for i, got := range draw(direct) {
		if difference := int(got) - int(want[i]); max(difference, -difference) > 4 {
			t.Fatalf("at %d, %d: got %d, and SDL has %d", i/4%Width, i/4/Width, got, want[i])
		}
	}
}
