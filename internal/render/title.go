package render

import (
	"image"
	"image/color"
	"math"

	"breakout/internal/physics"
)

// A title is lettered as the logo is: a heavy, glossy face on a dark outline that stands out downwards.

// layer says which part of a letter is wanted. The zero value is the plain letter.
type layer uint8

const (
	outlineLayer layer = iota + 1
	faceLayer
)

// These are shares of the font's size: how far the face and the outline reach past the plain letter, and how far
// the outline stands out below.
const faceWeight, outlineWeight, titleDepth = 0.028, 0.11, 0.08

const outlineColor Color = 0x1a1040

// drawTitle draws the layers of a line, from the back.
func (c *Canvas) drawTitle(text string, set line, at physics.Vec, font Font) {
	outline := font
	outline.Color = outlineColor
	set.font.layer = outlineLayer
	c.drawLine(text, set, at.Add(physics.V(0, titleDepth*font.Size)), outline)
	c.drawLine(text, set, at, outline)
	set.font.layer = faceLayer
	c.drawLine(text, set, at, font)
}

// asLayer turns a plain letter into one layer of a title.
func (l drawnLetter) asLayer(font fontKey) drawnLetter {
	switch font.layer {
	case outlineLayer:
		return l.grown(outlineWeight * float64(font.pixels))
	case faceLayer:
		face := l.grown(faceWeight * float64(font.pixels))
		face.gloss(int(font.pixels))
		return face
	}
	return l
}

// grown returns the letter with its edges moved outwards by a radius, in pixels.
func (l drawnLetter) grown(radius float64) drawnLetter {
	margin := int(math.Ceil(radius)) + 1
	shift := image.Pt(margin, margin)
	picture := image.NewNRGBA(image.Rectangle{Max: l.picture.Rect.Size().Add(shift.Mul(2))})
	for y := range l.picture.Rect.Dy() {
		for x := range l.picture.Rect.Dx() {
			cover := float64(l.picture.NRGBAAt(x, y).A) / 255
			switch {
			case cover == 0:
			case l.isInside(x, y):
				picture.SetNRGBA(x+margin, y+margin, color.NRGBA{255, 255, 255, 255})
			default:
				stampDisc(picture, image.Pt(x, y).Add(shift), radius+cover)
			}
		}
	}
	return drawnLetter{picture, l.pen.Add(shift), l.advance}
}

// isInside reports whether a pixel's four neighbours are wholly covered.
func (l drawnLetter) isInside(x, y int) bool {
	alpha := func(dx, dy int) uint8 { return l.picture.NRGBAAt(x+dx, y+dy).A }
	return min(alpha(-1, 0), alpha(1, 0), alpha(0, -1), alpha(0, 1)) == 255
}

// stampDisc paints a white disc with a soft edge, which ends at a distance from its centre.
func stampDisc(picture *image.NRGBA, center image.Point, distance float64) {
	reach := int(distance)
	for dy := -reach; dy <= reach; dy++ {
		for dx := -reach; dx <= reach; dx++ {
			cover := physics.Clamp(distance-math.Sqrt(float64(dx*dx+dy*dy)), 0, 1)
			alpha := max(uint8(255*cover), picture.NRGBAAt(center.X+dx, center.Y+dy).A)
			picture.SetNRGBA(center.X+dx, center.Y+dy, color.NRGBA{255, 255, 255, alpha})
		}
	}
}

// gloss shades a face from white at the top to a warm colour at the foot, with a step in the middle.
func (l drawnLetter) gloss(size int) {
	for y := range l.picture.Rect.Dy() {
		below := float64(y-l.pen.Y) / float64(size)
		shade := physics.Clamp(0.3+0.8*below, 0, 0.7)
		if below > 0.02 {
			shade += 0.25
		}
		for x := range l.picture.Rect.Dx() {
			alpha := l.picture.NRGBAAt(x, y).A
			l.picture.SetNRGBA(x, y, color.NRGBA{255, uint8(255 - 75*shade), uint8(255 - 150*shade), alpha})
		}
	}
}
