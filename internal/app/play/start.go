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

// OwnCourse loads the levels that come with a mode. The tests hold that they all load.
func OwnCourse(cabinet *app.Cabinet, mode string) *replay.Course {
	files, err := assets.Levels(cabinet.Rules.Name, mode)
	if err != nil {
		panic(err)
	}
	course, err := replay.NewCourse(cabinet.Rules, mode, files)
	if err != nil {
		panic(err)
	}
	course.Header.Own = true
	return course
}

// slotFor has one save for each mode of a game's own levels.
func slotFor(cabinet *app.Cabinet, mode string) store.Slot {
	return store.Slot{Rules: cabinet.Rules, Name: mode}
}

// Saved returns the player's saved game of a mode, or nil.
func Saved(house *app.House, cabinet *app.Cabinet, mode string) *replay.Take {
	return house.Profile.Saved(slotFor(cabinet, mode))
}

// Describe sums a saved game up.
func Describe(saved *replay.Take) string {
	status := saved.Game.Status()
	return fmt.Sprintf("Level %d, %d points, %s played", status.Level, status.Score, ui.Minutes(float64(status.Tick)/float64(saved.Course.Rules.Hz)))
}

// NewGame passes a new game to open, after asking if it would replace a save.
func NewGame(house *app.House, cabinet *app.Cabinet, mode string, open func(app.Screen)) {
	begin := func() {
		course := OwnCourse(cabinet, mode)
		start := chosenStart(house, cabinet, mode)
		if mode == cabinet.About.StagedMode {
			start.Level = chosenLevel(house, course)
		}
		Start(house, cabinet, course.Begin(start), false, open)
	}
	if saved := Saved(house, cabinet, mode); saved != nil {
		question := fmt.Sprintf("A new game takes the place of your saved one. %s: %s.", cabinet.About.Modes[mode].Name, Describe(saved))
		house.Push(app.Ask(house, "Replace the saved game?", question, "Replace it", begin))
	} else {
		begin()
	}
}

// Stage makes the screen for one level alone. It goes on with a saved game of that level, and
// leaves the saved game of the mode as it is.
func Stage(house *app.House, cabinet *app.Cabinet, course *replay.Course, level int) app.Screen {
	start := chosenStart(house, cabinet, course.Header.Mode)
	start.Level = level
	start.Alone = true
	start.Players = 0
	setup := Setup{Cabinet: cabinet, Take: course.Begin(start), Slot: slotFor(cabinet, "stage"), QuitLabel: "Back"}
	if saved := house.Profile.Saved(setup.Slot); saved != nil {
		start.Seed = saved.Start.Seed
		if saved.Start == start && saved.Course.Levels.Name(level) == course.Levels.Name(level) {
			setup.Take = saved
			setup.Resumed = true
		}
	}
	return New(house, setup)
}

// Trial makes the screen for trying a level out, which a key leaves.
func Trial(house *app.House, cabinet *app.Cabinet, course *replay.Course, key string) app.Screen {
	start := chosenStart(house, cabinet, course.Header.Mode)
	start.Players = 0
	return New(house, Setup{Cabinet: cabinet, Take: course.Begin(start), TrialKey: key, QuitLabel: "Back to editor"})
}

// filePrefix begins the name of each level file's own slot.
const filePrefix = "file-"

// File plays a level file, in place of any other that is being played. It goes on with a saved game of it.
func File(house *app.House, cabinet *app.Cabinet, file game.File) error {
	mode := cabinet.Rules.Modes[0]
	course, err := replay.NewCourse(cabinet.Rules, mode, []game.File{file})
	if err != nil {
		return err
	}
	if playing, ok := house.Top().(*Play); ok && strings.HasPrefix(playing.Slot.Name, filePrefix) {
		house.Pop()
	}
	setup := Setup{Cabinet: cabinet, Slot: slotFor(cabinet, filePrefix+SetID(file)), QuitLabel: "Back"}
	setup.Take = house.Profile.Saved(setup.Slot)
	if setup.Take == nil {
		setup.Take = course.Begin(chosenStart(house, cabinet, mode))
	} else {
		setup.Resumed = true
	}
	NoteFile(house, cabinet, file)
	house.Push(New(house, setup))
	return nil
}

// NoteFile tells the player what they should know of a level file that they have opened, and lists
// it for a game that has a browser.
func NoteFile(house *app.House, cabinet *app.Cabinet, file game.File) {
	report, _ := cabinet.Rules.Inspect(file)
	for _, warning := range report.Warnings[:min(len(report.Warnings), 2)] {
		house.TellOfFile(file.Name, "is open, with a warning", warning)
	}
	if cabinet.About.Browses {
		house.Profile.NoteFile(file.Name)
	}
}

// Start passes the screen for a game to open, and remembers the player's choice.
func Start(house *app.House, cabinet *app.Cabinet, take *replay.Take, resumed bool, open func(app.Screen)) {
	mode := take.Course.Header.Mode
	house.Profile.Choose(cabinet.Rules.Name, mode)
	open(New(house, Setup{Cabinet: cabinet, Take: take, Resumed: resumed, Slot: slotFor(cabinet, mode), QuitLabel: "Quit to menu"}))
}
