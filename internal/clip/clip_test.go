package clip

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"testing"
)

// scene is a gradient of many colours, with a small white ball in it.
func scene(ballX int) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, 128, 128))
	for y := range 128 {
		for x := range 128 {
			picture.Set(x, y, color.RGBA{uint8(x), uint8(y), uint8(x + y), 255})
		}
	}
	draw.Draw(picture, image.Rect(ballX, 10, ballX+3, 13), image.White, image.Point{}, draw.Src)
	return picture
}

func TestClipShowsWhatWasAdded(t *testing.T) {
	var c Clip
	places := []int{10, 20, 20, 30}
	for _, x := range places {
		c.Add(scene(x))
	}
	file, _ := c.Encode()
	decoded, err := gif.DecodeAll(bytes.NewReader(file))
	if err != nil || len(decoded.Image) != len(places) {
		t.Fatal(err)
	}
	shown := image.NewRGBA(decoded.Image[0].Rect)
	for i, frame := range decoded.Image {
		draw.Draw(shown, shown.Rect, frame, image.Point{}, draw.Over)
		for at, want := range scene(places[i]).Pix {
			if difference := int(shown.Pix[at]) - int(want); max(difference, -difference) > 24 {
				t.Fatalf("frame %d has %d in place of %d", i, shown.Pix[at], want)
			}
		}
	}
}
