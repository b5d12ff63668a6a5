package main

import (
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/spf13/cobra"
	"github.com/veandco/go-sdl2/sdl"

	"breakout/internal/app"
	"breakout/internal/app/menu"
	"breakout/internal/app/play"
	"breakout/internal/physics"
)

// driven is the program in a real window, whose frames the test runs itself, as fast as it can.
type driven struct {
	*machine
	t *testing.T
}

// withMachine opens the program in a window of a desktop of its own, with sound on.
func withMachine(t *testing.T, driver string, use func(*driven)) error {
	runtime.LockOSThread()
	for _, setting := range append(newDesktop(t).env, "SDL_AUDIODRIVER=dummy", "XDG_DATA_DIRS="+t.TempDir(),
		"SDL_RENDER_DRIVER="+driver) {
		name, value, _ := strings.Cut(setting, "=")
		t.Setenv(name, value)
	}
	sdl.SetHint(sdl.HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1")
	command := &cobra.Command{}
	command.SetErr(&strings.Builder{})
	flags := windowFlags{size: windowSize{X: 480, Y: 270}}
	return flags.run(command, openHome(), menu.Loading, func(m *machine) error {
		use(&driven{machine: m, t: t})
		return nil
	})
}

const frameTime = time.Second / 20

func (d *driven) step() {
	if d.app.Screens.Empty() {
		d.app.Screens.Push(menu.Loading(d.app, func() {}))
	}
	// An event keeps the window from resting.
	d.window.Handle(nil)
	if _, err := d.loop.Frame(frameTime); err != nil {
		d.t.Fatal(err)
	}
}

func (d *driven) begin(module *app.GameModule, mode string, level int) *play.Play {
	d.app.Screens.Push(play.SingleLevel(d.app, module, play.OwnPlaylist(module, mode), level))
	return d.app.Screens.Top().(*play.Play)
}

// post puts an event in SDL's queue, which copies more bytes than Go's types of event have.
func post[E any, P interface {
	*E
	sdl.Event
}](event E) {
	padded := struct {
		event E
		_     [64]byte
	}{event: event}
	_, _ = sdl.PushEvent(P(&padded.event))
}

func postKey(key sdl.Scancode, down bool, mod uint16) {
	event := sdl.KeyboardEvent{
		Type:   sdl.KEYUP,
		Keysym: sdl.Keysym{Scancode: key, Sym: sdl.GetKeyFromScancode(key), Mod: mod},
	}
	if down {
		event.Type, event.State = sdl.KEYDOWN, sdl.PRESSED
	}
	post(event)
}

func (d *driven) postButton(button uint8, down bool, place physics.Vec) {
	origin := d.window.ToScreen(physics.Vec{})
	point := place.Sub(origin).Scale(1 / (d.window.ToScreen(physics.V(1, 0)).X - origin.X))
	event := sdl.MouseButtonEvent{Type: sdl.MOUSEBUTTONUP, Button: button, X: int32(point.X), Y: int32(point.Y)}
	if down {
		event.Type, event.State = sdl.MOUSEBUTTONDOWN, sdl.PRESSED
	}
	post(sdl.MouseMotionEvent{Type: sdl.MOUSEMOTION, X: event.X, Y: event.Y, XRel: 1})
	post(event)
}

func (d *driven) click(place physics.Vec) {
	d.postButton(sdl.BUTTON_LEFT, true, place)
	d.postButton(sdl.BUTTON_LEFT, false, place)
}
