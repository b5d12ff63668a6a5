package play

import (
	"slices"

	"breakout/assets"
	"breakout/internal/app"
	"breakout/internal/app/seating"
	"breakout/internal/game"
	"breakout/internal/lang"
	"breakout/internal/replay"
	"breakout/internal/store"
	"breakout/internal/ui"
)

// OwnFiles returns the level files that come with a mode.
func OwnFiles(module *app.GameModule, mode string) []game.File {
	files, err := assets.Levels(module.Rules.Name, module.Rules.LevelFolder(mode))
	if err != nil {
		panic(err)
	}
	return files
}

// OwnPlaylist loads the levels that come with a mode. The tests hold that they all load.
func OwnPlaylist(module *app.GameModule, mode string) *replay.Playlist {
	playlist, err := replay.NewPlaylist(module.Rules, mode, OwnFiles(module, mode))
	if err != nil {
		panic(err)
	}
	playlist.Header.Own = true
	return playlist
}

// SlotFor returns the slot of a name for a game. A game for several has its own, beside one played alone.
func SlotFor(rules game.Rules, mode, name string, start game.Start) store.Slot {
	options := rules.Mode(mode)
	switch {
	case name == mode && options.Headcount(game.Start{Seats: options.LeastSeats}) > 1:
		// The mode is only ever played by several.
	case options.IsMatch:
		name += "-match"
	case start.SeatCount() > 1:
		name += "-together"
	case options.Players(start) > 1:
		name += "-turns"
	}
	return store.Slot{Rules: rules, Name: name}
}

// chosenSlot is SlotFor for the start that the player has set up.
func chosenSlot(application *app.App, module *app.GameModule, mode, name string) store.Slot {
	return SlotFor(module.Rules, mode, name, chosenStart(application.Profile, module, mode))
}

// Saved returns the player's saved game of a mode, for as many players as they have chosen, or nil.
func Saved(application *app.App, module *app.GameModule, mode string) *replay.Recorder {
	return application.Profile.Saved(chosenSlot(application, module, mode, mode))
}

// HasSave reports whether the player has a saved game of a mode, alone or with others.
func HasSave(application *app.App, module *app.GameModule, mode string) bool {
	_, all := companies(application.Profile, module.Rules, module.Rules.Mode(mode))
	return slices.ContainsFunc(all, func(c company) bool {
		start := game.Start{Players: c.players, Seats: c.seats}
		return application.Profile.HasSave(SlotFor(module.Rules, mode, mode, start))
	})
}

// Describe sums a saved game up.
func Describe(saved *replay.Recorder) string {
	status := saved.Game.Status()
	if saved.Playlist.Rules.Mode(saved.Playlist.Header.Mode).IsMatch {
		rounds := game.SeatScores(saved.Game).Of
		return lang.Text("The match stands at %d to %d", rounds[0], rounds[1])
	}
	return lang.Count("Level %2$d, %1$d point, %3$s played|Level %2$d, %1$d points, %3$s played",
		status.Score, status.Level, ui.Minutes(float64(status.Tick)/float64(saved.Playlist.Rules.Hz)))
}

// NewGame passes a new game to open, after asking if it would replace a save.
func NewGame(application *app.App, module *app.GameModule, mode string, open func(app.Screen)) {
	newGameAt(application, module, mode, 1, open)
}

// QuickGame is NewGame for those who played last, who are not asked who they are.
func QuickGame(application *app.App, module *app.GameModule, mode string, open func(app.Screen)) {
	askBeforeReplacing(application, Saved(application, module, mode), func() {
		setup := ownSetup(application, module, beginOwn(application, module, mode, 1))
		start := setup.Recorder.Start
		if module.Rules.Mode(mode).Headcount(start) > 1 {
			start.Party = seating.UsualParty(application, module.Rules.Mode(mode), start)
			setup.Recorder = setup.Recorder.Playlist.Begin(start)
		}
		setup.PartyIsSet = true
		open(New(application, setup))
	})
}

func newGameAt(application *app.App, module *app.GameModule, mode string, level int, open func(app.Screen)) {
	askBeforeReplacing(application, Saved(application, module, mode), func() {
		open(New(application, ownSetup(application, module, beginOwn(application, module, mode, level))))
	})
}

// beginOwn begins a game on our own levels, as the player has set it up, from a level at the least.
func beginOwn(application *app.App, module *app.GameModule, mode string, level int) *replay.Recorder {
	start := chosenStart(application.Profile, module, mode)
	start.Level = max(start.Level, level)
	playlist := OwnPlaylist(module, mode)
	return playlist.Begin(ForPlayer(application.Profile, playlist, start))
}

// askBeforeReplacing calls begin once the player has given up a saved game, or at once if that is nil.
func askBeforeReplacing(application *app.App, saved *replay.Recorder, begin func()) {
	if saved == nil {
		begin()
		return
	}
	question := lang.Text("A new game takes the place of your saved one. %s.", Describe(saved))
	application.Screens.Push(app.Ask(application, "Replace the saved game?", question, "Replace it", begin))
}

// SingleLevel makes the screen for one level alone. It goes on with a saved game of that level, and
// leaves the saved game of the mode as it is.
func SingleLevel(application *app.App, module *app.GameModule, playlist *replay.Playlist, level int) app.Screen {
	start := chosenStart(application.Profile, module, playlist.Header.Mode)
	start.Level = level
	start.Alone = true
	start.Players = 0
	slot := SlotFor(module.Rules, playlist.Header.Mode, "stage", start)
	setup := Setup{Module: module, Recorder: playlist.Begin(start), Slot: slot, QuitLabel: "Quit to menu"}
	saved := application.Profile.Saved(setup.Slot)
	if saved != nil {
		start.Seed = saved.Start.Seed
		start.Party = saved.Start.Party
		if saved.Start == start && saved.Playlist.Levels.Name(level) == playlist.Levels.Name(level) {
			setup.Recorder = saved
			setup.Resumed = true
		}
	}
	return New(application, setup)
}

// Trial makes the screen for trying a level out, which a key leaves.
func Trial(application *app.App, module *app.GameModule, playlist *replay.Playlist, key string) app.Screen {
	start := chosenStart(application.Profile, module, playlist.Header.Mode)
	start.Level = 1
	start.Players = 0
	start.Seats = module.Rules.Mode(playlist.Header.Mode).LeastSeats
	if start.SeatCount() > 1 {
		start.Party[1].Bot = game.Average
	}
	return New(application, Setup{
		PartyIsSet: true,
		Module:     module,
		Recorder:   playlist.Begin(start),
		TrialKey:   key,
		QuitLabel:  "Back to editor",
	})
}

// Resume makes the screen for a saved game on our own levels.
func Resume(application *app.App, module *app.GameModule, saved *replay.Recorder) app.Screen {
	setup := ownSetup(application, module, saved)
	setup.Resumed = true
	return New(application, setup)
}

// ownSetup returns the setup of a game on our own levels, and remembers the player's choice of mode.
func ownSetup(application *app.App, module *app.GameModule, recorder *replay.Recorder) Setup {
	mode := recorder.Playlist.Header.Mode
	application.Profile.Choose(module.Rules.Name, mode)
	slot := chosenSlot(application, module, mode, mode)
	return Setup{Module: module, Recorder: recorder, Slot: slot, QuitLabel: "Quit to menu"}
}
