package render

import (
	"image"
	"strings"

	"breakout/internal/physics"
)

// A translation may be much longer than the English. So the canvas knows the panels and buttons of a frame,
// and keeps each line of text inside the one that it stands on.

// paneMargin keeps text off the rim of a pane, in logical pixels.
const paneMargin = 3

// Pane says that a panel or a button has been drawn over a box.
func (c *Canvas) Pane(box physics.Box) {
	pane := c.pixelRect(box)
	c.panes = append(c.panes, pane)
	if c.Proofreader != nil {
		c.Proofreader.Cover(pane)
	}
}

// paneAt returns the topmost pane at a point, or else the whole picture.
func (c *Canvas) paneAt(pixel image.Point) image.Rectangle {
	for i := len(c.panes) - 1; i >= 0; i-- {
		if pixel.In(c.panes[i]) {
			return c.panes[i]
		}
	}
	return c.viewport.clip
}

// roomAt returns how wide a line at a point may be, in logical pixels, or 0 if there is no limit.
func (c *Canvas) roomAt(at physics.Vec, font Font) float64 {
	pen := round(c.toPixels(at))
	pane := c.paneAt(pen)
	left := float64(pen.X-pane.Min.X)/c.viewport.scale - paneMargin
	right := float64(pane.Max.X-pen.X)/c.viewport.scale - paneMargin
	room := [...]float64{Center: 2 * min(left, right), Left: right, Right: left}[font.Align]
	if font.Free || room <= 0 || font.MaxWidth > 0 && font.MaxWidth < room {
		return font.MaxWidth
	}
	return room
}

// Proofreader is told of all the text in a frame, so that a test can find what does not fit.
type Proofreader interface {
	Read(DrawnText)
	// Cover says that all text in a box has been covered up.
	Cover(image.Rectangle)
}

// DrawnText is a line as it was drawn.
type DrawnText struct {
	Text string
	// Box holds its capitals, and Pane is what it stands on. Both are in real pixels.
	Box, Pane image.Rectangle
	// CutShort is set if it ends in an ellipsis, and Foreign if our fonts lack one of its letters.
	CutShort, Foreign bool
}

func (c *Canvas) reportText(text string, set line, at physics.Vec, font Font) {
	if c.Proofreader == nil || font.Free || font.Fade > 0.5 {
		return
	}
	pen := round(c.toPixels(at))
	left := pen.X - set.leftOf(font.Align)
	half := int(set.font.pixels) * 2 / 5
	c.Proofreader.Read(DrawnText{
		Text:     strings.Clone(text),
		Box:      image.Rect(left, pen.Y-half, left+set.width, pen.Y+half),
		Pane:     c.paneAt(pen),
		CutShort: set.whole.advance == 0 && set.length < len(text),
		Foreign:  set.whole.advance > 0,
	})
}
