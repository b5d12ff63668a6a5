package render

import (
	"image"
	"math"
	"strconv"

	"breakout/internal/physics"
)

// Align says which part of a line of text stands at the given point.
type Align int

// The alignments.
const (
	Center Align = iota
	Left
	Right
)

// Font says how text looks. Lengths are in logical pixels.
type Font struct {
	Size float64
	Bold bool
	// Color is white if left out.
	Color Color
	Fade  float64
	Align Align
	// Spacing is extra room between letters.
	Spacing float64
	// Shadow helps text stand out from a busy picture.
	Shadow bool
	// MaxWidth, if set, cuts a longer line short with an ellipsis.
	MaxWidth float64
}

// Text draws one line, with at halfway up its height.
func (c *Canvas) Text(text string, at physics.Vec, font Font) {
	if font.Shadow {
		shadow := font
		shadow.Color = 0x080818
		shadow.Fade = 0.25 + 0.75*font.Fade
		shadow.Shadow = false
		c.Text(text, at.Add(physics.V(0, 1+font.Size/24)), shadow)
	}
	line := c.typeset(text, font)
	pen := round(c.toPixels(at))
	pen.X -= [...]int{Center: line.width / 2, Left: 0, Right: line.width}[font.Align]
	paint := c.paint(Style{Tint: font.Color, Fade: font.Fade})
	put := func(g glyph) {
		if g.patch.texture != nil {
			corner := pen.Add(g.offset)
			c.put(g.patch, image.Rectangle{Min: corner, Max: corner.Add(g.patch.rect.Size())}, paint)
		}
		pen.X += g.advance + line.spacing
	}
	if line.whole.advance > 0 {
		put(line.whole)
		return
	}
	for _, letter := range text[:line.length] {
		put(c.glyphOf(line.font, letter))
	}
	if line.length < len(text) {
		put(c.glyphOf(line.font, '…'))
	}
}

// Number draws a whole number after a prefix, without allocating as fmt would.
func (c *Canvas) Number(prefix string, number int, at physics.Vec, font Font) {
	var room [32]byte
	c.Text(string(strconv.AppendInt(append(room[:0], prefix...), int64(number), 10)), at, font)
}

// TextWidth returns how wide a line would be, in logical pixels.
func (c *Canvas) TextWidth(text string, font Font) float64 {
	return float64(c.typeset(text, font).width) / c.viewport.scale
}

// line is a measured line of text. Its figures are in real pixels.
type line struct {
	font           fontKey
	spacing, width int
	// length is how many bytes of the text fit.
	length int
	// whole is set for a line that comes in one piece, from the system's fonts.
	whole glyph
}

func (c *Canvas) typeset(text string, font Font) line {
	pixels := func(logical float64) int { return int(math.Round(logical * c.viewport.scale)) }
	whole := line{font: fontKey{font.Bold, max(pixels(font.Size), 1)}, spacing: pixels(font.Spacing), length: len(text)}
	room := pixels(font.MaxWidth)
	cut := whole
	if c.foreign(text) {
		g := c.foreignLine(text, whole.font.pixels, room)
		return line{width: g.advance, whole: g}
	}
	for i, letter := range text {
		if font.MaxWidth > 0 {
			width := whole.width + c.glyphOf(whole.font, '…').advance
			if width <= room || i == 0 {
				cut.width = width
				cut.length = i
			}
		}
		whole.width += c.glyphOf(whole.font, letter).advance + whole.spacing
		if font.MaxWidth > 0 && whole.width > room {
			return cut
		}
	}
	whole.width -= whole.spacing
	return whole
}
