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

// shotSpeed is in field units a second.
const shotSpeed = 420

// fireGuns fires each gun whose button is held.
func (g *Game) fireGuns() {
	for number, in := range g.inputs[:g.Seats()] {
		seat := g.Seat(number)
		paddle := seat.Paddle
		*seat.reload = max(*seat.reload-1, 0)
		held := in.Fire || in.Assists&game.AutoFire != 0
		if !held || *seat.reload > 0 || !seat.Stats.Gun || paddle.Vanished() {
			continue
		}
		velocity := physics.V(0, shotSpeed*paddle.Facing())
		g.Shots = append(g.Shots, Shot{ID: g.newID(), Pos: paddle.Ahead(ShotSize.Y), Vel: velocity, Owner: number})
		*seat.reload = reloadTicks
		g.happen(game.Event{Kind: ShotFired, Pos: paddle.Ahead(ShotSize.Y)})
	}
}

func (g *Game) moveShots() {
	for i := 0; i < len(g.Shots); {
		fliesOn := g.flyShot(&g.Shots[i])
		if fliesOn {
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
	g.actFor(shot.Owner)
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
