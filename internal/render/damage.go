package render

import (
	"image"
	"slices"
)

// tilesAcross is how many tiles the window's width is cut into.
const tilesAcross = 80

// damage finds the parts of the picture that differ from the last frame. It cuts the window into
// square tiles, and sums up for each all the draw commands that touch it.
type damage struct {
	side        int
	tiles       image.Point
	now, before []uint64
	// changed has those parts, as rectangles that do not overlap, and share how much of the whole they are.
	changed []image.Rectangle
	share   float64
}

// reset forgets the last frame, so that all of the next has changed.
func (d *damage) reset(pixels image.Point) {
	d.side = max((pixels.X+tilesAcross-1)/tilesAcross, (pixels.Y+tilesAcross-1)/tilesAcross, 1)
	d.tiles = pixels.Add(image.Pt(d.side-1, d.side-1)).Div(d.side)
	count := d.tiles.X * d.tiles.Y
	d.now = slices.Repeat([]uint64{1}, count)
	d.before = make([]uint64, count)
	d.changed = make([]image.Rectangle, 0, count)
}

// compare takes in the draw commands of a frame.
func (d *damage) compare(commands []drawCommand) {
	d.now, d.before = d.before, d.now
	clear(d.now)
	for i := range commands {
		fingerprint := commands[i].fingerprint()
		first := commands[i].bounds.Min.Div(d.side)
		last := commands[i].bounds.Max.Sub(image.Pt(1, 1)).Div(d.side)
		for y := first.Y; y <= last.Y; y++ {
			touched := d.row(d.now, y)[first.X : last.X+1]
			for x, sum := range touched {
				touched[x] = mix(sum, fingerprint)
			}
		}
	}
	d.changed = d.changed[:0]
	d.share = 0
	for y := range d.tiles.Y {
		now := d.row(d.now, y)
		before := d.row(d.before, y)
		for x := 0; x < len(now); x++ {
			start := x
			for x < len(now) && now[x] != before[x] {
				x++
			}
			if x > start {
				d.share += float64(x-start) / float64(len(d.now))
				d.join(image.Rect(start*d.side, y*d.side, x*d.side, (y+1)*d.side))
			}
		}
	}
}

func (d *damage) row(sums []uint64, y int) []uint64 { return sums[y*d.tiles.X : (y+1)*d.tiles.X] }

// join adds a run of tiles, as part of the rectangle above it if that is just as wide.
func (d *damage) join(run image.Rectangle) {
	for i, above := range d.changed {
		if above.Max.Y == run.Min.Y && above.Min.X == run.Min.X && above.Max.X == run.Max.X {
			d.changed[i].Max.Y = run.Max.Y
			return
		}
	}
	d.changed = append(d.changed, run)
}
