package play

import (
	"breakout/internal/app"
	"breakout/internal/game"
	"breakout/internal/replay"
	"breakout/internal/store"
)

// shuffleName is the file name of every shuffle of level sets. All shuffles share a save and a top ten by it.
const shuffleName = "Shuffle of all sets"

// ShuffleSet stands in place of a set's id in the save and the board of the shuffles.
const ShuffleSet = "shuffle"

func shuffleSlot(application *app.App, module *app.GameModule) store.Slot {
	return chosenSlot(application, module, module.Rules.Modes[0].Name, ShuffleSet)
}

// SavedShuffle returns the player's saved shuffle, or nil.
func SavedShuffle(application *app.App, module *app.GameModule) *replay.Recorder {
	return application.Profile.Saved(shuffleSlot(application, module))
}

// ResumeShuffle goes on with a saved shuffle.
func ResumeShuffle(application *app.App, module *app.GameModule, saved *replay.Recorder) {
	slot := shuffleSlot(application, module)
	setup := Setup{Module: module, Recorder: saved, Resumed: true, Slot: slot, QuitLabel: "Quit to menu"}
	application.Screens.Push(New(application, setup))
}

// OpenShuffle begins a game on a level file that is a shuffle.
func OpenShuffle(application *app.App, module *app.GameModule, data []byte) error {
	mode := module.Rules.Modes[0].Name
	playlist, err := replay.NewPlaylist(module.Rules, mode, []game.File{{Name: shuffleName, Data: data}})
	if err != nil {
		return err
	}
	start := ForPlayer(application.Profile, playlist, chosenStart(application.Profile, module, mode))
	setup := Setup{
		Module:    module,
		Recorder:  playlist.Begin(start),
		Slot:      shuffleSlot(application, module),
		QuitLabel: "Quit to menu",
	}
	application.Screens.Push(New(application, setup))
	return nil
}
