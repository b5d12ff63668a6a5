package ui

import (
	"strings"

	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/textfile"
)

// A hint is cut short past either limit, as more would cover the level.
const (
	mostHintLetters = 1000
	mostHintLines   = 12
)

// Hint is text from a level file, wrapped to a width. It is wrapped once, and drawn in every frame.
type Hint struct {
	text  string
	Lines []string
	// Size is the size of all the lines together.
	Size physics.Vec
}

// Set wraps a text, unless the hint has that text already.
func (h *Hint) Set(canvas *render.Canvas, text string, width float64) {
	if text == h.text {
		return
	}
	letters := []rune(textfile.Printable(strings.ReplaceAll(text, "\t", " ")))
	lines := []string{string(letters[:min(len(letters), mostHintLetters)])}
	// A line that fits keeps its own spacing.
	if canvas.TextWidth(lines[0], Body) > width {
		lines = canvas.Wrap(lines[0], Body, width)
	}
	*h = Hint{text: text, Lines: lines[:min(len(lines), mostHintLines)]}
	cutShort := len(lines) > mostHintLines || len(letters) > mostHintLetters
	if cutShort && len(lines) > 0 {
		h.Lines[len(h.Lines)-1] += "…"
	}
	for _, line := range h.Lines {
		h.Size.X = max(h.Size.X, canvas.TextWidth(line, Body))
	}
	h.Size.Y = float64(len(h.Lines)) * Body.Size * LineSpacing
}

// Rise returns how far the first line is above the last.
func (h *Hint) Rise() float64 { return max(h.Size.Y-Body.Size*LineSpacing, 0) }

// Draw draws the hint with its last line centred on a point.
func (h *Hint) Draw(canvas *render.Canvas, last physics.Vec, fade float64) {
	font := Body
	font.Fade = fade
	at := physics.V(last.X, last.Y-h.Rise())
	for _, line := range h.Lines {
		canvas.Text(line, at, font)
		at.Y += font.Size * LineSpacing
	}
}
