package ui

import (
	"cmp"
	"math"
	"slices"

	"breakout/internal/input"
	"breakout/internal/input/keymap"
	"breakout/internal/lang"
	"breakout/internal/physics"
	"breakout/internal/render"
)

// ButtonSize is the size of a menu's button, in logical pixels.
var ButtonSize = physics.V(320, 56)

// Item is one choice in a menu. The fields that are set decide how it looks and works.
type Item struct {
	// Label is also the item's id, by which tests find it. Text, if it is set, is shown in its place.
	Label lang.Message
	Text  string
	Box   physics.Box
	Icon  *render.Sprite
	// Hint explains it while it has the focus. HintText, if it is set, is shown in its place.
	Hint     lang.Message
	HintText string
	// Choose is called when the player picks it.
	Choose func()
	// On makes it a switch, and tells how that stands.
	On func() bool
	// Adjust makes it a value that left and right change by a step of -1 or 1. Value is its text.
	Adjust func(step int)
	Value  func() string
	// Slider, if it is set beside those, shows the value as a knob that can be dragged.
	Slider *Slider
	// Wide gives the value the whole item, which then shows no label.
	Wide bool
	// Small makes it a key cap, for a grid of many.
	Small bool
	// IconOnly leaves the label off a key cap.
	IconOnly bool
	// Paint, if set, draws it in place of a button.
	Paint func(box physics.Box, focused bool)
}

// ID names the item in every language. One that has only a text, such as a player's name, goes by that.
func (item Item) ID() string { return cmp.Or(string(item.Label), item.Text) }

// Caption returns what the item says.
func (item Item) Caption() string { return cmp.Or(item.Text, lang.Text(item.Label)) }

// Explanation returns its hint.
func (item Item) Explanation() string { return cmp.Or(item.HintText, lang.Text(item.Hint)) }

// Menu is a set of choices, of which one has the focus. Any one device can work it.
type Menu struct {
	Items []Item
	Focus int
	age   float64
	// dragging is set from a press on the slider that has the focus until the pointer is lifted.
	dragging bool
}

// Column adds items of one size below one another, the first centred on top.
func (m *Menu) Column(top, size physics.Vec, items ...Item) {
	for i, item := range items {
		item.Box = physics.BoxAt(top.Add(physics.V(0, float64(i)*(size.Y+10))), size)
		m.Items = append(m.Items, item)
	}
}

// Add adds an item, centred on a point.
func (m *Menu) Add(center, size physics.Vec, item Item) { m.Column(center, size, item) }

// FocusOn gives the focus to the item that has an id, if there is one.
func (m *Menu) FocusOn(id string) {
	at := slices.IndexFunc(m.Items, func(item Item) bool { return item.ID() == id })
	if at >= 0 {
		m.Focus = at
	}
}

// Row adds items of one size side by side, round a point.
func (m *Menu) Row(center, size physics.Vec, items ...Item) {
	for i, item := range items {
		x := (size.X + 10) * (float64(i) - float64(len(items)-1)/2)
		m.Add(center.Add(physics.V(x, 0)), size, item)
	}
}

// Focused returns the item that has the focus.
func (m *Menu) Focused() Item { return m.Items[min(m.Focus, len(m.Items)-1)] }

var directions = map[keymap.Action]physics.Vec{
	keymap.Left: {X: -1}, keymap.Right: {X: 1}, keymap.Up: {Y: -1}, keymap.Down: {Y: 1},
}

// Update moves the focus by this frame's presses, and acts on an item that is picked or adjusted.
func (m *Menu) Update(gui *Context, controls *input.Controls, seconds float64) {
	m.age += seconds
	m.Focus = min(m.Focus, len(m.Items)-1)
	before := m.Focus
	step := 0
	stepped := 0
	for _, action := range keymap.Directions {
		direction := directions[action]
		switch {
		case !controls.Pressed(action):
		case direction.X != 0 && m.Focused().Adjust != nil:
			step = int(direction.X)
			stepped = m.Focus
		default:
			m.Focus = m.neighbour(direction)
		}
	}
	if m.keepsDragging(controls) {
		return
	}
	chosen := controls.Pressed(keymap.Confirm)
	for i, item := range m.Items {
		if (controls.PointerMoved || controls.Clicked) && item.Box.Contains(controls.Pointer) {
			m.Focus = i
			chosen = chosen || controls.Clicked
		}
	}
	if m.Focus != stepped {
		// The step was meant for an item that has lost the focus since.
		step = 0
	}
	item := m.Focused()
	if item.Slider != nil && controls.Clicked {
		m.dragging = item.Slider.grab(item, controls.Pointer)
		return
	}
	if chosen && item.Choose == nil {
		chosen = false
		step = 1
		if controls.Clicked {
			step = stepAt(item, controls.Pointer)
		}
	}
	switch {
	case chosen:
		gui.Sound("ui-confirm")
		controls.DropPresses()
		item.Choose()
	case step != 0:
		gui.Sound("ui-move")
		item.Adjust(step)
	case m.Focus != before:
		gui.Sound("ui-move")
	}
}

// keepsDragging moves the knob that is held, even if the pointer has strayed from its row.
func (m *Menu) keepsDragging(controls *input.Controls) bool {
	item := m.Focused()
	m.dragging = m.dragging && item.Slider != nil && controls.PointerDown()
	if m.dragging {
		item.Slider.follow(item, controls.Pointer)
	}
	return m.dragging
}

// neighbour returns the nearest item that lies wholly in a direction from the focus. If there is
// none, the search goes round the screen and comes in from the other side.
func (m *Menu) neighbour(direction physics.Vec) int {
	const roundTheScreen = 100_000
	from := m.Items[m.Focus].Box
	best := m.Focus
	nearest := math.Inf(1)
	along := func(v physics.Vec) float64 { return v.X*direction.X + v.Y*direction.Y }
	across := func(v physics.Vec) float64 { return math.Abs(v.X*direction.Y + v.Y*direction.X) }
	for i, item := range m.Items {
		step := item.Box.Center().Sub(from.Center())
		reach := item.Box.Size().Add(from.Size()).Scale(0.5)
		ahead := along(step)
		if math.Abs(ahead) < math.Abs(along(reach)) {
			continue
		}
		if ahead < 0 {
			ahead += roundTheScreen
		}
		// An item that is in line beats a nearer one that is off to the side.
		distance := ahead + 2*max(across(step)-across(reach), 0) + across(step)/20
		if distance < nearest {
			best = i
			nearest = distance
		}
	}
	return best
}

// Draw draws the menu. The focus shows by a pointer or a ring, and not by colour alone.
func (m *Menu) Draw(gui *Context) {
	for i, item := range m.Items {
		focused := i == m.Focus
		switch {
		case item.Paint != nil:
			item.Paint(item.Box, focused)
		case item.Wide:
			gui.Key(item.Box, focused)
			drawValue(gui, item.Value(), valueBox(item))
		case item.Small:
			drawKey(gui, item, focused)
		default:
			drawButton(gui, item, focused, gui.Sway(m.age, 6))
		}
	}
}

// Cycle returns the choice that lies a step from the current one, going round at the ends.
func Cycle[T comparable](choices []T, current T, step int) T {
	return choices[(max(slices.Index(choices, current), 0)+step+len(choices))%len(choices)]
}
