package rules

import (
	"math"

	"breakout/internal/bricks/level"
	"breakout/internal/physics"
)

// Path says where a ball is going.
type Path struct {
	End PathEnd
	// Ball is the ball as it arrives, Seconds from now.
	Ball    physics.Ball
	Seconds float64
	// If the path ends at a brick, that is Brick, with its middle at Target. A boss is an empty brick.
	Brick  level.Brick
	Target physics.Vec
	// HurtsBoss is set if the path ends where the boss itself can be hurt.
	HurtsBoss bool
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
	f := g.beginTrial(ball, seconds)
	for f.Advance() {
		for _, contact := range f.Contacts {
			if g.surfaceOf(contact) == physics.Floor {
				return Path{End: AtPaddleHeight, Ball: f.Ball, Seconds: seconds - f.Left}
			}
			if contact.Surface == physics.Cell &&
				(g.Bricks[contact.Cell].MustClear() || g.yields(g.Bricks[contact.Cell])) {
				return Path{
					End:     AtBrick,
					Ball:    f.Ball,
					Seconds: seconds - f.Left,
					Brick:   g.Bricks[contact.Cell],
					Target:  g.CellBox(contact.Cell).Center(),
				}
			}
			if contact.Surface == physics.Obstacle || contact.Surface == physics.Part && g.worthHitting(contact) {
				return Path{
					End:       AtBrick,
					Ball:      f.Ball,
					Seconds:   seconds - f.Left,
					Target:    g.Boss.Box().Center(),
					HurtsBoss: g.Boss.Fight.Parts[contact.Cell].Role != Breakable,
				}
			}
		}
		f.Bounce()
	}
	return Path{End: OutOfTime, Ball: f.Ball, Seconds: seconds}
}

// beginTrial starts a make-believe flight, in a field that ends at the paddle's height.
func (g *Game) beginTrial(ball physics.Ball, seconds float64) *physics.Mover {
	arena := g.arena()
	arena.Bounds.Max.Y = g.Paddle.Face()
	if g.Mode.IsVersus {
		arena.Bounds.Min.Y = g.Pair.Paddle.Face()
	}
	g.trial.Begin(ball, arena, seconds)
	return &g.trial
}

// Preview fills path with the corners of a ball's way up to the first brick, as many as it has
// room for. It goes on off the paddle if that is where the ball will land.
func (g *Game) Preview(ball Ball, path []physics.Vec) []physics.Vec {
	const seconds = 4
	if rand := g.Rand; ball.Hold != Flying {
		ball.Vel = g.launchVelocity(ball, &rand)
	}
	path = append(path[:0], ball.Pos)
	for f := g.beginTrial(ball.Ball, seconds); len(path) < cap(path) && f.Advance(); {
		f.Bounce()
		path = append(path, f.Ball.Pos)
		paddle := g.PaddleOf(g.nearestSeat(f.Ball.Pos))
		offset := f.Ball.Pos.X - paddle.X
		surface := g.surfaceOf(f.Contacts[len(f.Contacts)-1])
		if surface == physics.Cell || surface == physics.Obstacle || surface == physics.Part ||
			surface == physics.Floor && 2*math.Abs(offset) > paddle.Width+ball.Size {
			break
		}
		if surface == physics.Floor {
			f.Ball.Vel = g.Rebound(paddle, f.Ball.Vel, offset)
		}
	}
	return path
}
