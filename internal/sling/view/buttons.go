package view

import "breakout/internal/physics"

// Button is one of the buttons that the view draws over the field.
type Button int

// The buttons.
const (
	NoButton Button = iota
	RetryButton
	ZoomButton
)

// The buttons in the corner of the screen, in logical pixels.
var (
	retryButton = physics.BoxAt(physics.V(42, 42), physics.V(64, 64))
	zoomButton  = physics.BoxAt(physics.V(106, 42), physics.V(64, 64))
)

// Overlay is what the controller tells the view about the verdict's panel.
type Overlay struct {
	// Paused hides the panel, which would show behind the pause menu.
	Paused bool
	// Answerable shows the panel's buttons.
	Answerable bool
}

// ButtonAt returns the button at a place on the screen.
func (v *View) ButtonAt(place physics.Vec) Button {
	switch {
	case retryButton.Contains(place), v.Overlay.Answerable && v.againButton().Contains(place):
		return RetryButton
	case zoomButton.Contains(place) && !v.stage.IsFlight():
		return ZoomButton
	}
	return NoButton
}
