package ui

import (
	"image"
	"strings"
	"testing"

	"breakout/assets"
	"breakout/internal/render"
)

func TestHintIsWrappedWithNothingLost(t *testing.T) {
	canvas, err := render.NewOffscreen(image.Pt(1280, 720), assets.Files)
	if err != nil {
		t.Fatal(err)
	}
	defer canvas.Close()
	unspaced := func(text string) string { return strings.ReplaceAll(text, " ", "") }
	for _, text := range []string{
		"Short", strings.Repeat("Aim for the left tower. ", 20), strings.Repeat("unbroken", 40),
	} {
		var hint Hint
		hint.Set(canvas.Canvas, text, 720)
		if hint.Size.X > 720 || unspaced(strings.Join(hint.Lines, "")) != unspaced(text) {
			t.Errorf("got %q, %v wide", hint.Lines, hint.Size.X)
		}
	}
	var huge Hint
	huge.Set(canvas.Canvas, strings.Repeat("word ", 1<<20), 720)
	if len(huge.Lines) != mostHintLines || !strings.HasSuffix(huge.Lines[mostHintLines-1], "…") {
		t.Errorf("a huge hint has %d lines", len(huge.Lines))
	}
}
