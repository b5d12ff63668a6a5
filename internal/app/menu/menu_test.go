package menu_test

import (
	"fmt"
	"testing"

	"breakout/internal/app"
	"breakout/internal/input"
	"breakout/internal/input/inputtest"
	"breakout/internal/input/keymap"
	"breakout/internal/store"
)

// A controller makes the same tour in a real window, in cmd/breakout.
func TestEveryMenuWorksWithOneDeviceAlone(t *testing.T) {
	for _, device := range []input.Device{input.Keyboard, input.Mouse, input.Touch} {
		r := newRig(t, t.TempDir())
		r.Device = device
		r.Tour()
	}
}

func TestAnyKeySkipsTheLoadingScreensLastMoment(t *testing.T) {
	patient, hasty := newRig(t, t.TempDir()), newRig(t, t.TempDir())
	hasty.Type(inputtest.Key(20))
	hasty.wait(0.3)
	patient.wait(0.3)
	if patient.Has("Play") || !hasty.Has("Play") {
		t.Error("a key made no difference")
	}
	patient.wait(1)
	if !patient.Has("Play") {
		t.Error("it lasts more than a moment")
	}
}

func TestReturningPlayerPlaysInThreePresses(t *testing.T) {
	for _, saved := range []bool{true, false} {
		folder := t.TempDir()
		first := newRig(t, folder)
		first.Until("the main menu", func() bool { return first.Has("Play") })
		first.Choose("Play > Sign up > A > Done > Done > Bricks")
		first.Choose("Daily")
		if saved {
			first.Choose("New game")
		}
		first.App.Close()

		r := newRig(t, folder)
		r.Until("the main menu", func() bool { return r.Has("Play") })
		for range 3 {
			r.Press(keymap.Confirm)
		}
		if r.App.Profile.Name != "A" || r.game().LevelSet.Mode.Name != "daily" || r.screen().Resumed != saved {
			t.Errorf("%s is in %s, resumed: %v", r.App.Profile.Name, r.game().LevelSet.Mode.Name, r.screen().Resumed)
		}
	}
}

func TestLockedProfileAsksAndGuestIsAtHand(t *testing.T) {
	r := newRig(t, t.TempDir())
	account, _ := r.App.Home.SignUp("Ann", "a")
	r.App.Home.Remember(account)
	r.Until("the main menu", func() bool { return r.Has("Play") })
	r.Choose("Play > b > Done")
	if r.Has("Bricks") {
		t.Error("a wrong password got in")
	}
	r.Choose("Play as Guest")
	if !r.Has("Bricks") || r.App.Profile.ID != "guest" {
		t.Errorf("playing as %s", r.App.Profile.Name)
	}
}

func TestEveryProfileCanBeReached(t *testing.T) {
	r := newRig(t, t.TempDir())
	for n := range 13 {
		_, _ = r.App.Home.SignUp(fmt.Sprintf("名前 %02d", n), "")
	}
	r.Until("the main menu", func() bool { return r.Has("Play") })
	r.Choose("Play > More > More > 名前 12")
	if r.App.Profile.Name != "名前 12" {
		t.Errorf("playing as %s", r.App.Profile.Name)
	}
}

func TestRemappingAKey(t *testing.T) {
	r := playing(t, "classic", nil)
	r.Press(keymap.Pause)
	r.Choose("Settings > Controls > A")
	r.Type(inputtest.P)
	r.wait(0)
	keys := r.App.Profile.Settings.Keys
	if fmt.Sprint(keys[keymap.Left], keys[keymap.Pause]) != "[Left P] [Escape]" {
		t.Fatalf("the keys are %v", keys)
	}
	r.Choose("D")
	r.wait(6)
	if !r.Has("D") {
		t.Error("waiting did not leave the key as it was")
	}
	r.Choose("D")
	r.Type(inputtest.Escape)
	r.wait(0)
	if !r.Has("D") {
		t.Error("Esc did not leave the key as it was")
	}
	r.Choose("Back > Back > Resume")
	r.wait(2)
	r.Press(keymap.Pause)
	if r.game().Paddle.X >= 400 || r.Has("Resume") {
		t.Error("P does not move the paddle")
	}
}

func TestOverridesAreNeverSavedAndYieldToTheMenu(t *testing.T) {
	application := newRig(t, t.TempDir()).App
	application.Overrides = app.Overrides{Width: 640, Mute: true}
	application.Change(func(s *store.Settings) { s.Music = 50 })
	own, now := application.Profile.Settings, application.Settings()
	if own.Width != 1280 || !own.Sound || now.Width != 640 || now.Sound || now.Music != 50 {
		t.Errorf("saved %+v, in force %+v", own, now)
	}
	application.Change(func(s *store.Settings) { s.Sound, s.Width = true, 800 })
	if now := application.Settings(); now.Width != 800 || !now.Sound {
		t.Errorf("in force %+v", now)
	}
}
