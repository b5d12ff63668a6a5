package render

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math"
	"os"
	"testing"
	"testing/fstest"

	"breakout/internal/physics"
)

var at = physics.V

// testFiles is an atlas of 40×40 sprites: "white"; "flag", red on the left and blue on the right;
// and "panel", green inside a red border of 10. It has our numerals too.
func testFiles() fstest.MapFS {
	files := fstest.MapFS{"atlases/test.json": {Data: []byte(`{"sprites": {
		"white": {"w": 40, "h": 40}, "flag": {"x": 40, "w": 40, "h": 40},
		"panel": {"x": 80, "w": 40, "h": 40, "slice_x": 10, "slice_y": 10}}}`)}}
	for density, name := range map[int]string{1: "atlases/test.webp", 2: "atlases/test@2x.webp"} {
		page := image.NewNRGBA(image.Rect(0, 0, 120*density, 40*density))
		fill := func(x0, y0, x1, y1 int, r, g, b uint8) {
			draw.Draw(page, image.Rect(x0*density, y0*density, x1*density, y1*density),
				image.NewUniform(color.NRGBA{r, g, b, 255}), image.Point{}, draw.Src)
		}
		fill(0, 0, 40, 40, 255, 255, 255)
		fill(40, 0, 120, 40, 255, 0, 0)
		fill(60, 0, 80, 40, 0, 0, 255)
		fill(90, 10, 110, 30, 0, 255, 0)
		var file bytes.Buffer
		_ = png.Encode(&file, page)
		// SDL_image goes by what is in a file, so a PNG will do.
		files[name] = &fstest.MapFile{Data: file.Bytes()}
	}
	for _, name := range []string{"atlases/numerals.json", "atlases/numerals.webp"} {
		data, _ := os.ReadFile("../../assets/" + name)
		files[name] = &fstest.MapFile{Data: data}
	}
	return files
}

const grey Color = 0x808080

func offscreen(t testing.TB, width, height int) *Canvas {
	t.Helper()
	o, err := NewOffscreen(image.Pt(width, height), testFiles())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(o.Close)
	return o.Canvas
}

// frame draws on grey, and returns the picture.
func frame(t *testing.T, c *Canvas, paint func()) *image.RGBA {
	t.Helper()
	c.Begin()
	c.Fill(Screen, Style{Tint: grey})
	paint()
	if err := c.End(); err != nil {
		t.Fatal(err)
	}
	picture, err := c.Screenshot()
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

type pixels map[image.Point]Color

func expect(t *testing.T, name string, picture *image.RGBA, want pixels) {
	t.Helper()
	for p, c := range want {
		got := picture.RGBAAt(p.X, p.Y)
		for i, channel := range []uint8{got.B, got.G, got.R} {
			if math.Abs(float64(channel)-float64(uint8(c>>(8*i)))) > 3 {
				t.Errorf("%s: the pixel at %v is %v, want %06x", name, p, got, c)
				break
			}
		}
	}
}

func TestStylesAndCameras(t *testing.T) {
	const red, blue = 0xff0000, 0x0000ff
	c := offscreen(t, Width, Height)
	for name, test := range map[string]struct {
		sprite string
		style  Style
		camera Camera
		want   pixels
	}{
		"plain": {
			"flag",
			Style{},
			Camera{},
			pixels{
				{79, 100}:  grey,
				{80, 80}:   red,
				{99, 100}:  red,
				{100, 100}: blue,
				{119, 119}: blue,
				{120, 100}: grey,
			},
		},
		"tint":     {"white", Style{Tint: 0x20a0ff}, Camera{}, pixels{{100, 100}: 0x20a0ff}},
		"fade":     {"flag", Style{Fade: 0.5}, Camera{}, pixels{{90, 100}: 0xc04040}},
		"add":      {"white", Style{Tint: 0x104000, Blend: Add}, Camera{}, pixels{{100, 100}: 0x90c080}},
		"multiply": {"white", Style{Tint: 0x80ff00, Blend: Multiply}, Camera{}, pixels{{100, 100}: 0x408000}},
		"turn":     {"flag", Style{Angle: math.Pi / 2}, Camera{}, pixels{{100, 90}: red, {100, 110}: blue}},
		"half turn": {
			"flag",
			Style{Angle: math.Pi / 4},
			Camera{},
			pixels{{82, 82}: grey, {77, 100}: red, {123, 100}: blue},
		},
		"mirror": {
			"flag",
			Style{Scale: at(-2, 1)},
			Camera{},
			pixels{{65, 100}: blue, {135, 100}: red, {100, 125}: grey},
		},
		"shake": {"flag", Style{}, Camera{Offset: at(5.2, 0)}, pixels{{84, 100}: grey, {85, 100}: red}},
		"flip": {
			"flag",
			Style{},
			Camera{Flipped: true},
			pixels{{100, 100}: grey, {1170, 620}: blue, {1190, 620}: red},
		},
		"invert":     {"flag", Style{}, Camera{Look: Inverted}, pixels{{90, 100}: 0x00ffff, {110, 100}: 0xffff00}},
		"invert ink": {"white", Style{Tint: 0x20a0ff}, Camera{Look: Inverted}, pixels{{100, 100}: 0xdf5f00}},
		"outline": {
			"white",
			Style{},
			Camera{Look: Outlined},
			pixels{{80, 100}: White, {100, 100}: grey, {100, 119}: White},
		},
	} {
		expect(t, name, frame(t, c, func() {
			c.Camera = test.camera
			c.Draw(c.Atlas("test").Sprite(test.sprite), at(100, 100), test.style)
		}), test.want)
	}
}

func TestNineSliceKeepsItsBorders(t *testing.T) {
	c := offscreen(t, Width, Height)
	panel, box := c.Atlas("test").Sprite("panel"), physics.Box{Min: at(100, 100), Max: at(400, 200)}
	for name, draw := range map[string]func(*Sprite, physics.Box, Style){
		"NineSlice": c.NineSlice,
		"Fit":       c.Fit,
		"Frame":     c.Frame,
	} {
		inside := Color(0x00ff00)
		if name == "Frame" {
			inside = grey
		}
		expect(t, name, frame(t, c, func() { draw(panel, box, Style{}) }), pixels{
			{99, 150}:  grey,
			{109, 150}: 0xff0000,
			{110, 110}: inside,
			{389, 189}: inside,
			{250, 190}: 0xff0000,
			{250, 200}: grey,
		})
	}
}

func TestLetterboxAndHighDensity(t *testing.T) {
	c := offscreen(t, 2560, 1600)
	picture := frame(t, c, func() { c.Draw(c.Atlas("test").Sprite("flag"), at(100, 0), Style{}) })
	expect(t, "2560×1600", picture, pixels{
		{170, 79}:  0,
		{159, 80}:  grey,
		{160, 80}:  0xff0000,
		{199, 119}: 0xff0000,
		{200, 119}: 0xff,
		{200, 120}: grey,
	})
	if got := c.viewport.toLogical(at(200, 120)); got != at(100, 20) {
		t.Errorf("the pixel maps back to %v", got)
	}
}

func ink(picture *image.RGBA) (bounds image.Rectangle) {
	for y := range picture.Rect.Dy() {
		for x := range picture.Rect.Dx() {
			if picture.RGBAAt(x, y).R > 0xa0 {
				bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return bounds
}

func TestTextStandsWhereItIsPut(t *testing.T) {
	c := offscreen(t, Width, Height)
	width := c.TextWidth("HÉH 12", Font{Size: 40})
	for align, left := range map[Align]float64{Left: 600, Center: 600 - width/2, Right: 600 - width} {
		got := ink(frame(t, c, func() { c.Number("HÉH ", 12, at(600, 300), Font{Size: 40, Align: align}) }))
		if math.Abs(float64(got.Min.X)-left) > 5 || math.Abs(float64(got.Dx())-width) > 10 || got.Min.Y > 285 ||
			got.Max.Y < 310 || got.Dy() > 45 {
			t.Errorf("alignment %d: ink in %v, for a line %v wide", align, got, width)
		}
	}
}

func TestOddTextIsDrawnWithinItsWidth(t *testing.T) {
	c := offscreen(t, Width, Height)
	got := ink(frame(t, c, func() {
		c.Text("", at(9, 9), Font{Size: 20})
		c.Text("a\x00\x1b\n\xff\u200b\u0301漢😀 and a very long name", at(100, 100),
			Font{Size: 20, Align: Left, MaxWidth: 150})
	}))
	if got.Min.X < 100 || got.Max.X > 250 || got.Max.X < 220 {
		t.Errorf("ink in %v", got)
	}
}

func TestTurnedSpriteHasSoftEdgesAndItsArea(t *testing.T) {
	c := offscreen(t, Width, Height)
	sprite := c.Atlas("test").Sprite("white")
	for _, zoom := range []float64{0.7, 3, 40} {
		zoom *= 10 / sprite.Size().X
		picture := frame(t, c, func() {
			c.Fill(Screen, Style{Tint: Black})
			c.Zoomed(sprite, at(640.3, 360.6), zoom, Style{Angle: 0.5})
		})
		var area float64
		soft := 0
		for i := 0; i < len(picture.Pix); i += 4 {
			area += float64(picture.Pix[i]) / 255
			if picture.Pix[i] > 20 && picture.Pix[i] < 235 {
				soft++
			}
		}
		if want := zoom * zoom * sprite.Size().X * sprite.Size().Y; area < 0.96*want || area > 1.04*want || soft < 10 {
			t.Errorf("zoom %v: an area of %v with %d soft pixels, want %v", zoom, area, soft, want)
		}
	}
}

func TestOnAGPUSpritesAndTextShareADrawCall(t *testing.T) {
	c := offscreen(t, Width, Height)
	c.software = false
	c.forget()
	frame(t, c, func() {
		for i := range 500 {
			c.Draw(c.Atlas("test").Sprite([]string{"flag", "white"}[i%2]), at(float64(i), 50),
				Style{Tint: Color(i), Angle: float64(i)})
			c.Number("", i, at(float64(i), 99), Font{Size: 20})
		}
	})
	if c.DrawCalls() != 1 {
		t.Errorf("%d draw calls, want one for the fill, the sprites and the text", c.DrawCalls())
	}
}

func TestAtlasIsLetGoAMinuteAfterItIsLastShown(t *testing.T) {
	c := offscreen(t, 64, 36)
	sprites := c.Atlas("test")
	for _, shown := range []bool{true, false} {
		for range 3700 {
			c.Begin()
			if shown {
				c.Draw(sprites.Sprite("flag"), at(100, 100), Style{})
			}
		}
		if held := sprites.bytesHeld() > 0; held != shown {
			t.Errorf("shown: %v, and held: %v", shown, held)
		}
	}
	expect(t, "loaded again", frame(t, c, func() { c.Fit(sprites.Sprite("white"), Screen, Style{}) }),
		pixels{{30, 20}: White})
}

func TestAtlasesShownLongestAgoMakeRoom(t *testing.T) {
	c := offscreen(t, 64, 36)
	huge := cutOut{bytes: mostAtlasBytes * 2 / 3}
	older := &Atlas{cutOut: [3]cutOut{2: huge}, drawn: -2}
	newer := &Atlas{cutOut: [3]cutOut{2: huge}, drawn: -1}
	c.atlases["older"], c.atlases["newer"] = older, newer
	for range 10 {
		c.Begin()
	}
	if older.bytesHeld() > 0 || newer.bytesHeld() == 0 {
		t.Errorf("the older holds %d bytes, and the newer %d", older.bytesHeld(), newer.bytesHeld())
	}
}

func TestCacheStaysBounded(t *testing.T) {
	c := offscreen(t, Width, Height)
	for size := 400.0; size < 900; size += 10 {
		picture := frame(t, c, func() {
			c.Fit(c.Atlas("test").Sprite("panel"), physics.Box{Max: at(size, 700)}, Style{})
		})
		expect(t, "after many sizes", picture, pixels{{200, 200}: 0x00ff00})
		if len(c.cache.textures) > mostPages+2 {
			t.Fatalf("%d textures", len(c.cache.textures))
		}
	}
}

func TestMissingSpriteFailsTheFrame(t *testing.T) {
	c := offscreen(t, 320, 180)
	c.Draw(c.Atlas("test").Sprite("nothing"), at(0, 0), Style{})
	if err := c.End(); err == nil || err.Error() != "the atlas test has no sprite nothing" {
		t.Errorf("got %v", err)
	}
}

func TestParticlesFlyFadeAndAreBounded(t *testing.T) {
	c, pool := offscreen(t, Width, Height), NewParticles(1, Over)
	for _, y := range []float64{100, 300} {
		pool.Add(Particle{Sprite: c.Atlas("test").Sprite("white"), Pos: at(100, y), Vel: at(200, 0), Scale: 1, Life: 1})
	}
	pool.Update(0.5)
	expect(t, "halfway", frame(t, c, func() { pool.Draw(c) }),
		pixels{{100, 100}: grey, {200, 100}: 0xdfdfdf, {200, 300}: grey})
	pool.Update(0.5)
	expect(t, "at the end", frame(t, c, func() { pool.Draw(c) }), pixels{{200, 100}: grey, {300, 100}: grey})
}
