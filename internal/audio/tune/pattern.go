package tune

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"breakout/internal/textfile"
)

// softDecibels is the volume of a note that is written with a ? after it.
const softDecibels = -7

var (
	errTooLong = fmt.Errorf("the tune has more than %d steps or notes", maxSize)
	pitchName  = regexp.MustCompile(`^([a-g])([#b]?)([0-8])$`)
)

// pattern is a few bars of music, with a part for each track that plays in them.
type pattern struct{ parts []part }

type part struct {
	track, steps int
	notes        []Note
	sounding     int // how many of the last notes a "-" makes longer
}

// add continues a track's part with a line of steps.
func (p *pattern) add(track, root int, words []string) error {
	at := slices.IndexFunc(p.parts, func(q part) bool { return q.track == track })
	if at < 0 {
		at = len(p.parts)
		p.parts = append(p.parts, part{track: track})
	}
	for _, word := range words {
		if word == "|" {
			continue
		}
		err := p.parts[at].addStep(root, word)
		if err != nil {
			return err
		}
	}
	return nil
}

func (p *part) addStep(root int, word string) error {
	const largestChord = 8
	p.steps++
	if word == "-" {
		for i := len(p.notes) - p.sounding; i < len(p.notes); i++ {
			p.notes[i].Steps++
		}
		return nil
	}
	p.sounding = 0
	if word == "." {
		return nil
	}
	note := Note{Track: p.track, Step: p.steps - 1, Steps: 1}
	word, soft := strings.CutSuffix(word, "?")
	if soft {
		note.Decibels = softDecibels
	}
	for _, name := range strings.SplitN(word, "+", largestChord) {
		note.Semitones = 0
		if name != "x" {
			pitch, err := parsePitch(name)
			if err != nil {
				return err
			}
			note.Semitones = pitch - root
		}
		p.notes = append(p.notes, note)
		p.sounding++
	}
	return nil
}

// parsePitch turns a name such as "f#4" into semitones above C0.
func parsePitch(name string) (int, error) {
	match := pitchName.FindStringSubmatch(name)
	if match == nil {
		return 0, fmt.Errorf("%s is not a note such as C4, F#3 or Bb5", textfile.Quote(name))
	}
	accidental := strings.Count(match[2], "#") - strings.Count(match[2], "b")
	return strings.Index("c d ef g a b", match[1]) + accidental + 12*int(match[3][0]-'0'), nil
}

// appendParts adds parts that sound together to the end of the tune. The shorter ones repeat.
func (t *Tune) appendParts(parts []part) error {
	steps := 0
	for _, p := range parts {
		steps = max(steps, p.steps)
	}
	for _, p := range parts {
		if p.steps == 0 || steps%p.steps != 0 {
			return fmt.Errorf("track %s has %d steps, which do not fill %d evenly",
				textfile.Quote(t.Tracks[p.track].Name), p.steps, steps)
		}
		if t.Steps+steps > maxSize || len(t.Notes)+steps/p.steps*len(p.notes) > maxSize {
			return errTooLong
		}
		for start := 0; start < steps && len(p.notes) > 0; start += p.steps {
			for _, note := range p.notes {
				note.Step += t.Steps + start
				t.Notes = append(t.Notes, note)
			}
		}
	}
	t.Steps += steps
	return nil
}
