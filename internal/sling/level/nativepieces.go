package level

import (
	"math"
	"slices"

	"breakout/internal/physics"
	"breakout/internal/physics/rigid"
	"breakout/internal/textfile"
)

// readPiece reads the line of a piece, and reports whether the word begins one.
func (r *nativeReader) readPiece(s *textfile.Statement, word string) bool {
	var kind *Kind
	switch word {
	case "wood", "ice", "stone":
		ofThatStuff := slices.DeleteFunc(slices.Clone(Blocks), func(k *Kind) bool { return k.Stuff != word })
		kind = choose(s, "the shape", ofThatStuff)
	case "pig":
		kind = readPig(s)
	default:
		at := slices.IndexFunc(Placeable, func(k *Kind) bool { return k.Words() == word })
		if at < 0 {
			return false
		}
		kind = Placeable[at]
	}
	onlyOne := kind == KingTruffle || kind == Palace || kind == GoldenEgg
	if onlyOne && r.Find(kind) != NoPiece {
		s.Fail("there can be only one %s", word)
	}
	if slices.Contains(Grounds, kind) {
		r.readGround(s, kind)
	} else {
		r.place(s, readSize(s, kind))
	}
	return true
}

// Words returns the words that begin the line of a piece of this kind.
func (k *Kind) Words() string {
	switch {
	case k.Role == Block && k != Slat:
		return k.Stuff + " " + k.Name
	case k.Gear != "":
		return "pig " + k.Name + " " + k.Gear
	case k.Role == Pig && k != Target:
		return "pig " + k.Name
	}
	return k.Name
}

func readPig(s *textfile.Statement) *Kind {
	size := slices.Index(Pigs, choose(s, "the pig's size", Pigs))
	switch {
	case s.Take(Helmet):
		return HelmetedPigs[size]
	case s.Take(Mask):
		return MaskedPigs[size]
	}
	return Pigs[size]
}

// The limits of a toy's length, in metres, and of a motor's speed, in degrees a second.
const shortestToy, longestToy, fastestMotor = 0.5, 12, 360

// readSize reads the numbers that come between a piece's words and its place.
func readSize(s *textfile.Statement, kind *Kind) Piece {
	piece := Piece{Kind: kind, Size: kind.Extent}
	switch kind {
	case Rock:
		piece.Size = physics.V(s.Number("the width", thinnest, Furthest), s.Number("the height", thinnest, Furthest))
	case Seesaw, Trampoline:
		piece.Size.X = s.Number("the length", shortestToy, longestToy)
	case Windmill:
		length := s.Number("the length", shortestToy, longestToy)
		piece.Size = physics.V(length, length)
		piece.Spin = s.Number("the degrees a second", -fastestMotor, fastestMotor)
	case TNT:
		if s.Take("size") {
			side := s.Number("the size", 0.4, TNT.Extent.X)
			piece.Size = physics.V(side, side)
		}
	}
	return piece
}

// place reads where a piece is. Given no height, it lands on whatever was put below it before.
func (r *nativeReader) place(s *textfile.Statement, piece Piece) {
	piece.Pos.X = s.Number("x", -Furthest, Furthest)
	if s.Take("upright") {
		piece.Degrees = 90
	} else if s.Take("turned") {
		piece.Degrees = s.Number("the angle", -360, 360)
	}
	if piece.Kind == Palace && piece.Degrees != 0 {
		s.Fail("the palace cannot be turned")
	}
	var floor float64
	if s.Take("at") {
		floor = s.Number("the height", -Furthest, Furthest)
	} else {
		floor = r.stack.Floor(piece, math.Inf(1))
	}
	piece.Pos.Y = floor - piece.Bounds().Min.Y
	if piece.Pos.Y > Furthest {
		s.Fail("it would stand higher than the limit of %d", Furthest)
	}
	r.Pieces = append(r.Pieces, piece)
	r.last = piece
}

func (r *nativeReader) readGround(s *textfile.Statement, kind *Kind) {
	var corners []physics.Vec
	for s.More() && len(corners) <= MaxCorners {
		corners = append(corners, readPoint(s))
	}
	r.grounds++
	switch {
	case len(corners) < 3 || len(corners) > MaxCorners:
		s.Fail("ground needs from 3 to %d corners, each an x and a y", MaxCorners)
	case !rigid.IsSimple(corners):
		s.Fail("the sides of this ground cross or touch each other, or it has no area")
	case r.grounds > MaxGrounds:
		s.Fail("more than the limit of %d pieces of ground", MaxGrounds)
	default:
		r.Pieces = append(r.Pieces, NewGround(kind, corners))
	}
}

func readPoint(s *textfile.Statement) physics.Vec {
	return physics.V(s.Number("x", -Furthest, Furthest), s.Number("y", -Furthest, Furthest))
}
