package rules

import "image"

// Kind is a row of the one table that says what each thing is like.
type Kind struct {
	// Name is also the start of the names of its sprites.
	Name string
	// Speed is the pixels that it moves in one of its steps.
	Speed int
	// Box is the hit box, from the top left corner of its cell.
	Box image.Rectangle
	// HitPoints is the damage that it can take, and Damage what it does to what it meets.
	HitPoints, Damage int
	Points            int
	// Bomb is what an alien drops.
	Bomb *Kind
}

// The kinds.
var (
	Cannon = &Kind{Name: "cannon", Speed: 1, Box: image.Rect(2, 0, 15, 8), HitPoints: 1}
	Shot   = &Kind{Name: "shot", Speed: 4, Box: image.Rect(0, 0, 1, 4), HitPoints: 1, Damage: 1}
	// For a shield, the hit points count for each of its pixels.
	Shield = &Kind{Name: "shield", Box: image.Rect(0, 0, 22, 16), HitPoints: 1}
	// The saucer's points are the least that it pays: see saucerPoints.
	Saucer = &Kind{Name: "saucer", Speed: 2, Box: image.Rect(4, 0, 20, 7), HitPoints: 1, Points: 50}

	Grub = &Kind{Name: "grub", Speed: 2, Box: image.Rect(2, 0, 14, 8), HitPoints: 1, Damage: 1, Points: 10, Bomb: Drip}
	Moth = &Kind{Name: "moth", Speed: 2, Box: image.Rect(3, 0, 14, 8), HitPoints: 1, Damage: 1, Points: 20, Bomb: Zig}
	Seer = &Kind{Name: "seer", Speed: 2, Box: image.Rect(4, 0, 12, 8), HitPoints: 1, Damage: 1, Points: 40, Bomb: Spin}

	Drip = &Kind{Name: "drip", Speed: 4, Box: image.Rect(0, 0, 3, 7), HitPoints: 1, Damage: 1}
	Zig  = &Kind{Name: "zig", Speed: 4, Box: image.Rect(0, 0, 3, 7), HitPoints: 1, Damage: 1}
	Spin = &Kind{Name: "spin", Speed: 4, Box: image.Rect(0, 0, 3, 7), HitPoints: 1, Damage: 1}
)

// Kinds lists them all.
var Kinds = []*Kind{Cannon, Shot, Shield, Saucer, Grub, Moth, Seer, Drip, Zig, Spin}

// rowKinds has the aliens of each row, from the bottom.
var rowKinds = [Rows]*Kind{Grub, Grub, Moth, Moth, Seer}

// AlienKind returns the kind of the alien with that number.
func AlienKind(alien int) *Kind { return rowKinds[alien/Columns] }

// At returns the hit box of a thing of this kind whose cell is at a place.
func (k *Kind) At(place image.Point) image.Rectangle { return k.Box.Add(place) }
