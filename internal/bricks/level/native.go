package level

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"breakout/internal/bricks/powerup"
	"breakout/internal/textfile"
)

// nativeVersion is the newest version of our own format.
const nativeVersion = 3

// bonusNames are the words that may follow "bonus".
var bonusNames = func() (names []string) {
	for _, kind := range powerup.Listed() {
		names = append(names, kind.String())
	}
	return names
}()

// nativeReader reads our own format: a header, and then levels that each run from "level" to "end".
type nativeReader struct {
	Set
	level Level
	// began is the line on which that level starts, or 0 between levels.
	began int
	// rows counts the rows of the level, and cells counts the cells of the whole file.
	rows, cells int
	comments    strings.Builder
}

func parseNative(file string, data []byte) (Set, error) {
	var r nativeReader
	var failure error
	last := 0
	for i, line := range textfile.EachLine(data) {
		s := textfile.NewStatement(file, i+1, line)
		if !s.More() {
			r.noteComment(s)
			continue
		}
		if failure != nil {
			return Set{}, failure
		}
		if r.Format == "" {
			r.Format = Native
			s.Header("bricks", nativeVersion)
		} else {
			r.read(s)
		}
		last = s.Line
		failure = s.End()
		r.noteComment(s)
	}
	count := len(r.Levels)
	if count > 0 && r.began == 0 {
		r.Levels[count-1].Comments += r.comments.String()
	}
	// A last line that makes no sense is where the file was cut.
	switch {
	case r.began > 0 && (failure == nil || len(r.Levels) > 0):
		r.warn(file, last, "the file is cut off: the level that starts on line %d has no \"end\"", r.began)
	case failure != nil && len(r.Levels) > 0 && len(r.Levels) < MaxLevels:
		r.Warnings = append(r.Warnings, textfile.Fault{File: file, Line: last, Cause: errors.Unwrap(failure)})
	case failure != nil:
		return Set{}, failure
	}
	return r.finished(file)
}

// noteComment keeps what is left of a line for the level that ends next.
func (r *nativeReader) noteComment(s *textfile.Statement) {
	comment := strings.TrimSpace(strings.TrimPrefix(s.Text(), "#"))
	if comment != "" {
		r.comments.WriteString(comment + "\n")
	}
}

func (r *nativeReader) read(s *textfile.Statement) {
	switch {
	case r.began > 0 && s.Begins("|"):
		r.readRow(s, []rune(s.Text()))
	case r.began > 0:
		r.readFact(s)
	case s.Take("revision"):
		r.Revision = s.Text()
	case !s.Take("level"):
		s.Fail("expected %s, not %s", textfile.Quote("level"), textfile.Quote(s.Word()))
	case len(r.Levels) == MaxLevels:
		s.Fail("more than the limit of %d levels", MaxLevels)
	default:
		r.level = New()
		r.began = s.Line
		r.rows = 0
		r.level.Name = s.Text()
	}
}

func (r *nativeReader) readFact(s *textfile.Statement) {
	l := &r.level
	word := s.Word()
	motion := slices.Index(MotionNames, word)
	if motion >= 0 {
		r.readMotion(s, MotionKind(motion))
		return
	}
	switch word {
	case "author":
		l.Author = s.Text()
	case "hint":
		l.Hint = s.Text()
	case "world":
		l.World = Worlds[s.Choice("the world", Worlds...)]
	case "boss":
		l.Boss = Bosses[s.Choice("the boss", Bosses...)]
		l.BossHits = int(s.Number("its hits", 1, MostBossHits))
	case "arena":
		l.Arena = true
	case "par":
		l.Par = int(s.Number("the seconds", 1, MostPar))
	case "speed":
		l.Speed = int(s.Number("the percentage", LeastSpeed, MostSpeed))
	case "portal":
		r.readPortal(s)
	case "well":
		r.readWell(s)
	case "grid":
		if l.Moves() || slices.ContainsFunc(l.Bricks, func(b Brick) bool { return b != Brick{} }) {
			s.Fail("the grid must come before the rows, bonuses and moving things")
		}
		*l = withGrid(*l, int(s.Number("the columns", 1, maxSide)), int(s.Number("the rows", 1, maxSide)),
			s.Number("the height", 1, UsualHeight))
		r.cells += len(l.Bricks)
		if r.cells > maxCells {
			s.Fail("more than the limit of %d cells", maxCells)
		}
	case "bonus":
		bonus := powerup.Named(bonusNames[s.Choice("the bonus", bonusNames...)])
		for s.More() {
			l.Bricks[r.readCell(s)].Bonus = bonus
		}
	case "end":
		l.Comments = r.comments.String()
		r.comments.Reset()
		r.Levels = append(r.Levels, *l)
		r.began = 0
	case "level":
		s.Fail("the level that starts on line %d has no \"end\"", r.began)
	default:
		s.Fail("%s is nothing that a level can have", textfile.Quote(word))
	}
}

// readCell reads a place such as "3,12": a column and a row, counted from 1.
func (r *nativeReader) readCell(s *textfile.Statement) int {
	word := s.Word()
	first, second, _ := strings.Cut(word, ",")
	column, _ := strconv.Atoi(first)
	row, _ := strconv.Atoi(second)
	if column < 1 || column > r.level.Columns || row < 1 || row > r.level.Rows {
		s.Fail("%s is no cell from 1,1 to %d,%d", textfile.Quote(word), r.level.Columns, r.level.Rows)
		s.Text()
		return 0
	}
	return (row-1)*r.level.Columns + column - 1
}

func (r *nativeReader) readRow(s *textfile.Statement, letters []rune) {
	l := &r.level
	letters = letters[1:]
	if slices.Contains(letters, '|') {
		end := slices.Index(letters, '|')
		r.noteComment(textfile.NewStatement(s.File, s.Line, string(letters[end+1:])))
		letters = letters[:end]
	}
	r.rows++
	if r.rows > l.Rows || len(letters) > l.Columns {
		s.Fail("the grid has only %d rows of %d cells", l.Rows, l.Columns)
		return
	}
	for column, letter := range letters {
		cell := &l.Bricks[(r.rows-1)*l.Columns+column]
		at := slices.IndexFunc(Sorts, func(sort Sort) bool { return sort.Letter == unicode.ToLower(letter) })
		if at >= 0 {
			brick := Sorts[at].Brick
			brick.Bonus = cell.Bonus
			*cell = brick
		} else if letter != '.' && !unicode.IsSpace(letter) {
			s.Fail("%s in column %d is no brick", strconv.QuoteRune(letter), column+1)
		}
	}
}
