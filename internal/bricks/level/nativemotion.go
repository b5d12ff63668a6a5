package level

import (
	"fmt"
	"image"
	"math"

	"breakout/internal/lang"
	"breakout/internal/physics"
	"breakout/internal/textfile"
)

// This file reads and writes the lines that version 2 of our format added.

func (r *nativeReader) readMotion(s *textfile.Statement, kind MotionKind) {
	l := &r.level
	m := Motion{Kind: kind, Cells: Between(r.readPoint(s), r.readPoint(s))}
	if kind.HasReach() {
		expect(s, "by")
		m.Reach = physics.V(s.Number("the columns", -maxSide, maxSide), s.Number("the rows", -maxSide, maxSide))
	}
	expect(s, "every")
	m.Period = s.Number("the seconds", LeastPeriod, MostPeriod)
	if s.Take("backwards") {
		m.Period = -m.Period
	}
	if s.Take("from") {
		m.Start = s.Number("the share of a round", 0, 1)
	}
	l.Motions = append(l.Motions, m)
	switch {
	case len(l.Motions) > MostMotions:
		s.Fail("more than the limit of %d motions", MostMotions)
	case l.MovingCells() > MostMovingCells:
		s.Fail("more than the limit of %d moving cells", MostMovingCells)
	case l.TooFast(&m):
		s.Fail("the %s is faster than the limit of %d units a second; give it more seconds",
			lang.Message(kind.String()), TopMotionSpeed)
	}
}

// TopMotionSpeed is the fastest that a brick may move, in field units a second. So a step in one tick is
// always short enough to push a ball.
const TopMotionSpeed = 900

// TooFast reports whether a motion may take a brick past TopMotionSpeed.
func (l *Level) TooFast(m *Motion) bool {
	reach := l.inUnits(m.Reach)
	size := l.Area(m).Size()
	// A brick at its top speed would cover this much in one round.
	var distance float64
	switch m.Kind {
	case Raft:
		distance = math.Pi * reach.Len()
	case Piston:
		distance = math.Pi / 2 / pistonStroke * reach.Len()
	case Swing:
		distance = 3 * math.Pi * math.Abs(reach.X)
	case Wander:
		distance = 2 * math.Pi * physics.V(reach.X, 2*reach.Y).Len()
	case Conveyor:
		distance = 2 * (size.X + size.Y)
	case Orbit:
		distance = math.Pi * size.Len()
	}
	return distance > TopMotionSpeed*math.Abs(m.Period)
}

func expect(s *textfile.Statement, word string) {
	if !s.Take(word) {
		s.Fail("expected %s, not %s", textfile.Quote(word), textfile.Quote(s.Word()))
	}
}

func (r *nativeReader) readPoint(s *textfile.Statement) image.Point {
	return r.level.PointOf(r.readCell(s))
}

func (r *nativeReader) readPortal(s *textfile.Statement) {
	portal := Portal{r.readPoint(s), r.readPoint(s)}
	r.level.Portals = append(r.level.Portals, portal)
	if portal[0] == portal[1] {
		s.Fail("a portal's two mouths must be in different cells")
	} else if len(r.level.Portals) > MostPortals {
		s.Fail("more than the limit of %d portals", MostPortals)
	}
}

func (r *nativeReader) readWell(s *textfile.Statement) {
	well := Well{Cell: r.readPoint(s), Strength: int(s.Number("the strength", 1, MostStrength))}
	r.level.Wells = append(r.level.Wells, well)
	if len(r.level.Wells) > MostWells {
		s.Fail("more than the limit of %d wells", MostWells)
	}
}

// Between returns the rectangle that has two cells in its corners.
func Between(a, b image.Point) image.Rectangle {
	r := image.Rectangle{Min: a, Max: b}.Canon()
	r.Max = r.Max.Add(image.Pt(1, 1))
	return r
}

func cellName(cell image.Point) string { return fmt.Sprintf("%d,%d", cell.X+1, cell.Y+1) }

// String returns the motion's line in a file.
func (m Motion) String() string {
	line := fmt.Sprint(m.Kind, " ", cellName(m.Cells.Min), " ", cellName(m.Cells.Max.Sub(image.Pt(1, 1))))
	if m.Kind.HasReach() {
		line += fmt.Sprintf(" by %g %g", m.Reach.X, m.Reach.Y)
	}
	line += fmt.Sprintf(" every %g", math.Abs(m.Period))
	if m.Period < 0 {
		line += " backwards"
	}
	if m.Start != 0 {
		line += fmt.Sprintf(" from %g", m.Start)
	}
	return line
}

func (l *Level) appendMovingThings(text []byte) []byte {
	for _, m := range l.Motions {
		text = fmt.Appendln(text, m)
	}
	for _, portal := range l.Portals {
		text = fmt.Appendln(text, "portal", cellName(portal[0]), cellName(portal[1]))
	}
	for _, well := range l.Wells {
		text = fmt.Appendln(text, "well", cellName(well.Cell), well.Strength)
	}
	return text
}
