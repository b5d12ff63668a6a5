// Package settings holds the settings screens, which open from the menus and from a paused game.
package settings

import (
	"fmt"
	"slices"

	"breakout/internal/app"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/store"
	"breakout/internal/ui"
)

// Settings is the page that leads to the others.
func Settings(application *app.App) app.Screen {
	return app.NewPage(application, "Settings", func(p *app.Page) {
		p.Menu.Column(physics.V(app.Middle, 250), physics.V(380, 56),
			p.Link("Picture", "gear", picture), p.Link("Sound", "sound-on", sound),
			p.Link("Controls", "edit", controls), p.Link("Assists", "assist", assists),
			toggle(application, "Mini-games", "One after every fourth level of a level set",
				func(s *store.Settings) *bool { return &s.MiniGames }))
	})
}

func rows(application *app.App, title string, items ...ui.Item) app.Screen {
	return app.NewPage(application, title, func(p *app.Page) {
		p.Menu.Column(physics.V(app.Middle, 380-33*float64(len(items))), app.RowSize, items...)
	})
}

func picture(application *app.App) app.Screen {
	frameCap := steps(application, "Frame cap", "%d a second", func(s *store.Settings) *int { return &s.FrameCap }, 0,
		30, 60,
		90, 120, 144, 240)
	capped := frameCap.Value
	frameCap.Value = func() string {
		if application.Settings().FrameCap == 0 {
			return "As the display"
		}
		return capped()
	}
	return rows(application, "Picture",
		steps(application, "Window width", "%d", func(s *store.Settings) *int { return &s.Width }, 640, 800, 960, 1024,
			1280,
			1366, 1600, 1920, 2560, 3840),
		steps(application, "Window height", "%d", func(s *store.Settings) *int { return &s.Height }, 360, 480, 540,
			600, 720,
			768, 900, 1080, 1440, 2160),
		toggle(application, "Full screen", "", func(s *store.Settings) *bool { return &s.Fullscreen }),
		toggle(application, "Vsync", "Waits for the display, so that the picture does not tear",
			func(s *store.Settings) *bool { return &s.VSync }),
		frameCap, rendererChoice(application))
}

var rendererLabels = map[string]string{
	render.Automatic: "What is best",
	render.GPU:       "The GPU",
	render.Software:  "The processor",
}

// rendererChoice also says what is in use, as some desktops cannot give what is asked for.
func rendererChoice(application *app.App) ui.Item {
	inUse := "the GPU (" + application.UI.Canvas.Driver() + ")"
	if application.UI.Canvas.Driver() == render.Software {
		inUse = "the processor"
	}
	return ui.Item{
		Label: "Drawn by",
		Hint:  "In use: " + inUse + ". A change counts from the next start",
		Value: func() string { return rendererLabels[application.Settings().Renderer] },
		Adjust: func(step int) {
			application.Change(func(s *store.Settings) { s.Renderer = ui.Cycle(store.Renderers, s.Renderer, step) })
		},
	}
}

// SoundSwitch returns the item that turns all sound on and off.
func SoundSwitch(application *app.App) ui.Item {
	return toggle(application, "Sound", "", func(s *store.Settings) *bool { return &s.Sound })
}

func sound(application *app.App) app.Screen {
	return rows(application, "Sound", SoundSwitch(application),
		percent(application, "Music", func(s *store.Settings) *int { return &s.Music }, store.VolumeRange, 10),
		percent(application, "Effects", func(s *store.Settings) *int { return &s.Effects }, store.VolumeRange, 10))
}

func assists(application *app.App) app.Screen {
	speed := percent(application, "Game speed", func(s *store.Settings) *int { return &s.Speed }, store.SpeedRange, 10)
	speed.Hint = "Use any mix, at any time. A score made with an assist is marked"
	return rows(application, "Assists", speed,
		toggle(application, "Endless lives", "A lost ball, cannon or bird comes back",
			func(s *store.Settings) *bool { return &s.EndlessLives }),
		toggle(application, "Aim preview", "Dots show where the ball, the shot or the bird will go",
			func(s *store.Settings) *bool { return &s.AimPreview }),
		toggle(application, "Auto-fire", "Launches, fires and uses abilities for you",
			func(s *store.Settings) *bool { return &s.AutoFire }),
		toggle(application, "Rewind", "Hold Rewind or the middle button to go back up to ten seconds",
			func(s *store.Settings) *bool { return &s.Rewind }),
		toggle(application, "Reduced motion", "No shake, flip or circling, and fewer particles",
			func(s *store.Settings) *bool { return &s.ReducedMotion }))
}

// field picks one of the settings.
type field[T any] func(*store.Settings) *T

func (f field[T]) of(application *app.App) T {
	settings := application.Settings()
	return *f(&settings)
}

func toggle(application *app.App, label, hint string, f field[bool]) ui.Item {
	return ui.Item{
		Label: label, Hint: hint, On: func() bool { return f.of(application) },
		Choose: func() { application.Change(func(s *store.Settings) { *f(s) = !*f(s) }) },
	}
}

// steps makes a row that moves through rising choices. The value may lie between two of them, if a
// person has edited the file.
func steps(application *app.App, label, format string, f field[int], choices ...int) ui.Item {
	adjust := func(step int) {
		at, exact := slices.BinarySearch(choices, f.of(application))
		if exact || step < 0 {
			at += step
		}
		if at >= 0 && at < len(choices) {
			application.Change(func(s *store.Settings) { *f(s) = choices[at] })
		}
	}
	return ui.Item{Label: label, Adjust: adjust, Value: func() string { return fmt.Sprintf(format, f.of(application)) }}
}

func percent(application *app.App, label string, f field[int], r store.Range, step int) ui.Item {
	var choices []int
	for n := r.Least; n <= r.Most; n += step {
		choices = append(choices, n)
	}
	return steps(application, label, "%d%%", f, choices...)
}
