package level

import (
	"slices"
	"strings"

	"breakout/internal/bricks/powerup"
	"breakout/internal/textfile"
)

// lbreakoutReader reads a set of LBreakout2 or LBreakoutHD. A name may be blank or look like a
// heading, so lines are told by their place.
type lbreakoutReader struct {
	Set
	file  string
	lines *lookahead
	// at is the next line, counted from 0.
	at int
}

func parseLBreakout(file string, data []byte) (Set, error) {
	lines, stop := newLookahead(textfile.EachLine(data))
	defer stop()
	r := lbreakoutReader{Set: Set{Format: LBreakout}, file: file, lines: lines}
	// lost is set from a fault up to the next level, so that there is one warning for it.
	for lost := false; r.at < lines.count; {
		line := strings.TrimSpace(lines.at(r.at))
		r.at++
		switch {
		case isHeading(line, "level:") && len(r.Levels) == MaxLevels:
			return Set{}, textfile.LineFault(file, r.at, "more than the limit of %d levels", MaxLevels)
		case isHeading(line, "level:"):
			lost = !r.readLevel()
		case isHeading(line, "version:") && len(r.Levels) == 0:
			r.Revision = strings.TrimSpace(line[len("version:"):])
		case line != "" && line[0] != '#' && !lost:
			r.warn(file, r.at, "expected \"Level:\", not %s; all up to the next level is left out",
				textfile.Quote(line))
			lost = true
		}
	}
	return r.finished(file)
}

func isHeading(line, heading string) bool {
	line = strings.TrimSpace(line)
	return len(line) >= len(heading) && strings.EqualFold(line[:len(heading)], heading)
}

// readLevel reads what follows a level's heading, and reports whether that was whole.
func (r *lbreakoutReader) readLevel() bool {
	l := New()
	start := r.at
	whole := r.readNames(&l) &&
		r.readGrid("Bricks:", func(cell int, letter rune) { l.Bricks[cell] = lbreakoutBrick(letter) }) &&
		r.readGrid("Bonus:", func(cell int, letter rune) {
			l.Bricks[cell].Bonus = powerup.Lettered(letter)
		})
	switch {
	case whole:
		r.Levels = append(r.Levels, l)
	case r.at >= r.lines.count:
		r.warn(r.file, r.lines.count, "the file is cut off in the level that starts on line %d", start)
	default:
		r.warn(r.file, r.at+1, "%s is out of place, so the level that starts on line %d is left out",
			textfile.Quote(r.lines.at(r.at)), start)
	}
	return whole
}

// readNames reads the author and the name, which blank lines may have been put round.
func (r *lbreakoutReader) readNames(l *Level) bool {
	const mostLines = 8
	if r.at+2 >= r.lines.count {
		r.at = r.lines.count
		return false
	}
	ahead := r.lines.from(r.at, mostLines)
	count := 2 + slices.IndexFunc(ahead[2:], func(line string) bool { return isHeading(line, "bricks:") })
	if count < 2 {
		r.at += 2
		return false
	}
	var names []string
	for i, line := range ahead[:count] {
		// Among five lines, the file is double-spaced.
		line = strings.TrimSpace(line)
		if count == 2 || count == 5 && i%2 == 1 || count != 5 && line != "" {
			names = append(names, line)
		}
	}
	names = append(names, "", "")
	l.Author = names[0]
	l.Name = names[1]
	r.at += count
	return true
}

// readGrid reads a heading and its rows, and passes on each letter.
func (r *lbreakoutReader) readGrid(heading string, put func(cell int, letter rune)) bool {
	for row := -1; row < UsualRows; r.at++ {
		if r.at == r.lines.count {
			return false
		}
		line := r.lines.at(r.at)
		letters := []rune(line[:min(len(line), 4*UsualColumns)])
		last := r.at == r.lines.count-1
		short := len(letters) < UsualColumns
		switch {
		case strings.TrimSpace(line) == "" && (short || row < 0):
			continue
		case last && short:
			r.at++
			return false
		case row < 0 && !isHeading(line, heading),
			row >= 0 && short && (isHeading(line, "bonus:") || isHeading(line, "level:")):
			return false
		case row >= 0:
			if short {
				r.warn(r.file, r.at+1, "the row has only %d of %d cells, and the rest are taken as empty",
					len(letters), UsualColumns)
			}
			for column, letter := range letters[:min(len(letters), UsualColumns)] {
				put(row*UsualColumns+column, letter)
			}
		}
		row++
	}
	return true
}

func lbreakoutBrick(letter rune) Brick {
	if letter >= 'F' && letter <= 'K' {
		// These stand for plain bricks that have grown.
		letter += 'f' - 'F'
	}
	for i := range Sorts {
		if Sorts[i].lbreakout == letter {
			return Sorts[i].Brick
		}
	}
	return Brick{}
}
