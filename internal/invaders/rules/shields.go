package rules

import "image"

// ShieldCount is the number of shields.
const ShieldCount = 4

// ShieldBox returns the rectangle that a whole shield fits in.
func ShieldBox(shield int) image.Rectangle { return Shield.At(image.Pt(32+45*shield, 192)) }

// burst is the hole that a projectile makes, drawn with # from an offset to its place.
type burst struct {
	offset image.Point
	rows   []string
}

var (
	shotBurst = burst{image.Pt(-3, -2), []string{
		".#...#..", "..###..#", "#.#####.", ".######.", "#######.", ".######.", "..###.#.", "#..#..#.",
	}}
	bombBurst = burst{image.Pt(-2, 2), []string{
		"...#..", ".#.##.", "..###.", "#####.", ".####.", "..####", ".#.##.", "#..#.#",
	}}
)

func (p *Player) rebuildShields() {
	const corner, archLeft, archWidth, archHeight = 4, 5, 11, 4
	size := Shield.Box.Size()
	for y := range size.Y {
		cut := max(corner-y, 0)
		row := uint32(1)<<(size.X-cut) - 1<<cut
		if y >= size.Y-archHeight {
			// The arch is rounded at its top.
			round := max(size.Y-archHeight+2-y, 0)
			row &^= 1<<(archLeft+archWidth-round) - 1<<(archLeft+round)
		}
		for shield := range p.Shields {
			p.Shields[shield][y] = row
		}
	}
	clear(p.Nicks[:])
}

// eachShieldRow calls visit for each row of a shield that a box crosses, with a mask of the box's pixels in it.
func (p *Player) eachShieldRow(box image.Rectangle, visit func(y int, row *uint32, mask uint32)) {
	for shield := range p.Shields {
		whole := ShieldBox(shield)
		part := box.Intersect(whole)
		for y := part.Min.Y; y < part.Max.Y; y++ {
			visit(y, &p.Shields[shield][y-whole.Min.Y], 1<<(part.Max.X-whole.Min.X)-1<<(part.Min.X-whole.Min.X))
		}
	}
}

// shieldBottom returns the y below the lowest pixel of a shield in a box, or 0 if there is none.
func (p *Player) shieldBottom(box image.Rectangle) (bottom int) {
	p.eachShieldRow(box, func(y int, row *uint32, mask uint32) {
		if *row&mask != 0 {
			bottom = y + 1
		}
	})
	return bottom
}

func (p *Player) wipe(box image.Rectangle, damage int) {
	if damage >= Shield.HitPoints {
		p.eachShieldRow(box, func(_ int, row *uint32, mask uint32) { *row &^= mask })
	}
}

// blast wears the shields away round a projectile. What it touched always goes, so that no lone
// pixel in a gap of the burst can stop one projectile after another.
func (p *Player) blast(b burst, place image.Point, kind *Kind) {
	p.wipe(kind.At(place), kind.Damage)
	for y, row := range b.rows {
		for x := range len(row) {
			if row[x] == '#' {
				p.wipe(image.Rect(x, y, x+1, y+1).Add(place.Add(b.offset)), kind.Damage)
			}
		}
	}
}

// nick marks the ground under a bomb.
func (p *Player) nick(x int) {
	for _, x := range [...]int{x - 1, x + 1, x + 2} {
		if x >= 0 && x < Width {
			p.Nicks[x/32] |= 1 << (x % 32)
		}
	}
}
