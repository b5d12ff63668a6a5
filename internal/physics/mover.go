package physics

import "math"

// Arena is all that a ball can hit.
type Arena struct {
	// Bounds are the walls round the field.
	Bounds Box
	Grid   *Grid
	// Paddles and Obstacles are where they are when a move begins. They differ only at a corner, which
	// on a paddle counts as its face, whether that faces up or down.
	Paddles, Obstacles []Slider
	// Blocks stand still during a move. Between two moves, Push lets them go anywhere.
	Blocks []Block
}

// Slider is a box that may slide sideways. One that does needs a ball's height of free room above
// it and below it, where a ball that it pins to a wall can get out.
type Slider struct {
	Box Box
	// Speed is how fast it moves to the right.
	Speed float64
}

const (
	// stride is the longest distance that is searched at once. It keeps the searched area small.
	stride = 32
	// pinchGap is the least room between paddle and wall in which a ball still bounces to and fro.
	pinchGap = 1
	// mostBounces ends a move early in a gap so tight that the ball would rattle without end.
	mostBounces = 1024
)

// Mover carries a ball through an arena from one contact to the next, in order of time:
//
//	mover.Begin(ball, arena, seconds)
//	for mover.Advance() {
//		// look at mover.Contacts, and break some bricks
//		mover.Bounce()
//	}
//
// A Mover can be used again, and then allocates nothing.
type Mover struct {
	// Ball is the ball at this moment. Its velocity may be changed after a Bounce.
	Ball  Ball
	arena Arena
	// Sliders are the arena's paddles and then its obstacles, where they are at this moment.
	Sliders []Slider
	// Contacts are all that the ball touches at this moment, in a fixed order.
	Contacts []Contact
	// Left is how many seconds remain.
	Left    float64
	bounces int
	// shoved is -1 or 1 while that side of a slider pushes the ball along, and otherwise 0. shover is
	// that slider.
	shoved float64
	shover int
}

// Begin starts a move that lasts the given time.
func (m *Mover) Begin(ball Ball, arena Arena, seconds float64) {
	m.Ball = ball
	m.arena = arena
	m.Left = seconds
	m.bounces = 0
	m.shoved = 0
	m.Contacts = m.Contacts[:0]
	m.Sliders = append(m.Sliders[:0], arena.Paddles...)
	if len(arena.Obstacles) > 0 {
		m.Sliders = append(m.Sliders, arena.Obstacles...)
	}
}

// Advance moves the ball up to its next contact, and returns false if time ran out first.
func (m *Mover) Advance() bool {
	for m.Left > 0 && m.bounces < mostBounces {
		velocity, seconds := m.nextStretch()
		seconds = m.findContacts(velocity, seconds)
		m.Ball.Pos = m.Ball.Pos.Add(velocity.Scale(seconds))
		for i := range m.Sliders {
			slider := &m.Sliders[i]
			slider.Box = slider.Box.Move(Vec{X: slider.Speed}.Scale(seconds))
		}
		m.Left -= seconds
		if len(m.Contacts) > 0 {
			m.bounces++
			return true
		}
	}
	return false
}

// nextStretch returns how the ball moves from here, and for how long at most.
func (m *Mover) nextStretch() (velocity Vec, seconds float64) {
	velocity = m.Ball.Vel
	seconds = m.Left
	if m.shoved != 0 {
		// A slider that outruns the ball takes it along until it slips off the top or bottom.
		ball := m.Ball.Box()
		slider := m.Sliders[m.shover]
		_, slips := slab(slider.Box.Min.Y-ball.Max.Y, slider.Box.Max.Y-ball.Min.Y, velocity.Y)
		if slips > 0 && m.shoved*(slider.Speed-velocity.X) > 0 {
			velocity.X = slider.Speed
			seconds = min(seconds, slips+skin/math.Abs(velocity.Y))
		} else {
			m.shoved = 0
		}
	}
	return velocity, min(seconds, stride/(math.Abs(velocity.X)+math.Abs(velocity.Y)))
}

// Bounce turns the ball away from all the contacts that do not yield. Only signs change, so the
// speed stays exact, and two bricks that are hit on their seam turn the ball just once.
func (m *Mover) Bounce() {
	for _, contact := range m.Contacts {
		if contact.Yields {
			continue
		}
		normal := contact.Normal
		m.Ball.headAlong(normal)
		onSlider := contact.Surface == Paddle || contact.Surface == Obstacle
		if onSlider && m.canShove(contact.Slider) {
			m.shoved = normal.X
			m.shover = contact.Slider
		} else if normal.X != 0 {
			m.escapePinch(normal.X)
		}
	}
}

func (m *Mover) isPaddle(slider int) bool { return slider < len(m.arena.Paddles) }

// canShove reports whether a slider may push the ball. An obstacle that stands still is like a wall.
func (m *Mover) canShove(slider int) bool { return m.isPaddle(slider) || m.Sliders[slider].Speed != 0 }

// escapePinch frees a ball that has bounced off a wall, in a direction, straight into a slider.
func (m *Mover) escapePinch(direction float64) {
	ahead := m.Ball.Box().Move(Vec{X: direction}.Scale(pinchGap))
	for i, slider := range m.Sliders {
		if m.canShove(i) && ahead.Overlaps(slider.Box) {
			m.Ball.SqueezeOut(slider.Box)
			m.shoved = 0
			return
		}
	}
}
