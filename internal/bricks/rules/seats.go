package rules

import (
	"math"

	"breakout/internal/bricks/powerup"
	"breakout/internal/game"
	"breakout/internal/physics"
)

// This file has what the rules need wherever two play at once. together.go and match.go have the two ways
// to do that.

// MostSeats is how many may play at once.
const MostSeats = 2

// Pair is what a game for two has beside the state of a game for one.
type Pair struct {
	// These are for the second seat what the fields of the same names in State are for the first.
	Paddle   Paddle `json:"paddle"`
	Reload   int    `json:"reload,omitzero"`
	Pulling  bool   `json:"pulling,omitzero"`
	Hurrying bool   `json:"hurrying,omitzero"`

	// Acting is the seat whose ball, shot or paddle the rules have dealt with last. It gets the points and
	// the bonuses that follow.
	Acting int `json:"acting,omitzero"`
	// Picks counts the perks that have been picked.
	Picks int `json:"picks,omitzero"`
	// Points has each seat's points, and Shares what each has done in this level.
	Points [MostSeats]int   `json:"points"`
	Shares [MostSeats]Share `json:"shares"`
}

// Share is what one seat has done in a level.
type Share struct {
	Points int `json:"points"`
	Bricks int `json:"bricks"`
	Passes int `json:"passes"`
}

// Seat points to the parts of the game that belong to one seat.
type Seat struct {
	Paddle *Paddle
	// Stats has the effects on its paddle.
	Stats             *powerup.Stats
	Pulling, Hurrying *bool
	reload            *int
}

// Seats returns how many play at once.
func (g *Game) Seats() int { return g.Start.SeatCount() }

// Seat returns a seat by its number, from 0.
func (g *Game) Seat(number int) Seat {
	switch {
	case number > 0:
		return Seat{&g.Pair.Paddle, &g.seatStats[1], &g.Pair.Pulling, &g.Pair.Hurrying, &g.Pair.Reload}
	case g.Seats() > 1:
		return Seat{&g.Paddle, &g.seatStats[0], &g.Pulling, &g.Hurrying, &g.Reload}
	}
	return Seat{&g.Paddle, &g.Stats, &g.Pulling, &g.Hurrying, &g.Reload}
}

// PaddleOf returns a seat's paddle.
func (g *Game) PaddleOf(seat int) *Paddle {
	if seat > 0 {
		return &g.Pair.Paddle
	}
	return &g.Paddle
}

// actFor makes a seat the acting one.
func (g *Game) actFor(seat int) { g.Pair.Acting = seat }

func (g *Game) actingPaddle() *Paddle { return g.PaddleOf(g.Pair.Acting) }

func otherSeat(seat int) int { return 1 - seat }

// nearestSeat returns the seat whose paddle is nearest to a place.
func (g *Game) nearestSeat(place physics.Vec) int {
	if g.Seats() == 1 {
		return 0
	}
	distance := func(seat int) float64 { return g.PaddleOf(seat).Box().Center().Sub(place).Len() }
	switch {
	case distance(0) == distance(1):
		// Paddles that lie on each other share what falls.
		return g.Tick % MostSeats
	case distance(1) < distance(0):
		return 1
	}
	return 0
}

// catcherOf returns the seat that catches something, given what each paddle has swept in this tick.
func (g *Game) catcherOf(place physics.Vec, catches func(seat int) bool) (seat int, caught bool) {
	seat = g.nearestSeat(place)
	if catches(seat) {
		return seat, true
	}
	return otherSeat(seat), g.Seats() > 1 && catches(otherSeat(seat))
}

// SeatScores returns each seat's points or, in versus, its rounds.
func (g *Game) SeatScores() game.Scores {
	switch {
	case g.Mode.IsVersus:
		return game.PairScores(g.Match.Wins)
	case g.Seats() > 1:
		return game.PairScores(g.Pair.Points)
	}
	return game.Scores{}
}

// noteShare adds to what the acting seat has done.
func (g *Game) noteShare(more Share) {
	if g.Seats() == 1 {
		return
	}
	share := &g.Pair.Shares[g.Pair.Acting]
	share.Points += more.Points
	share.Bricks += more.Bricks
	share.Passes += more.Passes
	g.Pair.Points[g.Pair.Acting] += more.Points
}

// paddlesFor returns the paddles that a ball can meet in this tick, by their seats.
//
// Two paddles pass through each other, and have only their faces. So nothing can be trapped between them.
func (g *Game) paddlesFor(ball *Ball) []physics.Slider {
	if g.Seats() == 1 {
		return g.paddles[:1]
	}
	g.facingPaddles = g.paddles
	for seat, slider := range g.paddles {
		paddle := g.PaddleOf(seat)
		depth := paddle.Depth(ball.Pos.Y)
		coming := ball.Vel.Y*paddle.Facing() < 0
		if coming && depth < PaddleHeight/2 && ball.Box().Overlaps(slider.Box) {
			// As when playing alone, the front half of a paddle's side still saves a ball.
			ball.SqueezeOut(slider.Box)
		} else if !coming || depth+float64(ball.Size/2) > faceTolerance {
			g.facingPaddles[seat].Box = nowhere
		}
	}
	return g.facingPaddles[:]
}

// faceTolerance is how far a ball may be past a paddle's face and still count as before it, in field units.
const faceTolerance = 1e-6

// isNearestPaddle reports whether a paddle returns a ball. Of two that it meets at once, the nearer does.
func isNearestPaddle(mover *physics.Mover, contact physics.Contact) bool {
	distance := func(c physics.Contact) float64 {
		return math.Abs(mover.Sliders[c.Slider].Box.Center().X - mover.Ball.Pos.X)
	}
	for _, other := range mover.Contacts {
		if other.Surface != physics.Paddle || other.Slider == contact.Slider {
			continue
		}
		if distance(other) == distance(contact) {
			return contact.Slider < other.Slider
		}
		return distance(contact) < distance(other)
	}
	return true
}

// WaitTicks is how long a ball can be held back from the other player.
const WaitTicks = 3 * Hz

// launchWaitingBalls keeps one player from holding the other up.
func (g *Game) launchWaitingBalls() {
	if g.Seats() == 1 || g.MiniGame.On() || !g.Mode.IsVersus && g.Phase() != InPlay {
		return
	}
	for i := range g.Balls {
		ball := &g.Balls[i]
		if ball.Hold == Flying || ball.Hold == Stuck && !g.Mode.IsVersus {
			continue
		}
		ball.Away++
		if ball.Away >= WaitTicks {
			g.launch(ball)
		}
	}
}
