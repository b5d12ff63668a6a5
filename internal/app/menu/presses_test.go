package menu_test

import (
	"math"
	"testing"

	"breakout/internal/input"
	"breakout/internal/input/inputtest"
	"breakout/internal/input/keymap"
	"breakout/internal/physics"
	"breakout/internal/sling/cutscene"
	slingrules "breakout/internal/sling/rules"
)

// inGame returns a rig in a new game, begun with the mouse.
func inGame(t *testing.T, title string) *rig {
	r := newRig(t, t.TempDir())
	r.Device = input.Mouse
	r.Until("the main menu", func() bool { return r.Has("Play") })
	r.Choose("Play > Play as Guest > " + title + " > New game")
	return r
}

func TestPaddleStaysWhereItWasLeftThroughAMenu(t *testing.T) {
	for _, title := range []string{"Bricks", "Invaders"} {
		for _, path := range []string{"Resume", "Settings > Back > Resume", "Quit to menu > Resume game > Resume"} {
			r := inGame(t, title)
			paddleX := func() float64 {
				return r.screen().View().(interface{ RestingPointer(int) physics.Vec }).RestingPointer(0).X
			}
			r.MoveMouse(480, 600)
			r.wait(5)
			left := paddleX()
			r.Press(keymap.Pause)
			r.MoveMouse(700, 340)
			r.Choose(path)
			r.wait(2)
			cursor := r.App.CursorLock().Start
			if math.Abs(left-480) > 3 || paddleX() != left || cursor.X != left {
				t.Errorf("%s, %s: left at %v, it is at %v with the cursor at %v", title, path, left, paddleX(),
					cursor.X)
			}
		}
	}
}

func TestPauseCancelsAPullAndKeepsTheBird(t *testing.T) {
	for name, c := range map[string]struct{ pause, resume func(*rig) }{
		"the pause": {func(r *rig) { r.Press(keymap.Pause) }, func(r *rig) { r.Choose("Resume") }},
		"the focus": {func(r *rig) { r.Focus(false) }, func(r *rig) { r.Focus(true) }},
		"a quit": {
			func(r *rig) { r.Press(keymap.Pause) }, func(r *rig) { r.Choose("Quit to menu > Resume game > Resume") },
		},
	} {
		r := inGame(t, "Sling")
		r.skipCutscene()
		from := r.slingshot()
		to := from.Add(physics.V(-100, 58))
		r.HoldMouse(from)
		r.MoveMouse(int32(to.X), int32(to.Y))
		r.wait(0.2)
		if r.sling().Sling.Grip != slingrules.ByPointer {
			t.Fatal("the bird is not pulled")
		}
		c.pause(r)
		r.wait(0.2)
		r.ReleaseMouse(to)
		r.MoveMouse(640, 340)
		c.resume(r)
		r.wait(3)
		if g := r.sling(); g.Turn.Thrown != 0 || g.Sling != slingrules.FirstAim() {
			t.Errorf("after %s, %d birds are thrown and the slingshot is %+v", name, g.Turn.Thrown, g.Sling)
		}
		r.DragMouse(from, to)
		r.wait(0.1)
		if r.sling().Turn.Thrown != 1 {
			t.Errorf("after %s, the bird cannot be thrown", name)
		}
	}
}

// tapFire taps three times a second.
func (r *rig) tapFire(seconds float64) {
	for range int(3 * seconds) {
		r.Press(keymap.Fire)
		r.wait(0.32)
	}
}

func TestGameOverWaitsUntilTheTappingHasStopped(t *testing.T) {
	for _, device := range []input.Device{input.Keyboard, input.Mouse, input.Touch} {
		r := playing(t, "classic", nil)
		r.Device = device
		first := r.screen().Recorder
		for !first.Over() {
			r.MoveMouse(1080, 600)
			r.tapFire(1)
		}
		r.tapFire(5)
		if r.screen().Recorder != first || r.Has("Play again") {
			t.Fatalf("device %d: the taps have reached the menu", device)
		}
		r.wait(1)
		r.Choose("Play again")
		if r.screen().Recorder == first {
			t.Errorf("device %d: no new game begins", device)
		}
	}
}

func TestSlingsVerdictWaitsUntilTheTappingHasStopped(t *testing.T) {
	r := inSlingsMenu(t, t.TempDir())
	r.Choose("New game")
	r.skipCutscene()
	r.tapFire(60)
	if g := r.sling(); g.Level != 1 || g.Phase != slingrules.Cleared {
		t.Fatalf("the taps have led to level %d, phase %v", g.Level, g.Phase)
	}
	r.wait(1)
	g := r.sling()
	r.tapFire(1)
	if g.Level != 2 {
		t.Error("a press after the lull does not go on")
	}
}

func TestSceneIsSkippedByAHoldOrItsOwnKeyAndNotByTaps(t *testing.T) {
	for name, c := range map[string]struct {
		act     func(*rig)
		skipped bool
	}{
		"taps of Fire":    {func(r *rig) { r.tapFire(3) }, false},
		"Enter":           {func(r *rig) { r.Type(inputtest.Enter) }, false},
		"a click":         {func(r *rig) { r.Click(640, 400) }, false},
		"an earlier hold": {func(*rig) {}, false},
		"a hold":          {func(r *rig) { r.Key(inputtest.Space, 1) }, true},
		"a held click":    {func(r *rig) { r.HoldMouse(physics.V(640, 400)) }, true},
		"Esc":             {func(r *rig) { r.Type(inputtest.Escape) }, true},
		"the button":      {func(r *rig) { r.Tap(1196, 684) }, true},
	} {
		r := inSlingsMenu(t, t.TempDir())
		r.Choose("New game")
		r.Key(inputtest.Enter, 1)
		r.wait(0.5)
		scene := r.App.Screens.Top().(*cutscene.Screen)
		c.act(r)
		r.wait(1)
		if skipped := r.App.Screens.Top() != scene; skipped != c.skipped {
			t.Errorf("%s: skipped is %v", name, skipped)
		}
		if c.skipped && r.sling().Turn.Thrown > 0 {
			t.Errorf("%s has also thrown a bird", name)
		}
	}
}

func TestLostSiegeResumesAtItsVerdictWithNoPauseOverIt(t *testing.T) {
	r := inSlingsMenu(t, t.TempDir())
	r.Choose("New game")
	r.skipCutscene()
	for r.sling().Phase != slingrules.Failed {
		from := r.slingshot()
		if r.sling().Phase == slingrules.Aiming {
			r.DragMouse(from, from.Add(physics.V(100, 0)))
			r.wait(0.1)
		}
	}
	r.Press(keymap.Pause)
	r.Choose("Quit to menu > Resume game")
	r.wait(1)
	if r.Has("Resume") || r.sling().Phase != slingrules.Failed {
		t.Fatalf("it resumes in phase %v with the menu %v", r.sling().Phase, r.screen().Choices())
	}
	r.Press(keymap.Confirm)
	r.wait(0.1)
	if r.sling().Phase != slingrules.Aiming {
		t.Errorf("the verdict leads to phase %v", r.sling().Phase)
	}
}

func TestBackFromSwitchProfileGoesBack(t *testing.T) {
	r := newRig(t, t.TempDir())
	r.Until("the main menu", func() bool { return r.Has("Play") })
	r.Choose("Play > Sign up > A > Done > Done > Switch profile")
	r.Type(inputtest.Escape)
	r.frame()
	if !r.Has("Bricks") || r.App.Profile.Name != "A" {
		t.Fatal("Esc has not led back to the games")
	}
	r.Choose("Switch profile > Play as Guest > Back")
	if !r.Has("Exit") {
		t.Fatal("the first profile's games are still open")
	}
	r.Choose("Play > Switch profile > A > Switch profile > Edit A > Delete > Delete it > Back")
	if !r.Has("Exit") {
		t.Error("a deleted profile's games are still open")
	}
}
