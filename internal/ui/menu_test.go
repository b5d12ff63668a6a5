package ui_test

import (
	"testing"

	"pgregory.net/rapid"

	"breakout/internal/audio"
	"breakout/internal/input/inputtest"
	"breakout/internal/physics"
	"breakout/internal/ui"
)

func TestManyPressesInOneFrameActOnlyOnTheFocusedItem(t *testing.T) {
	hands := inputtest.New(t)
	gui := &ui.Context{Speaker: &audio.Speaker{}}
	keys := []inputtest.Key{inputtest.Left, inputtest.Right, inputtest.Up, inputtest.Down, inputtest.Enter}
	rapid.Check(t, func(t *rapid.T) {
		var menu ui.Menu
		var actedOn []int
		for i := range 4 {
			item := ui.Item{Choose: func() { actedOn = append(actedOn, i) }}
			if rapid.Bool().Draw(t, "adjustable") {
				item = ui.Item{Adjust: func(int) { actedOn = append(actedOn, i) }}
			}
			menu.Add(physics.V(200+400*float64(i%2), 200+100*float64(i/2)), ui.ButtonSize, item)
		}
		for range 30 {
			hands.BeginFrame(0)
			for _, key := range rapid.SliceOfN(rapid.SampledFrom(keys), 0, 3).Draw(t, "keys") {
				hands.Type(key)
			}
			if at := rapid.IntRange(-2, 3).Draw(t, "pointed at"); at >= 0 {
				center := menu.Items[at].Box.Center()
				hands.MoveMouse(int32(center.X), int32(center.Y))
			}
			actedOn = nil
			menu.Update(gui, hands.Controls, 0)
			if len(actedOn) > 1 || len(actedOn) == 1 && actedOn[0] != menu.Focus {
				t.Fatalf("it acted on %v with the focus on %d", actedOn, menu.Focus)
			}
		}
	})
}
