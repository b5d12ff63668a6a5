package play

import (
	"fmt"
	"slices"
	"strings"

	"breakout/assets"
	"breakout/internal/app"
	"breakout/internal/game"
	"breakout/internal/replay"
	"breakout/internal/store"
	"breakout/internal/ui"
)

// OwnPlaylist loads the levels that come with a mode. The tests hold that they all load.
func OwnPlaylist(module *app.GameModule, mode string) *replay.Playlist {
	files, err := assets.Levels(module.Rules.Name, module.Rules.LevelFolder(mode))
	if err != nil {
		panic(err)
	}
	playlist, err := replay.NewPlaylist(module.Rules, mode, files)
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

// Describe sums a saved game up.
func Describe(saved *replay.Recorder) string {
	status := saved.Game.Status()
	if saved.Playlist.Rules.Mode(saved.Playlist.Header.Mode).IsMatch {
		rounds := game.SeatScores(saved.Game).Of
		return fmt.Sprintf("The match stands at %d to %d", rounds[0], rounds[1])
	}
	return fmt.Sprintf("Level %d, %d points, %s played", status.Level, status.Score,
		ui.Minutes(float64(status.Tick)/float64(saved.Playlist.Rules.Hz)))
}

// NewGame passes a new game to open, after asking if it would replace a save.
func NewGame(application *app.App, module *app.GameModule, mode string, open func(app.Screen)) {
	newGameAt(application, module, mode, 1, open)
}

// QuickGame is NewGame for players who are not asked who they are.
func QuickGame(application *app.App, module *app.GameModule, mode string, open func(app.Screen)) {
	askBeforeReplacing(application, module, mode, func() {
		setup := ownSetup(application, module, beginOwn(application, module, mode, 1))
		setup.PartyIsSet = true
		open(New(application, setup))
	})
}

func newGameAt(application *app.App, module *app.GameModule, mode string, level int, open func(app.Screen)) {
	askBeforeReplacing(application, module, mode, func() {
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

func askBeforeReplacing(application *app.App, module *app.GameModule, mode string, begin func()) {
	saved := Saved(application, module, mode)
	if saved == nil {
		begin()
		return
	}
	question := fmt.Sprintf("A new game takes the place of your saved one. %s: %s.", module.About.Modes[mode].Name,
		Describe(saved))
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
	setup := Setup{Module: module, Recorder: playlist.Begin(start), Slot: slot, QuitLabel: "Back"}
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

// filePrefix begins the name of each level file's own slot.
const filePrefix = "file-"

// Open plays a level file or a pack, in place of any other that is being played. It goes on with a saved
// game of it.
func Open(application *app.App, module *app.GameModule, path string) error {
	files, err := ReadLevels(module.Rules, path)
	if err != nil {
		return err
	}
	mode := modeForSet(application, module, files)
	playlist, err := replay.NewPlaylist(module.Rules, mode, files)
	if err != nil {
		return err
	}
	playing, ok := application.Screens.Top().(*Play)
	if ok && strings.HasPrefix(playing.Slot.Name, filePrefix) {
		application.Screens.Pop()
	}
	slot := chosenSlot(application, module, mode, filePrefix+SetID(files...))
	setup := Setup{Module: module, Slot: slot, QuitLabel: "Back"}
	setup.Recorder = application.Profile.Saved(setup.Slot)
	if setup.Recorder == nil {
		start := chosenStart(application.Profile, module, mode)
		start.Level = 1
		setup.Recorder = playlist.Begin(ForPlayer(application.Profile, playlist, start))
	} else {
		setup.Resumed = true
	}
	NoteFiles(application, module, path, files)
	application.Screens.Push(New(application, setup))
	return nil
}

// modeForSet returns the mode in which some level files are played: a match if the player has chosen that
// mode or the files are made for it, and otherwise the game's first mode.
func modeForSet(application *app.App, module *app.GameModule, files []game.File) string {
	rules := module.Rules
	at := slices.IndexFunc(rules.Modes, func(mode game.Mode) bool { return mode.IsMatch })
	if at < 0 {
		return rules.Modes[0].Name
	}
	chosen := application.Profile.Progress.Modes[rules.Name] == rules.Modes[at].Name
	// A game that was begun alone on a set of arenas can still be finished.
	begunAlone := application.Profile.Saved(store.Slot{Rules: rules, Name: filePrefix + SetID(files...)}) != nil
	if chosen || rules.IsForMatches(files[0]) && !begunAlone {
		return rules.Modes[at].Name
	}
	return rules.Modes[0].Name
}

// NoteFiles tells the player what they should know of the level files that they have opened at a path.
func NoteFiles(application *app.App, module *app.GameModule, path string, files []game.File) {
	const mostWarnings = 2
	told := 0
	for _, file := range files {
		report, _ := module.Rules.Inspect(file)
		for _, warning := range report.Warnings[:min(len(report.Warnings), mostWarnings-told)] {
			application.TellOfFile(file.Name, "can be played, but note", warning)
			told++
		}
	}
	application.Profile.NoteFile(path)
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
