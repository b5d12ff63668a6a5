package menu_test

import (
	"testing"
	"time"

	"breakout/internal/alloctest"
	"breakout/internal/app"
	"breakout/internal/app/play"
	"breakout/internal/game"
	"breakout/internal/input/inputtest"
	"breakout/internal/input/keymap"
	"breakout/internal/store"
)

// loseInTurn has the players run from the ball until the game is over.
func (r *rig) loseInTurn() {
	r.Until("the standings", func() bool {
		if r.Has("Rematch") {
			return true
		}
		if r.App.Needs().Busy {
			r.Press(keymap.Fire)
		}
		return false
	})
}

func TestAFriendsScoreStaysOutOfTheOwnersTable(t *testing.T) {
	r := newRig(t, t.TempDir())
	r.Until("the main menu", func() bool { return r.Has("Play") })
	r.Choose("Play > Play as Guest > Bricks > Players > New game > Start")
	r.loseInTurn()
	standings := game.Standings(r.screen().Recorder.Game)
	own := play.TodaysBoard(r.App.Games[0].Rules, "campaign")
	friends := own
	friends.Friends = true
	for player, board := range []store.Board{own, friends} {
		scores := r.App.Profile.Progress.Scores(board)
		if len(scores) != 1 || scores[0].Points != standings.Of[player] {
			t.Errorf("player %d made %d, and their table is %+v", player+1, standings.Of[player], scores)
		}
	}
	r.Choose("Rematch")
	if r.screen().Recorder.Over() || r.screen().Recorder.Start.Players != 2 {
		t.Errorf("the rematch is %+v", r.screen().Recorder.Start)
	}
}

func TestAGameTogetherLeavesTheSaveOfOneAlone(t *testing.T) {
	r := playing(t, "campaign", nil)
	r.Type(inputtest.Space)
	r.wait(1)
	r.Press(keymap.Pause)
	alone := r.screen().Recorder.Result()
	r.Choose("Quit to menu")
	r.Lower("Players")
	r.Choose("New game > Who is 2 > Start")
	r.wait(1)
	r.Press(keymap.Pause)
	together := r.screen().Recorder.Result()
	r.Choose("Quit to menu > Resume game")
	if r.screen().Recorder.Result() != together || r.game().Seats() != 2 {
		t.Errorf("left as %+v, resumed as %+v", together, r.screen().Recorder.Result())
	}
	r.Choose("Quit to menu > Players > Resume game")
	if r.screen().Recorder.Result() != alone {
		t.Errorf("left as %+v, resumed as %+v", alone, r.screen().Recorder.Result())
	}
}

func TestRewindTakesBothSeatsBack(t *testing.T) {
	r := playing(t, "versus", func(s *store.Settings) { s.Rewind = true })
	r.Choose("Who is 2 > Start")
	r.wait(5)
	before := string(r.game().Snapshot())
	tick := r.game().Tick
	r.wait(2)
	for r.game().Tick > tick {
		r.screen().Recorder.Rewind()
	}
	if string(r.game().Snapshot()) != before {
		t.Errorf("tick %d is not as it was", tick)
	}
}

func TestFramesForTwoDoNotAllocate(t *testing.T) {
	for _, c := range []struct {
		module int
		mode   string
	}{{0, "campaign"}, {0, "versus"}, {1, "together"}} {
		r := newRig(t, t.TempDir())
		module := r.App.Games[c.module]
		start := game.Start{Seed: 1, Level: 2, Seats: 2}
		levels := play.OwnPlaylist(module, c.mode).Levels
		g := levels.Begin(start)
		inputs := make([]game.Input, 2)
		view := module.NewView(r.App.UI, g, app.Audience{})
		frames := func(count int) {
			for i := range count {
				view.Animate(time.Second / time.Duration(module.Rules.Hz))
				inputs[0] = game.Input{Move: game.One / 4, Fire: i%2 == 0}
				inputs[1] = game.Input{Move: -game.One / 4, Fire: i%2 == 0}
				g.Step(inputs...)
				view.Observe()
				r.App.UI.Canvas.Begin()
				view.Draw(1)
				_ = r.App.UI.Canvas.End()
			}
		}
		// The stretch is played once, so that each of its sprites and digits has been drawn.
		frames(400)
		mark := levels.Begin(start)
		mark.CopyFrom(g)
		allocations := alloctest.Count(func() {
			g.CopyFrom(mark)
			frames(120)
		})
		if allocations > 0 {
			t.Errorf("%s: %v allocations", c.mode, allocations)
		}
	}
}
