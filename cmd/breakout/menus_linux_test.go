package main

import (
	"context"
	"iter"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/spf13/cobra"
	"github.com/veandco/go-sdl2/sdl"

	"breakout/internal/app"
	"breakout/internal/app/apptest"
	"breakout/internal/app/menu"
	"breakout/internal/game"
	"breakout/internal/input"
	"breakout/internal/input/inputtest"
)

func gold(r, g, b int) bool { return r > 220 && g > 130 && b < 130 }

// focusAt looks for the gold pointer of a focused button whose left edge is at x.
func focusAt(x, y int) func(picture) bool {
	return func(p picture) bool { return p.count(y, x+12, x+40, gold) > 5 && p.count(y, x+42, x+56, gold) == 0 }
}

func mainMenuShown(p picture) bool { return focusAt(480, 349)(p) && p.count(146, 780, 940, orange) > 5 }

func keyboardShown(p picture) bool { r, g, b := p.at(310, 216); return max(r, g, b) < 45 }

func cardShown(p picture) bool {
	return p.count(400, 30, 42, gold) > 0 && !keyboardShown(p) && p.count(400, 417, 429, gold) > 0
}

// press waits for a screen, then presses keys on it.
func (d *desktop) press(what string, shown func(picture) bool, keys string) {
	d.t.Helper()
	d.waitFor(what, shown)
	d.xdotool(keys)
}

func (d *desktop) saved(name string) game.Result {
	d.t.Helper()
	paths, _ := filepath.Glob(d.path("home/profiles/*/saves/" + name))
	if len(paths) != 1 {
		d.t.Fatalf("the saves are %v", paths)
	}
	return jsonLines[game.Result](d.t, succeed(d.t, "", "replay", "--verify", "--json", paths[0]))[0]
}

func TestSignUpQuitLogInAndResume(t *testing.T) {
	d := newDesktop(t)
	d.start()
	d.press("the main menu", mainMenuShown, "key Return")
	d.press("the profiles", focusAt(440, 299), "key Down")
	d.press("Sign up in focus", focusAt(440, 377), "key Return")
	d.press("the keyboard", keyboardShown, "key --delay 250 A d a Return p w Return p w Return")
	d.press("the games", cardShown, "key Return")
	d.press("the play menu", focusAt(860, 211), "key Return")
	d.press("the paddle", paddleAt(640), "key space sleep 0.3 key space sleep 0.5 key p")
	d.waitFor("the pause", paused)
	d.terminate()
	left := d.saved("bricks-campaign.replay")

	d.start()
	d.press("the main menu", mainMenuShown, "key Return")
	d.press("the keyboard", keyboardShown, "key --delay 250 p w Return")
	d.press("the games", cardShown, "key Return")
	d.press("Resume game in focus", focusAt(860, 211), "key Return")
	d.press("the game, paused", paused, "sleep 0.5")
	// With the file gone, what is found there afterwards can only be the game that was resumed.
	paths, _ := filepath.Glob(d.path("home/profiles/*/saves/*"))
	for _, path := range paths {
		_ = os.Remove(path)
	}
	d.terminate()
	resumed := d.saved("bricks-campaign.replay")
	if resumed != left || left.Outcome != game.Unfinished || left.Ticks < 30 {
		t.Errorf("left as %+v, resumed as %+v", left, resumed)
	}
}

func TestPlayResumesItsOwnSlot(t *testing.T) {
	d := newDesktop(t)
	d.start("play", "bricks", "--resume")
	d.exitsWith(1)
	d.start("play", "bricks", "--mode", "gauntlet", "--record", "first.replay")
	d.press("the field", func(p picture) bool { return p.count(295, 240, 1040, icy) > 200 }, "key space sleep 0.2")
	d.terminate()
	d.start("play", "bricks", "--resume", "--record", "second.replay")
	d.waitFor("the game, paused", paused)
	d.terminate()
	first, second := d.recording("first.replay").Runs[0].Result, d.recording("second.replay").Runs[0].Result
	if first != second || first.Ticks == 0 {
		t.Errorf("left as %+v, resumed as %+v", first, second)
	}
}

// eachFrame is a context that takes a step whenever the main loop asks whether to go on.
type eachFrame struct {
	context.Context
	step func() (struct{}, bool)
}

func (c eachFrame) Err() error {
	if _, more := c.step(); !more {
		return context.Canceled
	}
	return nil
}

func TestControllerWalksEveryMenuInARealWindow(t *testing.T) {
	inRealWindow(t, (*apptest.Walker).Tour)
}

// inRealWindow runs the main loop in this process, with a controller plugged in, for as long as a walk takes.
func inRealWindow(t *testing.T, walk func(*apptest.Walker)) {
	runtime.LockOSThread()
	for _, setting := range append(newDesktop(t).env, "SDL_AUDIODRIVER=dummy") {
		name, value, _ := strings.Cut(setting, "=")
		t.Setenv(name, value)
	}
	sdl.SetHint(sdl.HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1")
	walker := &apptest.Walker{T: t, Device: input.Controller}
	toured := false
	step, stop := iter.Pull(func(yield func(struct{}) bool) {
		walker.Frame, walker.Pad = func() { yield(struct{}{}) }, inputtest.Plug()
		walk(walker)
		toured = true
	})
	command := &cobra.Command{}
	command.SetContext(eachFrame{t.Context(), step})
	flags := windowFlags{fps: 500, size: windowSize{X: 640, Y: 360}}
	err := flags.show(command, openHome(), func(application *app.App, openSound func()) app.Screen {
		walker.App = application
		return menu.Loading(application, openSound)
	})
	stop()
	if err != nil || !toured {
		t.Errorf("the tour was cut short: %v", err)
	}
}

func TestUnattendedMenuStopsDrawing(t *testing.T) {
	d := newDesktop(t)
	d.start()
	d.waitFor("the main menu", mainMenuShown)
	window := strings.TrimSpace(d.xdotool("search --name ^Breakout$"))
	d.xdotool("windowfocus --sync " + window + " windowfocus " +
		strings.TrimSpace(d.xdotool("search --maxdepth 0 --name .*")))
	var last string
	changed := func(p picture) bool {
		time.Sleep(300 * time.Millisecond)
		before := last
		last = string(p)
		return before != last
	}
	d.waitFor("a picture that stands still", func(p picture) bool { return !changed(p) })
	d.xdotool("windowfocus " + window)
	d.waitFor("the picture moving again", changed)
	d.terminate()
}

func TestEachLevelFileHasItsOwnSave(t *testing.T) {
	d := newDesktop(t)
	// played returns the level file of the game that some flags lead to, and what was said.
	played := func(flags ...string) (name, said string) {
		d.stderr.Reset()
		d.start(append([]string{"play", "bricks", "--record", "last.replay"}, flags...)...)
		d.waitFor("the window", func(p picture) bool {
			return p.count(360, 0, 1280, func(r, g, b int) bool { return r+g+b > 0 }) > 600
		})
		d.terminate()
		return d.recording("last.replay").Levels[0].Name, d.stderr.String()
	}
	a := tempFile(t, "a.lvl", "2")
	b := tempFile(t, "b.lvl", "3")
	c := tempFile(t, "c.lvl", "4")
	played("--levels", a)
	played("--levels", b)
	for _, step := range []struct {
		flags      []string
		want, said string
	}{
		{nil, "b.lvl", ""},
		{[]string{"--levels", a}, "a.lvl", ""},
		{[]string{"--mode", "campaign", "--difficulty", "normal"}, "a.lvl", ""},
		{[]string{"--levels", c, "--mode", "classic"}, "a.lvl", "Ignored: --levels, --mode"},
	} {
		name, said := played(append(step.flags, "--resume")...)
		if name != step.want || !strings.Contains(said, step.said) ||
			step.said == "" && strings.Contains(said, "Ignored") {
			t.Errorf("%q resumes %s, and says %q", step.flags, name, said)
		}
	}
}
