package apptest

import (
	"fmt"
	"image"
	"regexp"
	"slices"
	"strings"

	"breakout/internal/render"
)

// Proofreader finds the text of a frame that a player could not read.
type Proofreader struct {
	// Untranslated, if it is set, matches words that should have been translated.
	Untranslated *regexp.Regexp
	// Names are the texts that stay as they are in every language.
	Names []string
	lines []render.DrawnText
}

// Read takes in a line.
func (p *Proofreader) Read(line render.DrawnText) {
	if strings.TrimSpace(line.Text) != "" {
		p.lines = append(p.lines, line)
	}
}

// Cover forgets the lines whose middles a pane has been drawn over.
func (p *Proofreader) Cover(pane image.Rectangle) {
	p.lines = slices.DeleteFunc(p.lines, func(line render.DrawnText) bool {
		return line.Box.Min.Add(line.Box.Max).Div(2).In(pane)
	})
}

// Faults returns what is wrong with the lines so far, and forgets those.
func (p *Proofreader) Faults() (faults []string) {
	for i, line := range p.lines {
		fault := p.faultOf(line, p.lines[:i])
		if fault != "" {
			faults = append(faults, fmt.Sprintf("%q %s", line.Text, fault))
		}
	}
	p.lines = nil
	return faults
}

func (p *Proofreader) faultOf(line render.DrawnText, earlier []render.DrawnText) string {
	overlapped := slices.IndexFunc(earlier, func(other render.DrawnText) bool { return other.Box.Overlaps(line.Box) })
	switch {
	case line.CutShort:
		return "is cut short"
	case line.Foreign:
		return "has a letter that our fonts lack"
	case !line.Box.In(line.Pane):
		return "leaves its pane"
	case overlapped >= 0:
		return fmt.Sprintf("overlaps %q", earlier[overlapped].Text)
	case p.Untranslated != nil && p.Untranslated.MatchString(p.withoutNames(line.Text)):
		return "is not translated"
	}
	return ""
}

func (p *Proofreader) withoutNames(text string) string {
	for _, name := range p.Names {
		text = strings.ReplaceAll(text, name, "")
	}
	return text
}
