package atlas

import "image"

// Packer hands out rectangles of a page, standing them side by side on shelves.
type Packer struct {
	// Size is the page's width and height in pixels.
	Size    image.Point
	shelves []shelf
	used    int
}

type shelf struct{ top, height, filled int }

// Place finds room for a rectangle and returns its top left corner, or false if the page is full.
func (p *Packer) Place(size image.Point) (image.Point, bool) {
	for i := range p.shelves {
		s := &p.shelves[i]
		// A shelf much taller than the rectangle would waste the space above it.
		if size.Y <= s.height && 2*size.Y > s.height && s.filled+size.X <= p.Size.X {
			s.filled += size.X
			return image.Pt(s.filled-size.X, s.top), true
		}
	}
	if size.X > p.Size.X || p.used+size.Y > p.Size.Y {
		return image.Point{}, false
	}
	p.shelves = append(p.shelves, shelf{top: p.used, height: size.Y, filled: size.X})
	p.used += size.Y
	return image.Pt(0, p.used-size.Y), true
}

// Height returns how many rows of pixels are in use.
func (p *Packer) Height() int { return p.used }
