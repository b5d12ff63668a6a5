// Package clip turns pictures into an animated GIF.
package clip

import (
	"bytes"
	"image"
	"image/gif"
)

// FramesASecond divides both the ticks of every game and the hundredths in which a GIF counts time.
const FramesASecond = 20

// Clip is pictures of one size, in order. The zero value has none.
type Clip struct {
	animation gif.GIF
	last      *image.RGBA
}

// Frames returns how many pictures it has.
func (c *Clip) Frames() int { return len(c.animation.Image) }

// Add adds a picture, which the clip keeps. What has not changed since the last is left transparent, which
// makes the file small.
func (c *Clip) Add(picture *image.RGBA) {
	var counts [shades]int
	for i := 0; i < len(picture.Pix); i += 4 {
		if c.differs(picture, i) {
			counts[shadeOf(picture.Pix[i:])]++
		}
	}
	palette, places := paletteFor(&counts)
	frame := image.NewPaletted(picture.Rect, palette)
	for i := 0; i < len(picture.Pix); i += 4 {
		if c.differs(picture, i) {
			frame.Pix[i/4] = places[shadeOf(picture.Pix[i:])]
		}
	}
	c.animation.Image = append(c.animation.Image, frame)
	c.animation.Delay = append(c.animation.Delay, 100/FramesASecond)
	c.animation.Disposal = append(c.animation.Disposal, gif.DisposalNone)
	c.last = picture
}

// differs reports whether the pixel at an offset has changed since the last picture.
func (c *Clip) differs(picture *image.RGBA, offset int) bool {
	return c.last == nil || shadeOf(picture.Pix[offset:]) != shadeOf(c.last.Pix[offset:])
}

// Encode returns the file.
func (c *Clip) Encode() ([]byte, error) {
	var file bytes.Buffer
	err := gif.EncodeAll(&file, &c.animation)
	return file.Bytes(), err
}
