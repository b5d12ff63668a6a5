package play

import (
	"slices"
	"strings"

	"breakout/internal/app"
	"breakout/internal/game"
	"breakout/internal/replay"
	"breakout/internal/store"
)

// filePrefix begins the name of each level file's own slot.
const filePrefix = "file-"

// levelSet is a level file or a pack of the player's, ready to be played.
type levelSet struct {
	app      *app.App
	module   *app.GameModule
	path, id string
	playlist *replay.Playlist
}

func loadSet(application *app.App, module *app.GameModule, path string) (*levelSet, error) {
	files, err := ReadLevels(module.Rules, path)
	if err != nil {
		return nil, err
	}
	playlist, err := replay.NewPlaylist(module.Rules, modeForSet(application, module, files), files)
	if err != nil {
		return nil, err
	}
	tellOfWarnings(application, module, files)
	return &levelSet{application, module, path, SetID(files...), playlist}, nil
}

func (s *levelSet) mode() string { return s.playlist.Header.Mode }

// slot returns where a game of the set is saved, for as many players as have been chosen.
func (s *levelSet) slot() store.Slot { return chosenSlot(s.app, s.module, s.mode(), filePrefix+s.id) }

func (s *levelSet) resume(saved *replay.Recorder) {
	setup := Setup{Module: s.module, Recorder: saved, Resumed: true, Slot: s.slot(), QuitLabel: "Quit to menu"}
	s.app.Profile.NoteFile(s.path)
	s.app.Screens.Push(New(s.app, setup))
}

func (s *levelSet) begin(level int) {
	start := chosenStart(s.app.Profile, s.module, s.mode())
	start.Level = level
	recorder := s.playlist.Begin(ForPlayer(s.app.Profile, s.playlist, start))
	setup := Setup{Module: s.module, Recorder: recorder, Slot: s.slot(), QuitLabel: "Quit to menu"}
	s.app.Profile.NoteFile(s.path)
	s.app.Screens.Push(New(s.app, setup))
}

// Open plays a level file or a pack, in place of any other that is being played. If there is a saved game of
// it, the player is shown the set's page first.
func Open(application *app.App, module *app.GameModule, path string) error {
	set, err := loadSet(application, module, path)
	if err != nil {
		return err
	}
	playing, ok := application.Screens.Top().(*Play)
	if ok && strings.HasPrefix(playing.Slot.Name, filePrefix) {
		application.Screens.Pop()
	}
	if application.Profile.Saved(set.slot()) == nil {
		set.begin(1)
	} else {
		application.Screens.Push(newSetPage(set, nil))
	}
	return nil
}

// SavedSets returns the ids of the sets of which the player has a saved game, alone or with others.
func SavedSets(profile *store.Profile, rules game.Rules) map[string]bool {
	saved := map[string]bool{}
	for _, slot := range profile.SlotsByRecency(rules, filePrefix) {
		id, _, _ := strings.Cut(strings.TrimPrefix(slot.Name, filePrefix), "-")
		saved[id] = saved[id] || profile.HasSave(slot)
	}
	return saved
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

// NoteFiles remembers the level files that the player has opened at a path, and tells of their warnings.
func NoteFiles(application *app.App, module *app.GameModule, path string, files []game.File) {
	tellOfWarnings(application, module, files)
	application.Profile.NoteFile(path)
}

func tellOfWarnings(application *app.App, module *app.GameModule, files []game.File) {
	const mostWarnings = 2
	told := 0
	for _, file := range files {
		report, _ := module.Rules.Inspect(file)
		for _, warning := range report.Warnings[:min(len(report.Warnings), mostWarnings-told)] {
			application.TellOfFile(file.Name, "“%s” can be played, but note: %s", warning)
			told++
		}
	}
}
