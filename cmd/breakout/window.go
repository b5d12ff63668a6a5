package main

import (
	"errors"
	"fmt"
	"image"
	"io"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"breakout/assets"
	"breakout/cmd/breakout/mainloop"
	"breakout/internal/app"
	"breakout/internal/app/play"
	"breakout/internal/audio"
	"breakout/internal/console"
	"breakout/internal/input"
	"breakout/internal/lang/catalog"
	"breakout/internal/render"
	"breakout/internal/store"
	"breakout/internal/textfile"
	"breakout/internal/ui"
)

const programTitle = "Breakout"

// windowFlags are the flags of every command that can open a window.
type windowFlags struct {
	size             windowSize
	fps              int
	fullscreen, mute bool
	language         string
	// afterLoss, if set, writes what the command would have written, had the display not been lost.
	afterLoss func() error
}

func (f *windowFlags) addTo(command *cobra.Command) {
	command.Flags().Var(&f.size, "window", "the window's size, such as 1280x720")
	command.Flags().BoolVar(&f.fullscreen, "fullscreen", false, "fill the screen")
	command.Flags().IntVar(&f.fps, "fps", 0, "draw at most this many frames a second")
	command.Flags().BoolVar(&f.mute, "mute", false, "play no sound")
	command.Flags().StringVar(&f.language, "language", "", "show all text in the language of this `CODE`, such as de")
}

// checkLanguage refuses a --language that there is no translation for.
func (f *windowFlags) checkLanguage(languages catalog.Catalog) error {
	if f.language == "" || languages.Match(f.language) != "" {
		return nil
	}
	return usagef("there is no language %s; there is %s", textfile.Quote(f.language),
		strings.Join(languages.Codes(), ", "))
}

// wantsWindow reports whether a command, with the flags that it was given, shows a window.
func wantsWindow(command *cobra.Command) bool {
	flags := command.Flags()
	return flags.Lookup("window") != nil &&
		!slices.ContainsFunc([]string{"verify", "shot", "wav", "export"}, flags.Changed)
}

// visit is the player's data, and the profile to begin with.
type visit struct {
	home    *store.Home
	profile *store.Profile
}

// openHome opens the player's data at the profile that was used last.
func openHome() visit {
	home := app.OpenHome(store.Folder(), games)
	last, _ := home.Last()
	return visit{home, home.Profile(last)}
}

// openHomeUnasked is for a command that asks nothing, where a password would keep nobody out.
func openHomeUnasked() visit {
	v := openHome()
	if v.profile.Locked() {
		v.profile = v.home.Profile(store.Guest)
	}
	return v
}

// opening makes the first screen. That calls openSound when it is ready to wait for it.
type opening func(application *app.App, openSound func()) app.Screen

// show opens the window, and runs the main loop.
func (f *windowFlags) show(command *cobra.Command, v visit, first opening) error {
	return f.run(command, v, first, func(m *machine) error { return m.mainLoop(command.Context()) })
}

// run sets the machine up, runs a loop on it, and takes it down again.
func (f *windowFlags) run(command *cobra.Command, v visit, first opening, loop func(*machine) error) (err error) {
	warn := func(text string) { report(command.ErrOrStderr(), errors.New("breakout: "+text)) }
	defer v.home.Flush()
	// Play makes no garbage, so collecting early costs nothing, and keeps loading from swelling the heap.
	debug.SetGCPercent(25)
	if f.fps != 0 && !store.FrameCapRange.Has(f.fps) {
		return usagef("--fps must be from %d to %d", store.FrameCapRange.Least, store.FrameCapRange.Most)
	}
	err = f.checkLanguage(catalog.Catalog{Shipped: assets.Files, Folder: v.home.LanguagesFolder()})
	if err != nil {
		return err
	}
	overrides := app.Overrides{
		Language:   f.language,
		Width:      f.size.X,
		Height:     f.size.Y,
		FrameCap:   f.fps,
		Fullscreen: f.fullscreen,
		Mute:       f.mute,
	}
	var window *render.Window
	console.Hush(func() {
		window, err = render.OpenWindow(programTitle, app.WindowOptions(overrides.Apply(v.profile.Settings)),
			assets.Files)
	})
	if err != nil {
		return fmt.Errorf("breakout: %w", err)
	}
	defer window.Close()
	window.SetIcon(window.Atlas("ui").Sprite("icon"))
	controls := input.Open(window)
	defer controls.Close()

	gui := ui.NewContext(window.Canvas, &audio.Speaker{}, controls)
	application := &app.App{UI: gui, Controls: controls, Home: v.home, Games: games, Overrides: overrides, Log: warn}
	application.Use(v.profile)
	application.PlayFile = func(path string) { openDropped(application, path) }
	lastWords = func() { f.saveAfterLoss(application, command.ErrOrStderr()) }
	defer func() { lastWords = nil }()
	m := &machine{window: window, app: application}
	m.loop = mainloop.Loop{App: application, Machine: m}
	defer m.card.Close()
	defer func() {
		cause := recover()
		if cause != nil {
			err = crashed(application, cause)
		} else {
			application.Close()
		}
	}()
	application.Screens.Push(first(application, func() {
		speaker, err := m.card.Open(assets.Files)
		gui.Speaker = speaker
		application.SetVolumes(true)
		if err != nil && application.Settings().Sound {
			warn("playing without sound, as no sound device opens: " + err.Error())
		}
	}))
	return loop(m)
}

// saveAfterLoss keeps all that closing the window would have kept.
func (f *windowFlags) saveAfterLoss(application *app.App, stderr io.Writer) {
	application.Close()
	if f.afterLoss != nil {
		err := f.afterLoss()
		if err != nil {
			report(stderr, err)
		}
	}
	report(stderr, errors.New("breakout: the display is gone, so the game is saved and closed"))
}

// openDropped plays a replay, a level file or a pack that was dropped on the window.
func openDropped(application *app.App, path string) {
	if application.Profile.Locked() && !application.Admitted {
		application.Use(application.Home.Profile(store.Guest))
	}
	var err error
	if app.IsReplay(path) {
		err = watchDropped(application, path)
	} else {
		err = play.Open(application, play.GameOf(games, path), path)
	}
	if err != nil {
		application.TellOfFile(path, "“%s” cannot be played: %s", err)
	}
}

// watchDropped shows a replay, in place of any other that is being shown.
func watchDropped(application *app.App, path string) error {
	t, err := openTape(path)
	if err != nil {
		return err
	}
	_, isWatching := application.Screens.Top().(*play.Watch)
	if isWatching {
		application.Screens.Pop()
	}
	playback := play.NewPlayback(application.UI, t.module, t.playlist, t.Recording)
	application.Screens.Push(play.NewWatch(application, playback))
	return nil
}

// windowSize is the value of --window.
type windowSize image.Point

// Set reads a size such as 1280x720.
func (s *windowSize) Set(text string) error {
	width, height, _ := strings.Cut(strings.ToLower(text), "x")
	// What is no number comes out as 0, and is refused with the sizes that are too small.
	s.X, _ = strconv.Atoi(width)
	s.Y, _ = strconv.Atoi(height)
	if !store.WidthRange.Has(s.X) || !store.HeightRange.Has(s.Y) {
		return fmt.Errorf("expected WxH, from %dx%d to %dx%d", store.WidthRange.Least, store.HeightRange.Least,
			store.WidthRange.Most, store.HeightRange.Most)
	}
	return nil
}

func (s *windowSize) String() string {
	if s.X == 0 {
		return ""
	}
	return fmt.Sprintf("%dx%d", s.X, s.Y)
}

// Type names the value in the help.
func (s *windowSize) Type() string { return "WxH" }
