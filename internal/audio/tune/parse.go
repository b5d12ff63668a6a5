package tune

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"breakout/internal/textfile"
)

// maxSize bounds both the steps and the notes of a tune, since `play` multiplies them.
const maxSize = 100_000

type parser struct {
	tune     Tune
	patterns map[string]*pattern
	current  *pattern
}

// Parse reads a score. The file's name is only used in errors.
func Parse(file string, data []byte) (*Tune, error) {
	p := parser{patterns: map[string]*pattern{}}
	for i, line := range textfile.EachLine(data) {
		words := strings.Fields(strings.ToLower(line))
		// A comment starts at a word, because # inside one is a sharp.
		at := slices.IndexFunc(words, func(w string) bool { return w[0] == '#' })
		if at >= 0 {
			words = words[:at]
		}
		if len(words) == 0 {
			continue
		}
		err := p.line(words[0], words[1:])
		if err != nil {
			return nil, textfile.Fault{File: file, Line: i + 1, Cause: err}
		}
	}
	if p.tune.StepSeconds == 0 || p.tune.Steps == 0 {
		return nil, fmt.Errorf("%s: a tune needs a tempo line and a play line", file)
	}
	slices.SortStableFunc(p.tune.Notes, func(a, b Note) int { return cmp.Compare(a.Step, b.Step) })
	return &p.tune, nil
}

func (p *parser) line(keyword string, words []string) error {
	args := arguments{words: words}
	switch keyword {
	case "version":
		args.number("version", 1, 1)
	case "tempo":
		p.tune.StepSeconds = 60 / args.number("tempo", 20, 400) / 4
	case "echo":
		p.tune.EchoSteps = int(args.number("delay", 1, 16))
		p.tune.EchoLevel = args.number("level", 0, 0.8)
	case "track":
		p.tune.Tracks = append(p.tune.Tracks, Track{
			Name: args.word("name"), Sound: args.word("sound"), root: args.pitch(),
			Decibels: args.number("volume", -60, 12),
			Pan:      args.number("pan", -1, 1),
			Release:  args.number("release", 0, 10),
		})
	case "pattern":
		p.current = &pattern{}
		p.patterns[args.word("name")] = p.current
	case "play":
		return p.play(words)
	default:
		track := slices.IndexFunc(p.tune.Tracks, func(t Track) bool { return t.Name == keyword })
		if track < 0 || p.current == nil {
			return fmt.Errorf("%s is neither a keyword nor a track inside a pattern", textfile.Quote(keyword))
		}
		return p.current.add(track, p.tune.Tracks[track].root, words)
	}
	return args.finish()
}

// play appends patterns to the tune. Those joined by + sound together.
func (p *parser) play(words []string) error {
	for _, word := range words {
		var parts []part
		for name := range strings.SplitSeq(word, "+") {
			if p.patterns[name] == nil {
				return fmt.Errorf("there is no pattern called %s", textfile.Quote(name))
			}
			parts = append(parts, p.patterns[name].parts...)
			if len(parts) > maxSize {
				return errTooLong
			}
		}
		err := p.tune.appendParts(parts)
		if err != nil {
			return err
		}
	}
	return nil
}

// arguments hands out the words after a keyword, and remembers the first thing wrong with them.
type arguments struct {
	words []string
	err   error
}

func (a *arguments) word(what string) string {
	if len(a.words) == 0 {
		a.err = cmp.Or(a.err, fmt.Errorf("the %s is missing", what))
		return ""
	}
	word := a.words[0]
	a.words = a.words[1:]
	return word
}

func (a *arguments) number(what string, least, most float64) float64 {
	word := a.word(what)
	value, err := strconv.ParseFloat(word, 64)
	if err == nil && value >= least && value <= most {
		return value
	}
	a.err = cmp.Or(a.err, fmt.Errorf("the %s is %s, not a number from %g to %g", what, textfile.Quote(word), least,
		most))
	return least
}

func (a *arguments) pitch() int {
	pitch, err := parsePitch(a.word("pitch"))
	a.err = cmp.Or(a.err, err)
	return pitch
}

func (a *arguments) finish() error {
	if a.err == nil && len(a.words) > 0 {
		return errors.New("too many words on the line")
	}
	return a.err
}
