package level

import "iter"

// lookahead gives the lines of a file by their numbers, from 0, to a reader that never goes back. It holds only
// those that have been looked at and not yet passed.
type lookahead struct {
	next func() (int, string, bool)
	// held begins with the line whose number is first.
	held  []string
	first int
	// count is the number of lines, less the empty ones at the end.
	count int
}

// newLookahead returns one for some lines, and the function that closes it.
func newLookahead(lines iter.Seq2[int, string]) (*lookahead, func()) {
	next, stop := iter.Pull2(lines)
	l := &lookahead{next: next}
	for i, line := range lines {
		if line != "" {
			l.count = i + 1
		}
	}
	return l, stop
}

// from returns up to so many lines from one on, and lets go of those before it.
func (l *lookahead) from(number, most int) []string {
	end := min(number+most, l.count)
	for l.first+len(l.held) < end {
		_, line, _ := l.next()
		l.held = append(l.held, line)
	}
	l.held = l.held[number-l.first:]
	l.first = number
	return l.held[:end-number]
}

// at returns one line.
func (l *lookahead) at(number int) string { return l.from(number, 1)[0] }
