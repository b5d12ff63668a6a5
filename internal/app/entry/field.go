package entry

import (
	"math"
	"slices"
	"strings"
	"unicode"

	"breakout/internal/app"
	"breakout/internal/input"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/ui"
)

// fieldBox is where the answer is shown, and textWidth how much of it the text may fill.
var fieldBox = physics.BoxAt(physics.V(app.Middle, 216), physics.V(700, 68))

const textWidth = 660

// shownText is the part of the answer that is on the screen. The caret follows composing.
type shownText struct{ before, composing, after string }

func (s shownText) String() string { return s.before + s.composing + s.after }

// visibleText returns as much of the answer round the caret as fits in a font.
func (e *page) visibleText(font render.Font) shownText {
	shown := e.wholeText()
	fits := func() bool { return e.UI.Canvas.TextWidth(shown.String(), font) <= textWidth }
	if fits() {
		return shown
	}
	before := letters([]rune(shown.before))
	after := letters([]rune(shown.after))
	// No more than this fits on either side, and measuring a long text again and again is slow.
	const mostLetters = 120
	before = before[max(len(before)-mostLetters, 0):]
	after = after[:min(len(after), mostLetters)]
	shown.before = join(before)
	shown.after = join(after)
	for !fits() && len(before)+len(after) > 0 {
		if len(before) > len(after) {
			before = before[1:]
			shown.before = "…" + join(before)
		} else {
			after = after[:len(after)-1]
			shown.after = join(after) + "…"
		}
	}
	return shown
}

func join(letters [][]rune) string { return string(slices.Concat(letters...)) }

func (e *page) wholeText() shownText {
	whole := shownText{string(e.line.before), e.Controls.Composing, string(e.line.after)}
	if e.Secret {
		return shownText{dots(whole.before), dots(whole.composing), dots(whole.after)}
	}
	return whole
}

func dots(text string) string { return strings.Repeat("•", len(letters([]rune(text)))) }

// fieldFont returns a smaller font for an answer that is too wide for the usual one.
func (e *page) fieldFont() render.Font {
	font := render.Font{Size: 32, Bold: true}
	if e.UI.Canvas.TextWidth(e.wholeText().String(), font) > textWidth {
		font.Size = 24
	}
	return font
}

// xAfter returns where on the screen a text has got to after its first part.
func (e *page) xAfter(part string, shown shownText, font render.Font) float64 {
	offset := e.UI.Canvas.TextWidth(part, font) - e.UI.Canvas.TextWidth(shown.String(), font)/2
	if readsLeftwards(shown.String()) {
		return app.Middle - offset
	}
	return app.Middle + offset
}

// placeCaret moves the caret to the gap between letters that is nearest to an x on the screen.
func (e *page) placeCaret(x float64) {
	font := e.fieldFont()
	shown := e.visibleText(font)
	all := letters([]rune(shown.String()))
	nearest := 0
	distance := math.Inf(1)
	for gap := range len(all) + 1 {
		away := math.Abs(e.xAfter(join(all[:gap]), shown, font) - x)
		if away < distance {
			nearest = gap
			distance = away
		}
	}
	steps := nearest - len(letters([]rune(shown.before)))
	for range steps {
		e.edit(input.Edit{Kind: input.CaretRight})
	}
	for range -steps {
		e.edit(input.Edit{Kind: input.CaretLeft})
	}
}

// drawField draws the answer with its caret. Unfinished text is underlined.
func (e *page) drawField(box physics.Box, focused bool) {
	canvas := e.UI.Canvas
	font := e.fieldFont()
	shown := e.visibleText(font)
	canvas.NineSlice(e.UI.Art.Sprite("field"), box, render.Style{})
	if focused {
		canvas.Frame(e.UI.Art.Sprite("focus-ring"), box.Grow(physics.V(4, 4)), render.Style{})
	}
	middle := box.Center()
	canvas.Text(shown.String(), middle, font)

	caretX := e.xAfter(shown.before+shown.composing, shown, font)
	if shown.composing != "" {
		startX := e.xAfter(shown.before, shown, font)
		underline := physics.BoxAt(physics.V((startX+caretX)/2, middle.Y+20), physics.V(math.Abs(caretX-startX), 2))
		canvas.Fill(underline, render.Style{Tint: ui.Gold})
	}
	caret := physics.BoxAt(physics.V(caretX, middle.Y), physics.V(3, 36))
	canvas.Fill(caret, render.Style{Tint: ui.Gold, Fade: 0.8 * math.Abs(e.UI.Sway(e.App.Clock, 2))})
}

// readsLeftwards reports whether a text begins in a script that is written from right to left.
func readsLeftwards(text string) bool {
	for _, letter := range text {
		if unicode.IsLetter(letter) {
			return unicode.In(letter, unicode.Arabic, unicode.Hebrew)
		}
	}
	return false
}
