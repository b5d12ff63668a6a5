package bricks

import (
	"cmp"

	"breakout/internal/game"
	"breakout/internal/game/bricks/level"
	"breakout/internal/physics"
)

// moveBalls moves each ball for one tick, and removes those that are lost.
func (g *Game) moveBalls(arena physics.Arena, fire bool) {
	kept := g.Balls[:0]
	for i := range g.Balls {
		ball := &g.Balls[i]
		if ball.Hold != Flying {
			g.carry(ball)
			if fire || ball.Hold == Stuck && !g.Active(Sticky) {
				g.launch(ball)
			}
		} else if !g.fly(ball, arena) {
			g.emitAt(BallLost, ball)
			continue
		}
		kept = append(kept, *ball)
	}
	g.Balls = kept
}

// fly takes a ball through its contacts of this tick, and returns false if it is lost.
func (g *Game) fly(ball *Ball, arena physics.Arena) bool {
	f := &g.flight
	f.Begin(ball.Ball, arena, tickSeconds)
	for f.Advance() {
		arrival := f.Ball.Vel
		for i, contact := range f.Contacts {
			f.Contacts[i].Yields = contact.Surface == physics.Cell && g.Bricks[contact.Cell].MustClear() && g.Active(PassThrough)
		}
		f.Bounce()
		ball.Ball = f.Ball
		for _, contact := range f.Contacts {
			switch contact.Surface {
			case physics.Wall:
				g.emit(game.Event{Kind: WallHit, Pos: touchPoint(ball, contact), Dir: contact.Normal})
			case physics.Cell:
				g.strike(contact.Cell, touchPoint(ball, contact), arrival)
			case physics.Paddle:
				g.touchPaddle(ball, contact.Normal, arrival, f.Arena.Paddle)
			case physics.Floor:
				if !g.Heart {
					return false
				}
				g.Heart = false
				g.emitAt(BallRescued, ball)
			}
		}
		if ball.Hold != Flying {
			return true
		}
		f.Ball = ball.Ball
	}
	ball.Ball = f.Ball
	return true
}

func touchPoint(ball *Ball, contact physics.Contact) physics.Vec {
	return ball.Pos.Sub(contact.Normal.Scale(ball.Size / 2))
}

// strike acts on a brick that a ball has hit at a point.
func (g *Game) strike(cell int, point, velocity physics.Vec) {
	brick, box := g.Bricks[cell], g.grid.Box(cell)
	if !brick.MustClear() {
		g.emit(game.Event{Kind: SolidHit, Pos: point, Dir: velocity})
		return
	}
	g.Bricks[cell], g.grid.Filled[cell] = level.Brick{}, false
	g.mustClear--
	g.Score += brick.Points()
	g.Idle = 0
	g.emit(game.Event{
		Kind: BrickBroken, Pos: box.Center(), Size: box.Size(), Dir: velocity, Subject: Look(brick), Points: brick.Points(),
	})
	if powers := g.Course.Mode.SpecialPowers; brick.Kind == level.Special && len(powers) > 0 {
		g.gain(powers[g.Rand.Intn(len(powers))], box.Center())
	}
	if brick.Bonus != "" {
		g.drop(Power(brick.Bonus), box.Center())
	}
}

// Look names a brick's appearance: the colour of a plain brick, and the kind of any other.
func Look(brick level.Brick) string {
	if brick.Kind == level.Plain {
		return string(cmp.Or(brick.Color, level.White))
	}
	return string(brick.Kind)
}
