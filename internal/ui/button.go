package ui

import (
	"breakout/internal/physics"
	"breakout/internal/render"
)

// valueBox returns the part of a row that holds its value, between two arrows.
func valueBox(row physics.Box) physics.Box {
	row.Min.X = row.Max.X - min(0.6*row.Size().X, 290)
	row.Max.X = row.Max.X - 10
	return row
}

// stepAt returns what a click on a row with a value means: -1, 1, or 0 beside the value.
func stepAt(row physics.Box, pointer physics.Vec) int {
	switch value := valueBox(row); {
	case pointer.X < value.Min.X:
		return 0
	case pointer.X < value.Center().X:
		return -1
	}
	return 1
}

func drawButton(kit *Kit, item Item, focused bool, sway float64) {
	const margin = 46
	canvas := kit.Canvas
	sprite := "button"
	box := item.Box
	font := Heading
	if focused {
		sprite = "button-focus"
	}
	canvas.NineSlice(kit.Art.Sprite(sprite), box, render.Style{})
	at := box.Center().Sub(physics.V(0, 1))
	if focused {
		canvas.Draw(kit.Art.Sprite("pointer"), physics.V(box.Min.X+26+3*sway, at.Y), render.Style{})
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
		drawSwitch(kit, item.On(), physics.V(box.Max.X-54, at.Y))
	} else if item.Value != nil {
		drawValue(kit, item.Value(), valueBox(box).Move(physics.V(0, -1)))
	}
}

func drawSwitch(kit *Kit, on bool, at physics.Vec) {
	sprite := "toggle-off"
	if on {
		sprite = "toggle-on"
	}
	kit.Canvas.Draw(kit.Art.Sprite(sprite), at, render.Style{})
}

func drawValue(kit *Kit, text string, box physics.Box) {
	arrow := kit.Art.Sprite("arrow")
	y := box.Center().Y
	kit.Canvas.Draw(arrow, physics.V(box.Min.X+20, y), render.Style{Scale: physics.V(-1, 1)})
	kit.Canvas.Draw(arrow, physics.V(box.Max.X-20, y), render.Style{})
	kit.Canvas.Text(text, box.Center(), render.Font{Size: 24, Bold: true, Color: Gold, MaxWidth: box.Size().X - 64})
}

func drawKey(kit *Kit, item Item, focused bool) {
	kit.Key(item.Box, focused)
	if item.Icon != nil {
		kit.Canvas.Draw(item.Icon, item.Box.Center(), render.Style{})
		return
	}
	kit.Canvas.Text(item.Label, item.Box.Center(), render.Font{Size: 22, Bold: true, MaxWidth: item.Box.Size().X - 12})
}

// Key draws a key cap or a row of a list. With the focus, it is larger and has a bright rim.
func (k *Kit) Key(box physics.Box, focused bool) {
	if focused {
		k.Canvas.NineSlice(k.Art.Sprite("key-focus"), box.Grow(physics.V(3, 3)), render.Style{})
	} else {
		k.Canvas.NineSlice(k.Art.Sprite("key"), box, render.Style{})
	}
}
