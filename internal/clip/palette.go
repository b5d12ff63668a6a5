package clip

import (
	"image/color"
	"slices"
)

// A shade is a colour with five bits each of red, green and blue.
type shade uint16

const shades = 1 << 15

func shadeOf(pixel []byte) shade {
	return shade(pixel[0]>>3)<<10 | shade(pixel[1]>>3)<<5 | shade(pixel[2]>>3)
}

func (s shade) parts() (red, green, blue int) { return int(s >> 10), int(s >> 5 & 31), int(s & 31) }

func (s shade) color() color.Color {
	red, green, blue := s.parts()
	return color.RGBA{uint8(red * 255 / 31), uint8(green * 255 / 31), uint8(blue * 255 / 31), 255}
}

// distance returns the square of how far apart two shades are.
func (s shade) distance(other shade) int {
	red, green, blue := s.parts()
	otherRed, otherGreen, otherBlue := other.parts()
	return square(red-otherRed) + square(green-otherGreen) + square(blue-otherBlue)
}

func square(n int) int { return n * n }

// candidate is a shade of the picture, with how far it is from the nearest in the palette.
type candidate struct {
	shade           shade
	count, distance int
}

// paletteFor picks colours for a picture with so many pixels of each shade, and returns each shade's place among
// them. The first is transparent. Each further one is the shade that is served worst so far.
func paletteFor(counts *[shades]int) (color.Palette, *[shades]uint8) {
	const mostColors, far = 256, 3 * 32 * 32
	var candidates []candidate
	for s, count := range counts {
		if count > 0 {
			candidates = append(candidates, candidate{shade(s), count, far})
		}
	}
	palette := color.Palette{color.RGBA{}}
	var places [shades]uint8
	for len(palette) < min(mostColors, len(candidates)+1) {
		worst := slices.MaxFunc(candidates, func(a, b candidate) int { return a.count*a.distance - b.count*b.distance })
		for i, c := range candidates {
			distance := c.shade.distance(worst.shade)
			if distance < c.distance {
				candidates[i].distance = distance
				places[c.shade] = uint8(len(palette))
			}
		}
		palette = append(palette, worst.shade.color())
	}
	return palette, &places
}
