package level

import (
	"image"
	"math"
	"path/filepath"
	"slices"
	"strings"

	"breakout/internal/game"
)

// ArenaMargin is the least room that an arena leaves at each end of the field, in field units.
const ArenaMargin = (FieldHeight - UsualHeight) / 2

// Centred returns the level as versus plays it: with no boss, and with as many empty rows above as below.
func (l *Level) Centred() Level {
	forTheMargin := math.Ceil(float64(l.Rows) * ArenaMargin / UsualHeight)
	toKeepTheCells := math.Round((FieldHeight/l.CellSize.Y - float64(l.Rows)) / 2)
	padding := int(min(max(forTheMargin, toKeepTheCells), float64(4*l.Rows)))
	down := image.Pt(0, padding)

	centred := withGrid(*l, l.Columns, l.Rows+2*padding, FieldHeight)
	copy(centred.Bricks[padding*l.Columns:], l.Bricks)
	centred.Boss = ""
	centred.BossHits = 0
	centred.Motions = slices.Clone(l.Motions)
	for i, m := range l.Motions {
		centred.Motions[i].Cells = m.Cells.Add(down)
	}
	centred.Portals = slices.Clone(l.Portals)
	for i, portal := range l.Portals {
		centred.Portals[i] = Portal{portal[0].Add(down), portal[1].Add(down)}
	}
	centred.Wells = slices.Clone(l.Wells)
	for i, well := range l.Wells {
		centred.Wells[i].Cell = well.Cell.Add(down)
	}
	return centred
}

// Opposite returns the cell that mirrors another from top to bottom.
func (l *Level) Opposite(cell image.Point) image.Point { return image.Pt(cell.X, l.Rows-1-cell.Y) }

// OppositeMotion returns the motion that mirrors another from top to bottom. A swing still hangs from above.
func (l *Level) OppositeMotion(m Motion) Motion {
	m.Cells = image.Rect(m.Cells.Min.X, l.Rows-m.Cells.Max.Y, m.Cells.Max.X, l.Rows-m.Cells.Min.Y)
	switch m.Kind {
	case Raft, Piston, Wander:
		m.Reach.Y = -m.Reach.Y
	case Conveyor, Orbit:
		m.Period = -m.Period
		m.Start = math.Mod(1-m.Start, 1)
	case Swing:
	}
	return m
}

// HoldsArenas reports whether a level file is made for versus. LBreakout2 says so by its name.
func HoldsArenas(file game.File) bool {
	set, err := Read(file)
	if err != nil {
		return false
	}
	isNoArena := func(l Level) bool { return !l.Arena }
	return strings.HasPrefix(filepath.Base(file.Name), "N_") || !slices.ContainsFunc(set.Levels, isNoArena)
}
