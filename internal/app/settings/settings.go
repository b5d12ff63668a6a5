// Package settings holds the settings screens, which open from the menus and from a paused game.
package settings

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"breakout/internal/app"
	"breakout/internal/lang"
	"breakout/internal/physics"
	"breakout/internal/store"
	"breakout/internal/ui"
)

// Settings is the page that leads to the others.
func Settings(application *app.App) app.Screen {
	return app.NewPage(application, "Settings", func(p *app.Page) {
		p.Menu.Column(physics.V(app.Middle, 200), physics.V(620, 56),
			p.Link("Picture", "picture", picture), p.Link("Sound", "sound-on", sound),
			p.Link("Controls", "edit", controls), p.Link("Assists", "assist", assists),
			languageChoice(application),
			toggle(application, "Mini-games", "One after every fourth level of a level set",
				func(s *store.Settings) *bool { return &s.MiniGames }))
	})
}

func rows(application *app.App, title lang.Message, items ...ui.Item) app.Screen {
	return app.NewPage(application, title, func(p *app.Page) {
		p.Menu.Column(physics.V(app.Middle, 380-33*float64(len(items))), app.RowSize, items...)
	})
}

func sound(application *app.App) app.Screen {
	return rows(application, "Sound",
		toggle(application, "Sound", "", func(s *store.Settings) *bool { return &s.Sound }),
		percent(application, "Music", func(s *store.Settings) *int { return &s.Music }, store.VolumeRange, 5),
		percent(application, "Effects", func(s *store.Settings) *int { return &s.Effects }, store.VolumeRange, 5))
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

func toggle(application *app.App, label, hint lang.Message, f field[bool]) ui.Item {
	return ui.Item{
		Label: label, Hint: hint, On: func() bool { return f.of(application) },
		Choose: func() { application.Change(func(s *store.Settings) { *f(s) = !*f(s) }) },
	}
}

// steps makes a row that moves through rising choices. The value may lie between two of them, if a
// person has edited the file.
func steps(application *app.App, label lang.Message, f field[int], choices ...int) ui.Item {
	adjust := func(step int) {
		at, exact := slices.BinarySearch(choices, f.of(application))
		if exact || step < 0 {
			at += step
		}
		if at >= 0 && at < len(choices) {
			application.Change(func(s *store.Settings) { *f(s) = choices[at] })
		}
	}
	return ui.Item{Label: label, Adjust: adjust, Value: func() string { return strconv.Itoa(f.of(application)) }}
}

// percent makes a slider.
func percent(application *app.App, label lang.Message, f field[int], r store.Range, step int) ui.Item {
	var choices []int
	for n := r.Least; n <= r.Most; n += step {
		choices = append(choices, n)
	}
	item := steps(application, label, f, choices...)
	item.Value = func() string { return fmt.Sprint(f.of(application), "%") }
	item.Slider = &ui.Slider{
		Share: func() float64 { return float64(f.of(application)-r.Least) / float64(r.Most-r.Least) },
		SlideTo: func(share float64) {
			value := choices[int(math.Round(share*float64(len(choices)-1)))]
			if value != f.of(application) {
				application.UI.Sound("ui-move")
				application.Change(func(s *store.Settings) { *f(s) = value })
			}
		},
	}
	return item
}
