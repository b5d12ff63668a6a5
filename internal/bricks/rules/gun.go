package rules

import (
	"slices"

	"breakout/internal/game"
	"breakout/internal/physics"
)

// reloadTicks is the time from one shot to the next.
const reloadTicks = 15 * Hz / 100

// ShotSize is the hit box of a shot from the gun.
var ShotSize = physics.V(8, 12)

var shotVelocity = physics.V(0, -420)

// moveShots fires the gun while the button is held, and moves what it has fired.
func (g *Game) moveShots(fire bool) {
	g.Reload = max(g.Reload-1, 0)
	if fire && g.Reload == 0 && g.Stats.Gun && !g.Vanished() {
		shot := Shot{ID: g.newID(), Pos: physics.V(g.Paddle.X, PaddleTop-ShotSize.Y), Vel: shotVelocity}
		g.Shots = append(g.Shots, shot)
		g.Reload = reloadTicks
		g.happen(game.Event{Kind: ShotFired, Pos: shot.Pos})
	}
	for i := 0; i < len(g.Shots); {
		if shot := &g.Shots[i]; g.flyShot(shot) {
			i++
		} else {
			g.Shots = slices.Delete(g.Shots, i, i+1)
		}
	}
}

// flyShot moves a shot as a small ball would, and returns false once it is spent.
func (g *Game) flyShot(shot *Shot) bool {
	f := g.beginTrial(physics.Ball{Pos: shot.Pos, Vel: shot.Vel, Size: ShotSize.X}, tickSeconds)
	spent := f.Advance()
	shot.Pos = f.Ball.Pos
	if !spent {
		return true
	}
	fliesOn := true
	for _, contact := range f.Contacts {
		goesThrough := false
		switch {
		case contact.Surface == physics.Obstacle:
			g.hitSimpleBoss(shot.Pos, shot.Vel)
		case contact.Surface == physics.Part:
			g.hitPart(contact, shot.Pos, shot.Vel)
		case contact.Surface == physics.Cell && g.Bricks[contact.Cell].MustClear():
			goesThrough = g.shootBrick(shot, contact.Cell)
		}
		fliesOn = fliesOn && goesThrough
	}
	return fliesOn
}
