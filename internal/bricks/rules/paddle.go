package rules

import (
	"math"

	"breakout/internal/game"
	"breakout/internal/physics"
)

// The paddle's place and height, in field units.
const (
	PaddleTop    = 540
	PaddleHeight = 20
)

// paddleSpeed is how fast keys or a fully tilted stick move the paddle, in field units a second.
const paddleSpeed = 760

// A direction is written as a slant: the share of the ball's speed that goes to the right.
const (
	// flattest is 16 degrees off the horizontal. Bounces only change signs, so no ball gets flatter.
	flattest = 0.96
	// curvedSlant is what the very end of a curved paddle gives: 58 degrees off the vertical.
	curvedSlant = 0.85
	// wingPull is how much of the way to the flattest direction an outer third turns the ball.
	wingPull = 0.45
)

// Box returns the paddle's hit box.
func (p Paddle) Box() physics.Box {
	return physics.BoxAt(physics.V(p.X, PaddleTop+PaddleHeight/2), physics.V(p.Width, PaddleHeight))
}

// Within returns the nearest place to x at which the paddle fits between the walls.
func (p Paddle) Within(x float64) float64 { return insideWalls(x, p.Width) }

func insideWalls(x, width float64) float64 {
	half := float64(width / 2)
	return physics.Clamp(x, half, Field.Max.X-half)
}

// movePaddle obeys the input, and returns the arena as it was at the start of the tick.
func (g *Game) movePaddle(in game.Input) physics.Arena {
	from := g.Paddle.Box()
	x := g.Paddle.X + float64(in.Move.Axis()*(paddleSpeed*tickSeconds))
	if in.Pointing {
		x = in.X.Float()
	}
	x = g.Paddle.Within(x)
	if g.Stats.Frozen {
		x = g.Paddle.X
	}
	wasGone := g.Vanished()
	g.Paddle.Still++
	if x != g.Paddle.X || !g.Stats.Ghost {
		g.Paddle.Still = 0
	}
	g.Paddle.X, g.Paddle.Speed = x, float64((x-g.Paddle.X)*Hz)
	if g.Vanished() {
		from = nowhere
	} else if wasGone {
		g.makeWayFor(from)
	}
	g.paddles[0] = physics.Slider{Box: from, Speed: g.Paddle.Speed}
	arena := g.arena()
	arena.Paddles = g.paddles[:]
	return arena
}

// Vanished reports whether the paddle is a ghost that has kept still for too long.
func (g *Game) Vanished() bool { return g.Paddle.Still >= Hz/5 }

// makeWayFor moves any ball out of a paddle that has come to be where it is.
func (g *Game) makeWayFor(paddle physics.Box) {
	for i := range g.Balls {
		if ball := &g.Balls[i]; ball.Box().Overlaps(paddle) {
			ball.SqueezeOut(paddle)
		}
	}
}

// Rebound returns the velocity of a ball that landed offset units right of the paddle's centre.
func (g *Game) Rebound(velocity physics.Vec, offset float64) physics.Vec {
	speed := g.ballSpeed()
	if g.Mode.CurvedPaddle {
		return upward(float64(curvedSlant*physics.Clamp(2*offset/g.Paddle.Width, -1, 1)), speed)
	}
	if math.Abs(offset) <= g.Paddle.Width/6 {
		return physics.V(velocity.X, -math.Abs(velocity.Y))
	}
	slant := velocity.X / speed
	return upward(slant+float64((math.Copysign(flattest, offset)-slant)*wingPull), speed)
}

// upward returns a velocity that rises with the given slant.
func upward(slant, speed float64) physics.Vec {
	return physics.V(slant, -math.Sqrt(1-float64(slant*slant))).Scale(speed)
}

// touchPaddle acts on a contact that physics has already bounced the ball from.
func (g *Game) touchPaddle(ball *Ball, normal, arrival physics.Vec, paddle physics.Box) {
	offset := ball.Pos.X - paddle.Center().X
	ball.Away = 0
	ball.Squeezed = 0
	switch {
	case normal.Y < 0 && g.Stats.Sticky:
		g.happenAt(BallStuck, ball)
		g.endTrip()
		ball.Hold = Stuck
		ball.Offset = offset
		g.carry(ball)
		return
	// A falling ball is still saved by the upper half of the paddle's side.
	case arrival.Y > 0 && ball.Pos.Y < paddle.Center().Y:
		ball.Vel = g.Rebound(ball.Vel, offset)
		g.endTrip()
		g.afterReturn(ball, offset)
	// Only a heart sends a ball up from below. Knocking it back down would waste the second
	// chance, so the paddle scoops it onto its top.
	case normal.Y > 0:
		ball.Pos.Y = PaddleTop - float64(ball.Size/2)
		ball.Vel = arrival
	case ball.Vel == arrival:
		return
	}
	g.happenAt(PaddleHit, ball)
}

// carry puts a held ball in its place on the paddle.
func (g *Game) carry(ball *Ball) {
	ball.Pos = physics.V(insideWalls(g.Paddle.X+ball.Offset, ball.Size), PaddleTop-float64(ball.Size/2))
	ball.Vel = physics.Vec{}
}

func (g *Game) launch(ball *Ball) {
	if ball.Hold == Serving && len(g.Balls) == 1 {
		g.afterServe(ball)
	}
	ball.Vel = g.launchVelocity(*ball, &g.Rand)
	ball.Hold = Flying
	ball.Offset = 0
	g.happenAt(BallLaunched, ball)
}

func (g *Game) launchVelocity(ball Ball, rand *game.Rand) physics.Vec {
	if ball.Hold == Serving {
		return upward(float64(rand.Sign()*rand.Between(0.25, 0.5)), g.ballSpeed())
	}
	return g.Rebound(physics.V(0, g.ballSpeed()), ball.Offset)
}

// fullWidth returns how wide the paddle is when a life begins.
func (g *Game) fullWidth() float64 {
	return g.Mode.PaddleWidth + float64(g.Perks.ExtraWidth.N+min(g.Run.Stop.Caught/coinsAUnit, g.Perks.CoinWidth.N))
}

func (g *Game) resizePaddle(change float64) {
	g.Paddle.Width = physics.Clamp(g.Paddle.Width+change, g.Mode.LeastWidth, g.Mode.MostWidth)
	g.Paddle.X = g.Paddle.Within(g.Paddle.X)
	g.makeWayFor(g.Paddle.Box())
	for i := 0; i < len(g.Balls) && change < 0; i++ {
		half := float64(g.Paddle.Width / 2)
		g.Balls[i].Offset = physics.Clamp(g.Balls[i].Offset, -half, half)
	}
}
