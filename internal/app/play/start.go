package play

import (
	"fmt"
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

// slotFor has one save for each mode of a game's own levels.
func slotFor(module *app.GameModule, mode string) store.Slot {
	return store.Slot{Rules: module.Rules, Name: mode}
}

// Saved returns the player's saved game of a mode, or nil.
func Saved(application *app.App, module *app.GameModule, mode string) *replay.Recorder {
	return application.Profile.Saved(slotFor(module, mode))
}

// Describe sums a saved game up.
func Describe(saved *replay.Recorder) string {
	status := saved.Game.Status()
	return fmt.Sprintf("Level %d, %d points, %s played", status.Level, status.Score,
		ui.Minutes(float64(status.Tick)/float64(saved.Playlist.Rules.Hz)))
}

// NewGame passes a new game to open, after asking if it would replace a save.
func NewGame(application *app.App, module *app.GameModule, mode string, open func(app.Screen)) {
	newGameAt(application, module, mode, 1, open)
}

func newGameAt(application *app.App, module *app.GameModule, mode string, level int, open func(app.Screen)) {
	begin := func() {
		start := chosenStart(application.Profile, module, mode)
		start.Level = max(start.Level, level)
		playlist := OwnPlaylist(module, mode)
		Start(application, module, playlist.Begin(ForPlayer(application.Profile, playlist, start)), false, open)
	}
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
	setup := Setup{Module: module, Recorder: playlist.Begin(start), Slot: slotFor(module, "stage"), QuitLabel: "Back"}
	saved := application.Profile.Saved(setup.Slot)
	if saved != nil {
		start.Seed = saved.Start.Seed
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
	start.Players = 0
	return New(application, Setup{
		Module:    module,
		Recorder:  playlist.Begin(start),
		TrialKey:  key,
		QuitLabel: "Back to editor",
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
	mode := module.Rules.Modes[0].Name
	playlist, err := replay.NewPlaylist(module.Rules, mode, files)
	if err != nil {
		return err
	}
	playing, ok := application.Screens.Top().(*Play)
	if ok && strings.HasPrefix(playing.Slot.Name, filePrefix) {
		application.Screens.Pop()
	}
	setup := Setup{Module: module, Slot: slotFor(module, filePrefix+SetID(files...)), QuitLabel: "Back"}
	setup.Recorder = application.Profile.Saved(setup.Slot)
	if setup.Recorder == nil {
		start := chosenStart(application.Profile, module, mode)
		setup.Recorder = playlist.Begin(ForPlayer(application.Profile, playlist, start))
	} else {
		setup.Resumed = true
	}
	NoteFiles(application, module, path, files)
	application.Screens.Push(New(application, setup))
	return nil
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

// Start passes the screen for a game to open, and remembers the player's choice.
func Start(
	application *app.App, module *app.GameModule, recorder *replay.Recorder, resumed bool, open func(app.Screen),
) {
	mode := recorder.Playlist.Header.Mode
	application.Profile.Choose(module.Rules.Name, mode)
	open(New(application, Setup{
		Module:    module,
		Recorder:  recorder,
		Resumed:   resumed,
		Slot:      slotFor(module, mode),
		QuitLabel: "Quit to menu",
	}))
}
