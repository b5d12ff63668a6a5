package menu_test

import (
	"testing"

	"breakout/internal/bricks/bot"
	"breakout/internal/bricks/rules"
	"breakout/internal/bricks/view"
	"breakout/internal/game"
	"breakout/internal/input"
	"breakout/internal/input/inputtest"
	"breakout/internal/input/keymap"
	"breakout/internal/physics"
	"breakout/internal/store"
)

// botPlaysToAChoice has the bot clear the stop, and waits until the cards can be taken.
func (r *rig) botPlaysToAChoice() {
	player := bot.New(r.game(), 0)
	for r.game().Phase() != rules.Choosing {
		r.screen().Recorder.Step(player.Input())
	}
	r.screen().View().Jump()
	r.wait(1)
}

func TestEveryDeviceTakesTheCardThatItChose(t *testing.T) {
	for _, device := range []input.Device{input.Keyboard, input.Mouse, input.Touch, input.Controller} {
		r := playing(t, "expedition", nil)
		r.Device = device
		if device == input.Controller {
			r.Pad = inputtest.Plug()
			defer r.Pad.Unplug()
		}
		r.botPlaysToAChoice()
		offer := r.game().Run.Choice.Cards
		place := physics.V(0, 400)
		for r.screen().View().(*view.View).Choice().CardAt(place) < 0 {
			place.X += 20
		}
		switch device {
		case input.Mouse:
			r.Click(int32(place.X), int32(place.Y))
		case input.Touch:
			r.Tap(float32(place.X), float32(place.Y))
		default:
			for range offer.Count {
				r.Press(keymap.Left)
				r.wait(0.05)
			}
			r.Press(keymap.Fire)
		}
		r.wait(0.1)
		if g := r.game(); g.Level != 2 || g.Run.Hand[offer.Kinds[0]] != 1 || g.Phase() != rules.WaitingToLaunch {
			t.Errorf("device %d: at stop %d with %v, of %v", device, g.Level, g.Run.Hand.Held(), offer.All())
		}
	}
}

func TestRunThatIsLeftAtAChoiceComesBackToIt(t *testing.T) {
	r := playing(t, "expedition", nil)
	r.botPlaysToAChoice()
	offer := r.game().Run.Choice.Cards
	r.Press(keymap.Pause)
	r.Choose("Quit to menu > Resume game")
	r.wait(1)
	if r.Has("Resume") || r.game().Run.Choice.Cards != offer {
		t.Errorf("%v are on offer, after %v", r.game().Run.Choice.Cards, offer)
	}
}

func TestRewindTakesAPickBack(t *testing.T) {
	r := playing(t, "expedition", func(s *store.Settings) { s.Rewind = true })
	r.botPlaysToAChoice()
	r.Press(keymap.Confirm)
	r.wait(0.2)
	picked := len(r.game().Run.Hand.Held())
	r.Key(inputtest.R, 1)
	r.wait(0.2)
	if picked != 1 || r.game().Phase() != rules.Choosing || len(r.game().Run.Hand.Held()) != 0 {
		t.Errorf("%d picked, and then the phase %d with %v", picked, r.game().Phase(), r.game().Run.Hand.Held())
	}
}

func TestFinishedRunIsKeptAndItsDeedsUnlockTheNext(t *testing.T) {
	r := playing(t, "expedition", nil)
	g := r.game()
	if !g.Start.IsLocked("first-boss") {
		t.Fatal("a new player has done a deed")
	}
	// The first boss is all but beaten.
	g.Level = rules.ActStops - 2
	g.Run.Choice = rules.Choice{Roads: [2]rules.Road{rules.RestRoad, rules.HardRoad}, Ticks: 1}
	g.Step(rules.Pick(1))
	g.Boss.Hits = 0
	g.Boss.Fight.Act = rules.Dying
	r.Until("the choice", func() bool { return g.Phase() == rules.Choosing })
	g.Step(rules.Pick(1))
	g.SpareLives = 0
	g.Score = 10
	g.Balls = nil
	r.Until("the end", func() bool { return r.Has("Play again") })
	progress := r.App.Profile.Progress
	if len(progress.History) != 1 || len(progress.History[0].Build) != 1 || progress.History[0].Outcome != game.Lost {
		t.Errorf("the history is %+v", progress.History)
	}
	r.Choose("Play again")
	if r.game().Start.IsLocked("first-boss") || !r.game().Start.IsLocked("second-boss") {
		t.Errorf("the next run has %q locked", r.game().Start.Locked)
	}
	r.Press(keymap.Pause)
	r.Choose("Quit to menu > Journal > Your runs > Back > Back")
	r.Lower("Paddle")
	r.Choose("New game > Replace it")
	if r.game().Kit().Name != "nursery" {
		t.Errorf("the paddle is %s", r.game().Kit().Name)
	}
}
