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

// End is an end of the field, in versus. The zero value is the usual place of a paddle.
type End string

// The ends. The near one is at the bottom.
const (
	NearEnd End = "near"
	FarEnd  End = "far"
)

// endToFace is how far the face of a paddle is from its end of the field, in versus.
const endToFace = 38

// Face returns the y of the side that returns the ball.
func (p Paddle) Face() float64 {
	switch p.End {
	case NearEnd:
		return Field.Max.Y - endToFace
	case FarEnd:
		return endToFace
	}
	return PaddleTop
}

// Facing returns -1 for a paddle that faces up, and 1 for one that faces down.
func (p Paddle) Facing() float64 {
	if p.End == FarEnd {
		return 1
	}
	return -1
}

// Depth returns how far a y is behind the paddle's face. Before the face, it is less than 0.
func (p Paddle) Depth(y float64) float64 { return float64((p.Face() - y) * p.Facing()) }

// Ahead returns the place at a distance before the middle of the paddle's face.
func (p Paddle) Ahead(distance float64) physics.Vec {
	return physics.V(p.X, p.Face()+float64(distance*p.Facing()))
}

// Box returns the paddle's hit box.
func (p Paddle) Box() physics.Box {
	return physics.BoxAt(p.Ahead(-PaddleHeight/2), physics.V(p.Width, PaddleHeight))
}

// Vanished reports whether the paddle is a ghost that has kept still for too long.
func (p Paddle) Vanished() bool { return p.Still >= Hz/5 }

// Within returns the nearest place to x at which the paddle fits between the walls.
func (p Paddle) Within(x float64) float64 { return insideWalls(x, p.Width) }

func insideWalls(x, width float64) float64 {
	half := float64(width / 2)
	return physics.Clamp(x, half, Field.Max.X-half)
}

// movePaddles obeys the inputs. g.paddles then has each paddle as it was at the start of the tick.
func (g *Game) movePaddles() {
	for seat := range g.Seats() {
		g.paddles[seat] = g.movePaddle(g.Seat(seat), g.inputs[seat])
	}
}

func (g *Game) movePaddle(seat Seat, in game.Input) physics.Slider {
	paddle := seat.Paddle
	from := paddle.Box()
	x := paddle.Within(g.wantedX(paddle, in))
	if seat.Stats.Frozen {
		x = paddle.X
	}
	wasGone := paddle.Vanished()
	paddle.Still++
	if x != paddle.X || !seat.Stats.Ghost {
		paddle.Still = 0
	}
	paddle.Speed = float64((x - paddle.X) * Hz)
	paddle.X = x
	if paddle.Vanished() {
		from = nowhere
	} else if wasGone {
		g.makeWayFor(from)
	}
	return physics.Slider{Box: from, Speed: paddle.Speed}
}

// wantedX returns where an input takes a paddle in one tick.
func (g *Game) wantedX(paddle *Paddle, in game.Input) float64 {
	const usualStep, matchStep = paddleSpeed * tickSeconds, matchPaddleSpeed * tickSeconds
	switch {
	case g.Mode.IsVersus && in.Pointing:
		return physics.Clamp(in.X.Float(), paddle.X-matchStep, paddle.X+matchStep)
	case g.Mode.IsVersus:
		return paddle.X + float64(in.Move.Axis()*matchStep)
	case in.Pointing:
		return in.X.Float()
	}
	return paddle.X + float64(in.Move.Axis()*usualStep)
}

// makeWayFor moves any ball out of a paddle that has come to be where it is. One of two paddles has only its
// face, so a ball may be inside it.
func (g *Game) makeWayFor(paddle physics.Box) {
	for i := range g.Balls {
		ball := &g.Balls[i]
		if g.Seats() == 1 && ball.Box().Overlaps(paddle) {
			ball.SqueezeOut(paddle)
		}
	}
}

// Rebound returns the velocity of a ball that landed offset units right of a paddle's centre.
func (g *Game) Rebound(paddle *Paddle, velocity physics.Vec, offset float64) physics.Vec {
	speed := g.ballSpeed()
	if g.Mode.CurvedPaddle {
		return paddle.send(float64(curvedSlant*physics.Clamp(2*offset/paddle.Width, -1, 1)), speed)
	}
	if math.Abs(offset) <= paddle.Width/6 {
		return physics.V(velocity.X, -math.Abs(velocity.Y))
	}
	slant := velocity.X / speed
	return upward(slant+float64((math.Copysign(flattest, offset)-slant)*wingPull), speed)
}

// send returns a velocity that leaves the paddle with the given slant.
func (p Paddle) send(slant, speed float64) physics.Vec {
	velocity := upward(slant, speed)
	velocity.Y = math.Copysign(velocity.Y, p.Facing())
	return velocity
}

// upward returns a velocity that rises with the given slant.
func upward(slant, speed float64) physics.Vec {
	return physics.V(slant, -math.Sqrt(1-float64(slant*slant))).Scale(speed)
}

// touchPaddle acts on a contact that physics has already bounced the ball from. box is where the paddle is then.
func (g *Game) touchPaddle(ball *Ball, contact physics.Contact, arrival physics.Vec, box physics.Box) {
	seat := g.Seat(contact.Slider)
	paddle := seat.Paddle
	offset := ball.Pos.X - box.Center().X
	onTheFace := contact.Normal.Y*paddle.Facing() > 0
	onTheBack := contact.Normal.Y*paddle.Facing() < 0
	coming := arrival.Y*paddle.Facing() < 0
	g.takeOver(ball, contact.Slider)
	switch {
	case onTheFace && seat.Stats.Sticky:
		g.happenAt(BallStuck, ball)
		g.endTrip()
		ball.Hold = Stuck
		ball.Offset = offset
		g.carry(ball)
		return
	// A ball is still saved by the front half of the paddle's side.
	case coming && paddle.Depth(ball.Pos.Y) < PaddleHeight/2:
		ball.Vel = g.Rebound(paddle, ball.Vel, offset)
		g.endTrip()
		g.afterReturn(ball, offset)
		g.quickenRally()
	// Only a heart sends a ball up from below. Knocking it back down would waste the second
	// chance, so the paddle scoops it onto its top.
	case onTheBack:
		ball.Pos.Y = paddle.Ahead(ball.Size / 2).Y
		ball.Vel = arrival
	case ball.Vel == arrival:
		return
	}
	g.happenAt(PaddleHit, ball)
}

// takeOver makes a ball the one of the seat whose paddle it has met.
func (g *Game) takeOver(ball *Ball, seat int) {
	passed := g.IsTogether() && ball.Owner != seat
	ball.Owner = seat
	ball.Away = 0
	ball.Squeezed = 0
	g.actFor(seat)
	if passed {
		g.notePass(ball)
	}
}

// carry puts a held ball in its place on the paddle.
func (g *Game) carry(ball *Ball) {
	rest := g.PaddleOf(ball.Owner).Ahead(ball.Size / 2)
	ball.Pos = physics.V(insideWalls(rest.X+ball.Offset, ball.Size), rest.Y)
	ball.Vel = physics.Vec{}
}

func (g *Game) launch(ball *Ball) {
	g.actFor(ball.Owner)
	if g.Seats() > 1 {
		ball.Away = 0
	}
	if ball.Hold == Serving && len(g.Balls) <= g.Seats() {
		g.afterServe(ball)
	}
	ball.Vel = g.launchVelocity(*ball, &g.Rand)
	ball.Hold = Flying
	ball.Offset = 0
	g.happenAt(BallLaunched, ball)
}

func (g *Game) launchVelocity(ball Ball, rand *game.Rand) physics.Vec {
	paddle := g.PaddleOf(ball.Owner)
	if ball.Hold == Serving {
		return paddle.send(float64(rand.Sign()*rand.Between(0.25, 0.5)), g.ballSpeed())
	}
	return g.Rebound(paddle, physics.V(0, g.ballSpeed()), ball.Offset)
}

// fullWidth returns how wide the acting paddle is when a life begins.
func (g *Game) fullWidth() float64 {
	byPerks := g.Perks.ExtraWidth.N + min(g.Run.Stop.Caught/coinsAUnit, g.Perks.CoinWidth.N)
	byHandicap := int(g.Mode.PaddleWidth) * handicapWidthPercent * g.handicapOf(g.Pair.Acting) / 100
	return g.Mode.PaddleWidth + float64(byPerks+byHandicap)
}

// resizePaddle changes the width of the acting paddle.
func (g *Game) resizePaddle(change float64) {
	paddle := g.actingPaddle()
	paddle.Width = physics.Clamp(paddle.Width+change, g.Mode.LeastWidth, g.Mode.MostWidth)
	paddle.X = paddle.Within(paddle.X)
	g.makeWayFor(paddle.Box())
	half := float64(paddle.Width / 2)
	for i, ball := range g.Balls {
		if change < 0 && ball.Owner == g.Pair.Acting {
			g.Balls[i].Offset = physics.Clamp(ball.Offset, -half, half)
		}
	}
}

// forEachSeat does something with each seat as the acting one in turn.
func (g *Game) forEachSeat(do func()) {
	acting := g.Pair.Acting
	for seat := range g.Seats() {
		g.actFor(seat)
		do()
	}
	g.actFor(acting)
}
