package atlas

import (
	"image"
	"math"

	"breakout/internal/physics"
)

// Texels is a picture with a pixel in each number, as 0xAARRGGBB.
type Texels struct {
	Size   image.Point
	Pixels []uint32
}

// Margin returns the picture inside a transparent border one pixel wide, which gives it a soft
// edge when it is turned.
func Margin(picture *image.NRGBA) *image.NRGBA {
	padded := Pad(picture)
	size := padded.Rect.Size()
	for x := range size.X {
		padded.Pix[padded.PixOffset(x, 0)+3] = 0
		padded.Pix[padded.PixOffset(x, size.Y-1)+3] = 0
	}
	for y := range size.Y {
		padded.Pix[padded.PixOffset(0, y)+3] = 0
		padded.Pix[padded.PixOffset(size.X-1, y)+3] = 0
	}
	return padded
}

// NewTexels converts a picture, into pixels that the caller has made room for.
func NewTexels(pixels []uint32, picture *image.NRGBA) Texels {
	for i := range pixels {
		p := picture.Pix[4*i:][:4]
		pixels[i] = uint32(p[3])<<24 | uint32(p[0])<<16 | uint32(p[1])<<8 | uint32(p[2])
	}
	return Texels{picture.Rect.Size(), pixels}
}

// Row returns some texels of a row, from a point on.
func (t Texels) Row(first image.Point, count int) []uint32 {
	return t.Pixels[first.Y*t.Size.X+first.X:][:count]
}

// SampleRow fills row with the picture's colours along a line, which starts at a point and goes
// on by a step for each pixel. A colour is mixed from the four nearest texels, so the picture's outermost ones
// only serve to be mixed with those within. It returns the part of the row that falls on the picture, and how many
// pixels come before that.
func (t Texels) SampleRow(row []uint32, start, step physics.Vec) (skipped int, colors []uint32) {
	firstX, endX := stepsWithin(start.X, step.X, float64(t.Size.X-1), len(row))
	firstY, endY := stepsWithin(start.Y, step.Y, float64(t.Size.Y-1), len(row))
	first := max(firstX, firstY)
	end := min(endX, endY)
	if first >= end {
		return 0, nil
	}
	start = start.Add(step.Scale(float64(first)))
	line := walk{x: fixedPoint(start.X), y: fixedPoint(start.Y), dx: fixedPoint(step.X), dy: fixedPoint(step.Y)}
	sample(row[first:end], t.Pixels, t.Size.X, line)
	return first, row[first:end]
}

// walk is a line through a picture: a place, and the step to the next. They count 65,536ths of a texel.
type walk struct{ x, y, dx, dy int32 }

func fixedPoint(texels float64) int32 { return int32(texels * (1 << 16)) }

// sample is samplePlainly, unless the processor has a quicker way to the same pixels.
var sample = samplePlainly

func samplePlainly(row, pixels []uint32, width int, line walk) {
	// Rounding may take the walk a little off the picture, but it never reads outside.
	last := uint32(len(pixels) - width - 2)
	for i := range row {
		at := int(min(uint32(line.y>>16*int32(width)+line.x>>16), last))
		a := pixels[at]
		b := pixels[at+1]
		c := pixels[at+width]
		d := pixels[at+width+1]
		right := uint64(line.x >> 8 & 0xff)
		down := uint64(line.y >> 8 & 0xff)
		if (a == b || right == 0) && (a == c && (a == d || right == 0) || down == 0) {
			// Most of a cartoon is flat colour, and a panel is stretched only where it does not change.
			row[i] = a
		} else {
			row[i] = gather(mix(mix(spread(a), spread(b), right), mix(spread(c), spread(d), right), down))
		}
		line.x += line.dx
		line.y += line.dy
	}
}

// channels has room for four channels in one number, with a spare byte above each. So one
// multiplication scales them all.
const channels = 0x00ff00ff00ff00ff

func spread(pixel uint32) uint64 { return (uint64(pixel) | uint64(pixel)<<24) & channels }

func gather(wide uint64) uint32 { return uint32(wide | wide>>24) }

func mix(a, b, share uint64) uint64 { return (a*(256-share) + b*share) >> 8 & channels }

// stepsWithin returns the steps, of count in all, at which start+step×n is from 0 up to limit.
func stepsWithin(start, step, limit float64, count int) (first, end int) {
	if math.Abs(step) < 1e-9 {
		if start < 0 || start >= limit {
			return 0, 0
		}
		return 0, count
	}
	from := -start / step
	to := (limit - start) / step
	return int(physics.Clamp(math.Ceil(min(from, to)), 0, float64(count))), int(physics.Clamp(math.Ceil(max(from, to)),
		0, float64(count)))
}
