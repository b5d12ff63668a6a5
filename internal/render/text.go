package render

import (
	"image"
	"math"
	"unsafe"

	"breakout/internal/lang"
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
	// Free is for text that floats over the game, whatever panes are under it.
	Free bool
	// Title gives the letters weight, gloss and an outline.
	Title bool
	// MaxWidth, if set, has a longer line set smaller and, if that is not enough, cut short with an ellipsis.
	MaxWidth float64
}

// Text draws one line, with at halfway up its height. It never leaves the pane that it stands on.
func (c *Canvas) Text(text string, at physics.Vec, font Font) {
	font.MaxWidth = c.roomAt(at, font)
	set := c.fit(text, font)
	c.reportText(text, set, at, font)
	if font.Title && set.whole.advance == 0 {
		c.drawTitle(text, set, at, font)
		return
	}
	if font.Shadow || font.Title {
		shadow := font
		shadow.Color = 0x080818
		shadow.Fade = 0.25 + 0.75*font.Fade
		c.drawLine(text, set, at.Add(physics.V(0, 1+font.Size/24)), shadow)
	}
	c.drawLine(text, set, at, font)
}

// leftOf returns how far a line begins left of the point that it is aligned to.
func (l line) leftOf(align Align) int {
	return [...]int{Center: l.width / 2, Left: 0, Right: l.width}[align]
}

func (c *Canvas) drawLine(text string, set line, at physics.Vec, font Font) {
	pen := round(c.toPixels(at))
	pen.X -= set.leftOf(font.Align)
	paint := c.paint(Style{Tint: font.Color, Fade: font.Fade})
	put := func(g glyph) {
		if g.patch.id != 0 {
			corner := pen.Add(g.offset)
			c.put(g.patch, image.Rectangle{Min: corner, Max: corner.Add(g.patch.rect.Size())}, paint)
		}
		pen.X += g.advance + set.spacing
	}
	if set.whole.advance > 0 {
		put(set.whole)
		return
	}
	for _, letter := range text[:set.length] {
		put(c.glyphOf(set.font, letter))
	}
	if set.length < len(text) {
		put(c.glyphOf(set.font, '…'))
	}
}

// Number draws a whole number after a sign such as +, with its thousands grouped. It allocates nothing.
func (c *Canvas) Number(sign string, number int, at physics.Vec, font Font) {
	c.words = lang.AppendNumber(append(c.words[:0], sign...), number)
	c.drawWords(at, font)
}

// Message draws a message in the player's language, with values in its placeholders. It allocates nothing.
func (c *Canvas) Message(message lang.Message, at physics.Vec, font Font, values ...any) {
	if len(values) == 0 {
		c.Text(lang.Text(message), at, font)
		return
	}
	c.words = lang.Append(c.words[:0], message, values...)
	c.drawWords(at, font)
}

// drawWords draws the buffer with no copy of it. That is safe, as Text keeps no string that it is given.
func (c *Canvas) drawWords(at physics.Vec, font Font) {
	c.Text(unsafe.String(unsafe.SliceData(c.words), len(c.words)), at, font)
}

// TextWidth returns how wide a line would be, in logical pixels.
func (c *Canvas) TextWidth(text string, font Font) float64 {
	return float64(c.fit(text, font).width) / c.viewport.scale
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

// Smaller returns the next size down, and false if the font is as small as text may get beside its first size.
func (f Font) Smaller(firstSize float64) (Font, bool) {
	const leastShare, leastSize = 0.6, 14
	f.Size -= math.Ceil(f.Size / 12)
	f.Spacing = 0
	return f, f.Size >= max(leastShare*firstSize, leastSize)
}

// fit sets a line in the largest size at which it is not cut short.
func (c *Canvas) fit(text string, font Font) line {
	set := c.typeset(text, font)
	smaller, allowed := font.Smaller(font.Size)
	for set.length < len(text) && allowed {
		set = c.typeset(text, smaller)
		smaller, allowed = smaller.Smaller(font.Size)
	}
	return set
}

func (c *Canvas) typeset(text string, font Font) line {
	pixels := func(logical float64) int { return int(math.Round(logical * c.viewport.scale)) }
	whole := line{font: fontKey{bold: font.Bold, pixels: int16(max(pixels(font.Size), 1))}, length: len(text)}
	whole.spacing = pixels(font.Spacing)
	if font.Title {
		whole.spacing += pixels(2 * faceWeight * font.Size)
	}
	room := pixels(font.MaxWidth)
	cut := whole
	if c.foreign(text) {
		g := c.foreignLine(text, int(whole.font.pixels), room)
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
		if font.MaxWidth > 0 && whole.width-whole.spacing > room {
			return cut
		}
	}
	whole.width -= whole.spacing
	return whole
}
