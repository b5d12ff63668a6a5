package ui

import (
	"math"

	"breakout/internal/input"
	"breakout/internal/physics"
	"breakout/internal/render"
)

// ButtonSize is the size of a menu's button, in logical pixels.
var ButtonSize = physics.V(280, 56)

// Item is one choice in a menu.
type Item struct {
	Label string
	Box   physics.Box
	// Choose is called when the player picks it.
	Choose func()
	// Picture, if set, makes it a card with a Caption and not a plain button.
	Picture *render.Sprite
	Caption string
}

// Menu is a set of choices, of which one has the focus. Any one device can work it.
type Menu struct {
	Items []Item
	focus int
	age   float64
}

// Column returns a menu of buttons below one another, the first centred on top.
func Column(top physics.Vec, items ...Item) *Menu {
	for i := range items {
		items[i].Box = physics.BoxAt(top.Add(physics.V(0, float64(i)*(ButtonSize.Y+12))), ButtonSize)
	}
	return &Menu{Items: items}
}

// Reset puts the focus back on the first item.
func (m *Menu) Reset() { m.focus = 0 }

var directions = [...]physics.Vec{input.Left: {X: -1}, input.Right: {X: 1}, input.Up: {Y: -1}, input.Down: {Y: 1}}

// Update moves the focus by this frame's presses, and calls Choose on an item that is picked.
func (m *Menu) Update(kit *Kit, seconds float64) {
	m.age += seconds
	controls, before := kit.Controls, m.focus
	for action, direction := range directions {
		if controls.Pressed(input.Action(action)) {
			m.focus = m.neighbour(direction)
		}
	}
	chosen := controls.Pressed(input.Confirm)
	for i, item := range m.Items {
		if (controls.PointerMoved || controls.Clicked) && item.Box.Contains(controls.Pointer) {
			m.focus, chosen = i, chosen || controls.Clicked
		}
	}
	if chosen {
		kit.Sound("ui-confirm")
		controls.DropPresses()
		m.Items[m.focus].Choose()
	} else if m.focus != before {
		kit.Sound("ui-move")
	}
}

// neighbour returns the nearest item that lies wholly in a direction from the focus. If there is
// none, the focus stays.
func (m *Menu) neighbour(direction physics.Vec) int {
	from := m.Items[m.focus].Box
	best, nearest := m.focus, math.Inf(1)
	for i, item := range m.Items {
		step, reach := item.Box.Center().Sub(from.Center()), item.Box.Size().Add(from.Size()).Scale(0.5)
		ahead := step.X*direction.X + step.Y*direction.Y
		// An item that is in line beats a nearer one that is off to the side.
		distance := ahead + 3*math.Abs(step.X*direction.Y+step.Y*direction.X)
		if ahead >= math.Abs(reach.X*direction.X+reach.Y*direction.Y) && distance < nearest {
			best, nearest = i, distance
		}
	}
	return best
}

// Draw draws the menu. The focus shows by a pointer or a ring, and not by colour alone.
func (m *Menu) Draw(kit *Kit) {
	for i, item := range m.Items {
		if item.Picture != nil {
			drawCard(kit, item, i == m.focus)
		} else {
			drawButton(kit, item, i == m.focus, m.age)
		}
	}
}

func drawButton(kit *Kit, item Item, focused bool, age float64) {
	sprite, center := "button", item.Box.Center().Sub(physics.V(0, 1))
	if focused {
		sprite = "button-focus"
	}
	kit.Canvas.NineSlice(kit.Art.Sprite(sprite), item.Box, render.Style{})
	kit.Canvas.Text(item.Label, center, Heading)
	if focused {
		kit.Canvas.Draw(kit.Art.Sprite("pointer"), physics.V(item.Box.Min.X+30+3*math.Sin(6*age), center.Y), render.Style{})
	}
}

func drawCard(kit *Kit, item Item, focused bool) {
	const margin = 14
	box, heading, caption := item.Box, Heading, Body
	caption.Color = Mist
	if focused {
		box, heading.Color = box.Move(physics.V(0, -6)), Gold
	}
	kit.Panel(box, 0)
	height, x := item.Picture.Size().Y, box.Center().X
	kit.Canvas.Draw(item.Picture, physics.V(x, box.Min.Y+margin+height/2), render.Style{})
	kit.Canvas.Text(item.Label, physics.V(x, box.Min.Y+margin+height+28), heading)
	kit.Canvas.Text(item.Caption, physics.V(x, box.Min.Y+margin+height+58), caption)
	if focused {
		kit.Canvas.Frame(kit.Art.Sprite("focus-ring"), box.Grow(physics.V(6, 6)), render.Style{})
	}
}
