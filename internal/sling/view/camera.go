package view

import (
	"math"

	"breakout/internal/physics"
	"breakout/internal/physics/rigid"
	"breakout/internal/render"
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

// frame returns the framing that shows all from left to right, and from a y down to the ground.
func (v *View) frame(left, right, top float64) framing {
	return framing{
		(left + right) / 2,
		min(render.Width/(right-left), (groundY-headroom)/max(v.stage.Field.Y-top, 1), closestScale),
	}
}

func (v *View) wantedFraming() framing {
	if v.stage.IsFlight() {
		return framing{flight.Field.X / 2, render.Height / flight.Field.Y}
	}
	built := v.stage.Built
	rest := v.stage.Rest
	top := min(built.Min.Y, rest.Y) - 0.5
	if v.stage.IsDuel() {
		// His balloon needs the sky.
		top -= 4.5
	}
	whole := v.frame(min(rest.X-3.2, built.Min.X-1), max(built.Max.X+1.8, rest.X+12), top)
	near := v.frame(built.Min.X-3, built.Max.X+3, top-1)
	follows := !v.gui.ReducedMotion && !v.stage.IsDuel()
	looking := v.Clock-v.stageBegan < lookSeconds && v.game.Turn.Thrown == 0 && !v.LookCutShort
	if follows && (looking || v.game.Phase != rules.Aiming) {
		return v.following(whole, near)
	}
	// Zooming in keeps the slingshot where it is on the screen.
	whole.x = rest.X + (whole.x-rest.X)/v.camera.zoom
	whole.scale *= v.camera.zoom
	v.camera.pan = physics.Clamp(whole.x+v.camera.pan, 0, v.stage.Field.X) - whole.x
	whole.x += v.camera.pan
	return whole
}

// following moves in from the whole level as the bird gets nearer, and keeps the bird in the picture.
func (v *View) following(whole, near framing) framing {
	bird := rigid.Body(v.game.Turn.Bird)
	if v.game.Phase != rules.Flying || v.game.World.Removed(bird) {
		return near
	}
	x := v.game.World.Motion(bird).Pos.X
	start := v.stage.Rest.X
	share := ui.Progress(x, start+1, max(v.stage.Built.Min.X-1, start+2))
	f := framing{whole.x + (near.x-whole.x)*share, whole.scale + (near.scale-whole.scale)*share}
	if reach := 0.4 * render.Width / f.scale; v.game.Turn.Landed == 0 {
		f.x = physics.Clamp(f.x, x-reach, x+reach)
	}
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

// draw draws a sprite in the field.
func (v *View) draw(sprite *render.Sprite, place physics.Vec, style render.Style) {
	v.canvas.Zoomed(sprite, v.lens().Apply(place), v.camera.scale/artScale, style)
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
