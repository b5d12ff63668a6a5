package view

import (
	"math"

	"breakout/internal/physics"
	"breakout/internal/physics/rigid"
	"breakout/internal/render"
	"breakout/internal/sling/level"
	"breakout/internal/sling/rules"
)

// drawSiege draws a stage that has a slingshot.
func (v *View) drawSiege(between float64) {
	scroll := v.camera.x * 60
	if v.gui.ReducedMotion {
		scroll = 0
	}
	v.land.DrawDistance(v.canvas, groundY, scroll)
	v.canvas.Camera.Offset = v.Shake.Offset()
	v.DrawFixed()
	v.DrawFloor()
	v.drawTrail()
	v.drawThrone()
	v.drawLines(&v.game.World)
	// Faces go over blocks, which hide neither ears nor tails.
	for _, faces := range [...]bool{false, true} {
		for i, piece := range v.stage.Cast {
			if v.bodies[i].present && v.isFigure(piece.Kind) && (v.art.looks[piece.Kind].pupils != nil) == faces {
				v.drawBody(i, between)
			}
		}
	}
	v.drawPins(&v.game.World)
	v.drawLandingSign()
	v.drawSlingshot()
	v.drawCabbage(between)
	v.drawKingsFall()
	v.drawAim()
	v.drawLostBird()
}

// drawLandingSign points at the terrace of the palace.
func (v *View) drawLandingSign() {
	if v.stage.IsLanding() && !v.game.Arrived {
		place := v.stage.Terrace.Center().Sub(physics.V(0, 4.2+0.15*v.gui.Sway(v.Clock, 5)))
		v.draw(v.art.toys("landing"), place, render.Style{Scale: physics.V(1.4, 1.4)})
	}
}

func (v *View) drawBody(i int, between float64) {
	const winceSeconds = 0.5
	b := &v.bodies[i]
	piece := v.stage.Cast[i]
	at := pose{b.before.pos.Lerp(b.now.pos, between), b.before.angle + (b.now.angle-b.before.angle)*between}
	f := v.figureOf(piece.Kind, at, i)
	f.size = piece.Size
	f.wincing = v.Clock-b.struck < winceSeconds || v.game.Things[i].Squeezed
	if piece.Life > 0 {
		f.wear = int(3 * (1 - v.game.Things[i].Life/piece.Life))
	}
	switch piece.Role {
	case level.Bird:
		f.gaze = physics.V(1, 0)
		velocity := v.game.World.Motion(rigid.Body(i)).Vel
		if v.game.Turn.Landed == 0 {
			f.angle = math.Atan2(velocity.Y, velocity.X)
			break
		}
		f.wincing = true
		if v.game.Turn.Ready {
			// The black one swells as his fuse burns down.
			f.swell = 0.45 * math.Pow(float64(v.game.Turn.Landed)/rules.FuseTicks, 3)
		}
	case level.Pig, level.King:
		f.gaze = v.birdPlace().Sub(at.pos).WithLen(1)
		f.grinning = v.game.Phase == rules.Failed || v.Clock-v.laughed < 1.2
		f.swell = 0.02 * v.gui.Sway(v.Clock+float64(i), 3)
	case level.Platform:
		f.wincing = v.Clock-b.struck < 0.15
	default:
	}
	if piece.Role == level.King {
		v.drawKing(f)
	} else {
		v.drawFigure(f)
	}
	if piece.Role == level.Treasure {
		glint := 2 * max(v.gui.Sway(v.Clock, 2.5), 0.01)
		v.draw(v.art.toys("sparkle"), at.pos.Add(physics.V(0.15, -0.2)), render.Style{Scale: physics.V(glint, glint)})
	}
}

// figureOf returns a thing that blinks now and then. number keeps several from blinking together.
func (v *View) figureOf(kind *level.Kind, at pose, number int) figure {
	const blinkEvery, blinkSeconds = 3.7, 0.14
	blinking := math.Mod(v.Clock+1.3*float64(number)+1, blinkEvery) < blinkSeconds
	return figure{kind: kind, pose: at, size: v.stage.SizeOf(kind), number: number, blinking: blinking}
}

// birdPlace returns where everybody is looking.
func (v *View) birdPlace() physics.Vec {
	if bird := v.bodies[v.game.Turn.Bird]; bird.present {
		return bird.now.pos
	}
	return v.game.Pouch()
}

// drawLostBird points at a bird that has left the top of the screen.
func (v *View) drawLostBird() {
	place := v.lens().Apply(v.birdPlace())
	if place.Y < 0 {
		v.canvas.Draw(v.art.own("arrow-up"), physics.V(place.X, 96), render.Style{})
	}
}
