package render

import (
	"image"
	"math"

	"github.com/veandco/go-sdl2/ttf"

	"breakout/internal/render/atlas"
)

// The Go fonts have a slashed zero, so the digits are our own drawings. These figures are in the units of
// those drawings, where the font's size is 100.
const numeralWidth, numeralBaseline = 58, 86

func isDigit(letter rune) bool { return letter >= '0' && letter <= '9' }

// drawNumeral draws a digit at the size of a font.
func (c *Canvas) drawNumeral(font *ttf.Font, key glyphKey) (drawnLetter, error) {
	name := "medium-" + string(key.letter)
	if key.font.bold {
		name = "bold-" + string(key.letter)
	}
	density := 1
	if key.font.pixels > 100 {
		density = 2
	}
	source, err := c.Atlas("numerals").Sprite(name).picture(density)
	if err != nil {
		return drawnLetter{}, err
	}
	pixels := func(units int) int { return max(int(math.Round(float64(units*int(key.font.pixels))/100)), 1) }
	// The drawing is cut off at its baseline, which then falls on a whole pixel as that of the letters does.
	bounds := source.Rect
	bounds.Max.Y = density * numeralBaseline
	size := image.Pt(pixels(numeralWidth), pixels(numeralBaseline))
	return drawnLetter{
		picture: atlas.Resize(source, bounds, image.Point{}, size, image.Point{}),
		pen:     image.Pt(0, size.Y-font.Ascent()+font.Height()/2),
		advance: size.X,
	}, nil
}
