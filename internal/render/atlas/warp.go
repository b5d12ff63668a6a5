package atlas

import (
	"image"
	"math"
	"slices"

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

// NewTexels converts a picture. Its outermost pixels only serve to be mixed with those within.
func NewTexels(picture *image.NRGBA) Texels {
	t := Texels{picture.Rect.Size(), make([]uint32, len(picture.Pix)/4)}
	for i := range t.Pixels {
		p := picture.Pix[4*i:][:4]
		t.Pixels[i] = uint32(p[3])<<24 | uint32(p[0])<<16 | uint32(p[1])<<8 | uint32(p[2])
	}
	return t
}

// SampleRow fills row with the picture's colours along a line, which starts at a point and goes
// on by a step for each pixel. A colour is mixed from the four nearest texels. It returns the part of
// the row that falls on the picture, and how many pixels come before that.
func (t Texels) SampleRow(row []uint32, start, step physics.Vec) (skipped int, colors []uint32) {
	const one = 1 << 16
	firstX, endX := stepsWithin(start.X, step.X, float64(t.Size.X-1), len(row))
	firstY, endY := stepsWithin(start.Y, step.Y, float64(t.Size.Y-1), len(row))
	first := max(firstX, firstY)
	end := min(endX, endY)
	if first >= end {
		return 0, nil
	}
	start = start.Add(step.Scale(float64(first)))
	x := int(start.X * one)
	y := int(start.Y * one)
	dx := int(step.X * one)
	dy := int(step.Y * one)
	width := t.Size.X
	pixels := t.Pixels
	if dx == one && dy == 0 && x%one == 0 {
		// It lies pixel for pixel along a row, or between two rows that are alike, as in the side of a panel.
		upper := t.run(y>>16*width+x>>16, end-first)
		lower := t.run((y>>16+1)*width+x>>16, end-first)
		if upper != nil && (y%one == 0 || slices.Equal(upper, lower)) {
			return first, append(row[:0], upper...)
		}
	}
	// Each pixel begins with its step, so the walk starts one step back.
	x -= dx
	y -= dy
	for i := first; i < end; i++ {
		x += dx
		y += dy
		at := y>>16*width + x>>16
		if at < 0 || at+width+1 >= len(pixels) {
			row[i] = 0
			continue
		}
		a := pixels[at]
		b := pixels[at+1]
		c := pixels[at+width]
		d := pixels[at+width+1]
		right := uint64(x >> 8 & 0xff)
		down := uint64(y >> 8 & 0xff)
		if (a == b || right == 0) && (a == c && (a == d || right == 0) || down == 0) {
			// Most of a cartoon is flat colour, and a panel is stretched only where it does not change.
			row[i] = a
			continue
		}
		if a&b&c&d&white == white {
			// In a light or a spark only the alpha changes. The upper and the lower pair are mixed side by side.
			pairs := mix(uint64(a>>24|c>>24<<16), uint64(b>>24|d>>24<<16), right)
			row[i] = uint32(mix(pairs&0xff, pairs>>16, down))<<24 | white
			continue
		}
		row[i] = gather(mix(mix(spread(a), spread(b), right), mix(spread(c), spread(d), right), down))
	}
	return first, row[first:end]
}

// run returns some pixels in a row, or nil if the picture ends before they do.
func (t Texels) run(first, count int) []uint32 {
	if first < 0 || first+count > len(t.Pixels) {
		return nil
	}
	return t.Pixels[first : first+count]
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
