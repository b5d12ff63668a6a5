package bricks

import "breakout/internal/physics"

// Path says where a ball is going.
type Path struct {
	End PathEnd
	// Ball is the ball as it arrives, Seconds from now.
	Ball    physics.Ball
	Seconds float64
	// Cell is the brick's cell, if the path ends at one.
	Cell int
}

// PathEnd says why a path ends.
type PathEnd int

// The ends of a path.
const (
	OutOfTime PathEnd = iota
	AtBrick
	AtPaddleHeight
)

// Trace follows a ball off walls and solid bricks until it meets a brick to clear, or comes down
// to the paddle's height. It changes nothing in the game.
func (g *Game) Trace(ball physics.Ball, seconds float64) Path {
	arena := physics.Arena{Bounds: Field, Grid: &g.grid, Paddle: physics.BoxAt(Field.Max.Scale(2), physics.Vec{})}
	arena.Bounds.Max.Y = PaddleTop
	f := &g.trial
	f.Begin(ball, arena, seconds)
	for f.Advance() {
		for _, contact := range f.Contacts {
			if contact.Surface == physics.Floor {
				return Path{End: AtPaddleHeight, Ball: f.Ball, Seconds: seconds - f.Left}
			}
			if contact.Surface == physics.Cell && g.Bricks[contact.Cell].MustClear() {
				return Path{End: AtBrick, Ball: f.Ball, Seconds: seconds - f.Left, Cell: contact.Cell}
			}
		}
		f.Bounce()
	}
	return Path{End: OutOfTime, Ball: f.Ball, Seconds: seconds}
}
