package view

import (
	"math"

	"breakout/internal/physics"
	"breakout/internal/physics/rigid"
	"breakout/internal/render"
	"breakout/internal/sling/level"
	"breakout/internal/sling/rules"
	"breakout/internal/sling/rules/flight"
	"breakout/internal/ui"
)

const (
	// groundY is where the ground always is on the screen, and headroom is kept free for the figures.
	groundY, headroom = 624, 70
	// The camera's own choices stay under closestScale, in pixels a metre. The player may zoom
	// from leastZoom to mostZoom times that.
	closestScale, leastZoom, mostZoom = 88, 0.7, 2.2
	// furthestScale is as far out as the camera goes for a bird.
	furthestScale = 26
	// lookSeconds is how long a new stage is shown from close by.
	lookSeconds = 1.4
	// halfLife is how long the camera takes for half of a move.
	halfLife = 0.18
)

// framing is what the camera shows: the x in the middle of the screen, and pixels a metre.
type framing struct{ x, scale float64 }

type camera struct {
	framing
	// pan, in metres, and zoom are the player's changes to the framing.
	pan, zoom float64
}

// roomBehind returns the room behind the slingshot, for the pull and the birds that wait, in metres.
func (v *View) roomBehind() float64 {
	const least, mostShown, margin = 3.2, 5, 1.6
	birds := v.stage.Birds
	if len(birds) < 2 {
		return least
	}
	last := v.queuePlace(birds[1:], min(len(birds)-1, mostShown)-1)
	return max(v.stage.Rest.X-last.X+margin, least)
}

// frame returns the framing that shows a box, and all below it down to the ground.
func (v *View) frame(box physics.Box) framing {
	height := max(v.stage.Field.Y-box.Min.Y, 1)
	return framing{box.Center().X, min(render.Width/box.Size().X, (groundY-headroom)/height, closestScale)}
}

// stageBoxes returns the part of the field that has the whole stage, and the part that has only what is built.
func (v *View) stageBoxes() (whole, near physics.Box) {
	built := v.stage.Built
	rest := v.stage.Rest
	top := min(built.Min.Y, rest.Y) - 0.5
	if v.stage.IsDuel() {
		// His balloon needs the sky.
		top -= 4.5
	}
	whole = physics.Box{Min: physics.V(min(rest.X-v.roomBehind(), built.Min.X-1), top)}
	whole.Max = physics.V(max(built.Max.X+1.5, rest.X+12), v.stage.Field.Y)
	if v.stage.IsDuel() {
		whole.Max.X = max(whole.Max.X, v.stage.Cast[v.stage.King].Pos.X+4.5)
	}
	near = physics.Box{Min: physics.V(built.Min.X-3, top-0.5), Max: physics.V(built.Max.X+2.5, whole.Max.Y)}
	return whole, near
}

func (v *View) wantedFraming() framing {
	if v.stage.IsFlight() {
		return framing{flight.Field.X / 2, render.Height / flight.Field.Y}
	}
	whole, near := v.stageBoxes()
	looking := v.Clock-v.stageBegan < lookSeconds && v.game.Turn.Thrown == 0 && !v.LookCutShort
	bird, airborne := v.game.Airborne()
	// Once she has laid her egg, the white bird no longer matters.
	airborne = airborne && (v.game.Turn.Ready || v.game.Bird() != level.White)
	watching := v.game.Phase == rules.Flying || v.game.Phase == rules.Judging
	// A bird that has gone past all that is built, or backwards, has missed.
	mayHit := airborne && bird.Pos.X < near.Max.X && bird.Pos.X > whole.Min.X
	switch {
	case v.gui.ReducedMotion:
	case airborne && v.stage.IsDuel():
		return v.following(bird, whole, whole)
	case v.stage.IsDuel():
	case mayHit && !v.struckSomething:
		return v.following(bird, whole, near)
	case looking || watching && v.struckSomething:
		return v.frame(near)
	}
	return v.playersFraming(v.frame(whole))
}

// playersFraming adds the player's own zoom and pan to the framing of the whole stage.
func (v *View) playersFraming(whole framing) framing {
	rest := v.stage.Rest
	// Zooming in keeps the slingshot where it is on the screen.
	whole.x = rest.X + (whole.x-rest.X)/v.camera.zoom
	whole.scale *= v.camera.zoom
	v.camera.pan = physics.Clamp(whole.x+v.camera.pan, 0, v.stage.Field.X) - whole.x
	whole.x += v.camera.pan
	return whole
}

// following moves in from the whole stage as the bird gets nearer. It keeps both the bird and what is
// built in the picture, so it zooms out for a lob.
func (v *View) following(bird rigid.Motion, whole, near physics.Box) framing {
	start := v.stage.Rest.X
	share := ui.Progress(bird.Pos.X, start+1, max(v.stage.Built.Min.X-1, start+2))
	box := physics.Box{Min: whole.Min.Lerp(near.Min, share), Max: whole.Max.Lerp(near.Max, share)}
	// It looks ahead to the top of the arc, as the camera lags.
	rising := min(bird.Vel.Y, 0)
	apex := bird.Pos.Y - rising*rising/(2*rules.Gravity)
	f := v.frame(box.With(physics.V(bird.Pos.X+1.5, apex-0.5)).With(physics.V(bird.Pos.X-1.5, apex)))
	f.scale = max(f.scale, min(furthestScale, v.frame(whole).scale))
	return f
}

func (v *View) moveCamera(seconds float64) {
	wanted := v.wantedFraming()
	c := &v.camera
	c.x = ui.Approach(c.x, wanted.x, halfLife, seconds)
	c.scale = ui.Approach(c.scale, wanted.scale, halfLife, seconds)
}

// lens maps the field to the screen.
func (v *View) lens() render.Lens {
	c := v.camera
	ground := float64(groundY)
	if v.stage.IsFlight() {
		ground = render.Height
	}
	return render.Lens{Zoom: c.scale, Shift: physics.V(render.Width/2-c.x*c.scale, ground-v.stage.Field.Y*c.scale)}
}

// artLens does the same for places in the pixels of the drawings, which particles live in.
func (v *View) artLens() render.Lens {
	lens := v.lens()
	lens.Zoom /= artScale
	return lens
}

// Drag moves the picture to the right by some logical pixels, at once, so that it sticks to a pointer.
func (v *View) Drag(pixels float64) {
	c := &v.camera
	metres := -pixels / c.scale
	c.pan += metres
	c.x = physics.Clamp(c.x+metres, 0, v.stage.Field.X)
}

// Pan has the camera look further to the right, by some metres.
func (v *View) Pan(metres float64) { v.camera.pan += metres }

// UndoPan has the camera go back to its own framing.
func (v *View) UndoPan() { v.camera.pan = 0 }

// Zoom multiplies the player's zoom, within its limits.
func (v *View) Zoom(factor float64) {
	v.camera.zoom = physics.Clamp(v.camera.zoom*factor, leastZoom, mostZoom)
}

// StepZoom zooms in by one step, or from the closest step back out.
func (v *View) StepZoom() {
	v.camera.zoom *= 1.45
	if v.camera.zoom > mostZoom {
		v.camera.zoom = 1
	}
}

// ToScreen maps a point in the field to the screen.
func (v *View) ToScreen(point physics.Vec) physics.Vec { return v.lens().Apply(point) }

// ToField maps a point on the screen into the field. From far off, the slingshot would be too small
// to aim finely, so there the pull keeps the size that it has from nearer by.
func (v *View) ToField(point physics.Vec) physics.Vec {
	const leastScale = 56
	rest := v.stage.Rest
	return rest.Add(point.Sub(v.lens().Apply(rest)).Scale(1 / math.Max(v.camera.scale, leastScale)))
}
