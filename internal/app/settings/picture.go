package settings

import (
	"fmt"
	"image"
	"slices"

	"breakout/internal/app"
	"breakout/internal/lang"
	"breakout/internal/render"
	"breakout/internal/store"
	"breakout/internal/ui"
)

func picture(application *app.App) app.Screen {
	width := func(s *store.Settings) *int { return &s.Width }
	height := func(s *store.Settings) *int { return &s.Height }
	return rows(
		application,
		"Picture",
		toggle(application, "Full screen", "", func(s *store.Settings) *bool { return &s.Fullscreen }),
		windowSize(application),
		steps(application, "Window width", width, 640, 800, 960, 1024, 1280, 1366, 1600, 1920, 2560, 3840),
		steps(application, "Window height", height, 360, 480, 540, 600, 720, 768, 900, 1080, 1440, 2160),
		toggle(
			application,
			"Smooth motion",
			"Keeps in step with the display (vsync), so that the picture does not tear",
			func(s *store.Settings) *bool { return &s.VSync },
		),
		frameRate(application),
		rendererChoice(application),
	)
}

// usualSizes are those of common displays, from the narrowest.
var usualSizes = []image.Point{
	{640, 360}, {800, 600}, {960, 540}, {1024, 768}, {1280, 720}, {1366, 768}, {1600, 900}, {1920, 1080},
	{2560, 1440}, {3840, 2160},
}

func windowSize(application *app.App) ui.Item {
	adjust := func(step int) {
		narrower := func(size image.Point, width int) int { return size.X - width }
		at, exact := slices.BinarySearchFunc(usualSizes, application.Settings().Width, narrower)
		if exact || step < 0 {
			at += step
		}
		size := usualSizes[min(max(at, 0), len(usualSizes)-1)]
		application.Change(func(s *store.Settings) {
			s.Width = size.X
			s.Height = size.Y
		})
	}
	return ui.Item{Label: "Window size", Adjust: adjust, Value: func() string {
		return fmt.Sprintf("%d × %d", application.Settings().Width, application.Settings().Height)
	}}
}

func frameRate(application *app.App) ui.Item {
	frameCap := func(s *store.Settings) *int { return &s.FrameCap }
	item := steps(application, "Frames a second", frameCap, 0, 30, 60, 90, 120, 144, 240)
	item.Hint = "Fewer frames save the battery"
	number := item.Value
	item.Value = func() string {
		if application.Settings().FrameCap == 0 {
			return lang.Text("Match the display")
		}
		return number()
	}
	return item
}

var rendererLabels = map[string]lang.Message{
	render.Automatic: "Automatic",
	render.GPU:       "Graphics card",
	render.Software:  "Processor",
}

// rendererChoice also says what is in use, as some desktops cannot give what is asked for.
func rendererChoice(application *app.App) ui.Item {
	item := ui.Item{
		Label: "Graphics",
		Hint:  "The graphics card is in use. A change counts from the next start",
		Value: func() string { return lang.Text(rendererLabels[application.Settings().Renderer]) },
		Adjust: func(step int) {
			application.Change(func(s *store.Settings) { s.Renderer = ui.Cycle(store.Renderers, s.Renderer, step) })
		},
	}
	if application.UI.Canvas.Driver() == render.Software {
		item.Hint = "The processor is in use. A change counts from the next start"
	}
	return item
}
