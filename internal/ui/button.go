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
	row.Min.X = row.Max.X - min(0.6*row.Size().X, 290)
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
	const margin = 46
	canvas := gui.Canvas
	sprite := "button"
	box := item.Box
	font := Heading
	if focused {
		sprite = "button-focus"
	}
	canvas.NineSlice(gui.Art.Sprite(sprite), box, render.Style{})
	at := box.Center().Sub(physics.V(0, 1))
	if focused {
		canvas.Draw(gui.Art.Sprite("pointer"), physics.V(box.Min.X+26+3*sway, at.Y), render.Style{})
	}
	font.MaxWidth = box.Size().X - 2*margin
	if item.Icon != nil {
		canvas.Draw(item.Icon, physics.V(box.Max.X-34, at.Y), render.Style{})
		font.MaxWidth -= 20
	}
	if item.On != nil || item.Value != nil {
		font.Size = 24
		font.Align = render.Left
		at.X = box.Min.X + margin
	}
	canvas.Text(item.Label, at, font)
	if item.On != nil {
		drawSwitch(gui, item.On(), physics.V(box.Max.X-54, at.Y))
	} else if item.Value != nil {
		drawValue(gui, item.Value(), valueBox(item).Move(physics.V(0, -1)))
	}
}

func drawSwitch(gui *Context, on bool, at physics.Vec) {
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
	gui.Key(item.Box, focused)
	if item.Icon != nil {
		gui.Canvas.Draw(item.Icon, item.Box.Center(), render.Style{})
		return
	}
	gui.Canvas.Text(item.Label, item.Box.Center(), render.Font{Size: 22, Bold: true, MaxWidth: item.Box.Size().X - 12})
}

// Key draws a key cap or a row of a list. With the focus, it is larger and has a bright rim.
func (gui *Context) Key(box physics.Box, focused bool) {
	if focused {
		gui.Canvas.NineSlice(gui.Art.Sprite("key-focus"), box.Grow(physics.V(3, 3)), render.Style{})
	} else {
		gui.Canvas.NineSlice(gui.Art.Sprite("key"), box, render.Style{})
	}
}
