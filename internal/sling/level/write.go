package level

import (
	"math"
	"strconv"
	"strings"

	"breakout/internal/physics"
	"breakout/internal/textfile"
)

// Encode returns a level that is not a flight as a file in our own format, with the slingshot at x = 0.
// Every piece has its height, so the order of the lines does not matter.
func (l *Level) Encode() []byte {
	var text strings.Builder
	line := func(words ...string) { text.WriteString(strings.Join(words, " ") + "\n") }
	fact := func(word, value string) {
		value = strings.TrimSpace(textfile.Printable(value))
		if value != "" {
			line(word, value)
		}
	}
	line("sling", strconv.Itoa(nativeVersion))
	for _, note := range l.Notes {
		line(note)
	}
	fact("name", l.Name)
	fact("hint", l.Hint)
	fact("setting", l.Setting)
	fact("before", l.Before)
	fact("after", l.After)
	if l.Guided {
		line("guided")
	}
	if l.Par > 0 {
		line("par", strconv.Itoa(l.Par))
	}
	if l.Sling.Y != SlingHeight {
		line("slingshot", number(l.Sling.Y-SlingHeight))
	}
	var birds []string
	for _, bird := range l.Birds {
		birds = append(birds, bird.Name)
	}
	fact("birds", strings.Join(birds, " "))
	line()
	shift := physics.V(-l.Sling.X, 0)
	for _, piece := range l.Pieces {
		for _, note := range piece.Notes {
			line(note)
		}
		piece.Pos = piece.Pos.Add(shift)
		line(piece.words()...)
	}
	for _, joint := range l.Joints {
		line(joint.words(shift)...)
	}
	return []byte(text.String())
}

// number writes a number to a ten-thousandth.
func number(x float64) string {
	// Adding zero turns -0 into 0.
	return strconv.FormatFloat(math.Round(x*1e4)/1e4+0, 'f', -1, 64)
}

func point(p physics.Vec) string { return number(p.X) + " " + number(p.Y) }

func (p Piece) words() []string {
	words := []string{p.Words()}
	switch {
	case p.Polygon != nil:
		for _, corner := range p.Border() {
			words = append(words, " "+point(corner))
		}
		return words
	case p.Kind == Rock:
		words = append(words, point(p.Size))
	case p.Kind == Seesaw || p.Kind == Trampoline:
		words = append(words, number(p.Size.X))
	case p.Kind == Windmill:
		words = append(words, number(p.Size.X), number(p.Spin))
	case p.Size != p.Extent:
		words = append(words, "size", number(p.Size.X))
	}
	words = append(words, number(p.Pos.X))
	degrees := number(math.Mod(p.Degrees, 360))
	if degrees == "90" {
		words = append(words, "upright")
	} else if degrees != "0" {
		words = append(words, "turned", degrees)
	}
	return append(words, "at", number(p.Bounds().Min.Y))
}

func (j Joint) words(shift physics.Vec) []string {
	words := []string{string(j.Kind), point(j.From.Add(shift))}
	if !j.Kind.IsPin() {
		words = append(words, point(j.To.Add(shift)))
	}
	if j.Motor != 0 {
		words = append(words, "motor", number(j.Motor))
	}
	if j.Least != j.Most {
		words = append(words, "limits", number(j.Least), number(j.Most))
	}
	if j.Kind == Weld || j.Kind == Spring {
		words = append(words, "strength", number(j.Strength))
	}
	return words
}
