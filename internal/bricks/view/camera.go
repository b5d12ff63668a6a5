package view

import (
	"math"

	"breakout/internal/bricks/powerup"
	"breakout/internal/bricks/rules"
	"breakout/internal/game"
	"breakout/internal/physics"
	"breakout/internal/render"
)

const (
	// fieldScale is the number of logical pixels to a field unit.
	fieldScale = 1.12
	// railWidth is the thickness of the frame round the field, in logical pixels.
	railWidth = 16
	// During chaos the field shrinks, so that it stays on the screen as it circles.
	chaosScale  = 0.98
	chaosRadius = 48
	// chaosTurn is how fast it circles, in radians a second.
	chaosTurn = 2.2
)

// Field returns where the field is on the logical screen when nothing disturbs the picture.
func (v *View) Field() physics.Box {
	return physics.BoxAt(render.Screen.Center(), rules.Field.Size().Scale(fieldScale))
}

// ToField maps a point on the screen into the field. It ignores confuse and chaos, whose harm is
// that the picture no longer matches the hand.
func (v *View) ToField(point physics.Vec) physics.Vec {
	return point.Sub(v.Field().Min).Scale(1 / fieldScale)
}

// RestingPointer returns the place of a seat's paddle, in a picture that nothing disturbs.
func (v *View) RestingPointer(seat int) physics.Vec {
	return v.Field().Min.Add(v.game.PaddleOf(seat).Box().Center().Scale(fieldScale))
}

// spoiledBy reports whether a harmful power-up has hold of the picture. The end of a game frees it.
func (v *View) spoiledBy(power powerup.Kind) bool {
	return v.game.Outcome == game.Unfinished && v.spoiler == power
}

// followSpoiler changes the picture with the power-ups. That is a flash, so it may have to wait.
func (v *View) followSpoiler() {
	var wanted powerup.Kind
	for _, power := range [...]powerup.Kind{powerup.Darkness, powerup.Confuse, powerup.Chaos} {
		if v.game.Active(power) {
			wanted = power
		}
	}
	if wanted != v.spoiler && v.MayFlash() {
		v.spoiler = wanted
	}
}

func (v *View) scale() float64 {
	if v.spoiledBy(powerup.Chaos) && !v.gui.ReducedMotion {
		return chaosScale
	}
	return fieldScale * v.closeUp.zoom
}

// lens maps the field to the screen. A close-up grows the picture round its focus.
func (v *View) lens() render.Lens {
	pivot := rules.Field.Center()
	onScreen := render.Screen.Center()
	if v.closeUp.zoom != 1 && !v.spoiledBy(powerup.Chaos) {
		// Growing round a higher point would push the paddle off the screen.
		const highestPivot = 280
		pivot = physics.V(v.closeUp.focus.X, max(v.closeUp.focus.Y, highestPivot))
		onScreen = v.Field().Min.Add(pivot.Scale(fieldScale))
	}
	return render.Lens{Zoom: v.scale(), Shift: onScreen.Sub(pivot.Scale(v.scale()))}
}

// ToScreen maps a point in the field to the screen.
func (v *View) ToScreen(point physics.Vec) physics.Vec { return v.lens().Apply(point) }

func (v *View) boxToScreen(box physics.Box) physics.Box {
	return physics.Box{Min: v.ToScreen(box.Min), Max: v.ToScreen(box.Max)}
}

// worldCamera returns the camera for the backdrop. The field gets the shake on top of it. With
// reduced motion, confuse and chaos keep their colours and stand still.
func (v *View) worldCamera() render.Camera {
	switch {
	case v.spoiledBy(powerup.Confuse):
		return render.Camera{Flipped: !v.gui.ReducedMotion, Look: render.Inverted}
	case v.spoiledBy(powerup.Chaos) && v.gui.ReducedMotion:
		return render.Camera{Look: render.Outlined}
	case v.spoiledBy(powerup.Chaos):
		sin, cos := math.Sincos(chaosTurn * v.Clock)
		return render.Camera{Offset: physics.V(sin, cos).Scale(chaosRadius * v.circling), Look: render.Outlined}
	}
	return render.Camera{}
}
