package physics

import (
	"math"
	"slices"
)

// Surface says what kind of thing a ball has touched.
type Surface int

// The surfaces. Wall is the top or a side of the bounds, and Floor their bottom.
const (
	Wall Surface = iota
	Floor
	Cell
	Paddle
	Obstacle
	// Part is a block that is not a cell.
	Part
)

// Contact is one thing that a ball touches.
type Contact struct {
	Hit
	Surface Surface
	// Cell is the number of the cell or the part, if the surface is one of those.
	Cell int
	// Slider is the index in Mover.Sliders, if the surface is a paddle or an obstacle.
	Slider int
	// Yields is set by the caller, who must also empty the cell, to let the ball fly on through it.
	Yields bool
}

func (c Contact) atCorner() bool { return c.Normal.X != 0 && c.Normal.Y != 0 }

// findContacts fills m.Contacts with the first things that the ball meets within the given time,
// and returns when it meets them. If it meets nothing, that is the time given.
func (m *Mover) findContacts(velocity Vec, seconds float64) float64 {
	m.Contacts = m.Contacts[:0]
	ball := m.Ball.Box()
	m.sweepBounds(ball, velocity, seconds)
	m.sweepGrid(ball, velocity, seconds)
	m.sweepBlocks(ball, velocity, seconds)
	for i := range m.Sliders {
		m.sweepSlider(i, ball, velocity, seconds)
	}
	if len(m.Contacts) == 0 {
		return seconds
	}
	for _, c := range m.Contacts {
		seconds = min(seconds, c.Time)
	}
	sameMoment := seconds + skin/velocity.Len()
	m.Contacts = slices.DeleteFunc(m.Contacts, func(c Contact) bool { return c.Time > sameMoment })
	// A corner that is met together with a flat side is part of that side, as at a seam.
	if slices.ContainsFunc(m.Contacts, func(c Contact) bool { return !c.atCorner() }) {
		m.Contacts = slices.DeleteFunc(m.Contacts, Contact.atCorner)
	}
	return seconds
}

func (m *Mover) sweepBounds(ball Box, velocity Vec, seconds float64) {
	reach := func(gap, speed float64, normal Vec, surface Surface) {
		if speed > 0 && gap <= speed*seconds {
			m.Contacts = append(m.Contacts, Contact{Hit: Hit{max(gap/speed, 0), normal}, Surface: surface})
		}
	}
	bounds := m.arena.Bounds
	reach(ball.Min.X-bounds.Min.X, -velocity.X, Vec{X: 1}, Wall)
	reach(bounds.Max.X-ball.Max.X, velocity.X, Vec{X: -1}, Wall)
	reach(ball.Min.Y-bounds.Min.Y, -velocity.Y, Vec{Y: 1}, Wall)
	reach(bounds.Max.Y-ball.Max.Y, velocity.Y, Vec{Y: -1}, Floor)
}

func (m *Mover) sweepGrid(ball Box, velocity Vec, seconds float64) {
	grid := m.arena.Grid
	end := ball.Move(velocity.Scale(seconds))
	top, bottom := span(min(ball.Min.Y, end.Min.Y), max(ball.Max.Y, end.Max.Y), grid.CellSize.Y, grid.Rows)
	left, right := span(min(ball.Min.X, end.Min.X), max(ball.Max.X, end.Max.X), grid.CellSize.X, grid.Columns)
	for row := top; row < bottom; row++ {
		for column := left; column < right; column++ {
			cell := row*grid.Columns + column
			if !grid.Filled[cell] {
				continue
			}
			hit, ok := Sweep(ball, velocity, grid.boxAt(column, row))
			if ok && hit.Time <= seconds {
				m.Contacts = append(m.Contacts, Contact{Hit: hit, Surface: Cell, Cell: cell})
			}
		}
	}
}

// sweepSlider works as seen from the slider, where only the ball moves.
func (m *Mover) sweepSlider(index int, ball Box, velocity Vec, seconds float64) {
	slider := &m.Sliders[index]
	gap := max(slider.Box.Min.Y-ball.Max.Y, ball.Min.Y-slider.Box.Max.Y)
	if gap > math.Abs(velocity.Y)*seconds {
		return
	}
	velocity.X -= slider.Speed
	hit, ok := Sweep(ball, velocity, slider.Box)
	if !ok || hit.Time > seconds {
		return
	}
	contact := Contact{Hit: hit, Surface: Obstacle, Slider: index}
	if m.isPaddle(index) {
		contact.Surface = Paddle
		if hit.Normal.Y != 0 {
			// The very corner counts as the face, in the player's favour.
			contact.Normal.X = 0
		}
	}
	m.Contacts = append(m.Contacts, contact)
}
