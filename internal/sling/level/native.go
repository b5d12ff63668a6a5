package level

import (
	"cmp"
	"fmt"
	"slices"

	"breakout/internal/physics"
	"breakout/internal/textfile"
)

// nativeVersion is the newest version of our own format.
const nativeVersion = 1

// slingHeight is how far above its foot a slingshot holds the bird.
const slingHeight = 1.8

// parseNative reads our own format: a header, and then one fact or thing on each line.
func parseNative(file string, data []byte) (Level, error) {
	r := nativeReader{Level: Level{Setting: Settings[0], Sling: physics.V(0, slingHeight)}}
	for s := range textfile.Statements(file, data) {
		if r.Format == "" {
			r.Format = "native"
			s.Header("sling", nativeVersion)
		} else {
			r.read(s)
		}
		if r.tooMany() || len(r.Sorties) > MaxBodies {
			s.Fail("%w", errTooMany)
		}
		err := s.End()
		if err != nil {
			return Level{}, err
		}
	}
	slices.SortStableFunc(r.Sorties, func(a, b Sortie) int { return cmp.Compare(a.Seconds, b.Seconds) })
	switch {
	case r.Format == "":
		return Level{}, fmt.Errorf("%s: the file is empty", file)
	case r.Seconds > 0 && len(r.Birds)+len(r.Pieces) > 0:
		return Level{}, fmt.Errorf("%s: a flight can have no birds, pigs or blocks", file)
	}
	return r.Level, nil
}

type nativeReader struct {
	Level
	// taken has the bounds of each piece, for later ones to land on.
	taken []physics.Box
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
	case "wood", "ice", "stone":
		r.stand(s, choose(s, "the shape",
			slices.DeleteFunc(slices.Clone(Blocks), func(k *Kind) bool { return k.Stuff != word })))
	case "pig":
		r.stand(s, choose(s, "the pig's size", Pigs))
	case "tnt":
		r.stand(s, TNT)
	case "rock":
		r.stand(s, Rock)
	case "king":
		r.stand(s, KingTruffle)
		if r.count(King) > 1 {
			s.Fail("there can be only one king")
		}
	default:
		r.readSortie(s, word)
	}
}

func choose(s *textfile.Statement, what string, kinds []*Kind) *Kind {
	var names []string
	for _, kind := range kinds {
		names = append(names, kind.Name)
	}
	return kinds[s.Choice(what, names...)]
}

// stand reads where a piece is. Given no height, it lands on whatever was put below it before.
func (r *nativeReader) stand(s *textfile.Statement, kind *Kind) {
	piece := Piece{Kind: kind, Size: kind.Extent}
	if kind == Rock {
		piece.Size = physics.V(s.Number("the width", 0.1, Furthest), s.Number("the height", 0.1, Furthest))
	}
	piece.Pos.X = s.Number("x", -Furthest, Furthest)
	if s.Take("upright") {
		piece.Degrees = 90
	} else if s.Take("turned") {
		piece.Degrees = s.Number("the angle", -360, 360)
	}
	bounds := piece.Bounds()
	floor := 0.0
	if s.Take("at") {
		floor = s.Number("the height", -Furthest, Furthest)
	} else {
		// Neighbours that only brush each other stand side by side.
		const brush = 0.02
		for _, other := range r.taken {
			if other.Min.X+brush < bounds.Max.X && bounds.Min.X+brush < other.Max.X {
				floor = max(floor, other.Max.Y)
			}
		}
	}
	piece.Pos.Y = floor - bounds.Min.Y
	if piece.Pos.Y > Furthest {
		s.Fail("it would stand higher than the limit of %d", Furthest)
	}
	r.Pieces = append(r.Pieces, piece)
	r.taken = append(r.taken, piece.Bounds())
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
