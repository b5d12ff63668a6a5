package atlas

import (
	"image"
	"slices"
)

// These filters stand in for the shaders that SDL2 lacks. Each takes a whole picture that starts
// at the origin.

// Invert turns every colour into its opposite, in place.
func Invert(picture *image.NRGBA) {
	for pixel := range slices.Chunk(picture.Pix, 4) {
		pixel[0] = ^pixel[0]
		pixel[1] = ^pixel[1]
		pixel[2] = ^pixel[2]
	}
}

// Flip turns a picture upside down and left to right, in place.
func Flip(picture *image.NRGBA) {
	for i, j := 0, len(picture.Pix)-4; i < j; i, j = i+4, j-4 {
		first := (*[4]byte)(picture.Pix[i:])
		last := (*[4]byte)(picture.Pix[j:])
		*first, *last = *last, *first
	}
}

// Outline returns a picture of only the edges, in brightened colours. Where the picture is opaque
// they stand on black, and elsewhere on nothing.
func Outline(picture *image.NRGBA, opaque bool) *image.NRGBA {
	// A backdrop's edges are faint, and must still stay dimmer than those of the sprites on it.
	gain := 3
	threshold := 90
	brightest := 255
	if opaque {
		gain = 5
		threshold = 25
		brightest = 110
	}
	outline := image.NewNRGBA(picture.Rect)
	for y := range picture.Rect.Dy() {
		for x := range picture.Rect.Dx() {
			contrast := difference(at(picture, x-1, y), at(picture, x+1, y)) + difference(at(picture, x, y-1),
				at(picture, x, y+1))
			strength := min(max(gain*contrast-threshold, 0), brightest)
			from := at(picture, x, y)
			to := outline.Pix[outline.PixOffset(x, y):]
			strongest := max(from[0], from[1], from[2], 1)
			level := 255
			alpha := strength * from[3] / 255
			if opaque {
				level = strength
				alpha = 255
			}
			for c := range 3 {
				to[c] = byte((64 + 191*from[c]/strongest) * level / 255)
			}
			to[3] = byte(alpha)
		}
	}
	return outline
}

// at returns a pixel with its colour multiplied by its alpha. Outside the picture there is nothing.
func at(picture *image.NRGBA, x, y int) [4]int {
	if !image.Pt(x, y).In(picture.Rect) {
		return [4]int{}
	}
	p := picture.Pix[picture.PixOffset(x, y):][:4]
	alpha := int(p[3])
	return [4]int{int(p[0]) * alpha / 255, int(p[1]) * alpha / 255, int(p[2]) * alpha / 255, alpha}
}

// difference says how unlike two pixels look. The silhouette counts for more than the shading in it.
func difference(a, b [4]int) int {
	color := max(a[0]-b[0], b[0]-a[0], a[1]-b[1], b[1]-a[1], a[2]-b[2], b[2]-a[2])
	return max(color/2, a[3]-b[3], b[3]-a[3])
}

// Pad returns the picture inside a border one pixel wide that repeats its edge. Transparent pixels
// also take a neighbour's colour. Without both, smooth scaling would mix in stray colours.
func Pad(picture *image.NRGBA) *image.NRGBA {
	size := picture.Rect.Size()
	pixelAt := func(x, y int) []byte {
		return picture.Pix[picture.PixOffset(min(max(x, 0), size.X-1), min(max(y, 0), size.Y-1)):][:4]
	}
	padded := image.NewNRGBA(image.Rect(0, 0, size.X+2, size.Y+2))
	for y := -1; y <= size.Y; y++ {
		for x := -1; x <= size.X; x++ {
			to := padded.Pix[padded.PixOffset(x+1, y+1):][:4]
			copy(to, pixelAt(x, y))
			if to[3] > 0 {
				continue
			}
			for _, neighbour := range [...][]byte{pixelAt(x-1, y), pixelAt(x+1, y), pixelAt(x, y-1), pixelAt(x, y+1)} {
				if neighbour[3] > 0 {
					copy(to[:3], neighbour)
				}
			}
		}
	}
	return padded
}

// Trim returns the smallest rectangle that holds all that is visible in a picture.
func Trim(picture *image.NRGBA) image.Rectangle {
	var visible image.Rectangle
	for y := range picture.Rect.Dy() {
		for x := range picture.Rect.Dx() {
			if picture.Pix[picture.PixOffset(x, y)+3] > 0 {
				visible = visible.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return visible
}
