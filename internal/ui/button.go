package ui

import (
	"breakout/internal/physics"
	"breakout/internal/render"
)

// valueBox returns the part of a row that holds its value, between two arrows.
func valueBox(item Item) physics.Box {
	row := item.Box
	if item.Wide {
		return row
	}
	row.Min.X = row.Max.X - min(0.58*row.Size().X, 330)
	row.Max.X -= 10
	return row
}

// stepAt returns what a click on a row with a value means: -1, 1, or 0 beside the value.
func stepAt(item Item, pointer physics.Vec) int {
	value := valueBox(item)
	switch {
	case pointer.X < value.Min.X:
		return 0
	case pointer.X < value.Center().X:
		return -1
	}
	return 1
}

func drawButton(gui *Context, item Item, focused bool, sway float64) {
	const margin = 44
	canvas := gui.Canvas
	sprite := "button"
	box := item.Box
	font := Heading
	if focused {
		sprite = "button-focus"
	}
	gui.pane(sprite, box, 0)
	at := box.Center().Sub(physics.V(0, 1))
	if focused {
		canvas.Draw(gui.Art.Sprite("pointer"), physics.V(box.Min.X+26+3*sway, at.Y), render.Style{})
	}
	font.MaxWidth = box.Size().X - 2*margin
	if item.Icon != nil {
		canvas.Draw(item.Icon, physics.V(box.Max.X-34, at.Y), render.Style{})
		font.MaxWidth -= 16
	}
	if item.On != nil || item.Value != nil {
		font.Size = 24
		font.Align = render.Left
		at.X = box.Min.X + margin
	}
	switch {
	case item.On != nil:
		font.MaxWidth -= 50
		gui.Switch(item.On(), physics.V(box.Max.X-54, at.Y))
	case item.Slider != nil:
		font.MaxWidth = trackOf(item).Min.X - at.X - 20
		item.Slider.draw(gui, item)
	case item.Value != nil:
		font.MaxWidth = valueBox(item).Min.X - at.X + 6
		drawValue(gui, item.Value(), valueBox(item).Move(physics.V(0, -1)))
	}
	canvas.Text(item.Caption(), at, font)
}

// Switch draws one that is on or off.
func (gui *Context) Switch(on bool, at physics.Vec) {
	sprite := "toggle-off"
	if on {
		sprite = "toggle-on"
	}
	gui.Canvas.Draw(gui.Art.Sprite(sprite), at, render.Style{})
}

func drawValue(gui *Context, text string, box physics.Box) {
	arrow := gui.Art.Sprite("arrow")
	y := box.Center().Y
	gui.Canvas.Draw(arrow, physics.V(box.Min.X+20, y), render.Style{Scale: physics.V(-1, 1)})
	gui.Canvas.Draw(arrow, physics.V(box.Max.X-20, y), render.Style{})
	gui.Canvas.Text(text, box.Center(), render.Font{Size: 24, Bold: true, Color: Gold, MaxWidth: box.Size().X - 64})
}

func drawKey(gui *Context, item Item, focused bool) {
	const iconRoom = 38
	box := item.Box
	gui.Key(box, focused)
	if item.Icon != nil && item.IconOnly {
		gui.Canvas.Draw(item.Icon, box.Center(), render.Style{})
		return
	}
	if item.Icon != nil {
		gui.Canvas.Draw(item.Icon, physics.V(box.Min.X+28, box.Center().Y), render.Style{})
		box.Min.X += iconRoom
	}
	gui.Canvas.Text(item.Caption(), box.Center(), render.Font{Size: 22, Bold: true, MaxWidth: box.Size().X - 16})
}

// Key draws a key cap or a row of a list. With the focus, it is larger and has a bright rim.
func (gui *Context) Key(box physics.Box, focused bool) {
	if focused {
		gui.pane("key-focus", box.Grow(physics.V(3, 3)), 0)
	} else {
		gui.pane("key", box, 0)
	}
}
