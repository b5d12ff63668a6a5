package apptest

import (
	"slices"

	"breakout/internal/input/keymap"
	"breakout/internal/store"
)

// Tour goes from the loading screen of a new home through every menu, and out by Exit.
func (w *Walker) Tour() {
	w.T.Helper()
	w.Until("the main menu", func() bool { return w.Has("Play") })
	w.Choose("Play > Sign up > A > b > Erase > äбβ… > é > Done > x > Done > x > Done")
	w.expect(w.App.Profile.Name == "Aé" && w.App.Profile.Opens("x") && w.App.Profile.Locked(), "the new profile")
	w.tourSettings()
	w.tourGame()
	w.Choose("Extras > Top ten")
	w.Choose(w.App.Screens.Top().Choices().Items[1].ID() + " > Pause > Speed > Play##a replay")
	w.Choose("Share > Save the replay > Back")
	w.Lower("Seek")
	w.Choose("Back > Household > Only mine > Back > How to play")
	for range w.App.Games[0].About.Guide {
		w.Lower(w.App.Screens.Top().Choices().Items[0].ID())
	}
	w.Choose("Back > Statistics > Back > Back > Credits > Back > Back")
	w.Choose("Invaders > Extras > How to play")
	w.Lower("Your side")
	w.Choose("Back > Back > Attract mode > Insert coin > 1 player")
	w.Press(keymap.Pause)
	w.Choose("Quit to menu > Back > Back > Switch profile")
	w.Choose("Edit Aé > y > Done > x > Done > Rename > z > Done > Change password > Done > Back > Aéz")
	w.expect(w.App.Profile.Name == "Aéz" && !w.App.Profile.Locked(), "the new name and no password")
	w.Choose("Switch profile > Edit Aéz > Delete > Keep it > Delete > Delete it > Play as Guest > Back")
	w.expect(len(w.App.Home.Accounts()) == 0 && w.App.Profile.ID == store.Guest.ID, "the profile gone")
	w.Choose("Exit")
	w.expect(w.App.Screens.Empty(), "the end")
}

func (w *Walker) expect(ok bool, what string) {
	w.T.Helper()
	if !ok {
		w.T.Fatalf("expected %s; the profile is %+v", what, w.App.Profile)
	}
}

func (w *Walker) tourSettings() {
	w.Choose("Settings > Picture > Smooth motion > Back > Sound")
	w.Lower("Music")
	w.Choose("Back > Controls")
	w.Lower("Pointer sensitivity")
	w.Choose("Reset##the controls, to the usual ones > Back > Assists > Aim preview > Back > Back > Bricks > Sound")
	s := w.App.Profile.Settings
	w.expect(!s.VSync && s.Music < 100 && s.Sensitivity < 100 && s.AimPreview && !s.Sound, "the changed settings")
}

func (w *Walker) tourGame() {
	w.expect(!w.Has("Resume game"), "nothing to resume")
	w.Choose("New game")
	w.Press(keymap.Pause)
	w.Choose("Settings > Back > Restart game")
	w.Press(keymap.Pause)
	w.Choose("Quit to menu > New game > Keep it")
	w.Lower("Difficulty")
	w.Choose("Level sets > Back > Map > The Foundry > The Harbour > Set sail > Back > Back")
	// Backwards through every mode, to the second.
	for _, mode := range slices.Backward(w.App.Games[0].Rules.ModeNames()[1:]) {
		w.Choose(string(w.App.Games[0].About.Modes[mode].Name))
		w.expect(!w.Has("Resume game"), "no save of another mode")
	}
	w.Choose("New game")
	w.Press(keymap.Pause)
	w.Choose("Quit to menu > New game > Replace it")
	w.Press(keymap.Pause)
	w.Choose("Quit to menu > Resume game > Resume")
	w.Until("the game is lost", func() bool {
		if !w.Has("Play again") && w.App.Needs().GameTime > 0 && w.App.Needs().Busy {
			w.Press(keymap.Fire)
		}
		return w.Has("Play again")
	})
	w.Choose("Quit to menu")
	w.expect(!w.Has("Resume game") && w.App.Profile.Progress.Tables[0].Scores[0].Assisted, "a marked score and no save")
}
