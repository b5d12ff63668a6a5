package rules

import (
	"math"

	"breakout/internal/bricks/level"
	"breakout/internal/game"
	"breakout/internal/physics"
)

// moveBalls moves each ball for one tick, and removes those that are lost.
func (g *Game) moveBalls() {
	kept := g.Balls[:0]
	for i := range g.Balls {
		ball := &g.Balls[i]
		if ball.Hold != Flying {
			g.carry(ball)
			if g.inputs[ball.Owner].Fire || ball.Hold == Stuck && !g.Seat(ball.Owner).Stats.Sticky {
				g.launch(ball)
			}
		} else if !g.fly(ball) {
			g.loseBall(ball)
			if len(kept) > 0 || i < len(g.Balls)-1 {
				g.afterSpareBallLost(ball.Pos)
			}
			continue
		}
		kept = append(kept, *ball)
	}
	g.Balls = kept
}

func (g *Game) loseBall(ball *Ball) {
	g.actFor(ball.Owner)
	if g.Mode.IsVersus {
		g.scoreGoal(ball)
	} else {
		g.happenAt(BallLost, ball)
	}
}

// fly takes a ball through its contacts of this tick, and returns false if it is lost.
func (g *Game) fly(ball *Ball) bool {
	g.applyForces(ball)
	arena := g.arena()
	arena.Paddles = g.paddlesFor(ball)
	f := &g.mover
	f.Begin(ball.Ball, arena, g.flightSeconds(*ball))
	for f.Advance() {
		arrival := f.Ball.Vel
		for i, contact := range f.Contacts {
			f.Contacts[i].Yields = contact.Surface == physics.Cell && g.yieldsTo(ball, g.Bricks[contact.Cell])
		}
		f.Bounce()
		ball.Ball = f.Ball
		for _, contact := range f.Contacts {
			g.actFor(ball.Owner)
			switch g.surfaceOf(contact) {
			case physics.Wall:
				g.happen(game.Event{Kind: WallHit, Pos: touchPoint(ball, contact), Dir: contact.Normal})
				g.scatter(ball, g.Stats.Scatters)
				g.afterWall(ball, contact.Normal)
			case physics.Cell:
				wild := !contact.Yields && (g.Bricks[contact.Cell].Kind == level.Chaotic || g.Stats.Scatters)
				g.strike(ball, contact, arrival)
				g.scatter(ball, wild)
			case physics.Obstacle:
				g.hitSimpleBoss(touchPoint(ball, contact), arrival)
				g.release(ball)
			case physics.Part:
				g.ballHitsPart(ball, contact, arrival)
				g.release(ball)
			case physics.Paddle:
				if isNearestPaddle(f, contact) {
					g.touchPaddle(ball, contact, arrival, f.Sliders[contact.Slider].Box)
				}
			case physics.Floor:
				if !g.rescue(ball) {
					return false
				}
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

// surfaceOf returns what a contact is with. In versus, the top of the field is a floor too.
func (g *Game) surfaceOf(contact physics.Contact) physics.Surface {
	if g.Mode.IsVersus && contact.Surface == physics.Wall && contact.Normal.Y > 0 {
		return physics.Floor
	}
	return contact.Surface
}

// yieldsTo reports whether a ball goes through a brick.
func (g *Game) yieldsTo(ball *Ball, brick level.Brick) bool {
	return g.yields(brick) || brick.MustClear() && g.IsSharp(ball)
}

// yields reports whether the power-ups take every ball through a brick.
func (g *Game) yields(brick level.Brick) bool {
	return brick.Kind != level.Solid && g.Stats.BreaksWalls || brick.MustClear() && g.Stats.Pierces
}

// rescue reports whether a ball at the bottom bounces.
func (g *Game) rescue(ball *Ball) bool {
	hasFloor := g.Stats.Floor
	if g.Mode.IsVersus {
		hasFloor = g.Seat(defenderOf(ball.Pos)).Stats.Floor
	}
	switch {
	case hasFloor:
		g.happenAt(FloorHit, ball)
	case g.Heart:
		g.Heart = false
		g.happenAt(BallRescued, ball)
	case g.Perks.BouncePercent.Chance(&g.Rand):
		g.happenAt(FloorHit, ball)
		g.credit(g.Perks.BouncePercent, ball.Pos)
	default:
		return false
	}
	return true
}

// scatter, for a wild bounce, sends the ball any way that leads off all that it touches.
func (g *Game) scatter(ball *Ball, wild bool) {
	if !wild {
		return
	}
	ball.Vel = upward(float64(g.Rand.Sign()*g.Rand.Between(0.17, 0.94)), g.ballSpeed())
	ball.Vel.Y *= g.Rand.Sign()
	for _, contact := range g.mover.Contacts {
		if contact.Normal.X != 0 {
			ball.Vel.X = math.Copysign(ball.Vel.X, contact.Normal.X)
		}
		if contact.Normal.Y != 0 {
			ball.Vel.Y = math.Copysign(ball.Vel.Y, contact.Normal.Y)
		}
	}
}

func touchPoint(ball *Ball, contact physics.Contact) physics.Vec {
	return ball.Pos.Sub(contact.Normal.Scale(ball.Size / 2))
}

// newBall returns a ball that sits on the acting paddle.
func (g *Game) newBall() Ball {
	ball := Ball{ID: g.newID(), Hold: Serving, Owner: g.Pair.Acting}
	ball.Size = g.Perks.BallGrowth.More(g.Mode.BallSize)
	g.carry(&ball)
	return ball
}

// flyingBall returns the first ball that is not on the paddle, or nil.
func (g *Game) flyingBall() *Ball {
	for i := range g.Balls {
		if g.Balls[i].Hold == Flying {
			return &g.Balls[i]
		}
	}
	return nil
}

// ballSpeed returns how fast a ball flies now, in field units a second.
func (g *Game) ballSpeed() float64 {
	rises := float64(min(g.Level-1, g.Mode.MostRises))
	speed := g.Mode.BallSpeed + float64(rises*g.Mode.SpeedPerLevel)
	if g.Stats.TopSpeed {
		speed = g.Mode.TopSpeed
	} else if !g.Stats.StartSpeed {
		speed += g.SpeedGained
	}
	percent := g.Layout().Speed
	if percent != 0 {
		speed = speed * float64(percent) / 100
	}
	return g.slowedByPerks(speed * g.Boost * g.Stats.SpeedFactor)
}

// applyStats brings the stats up to date, and the speed of each ball with them.
func (g *Game) applyStats() {
	g.addUpStats()
	speed := g.ballSpeed()
	for i := range g.Balls {
		g.Balls[i].Vel = g.Balls[i].Vel.WithLen(speed)
	}
}
