package physics

import "math"

// Arena is all that a ball can hit.
type Arena struct {
	// Bounds are the walls round the field.
	Bounds Box
	Grid   *Grid
	// Obstacle is one more box, if it has a width. It stands still during a flight.
	Obstacle Box
	// Paddle is where the paddle is when a flight begins, and PaddleSpeed how fast it moves to the
	// right. It needs a ball's height of free room above it and below it.
	Paddle      Box
	PaddleSpeed float64
}

const (
	// stride is the longest distance that is searched at once. It keeps the searched area small.
	stride = 32
	// pinchGap is the least room between paddle and wall in which a ball still bounces to and fro.
	pinchGap = 1
	// mostBounces ends a flight early in a gap so tight that the ball would rattle without end.
	mostBounces = 1024
)

// Mover carries a ball through an arena from one contact to the next, in order of time:
//
//	flight.Begin(ball, arena, seconds)
//	for flight.Advance() {
//		// look at flight.Contacts, and break some bricks
//		flight.Bounce()
//	}
//
// A Flight can be used again, and then allocates nothing.
type Mover struct {
	// Ball is the ball at this moment. Its velocity may be changed after a Bounce.
	Ball Ball
	// Arena has the paddle where it is at this moment.
	Arena Arena
	// Contacts are all that the ball touches at this moment, in a fixed order.
	Contacts []Contact
	// Left is how many seconds remain.
	Left    float64
	bounces int
	// shoved is -1 or 1 while that side of the paddle pushes the ball along, and otherwise 0.
	shoved float64
}

// Begin starts a flight that lasts the given time.
func (f *Mover) Begin(ball Ball, arena Arena, seconds float64) {
	*f = Mover{Ball: ball, Arena: arena, Left: seconds, Contacts: f.Contacts[:0]}
}

// Advance moves the ball up to its next contact, and returns false if time ran out first.
func (f *Mover) Advance() bool {
	for f.Left > 0 && f.bounces < mostBounces {
		velocity, seconds := f.nextStretch()
		seconds = f.findContacts(velocity, seconds)
		f.Ball.Pos = f.Ball.Pos.Add(velocity.Scale(seconds))
		f.Arena.Paddle = f.Arena.Paddle.Move(Vec{X: f.Arena.PaddleSpeed}.Scale(seconds))
		f.Left -= seconds
		if len(f.Contacts) > 0 {
			f.bounces++
			return true
		}
	}
	return false
}

// nextStretch returns how the ball moves from here, and for how long at most.
func (f *Mover) nextStretch() (velocity Vec, seconds float64) {
	velocity = f.Ball.Vel
	seconds = f.Left
	if f.shoved != 0 {
		// A paddle that outruns the ball takes it along until it slips off the top or bottom.
		ball := f.Ball.Box()
		paddle := f.Arena.Paddle
		_, slips := slab(paddle.Min.Y-ball.Max.Y, paddle.Max.Y-ball.Min.Y, velocity.Y)
		if slips > 0 && f.shoved*(f.Arena.PaddleSpeed-velocity.X) > 0 {
			velocity.X = f.Arena.PaddleSpeed
			seconds = min(seconds, slips+skin/math.Abs(velocity.Y))
		} else {
			f.shoved = 0
		}
	}
	return velocity, min(seconds, stride/(math.Abs(velocity.X)+math.Abs(velocity.Y)))
}

// Bounce turns the ball away from all the contacts that do not yield. Only signs change, so the
// speed stays exact, and two bricks that are hit on their seam turn the ball just once.
func (f *Mover) Bounce() {
	for _, contact := range f.Contacts {
		if contact.Yields {
			continue
		}
		normal := contact.Normal
		if normal.Y != 0 {
			f.Ball.Vel.Y = math.Copysign(f.Ball.Vel.Y, normal.Y)
		}
		if normal.X != 0 {
			f.Ball.Vel.X = math.Copysign(f.Ball.Vel.X, normal.X)
		}
		switch {
		case contact.Surface == Paddle:
			f.shoved = normal.X
		case normal.X != 0 && f.Ball.Box().Move(Vec{X: normal.X}.Scale(pinchGap)).Overlaps(f.Arena.Paddle):
			f.Ball.SqueezeOut(f.Arena.Paddle)
			f.shoved = 0
		}
	}
}
