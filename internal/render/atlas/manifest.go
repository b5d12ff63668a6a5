// Package atlas describes sprite atlases (many small pictures packed into one picture) and does the
// pixel work on them. It imports no SDL, so the asset generator and the renderer share it.
package atlas

import "image"

// Manifest says where each sprite lies in an atlas. It is stored as NAME.json, beside NAME.webp
// and NAME@2x.webp; in the second picture every figure is doubled.
type Manifest struct {
	// Source is a hash of the drawings, by which a test notices an atlas that is out of date.
	Source string `json:"source"`
	// Opaque marks a backdrop: one sprite that fills the atlas and hides all behind it.
	Opaque  bool              `json:"opaque,omitempty"`
	Sprites map[string]Region `json:"sprites"`
}

// Region is one sprite's place in an atlas, in logical pixels.
type Region struct {
	X int `json:"x"`
	Y int `json:"y"`
	W int `json:"w"`
	H int `json:"h"`
	// SliceX and SliceY are the widths of the borders that keep their size when the sprite is
	// stretched as a nine-slice.
	SliceX int `json:"slice_x,omitempty"`
	SliceY int `json:"slice_y,omitempty"`
}

// Bounds returns the region's pixels in the picture of the given density, 1 or 2.
func (r Region) Bounds(density int) image.Rectangle {
	return image.Rect(r.X*density, r.Y*density, (r.X+r.W)*density, (r.Y+r.H)*density)
}
