package menu_test

import (
	"testing"

	"breakout/internal/invaders/arcade"

	"breakout/internal/game"
	"breakout/internal/input/inputtest"
	"breakout/internal/input/keymap"
	invadersrules "breakout/internal/invaders/rules"
	"breakout/internal/store"
)

func atInvaders(t *testing.T, folder string) *rig {
	r := newRig(t, folder)
	r.App.Home.Remember(store.Guest)
	r.Until("the main menu", func() bool { return r.Has("Play") })
	r.Choose("Play > Invaders")
	return r
}

func (r *rig) invaders() *invadersrules.Game { return r.screen().Recorder.Game.(*invadersrules.Game) }

func TestAttractModeTakesACoinForEachPlayer(t *testing.T) {
	r := atInvaders(t, t.TempDir())
	r.Choose("Attract mode > 1 player")
	r.wait(12)
	r.Choose("Insert coin > 2 players")
	if !r.Has("Insert coin") || r.credits() != 1 {
		t.Fatalf("a game began unpaid, or there are %d credits", r.credits())
	}
	for range 2 {
		r.Type(inputtest.C)
		r.wait(0)
	}
	r.Choose("2 players > Start")
	if r.invaders().PlayerCount != 2 || r.credits() != 1 {
		t.Fatalf("%d players, and %d credits left", r.invaders().PlayerCount, r.credits())
	}
	for range 120 {
		r.Type(inputtest.C)
		r.wait(0)
	}
	if r.credits() != 99 {
		t.Errorf("%d credits", r.credits())
	}
}

func TestInvadersResumesAndKeepsItsHiScoreAndTopTen(t *testing.T) {
	folder := t.TempDir()
	r := atInvaders(t, folder)
	r.App.Change(func(s *store.Settings) { s.AutoFire, s.Rewind = true, true })
	r.Choose("New game")
	r.Key(inputtest.Right, 1)
	r.Until("a score", func() bool { return r.invaders().Status().Score >= 30 })
	r.Key(inputtest.R, 1)
	before := r.invaders().Tick
	r.wait(0.1)
	left := r.screen().Recorder.Result()
	r.App.Close()
	if left.Ticks >= before {
		t.Errorf("rewinding went from tick %d to %d", before, left.Ticks)
	}

	r = atInvaders(t, folder)
	r.Choose("Resume game")
	if r.screen().Recorder.Result() != left || r.App.Profile.Progress.Best["invaders"] < 30 || r.credits() != 0 {
		t.Fatalf("resumed as %+v with a hi-score of %d, want %+v", r.screen().Recorder.Result(),
			r.App.Profile.Progress.Best["invaders"], left)
	}
	r.Press(keymap.Confirm)
	r.Until("the end", func() bool { return r.invaders().Outcome == game.Lost })
	scores := r.App.Profile.Progress.Scores(store.Board{Game: "invaders", Mode: invadersrules.OnePlayer})
	if len(scores) != 1 || !scores[0].Assisted {
		t.Errorf("the scores are %+v", scores)
	}
	r.Until("the attract mode", func() bool { return r.Has("Insert coin") })
}

func TestRightWinsWhenBothAreHeld(t *testing.T) {
	r := atInvaders(t, t.TempDir())
	r.Choose("New game")
	r.Key(inputtest.Right, 1)
	r.Key(inputtest.Left, 1)
	r.wait(3)
	if r.invaders().Cannon.X < 60 {
		t.Errorf("the cannon is at %d", r.invaders().Cannon.X)
	}
}

func (r *rig) credits() int { return r.App.Games[1].Extension.(*arcade.Machine).Credits }
