package app

import (
	"cmp"
	"image"
	"time"

	"breakout/internal/audio"
	"breakout/internal/input"
	"breakout/internal/input/keymap"
	"breakout/internal/render"
	"breakout/internal/store"
	"breakout/internal/ui"
)

// App is all that screens have to work with. To the main loop it is the one screen there is: it
// passes each call on to the top of its stack.
type App struct {
	UI       *ui.Context
	Controls *input.Controls
	Screens  Stack
	Home     *store.Home
	// Profile is the player's. Before anybody has logged in, it is the last one used.
	Profile *store.Profile
	Games   []*GameModule
	// Overrides are settings that the command line has fixed for this run.
	Overrides Overrides
	// Log, if set, gets each notice that is shown.
	Log func(notice string)
	// Admitted is set once the player has shown that the profile is theirs.
	Admitted bool
	// PlayFile, if set, gets each file that is dropped on the window. An editor keeps those that are no replay.
	PlayFile func(path string)
	// Clock counts the seconds since the start, for idle motion.
	Clock float64
	Meter Meter
	// LastSeating has the devices of the last game for two, which they get back if they resume it.
	LastSeating input.Seating

	notices notices
	// askedToStay is set once the player has been warned of a score that is not saved.
	askedToStay bool
	// languageSetting is the one for which a language has been loaded, once hasLanguage is set.
	languageSetting string
	hasLanguage     bool
}

// Overrides stand in for settings, until the player changes those in the menu. Zero means none.
type Overrides struct {
	Width, Height, FrameCap int
	Fullscreen, Mute        bool
	Language                string
}

// Apply returns the settings with the overrides in their place.
func (o Overrides) Apply(s store.Settings) store.Settings {
	s.Width = cmp.Or(o.Width, s.Width)
	s.Height = cmp.Or(o.Height, s.Height)
	s.FrameCap = cmp.Or(o.FrameCap, s.FrameCap)
	s.Fullscreen = s.Fullscreen || o.Fullscreen
	s.Language = cmp.Or(o.Language, s.Language)
	s.Sound = s.Sound && !o.Mute
	return s
}

// Use makes a profile the player's.
func (a *App) Use(profile *store.Profile) {
	a.Profile = profile
	settings := a.Settings()
	a.useLanguage(settings.Language)
	a.Controls.Bind(settings.Keys, settings.Buttons)
	a.UI.ReducedMotion = settings.ReducedMotion
	a.UI.ShowAim = settings.AimPreview
}

// Settings returns the settings in force.
func (a *App) Settings() store.Settings { return a.Overrides.Apply(a.Profile.Settings) }

// Change changes the settings in force, and saves what the player has changed.
func (a *App) Change(change func(*store.Settings)) {
	before := a.Settings()
	after := a.Settings()
	own := a.Profile.Settings
	o := &a.Overrides
	change(&after)
	release(&after.Width, before.Width, own.Width, &o.Width)
	release(&after.Height, before.Height, own.Height, &o.Height)
	release(&after.FrameCap, before.FrameCap, own.FrameCap, &o.FrameCap)
	release(&after.Fullscreen, before.Fullscreen, own.Fullscreen, &o.Fullscreen)
	release(&after.Sound, before.Sound, own.Sound, &o.Mute)
	release(&after.Language, before.Language, own.Language, &o.Language)
	a.Profile.ChangeSettings(func(s *store.Settings) { *s = after })
	a.Use(a.Profile)
}

// release drops the override of a setting that has changed. One that has not gets the player's own
// value back, so that an override is never saved.
func release[T comparable](setting *T, before, own T, override *T) {
	var none T
	if *setting != before {
		*override = none
	} else {
		*setting = own
	}
}

// WindowOptions returns what settings ask of the window.
func WindowOptions(s store.Settings) render.WindowOptions {
	return render.WindowOptions{
		Size:       image.Pt(s.Width, s.Height),
		Fullscreen: s.Fullscreen,
		VSync:      s.VSync,
		FPS:        s.FrameCap,
		Renderer:   s.Renderer,
	}
}

// Update runs the top screen, and what goes on whichever that is.
func (a *App) Update(elapsed time.Duration) {
	a.Clock += elapsed.Seconds()
	a.Screens.shownFor += min(elapsed.Seconds(), 1.0/30)
	if a.Controls.Pressed(keymap.Fullscreen) {
		a.ToggleFullscreen()
	}
	a.Meter.On = a.Meter.On != a.Controls.Pressed(keymap.Meter)
	a.Home.Retry()
	a.collectNotices()
	a.notices.update(elapsed.Seconds(), a.Controls.Anything && !a.Needs().Busy)
	a.Screens.Top().Update(elapsed)
	if a.Controls.Dropped != "" && !a.Screens.Empty() {
		a.openDropped()
	}
	for _, screen := range a.Screens.screens {
		if owner, ok := screen.(Owner); ok && a.Controls.Quit {
			a.Controls.Quit = owner.MayClose()
		}
	}
	a.Controls.SetMode(a.Needs().Keys)
}

// ToggleFullscreen changes that setting.
func (a *App) ToggleFullscreen() {
	a.Change(func(s *store.Settings) { s.Fullscreen = !s.Fullscreen })
}

// SetVolumes sets the sound by the settings. With nobody there to hear it, the music stops.
func (a *App) SetVolumes(attended bool) {
	const hushed = 0.35
	settings := a.Settings()
	music := 0.0
	effects := 0.0
	// Squared, equal steps of a setting sound about equal.
	volume := func(percent int) float64 { return float64(percent*percent) / (100 * 100) }
	if settings.Sound && attended {
		music = volume(settings.Music)
		effects = volume(settings.Effects)
		if a.Needs().Hushed {
			music *= hushed
		}
	}
	a.UI.Speaker.SetVolume(audio.Music, music)
	a.UI.Speaker.SetVolume(audio.Effects, effects)
}

// Needs returns the top screen's wishes.
func (a *App) Needs() FrameNeeds {
	if a.Screens.Empty() {
		return FrameNeeds{}
	}
	return a.Screens.Top().Needs()
}

// CursorLock returns how the cursor is to be held, and sets the controls to match.
func (a *App) CursorLock() render.CursorLock {
	sensitivity := float64(a.Profile.Settings.Sensitivity) / 100
	reach, pivot := a.Controls.Confine(a.Needs().PointerArea, sensitivity)
	return render.CursorLock{Box: reach, Start: pivot}
}

// Draw draws the top screen, which fades in when it is new, and any notice over it.
func (a *App) Draw(between float64) {
	const fadeSeconds = 0.16
	a.Screens.Top().Draw(between)
	a.UI.Skin = nil
	a.UI.Canvas.Camera = render.Camera{}
	// A fade from full dark would be a flash for somebody who leafs quickly through the menus.
	a.UI.Veil(0.3 * (1 - ui.Progress(a.Screens.shownFor, 0, fadeSeconds)))
	a.notices.draw(a.UI, a.Needs().LowNotices)
	a.Meter.draw(a.UI)
}

// OpenHome opens the player's data in a folder, with settings for the actions of some games.
func OpenHome(folder string, games []*GameModule) *store.Home {
	return store.Open(folder, store.Controls{Actions: Actions(games), IsKey: input.IsKey})
}
