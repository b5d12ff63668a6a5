package level

import (
	"image"
	"slices"
)

// Mirrored returns the level as it looks in a mirror, with left and right swapped.
func (l *Level) Mirrored() Level {
	mirrored := *l
	mirrored.Bricks = slices.Clone(l.Bricks)
	for row := range slices.Chunk(mirrored.Bricks, l.Columns) {
		slices.Reverse(row)
	}
	across := func(cell image.Point) image.Point { return image.Pt(l.Columns-1-cell.X, cell.Y) }
	mirrored.Motions = nil
	for _, m := range l.Motions {
		m.Cells = image.Rect(l.Columns-m.Cells.Max.X, m.Cells.Min.Y, l.Columns-m.Cells.Min.X, m.Cells.Max.Y)
		m.Reach.X = -m.Reach.X
		if !m.Kind.HasReach() {
			m.Period = -m.Period
			m.Start = 1 - m.Start
		}
		mirrored.Motions = append(mirrored.Motions, m)
	}
	mirrored.Portals = nil
	for _, portal := range l.Portals {
		mirrored.Portals = append(mirrored.Portals, Portal{across(portal[0]), across(portal[1])})
	}
	mirrored.Wells = nil
	for _, well := range l.Wells {
		mirrored.Wells = append(mirrored.Wells, Well{across(well.Cell), well.Strength})
	}
	return mirrored
}
