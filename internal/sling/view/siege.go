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
	for i, piece := range v.stage.Cast {
		if piece.Role == level.Platform {
			v.drawRock(piece, v.bodies[i].now)
		}
	}
	v.land.DrawGround(v.canvas, v.lens().Apply(physics.V(0, v.stage.Field.Y)), v.camera.scale/80)
	v.drawTrail()
	v.drawThrone()
	// Faces go over blocks, which hide neither ears nor tails.
	for _, faces := range [...]bool{false, true} {
		for i, piece := range v.stage.Cast {
			l := v.art.looks[piece.Kind]
			if v.bodies[i].present && piece.Role != level.Platform && l.whole != nil && (l.pupils != nil) == faces {
				v.drawBody(i, between)
			}
		}
	}
	v.drawSlingshot()
	v.drawCabbage(between)
	v.drawAim()
	v.drawLostBird()
}

// drawRock builds a platform of stones that are each about as large as their drawing.
func (v *View) drawRock(piece level.Piece, at pose) {
	const mostStones = 40
	sprite := v.art.looks[level.Rock].whole
	facing := rigid.Direction(at.angle)
	drawn := sprite.Size().Scale(1.0 / artScale)
	count := physics.V(physics.Clamp(math.Round(piece.Size.X/drawn.X), 1, mostStones),
		physics.Clamp(math.Round(piece.Size.Y/drawn.Y), 1, mostStones))
	stone := physics.V(piece.Size.X/count.X, piece.Size.Y/count.Y)
	style := render.Style{Angle: at.angle, Scale: physics.V((stone.X+0.03)/drawn.X, (stone.Y+0.03)/drawn.Y)}
	for row := 0.5; row < count.Y; row++ {
		for column := 0.5; column < count.X; column++ {
			v.draw(sprite, at.pos.Add(rigid.Turn(physics.V(column*stone.X, row*stone.Y).Sub(piece.Size.Scale(0.5)),
				facing)), style)
		}
	}
}

func (v *View) drawBody(i int, between float64) {
	const winceSeconds = 0.5
	b := &v.bodies[i]
	piece := v.stage.Cast[i]
	at := pose{b.before.pos.Lerp(b.now.pos, between), b.before.angle + (b.now.angle-b.before.angle)*between}
	f := figure{kind: piece.Kind, pose: at, wincing: v.Clock-b.struck < winceSeconds, offset: float64(i)}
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
		f.swell = 0.02 * v.gui.Sway(v.Clock+f.offset, 3)
	default:
	}
	if piece.Role == level.King {
		v.drawKing(f)
	} else {
		v.drawFigure(f)
	}
}

// birdPlace returns where everybody is looking.
func (v *View) birdPlace() physics.Vec {
	if bird := v.bodies[v.game.Turn.Bird]; bird.present {
		return bird.now.pos
	}
	return v.game.Pouch()
}

// figure is a thing as it is to be drawn.
type figure struct {
	kind *level.Kind
	pose
	// wear is how many thirds of its life are gone, and swell how much larger than life it is.
	wear  int
	swell float64
	// gaze is the direction in which it looks. offset keeps several from blinking together.
	gaze              physics.Vec
	offset            float64
	wincing, grinning bool
}

func (v *View) drawFigure(f figure) {
	const blinkEvery, blinkSeconds, gazeShare = 3.7, 0.14, 0.028
	l := v.art.looks[f.kind]
	style := render.Style{Angle: f.angle, Scale: physics.V(1+f.swell, 1+f.swell)}
	v.draw(l.whole, f.pos, style)
	switch {
	case l.pupils == nil:
	case f.wincing:
		v.draw(l.wince, f.pos, style)
	case math.Mod(v.Clock+1.3*f.offset+1, blinkEvery) < blinkSeconds:
		v.draw(l.blink, f.pos, style)
	default:
		v.draw(l.pupils, f.pos.Add(f.gaze.Scale(gazeShare*f.kind.Extent.X)), style)
	}
	if f.wear > 0 && l.worn[0] != nil {
		v.draw(l.worn[min(f.wear, 2)-1], f.pos, style)
	}
	if f.grinning && !f.wincing {
		v.draw(l.grin, f.pos, style)
	}
}

// drawLostBird points at a bird that has left the top of the screen.
func (v *View) drawLostBird() {
	place := v.lens().Apply(v.birdPlace())
	if place.Y < 0 {
		v.canvas.Draw(v.art.own("arrow-up"), physics.V(place.X, 96), render.Style{})
	}
}
