package level

import (
	"cmp"
	"slices"

	"breakout/internal/lang"
	"breakout/internal/textfile"
)

// nativeVersion is the newest version of our own format.
const nativeVersion = 2

// parseNative reads our own format: a header, and then one fact or thing on each line.
func parseNative(file string, data []byte) (Level, error) {
	r := nativeReader{Level: New()}
	for i, line := range textfile.EachLine(data) {
		s := textfile.NewStatement(file, i+1, line)
		r.readLine(s)
		err := s.End()
		if err != nil {
			return Level{}, err
		}
	}
	r.Notes = append(r.Notes, r.comments...)
	r.warnOfIdleJoints(file)
	slices.SortStableFunc(r.Skies, func(a, b Sky) int { return cmp.Compare(a.Seconds, b.Seconds) })
	slices.SortStableFunc(r.Sorties, func(a, b Sortie) int { return cmp.Compare(a.Seconds, b.Seconds) })
	switch {
	case !r.begun:
		return Level{}, textfile.FileFault(file, "the file is empty")
	case r.Seconds > 0 && len(r.Birds)+len(r.Pieces) > 0:
		return Level{}, textfile.FileFault(file, "a flight can have no birds, pigs or blocks")
	}
	return r.Level, nil
}

type nativeReader struct {
	Level
	// begun is set once the header has been read.
	begun bool
	stack Stack
	// comments wait for the piece that they go with.
	comments []string
	// last is the last piece that had a line of its own, and grounds counts the pieces of ground.
	last    Piece
	grounds int
	// jointLines has the line of each joint.
	jointLines []int
}

func (r *nativeReader) readLine(s *textfile.Statement) {
	firstNew := len(r.Pieces)
	switch {
	case !s.More():
		r.keepComment(s)
		return
	case !r.begun:
		r.begun = true
		s.Header("sling", nativeVersion)
	default:
		r.read(s)
	}
	r.keepComment(s)
	if firstNew < len(r.Pieces) {
		r.Pieces[firstNew].Notes = r.comments
	} else {
		r.Notes = append(r.Notes, r.comments...)
	}
	r.comments = nil
	for _, piece := range r.Pieces[firstNew:] {
		r.stack.Add(piece)
	}
	for len(r.jointLines) < len(r.Joints) {
		r.jointLines = append(r.jointLines, s.Line)
	}
	if r.tooMany() || len(r.Sorties)+len(r.Skies) > MaxBodies {
		s.FailWith(errTooMany)
	} else if len(r.Joints) > MaxJoints {
		s.Fail("more than the limit of %d joints", MaxJoints)
	}
}

func (r *nativeReader) keepComment(s *textfile.Statement) {
	if s.Begins("#") {
		r.comments = append(r.comments, s.Text())
	}
}

func (r *nativeReader) read(s *textfile.Statement) {
	word := s.Word()
	switch word {
	case "name":
		r.Name = s.Text()
	case "hint":
		r.Hint = s.Text()
	case "setting":
		r.Setting = Settings[s.Choice("the setting", Settings...)]
	case "before":
		r.Before = s.Name("the scene")
	case "after":
		r.After = s.Name("the scene")
	case "guided":
		r.Guided = true
	case "par":
		r.Par = int(s.Number("the score", 1, 1e9))
	case "birds":
		for s.More() && !r.tooMany() {
			r.Birds = append(r.Birds, choose(s, "a bird", Birds))
		}
	case "flight":
		r.Seconds = s.Number("the length in seconds", 1, 1000)
	case "sky":
		seconds := s.Number("the time", 0, r.Seconds)
		r.Skies = append(r.Skies, Sky{seconds, Settings[s.Choice("the setting", Settings...)]})
	case "slingshot":
		r.Sling.Y = SlingHeight + s.Number("the height of its foot", -1.3, Furthest)
	default:
		r.readThing(s, word)
	}
}

func (r *nativeReader) readThing(s *textfile.Statement, word string) {
	// In a flight, a balloon is an aircraft.
	flies := r.Seconds > 0 && slices.Contains(Flyers, word)
	known := !flies && r.readPiece(s, word)
	if !known {
		known = r.readJoint(s, word)
	}
	if !known {
		r.readSortie(s, word)
	}
}

func choose(s *textfile.Statement, what lang.Message, kinds []*Kind) *Kind {
	var names []string
	for _, kind := range kinds {
		names = append(names, kind.Name)
	}
	return kinds[s.Choice(what, names...)]
}

func (r *nativeReader) readSortie(s *textfile.Statement, word string) {
	if !slices.Contains(Flyers, word) {
		s.Fail("%s is nothing that a level can have", textfile.Quote(word))
	} else if r.Seconds == 0 {
		s.Fail("a %s needs a line such as \"flight 120\" before it", word)
	}
	sortie := Sortie{What: word, Seconds: s.Number("the time", 0, r.Seconds), Height: SkyHeight / 2}
	if word != "checkpoint" {
		sortie.Height = s.Number("the height", 0, SkyHeight)
	}
	r.Sorties = append(r.Sorties, sortie)
}
