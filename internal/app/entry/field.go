package entry

import (
	"math"
	"slices"
	"strings"
	"unicode"

	"breakout/internal/app"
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
	whole := shownText{string(e.line.before), e.UI.Controls.Composing, string(e.line.after)}
	if e.Secret {
		return shownText{dots(whole.before), dots(whole.composing), dots(whole.after)}
	}
	return whole
}

func dots(text string) string { return strings.Repeat("•", len(letters([]rune(text)))) }

// drawField draws the answer with its caret. Unfinished text is underlined.
func (e *page) drawField(box physics.Box, focused bool) {
	canvas := e.UI.Canvas
	font := render.Font{Size: 32, Bold: true}
	if canvas.TextWidth(e.wholeText().String(), font) > textWidth {
		font.Size = 24
	}
	shown := e.visibleText(font)
	canvas.NineSlice(e.UI.Art.Sprite("field"), box, render.Style{})
	if focused {
		canvas.Frame(e.UI.Art.Sprite("focus-ring"), box.Grow(physics.V(4, 4)), render.Style{})
	}
	middle := box.Center()
	canvas.Text(shown.String(), middle, font)

	// xAfter returns where the text has got to after its first part.
	xAfter := func(part string) float64 {
		offset := canvas.TextWidth(part, font) - canvas.TextWidth(shown.String(), font)/2
		if readsLeftwards(shown.String()) {
			return middle.X - offset
		}
		return middle.X + offset
	}
	caretX := xAfter(shown.before + shown.composing)
	if shown.composing != "" {
		startX := xAfter(shown.before)
		underline := physics.BoxAt(physics.V((startX+caretX)/2, middle.Y+20), physics.V(math.Abs(caretX-startX), 2))
		canvas.Fill(underline, render.Style{Tint: ui.Gold})
	}
	caret := physics.BoxAt(physics.V(caretX+1, middle.Y), physics.V(3, 36))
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
