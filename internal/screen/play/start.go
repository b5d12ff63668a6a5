package play

import (
	"fmt"
	"math/rand/v2"

	"breakout/assets"
	"breakout/internal/game"
	"breakout/internal/replay"
	"breakout/internal/screen"
	"breakout/internal/store"
	"breakout/internal/ui"
)

// OwnCourse loads the levels that come with a mode. The tests hold that they all load.
func OwnCourse(cabinet *screen.Cabinet, mode string) *replay.Course {
	files, err := assets.Levels(cabinet.Rules.Name, mode)
	if err != nil {
		panic(err)
	}
	course, err := replay.NewCourse(cabinet.Rules, mode, files)
	if err != nil {
		panic(err)
	}
	return course
}

// slotFor has one save for each mode of a game's own levels.
func slotFor(cabinet *screen.Cabinet, mode string) store.Slot {
	return store.Slot{Rules: cabinet.Rules, Name: mode}
}

// Saved returns the player's saved game of a mode, or nil.
func Saved(house *screen.House, cabinet *screen.Cabinet, mode string) *replay.Take {
	return house.Profile.Saved(slotFor(cabinet, mode))
}

// Describe sums a saved game up.
func Describe(saved *replay.Take) string {
	status := saved.Game.Status()
	return fmt.Sprintf("Level %d, %d points, %s played", status.Level, status.Score, ui.Minutes(float64(status.Tick)/float64(saved.Course.Rules.Hz)))
}

// NewGame passes a new game to open, after asking if it would replace a save.
func NewGame(house *screen.House, cabinet *screen.Cabinet, mode string, open func(screen.Screen)) {
	begin := func() {
		Start(house, cabinet, OwnCourse(cabinet, mode).Begin(startAt(1)), false, open)
	}
	if saved := Saved(house, cabinet, mode); saved != nil {
		question := fmt.Sprintf("A new game takes the place of your saved one. %s: %s.", cabinet.About.Modes[mode].Name, Describe(saved))
		house.Push(screen.Ask(house, "Replace the saved game?", question, "Replace it", begin))
	} else {
		begin()
	}
}

func startAt(level int) game.Start {
	return game.Start{Seed: uint64(rand.Int32()), Level: level, Attended: true}
}

// Stage makes the screen for one level alone. It leaves the saved game of the mode as it is.
func Stage(house *screen.House, cabinet *screen.Cabinet, course *replay.Course, level int) screen.Screen {
	start := startAt(level)
	start.Alone = true
	return New(house, Setup{Cabinet: cabinet, Take: course.Begin(start), Slot: slotFor(cabinet, "stage"), QuitLabel: "Back"})
}

// File plays a level file, in place of any other that is being played.
func File(house *screen.House, cabinet *screen.Cabinet, file game.File) error {
	course, err := replay.NewCourse(cabinet.Rules, cabinet.Rules.Modes[0], []game.File{file})
	if err != nil {
		return err
	}
	slot := slotFor(cabinet, "file")
	if playing, ok := house.Top().(*Play); ok && playing.Slot.Name == slot.Name {
		house.Pop()
	}
	house.Push(New(house, Setup{Cabinet: cabinet, Take: course.Begin(startAt(1)), Slot: slot, QuitLabel: "Back"}))
	return nil
}

// Start passes the screen for a game to open, and remembers the player's choice.
func Start(house *screen.House, cabinet *screen.Cabinet, take *replay.Take, resumed bool, open func(screen.Screen)) {
	mode := take.Course.Header.Mode
	house.Profile.Choose(cabinet.Rules.Name, mode)
	open(New(house, Setup{Cabinet: cabinet, Take: take, Resumed: resumed, Slot: slotFor(cabinet, mode), QuitLabel: "Quit to menu"}))
}
