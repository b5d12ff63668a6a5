package menu_test

import (
	"os"
	"path/filepath"
	"testing"

	"breakout/internal/app"
	bricksrules "breakout/internal/bricks/rules"
	"breakout/internal/game"
	"breakout/internal/input/inputtest"
	"breakout/internal/input/keymap"
	"breakout/internal/physics"
	"breakout/internal/store"
)

func TestGameSpeedIsTheSameAtAnyFrameRate(t *testing.T) {
	r := playing(t, "classic", nil)
	for _, r.fps = range []int{30, 60, 144, 240} {
		if ticks := r.ticksIn(10); ticks < 1199 || ticks > 1200 {
			t.Errorf("%d ticks in ten seconds at %d frames a second", ticks, r.fps)
		}
	}
}

func TestPauseStopsTheGameAndCountsItBackIn(t *testing.T) {
	for name, c := range map[string]struct{ pause, resume func(*rig) }{
		"Esc":   {func(r *rig) { r.Type(inputtest.Escape) }, func(r *rig) { r.Type(inputtest.Escape) }},
		"P":     {func(r *rig) { r.Type(inputtest.P) }, func(r *rig) { r.Type(inputtest.Space) }},
		"focus": {func(r *rig) { r.Focus(false) }, func(r *rig) { r.Focus(true) }},
		"touch": {func(r *rig) { r.Tap(1192, 664) }, func(r *rig) { r.Tap(640, 307) }},
	} {
		r := playing(t, "classic", nil)
		r.wait(1)
		if r.App.Needs().PointerArea == (physics.Box{}) {
			t.Errorf("%s: the pointer is free during play", name)
		}
		c.pause(r)
		if ticks := r.ticksIn(3); ticks != 0 || r.App.Needs().PointerArea != (physics.Box{}) {
			t.Errorf("%s: %d ticks during the pause, or the pointer is held", name, ticks)
		}
		c.resume(r)
		if counting, playing := r.ticksIn(1.4), r.ticksIn(1); counting != 0 || playing < 100 ||
			r.game().Balls[0].Hold != bricksrules.Serving {
			t.Errorf("%s: %d ticks during the countdown and %d after it, with the ball %q", name, counting, playing,
				r.game().Balls[0].Hold)
		}
	}
}

func TestPauseOpensTheGuideAndStaysPaused(t *testing.T) {
	r := playing(t, "expedition", nil)
	r.Press(keymap.Pause)
	r.Choose("How to play")
	r.says("The purse")
	if !r.App.Needs().Hushed {
		t.Error("the music has come up again")
	}
	r.Choose("Back")
	if ticks := r.ticksIn(1); ticks != 0 || !r.Has("Resume") {
		t.Errorf("%d ticks after the guide", ticks)
	}
}

func TestComingBackDoesNotEndAPauseThatWasAskedFor(t *testing.T) {
	r := playing(t, "classic", nil)
	r.Press(keymap.Pause)
	r.Focus(false)
	r.wait(1)
	r.Focus(true)
	if r.ticksIn(5) != 0 {
		t.Error("the game went on")
	}
}

func TestHeldFireDoesNotLaunchTheNextLevel(t *testing.T) {
	r := playing(t, "gauntlet", func(s *store.Settings) { s.EndlessLives = true })
	r.Key(inputtest.Space, 1)
	r.Until("the second level", func() bool { r.follow(1); return r.game().Level == 2 })
	r.wait(1)
	if r.game().Balls[0].Hold != bricksrules.Serving {
		t.Errorf("the ball is %q", r.game().Balls[0].Hold)
	}
}

func TestOneKeyPlaysAgainAndTheScoreIsKeptUnmarked(t *testing.T) {
	r := playing(t, "classic", nil)
	r.lose()
	lost := r.game()
	r.App.Home.Flush()
	r.Press(keymap.Confirm)
	scores := r.App.Profile.Progress.Scores(store.Board{Game: "bricks", Mode: "classic"})
	if r.game() == lost || r.ticksIn(1) == 0 || len(scores) != 1 || scores[0].Points != lost.Score ||
		scores[0].Assisted {
		t.Errorf("after one key, the scores are %+v", scores)
	}
	tally := r.App.Profile.Progress.Tallies["bricks"]
	if tally[store.GamesBegun] != 2 || tally["ball-lost"] != 1 || tally[store.TicksPlayed] < lost.Tick {
		t.Errorf("the statistics are %v", tally)
	}
}

func TestACrashCostsLessThanTenSeconds(t *testing.T) {
	folder := t.TempDir()
	r := newRig(t, folder)
	r.Until("the main menu", func() bool { return r.Has("Play") })
	r.Choose("Play > Play as Guest > Bricks > New game")
	for range 30 {
		r.wait(1)
		r.App.Home.Flush()
		profile := app.OpenHome(folder, newGames()).Profile(store.Guest)
		saved := profile.Saved(store.Slot{Rules: bricksrules.Rules, Name: "campaign"})
		if saved == nil || r.game().Tick-saved.Game.Status().Tick > 5*bricksrules.Hz {
			t.Fatalf("at tick %d the disk has %v", r.game().Tick, saved)
		}
	}
}

func TestSlowerGame(t *testing.T) {
	r := playing(t, "classic", func(s *store.Settings) { s.Speed = 50 })
	if ticks := r.ticksIn(10); ticks < 599 || ticks > 600 || r.screen().Recorder.Assists() != game.Slowed {
		t.Errorf("%d ticks in ten seconds", ticks)
	}
}

func TestAutoFireAndEndlessLivesPlayByThemselves(t *testing.T) {
	r := playing(t, "classic", func(s *store.Settings) { s.AutoFire, s.EndlessLives = true, true })
	r.Until("the game ends", func() bool { return r.Has("Play again") })
	if r.game().Outcome != game.Won {
		t.Errorf("the game is %s", r.game().Outcome)
	}
}

func TestRewindGoesBackTenSecondsAtMost(t *testing.T) {
	for _, allowed := range []bool{true, false} {
		r := playing(t, "classic", func(s *store.Settings) { s.Rewind = allowed })
		r.wait(30)
		r.Key(inputtest.R, 1)
		ticks := r.ticksIn(8)
		if allowed != (ticks == -1200) || allowed != (r.screen().Recorder.Assists() == game.Rewound) {
			t.Errorf("allowed: %v; holding the key made %d ticks", allowed, ticks)
		}
	}
}

func TestRewindUndoesALossAndKeepsTheCleanScoreAndOneMore(t *testing.T) {
	r := playing(t, "classic", func(s *store.Settings) { s.Rewind = true })
	r.lose()
	for range 3 {
		r.Key(inputtest.R, 1)
		r.wait(0.2)
		r.Key(inputtest.R, 0)
		if r.game().Outcome != game.Unfinished {
			t.Fatalf("the game is %s", r.game().Outcome)
		}
		r.Press(keymap.Pause)
		r.Choose("Quit to menu > Resume game > Resume")
		r.lose()
	}
	if scores := r.App.Profile.Progress.Tables[0].Scores; len(scores) != 2 || scores[0].Assisted == scores[1].Assisted {
		t.Errorf("the scores are %+v", scores)
	}
}

func TestWheelTakesTheWarp(t *testing.T) {
	r := playing(t, "campaign", nil)
	r.game().Progress.Warp = true
	r.wait(0.1)
	r.Wheel = -1
	r.wait(0.1)
	if r.game().Level != 2 || r.game().Tally.Warps != 1 {
		t.Errorf("it is at level %d after %d warps", r.game().Level, r.game().Tally.Warps)
	}
}

func TestQuittingWaitsForAScoreThatIsNotSaved(t *testing.T) {
	folder := t.TempDir()
	r := newRig(t, folder)
	r.App.Profile.Choose("bricks", "classic")
	r.Until("the main menu", func() bool { return r.Has("Play") })
	r.Choose("Play > Play as Guest > Bricks > New game")
	r.App.Home.Flush()
	progress := filepath.Join(folder, "profiles/guest/progress.json")
	_ = os.Remove(progress)
	_ = os.Mkdir(progress, 0o700)
	r.lose()
	r.App.Screens.Quit()
	if r.App.Finished() || !r.Has("Quit anyway") {
		t.Fatal("the program ends unasked")
	}
	_ = os.Remove(progress)
	r.Choose("Try now")
	r.frame()
	if !r.App.Finished() || len(app.OpenHome(folder, newGames()).Profile(store.Guest).Progress.Tables) != 1 {
		t.Error("it stays open, or the score is lost")
	}
}
