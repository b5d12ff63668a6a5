package menu

import (
	"cmp"
	"slices"
	"strings"

	"breakout/internal/app"
	"breakout/internal/app/play"
	"breakout/internal/lang"
	"breakout/internal/store"
	"breakout/internal/textfile"
)

// This file lists the tables of scores that a game has.

// boardList is the boards of a game, with the names of those that are for level files.
type boardList struct {
	module   *app.GameModule
	boards   []store.Board
	setNames map[store.Board]string
}

// listBoards returns the board of each mode, and then each other one on which some profiles have a score.
func listBoards(module *app.GameModule, profiles []*store.Profile) boardList {
	list := boardList{module: module, setNames: map[store.Board]string{}}
	for _, mode := range module.Rules.Modes {
		list.addMode(mode.Name, profiles[0])
	}
	for _, profile := range profiles {
		for _, table := range profile.Progress.Tables {
			if table.Game == module.Rules.Name && !slices.Contains(list.boards, table.Board) {
				list.boards = append(list.boards, table.Board)
				list.setNames[table.Board] = table.SetName
			}
		}
	}
	return list
}

func (l *boardList) addMode(mode string, profile *store.Profile) {
	options := l.module.Rules.Mode(mode)
	switch {
	case options.IsMatch:
	case options.PlaysAlone:
		for level := range l.module.About.LevelCards {
			l.boards = append(l.boards, levelBoard(l.module, mode, level+1))
		}
	default:
		l.boards = append(l.boards, usualBoard(l.module, mode))
		older := usualBoard(l.module, mode)
		older.Rules = 0
		if isOlder(l.module, older) && profile.Progress.Scores(older) != nil {
			l.boards = append(l.boards, older)
		}
	}
}

// firstShown returns the board to show a player who has chosen a mode.
func (l *boardList) firstShown(mode string, profile *store.Profile) store.Board {
	options := l.module.Rules.Mode(mode)
	board := usualBoard(l.module, mode)
	older := board
	older.Rules = 0
	switch {
	case options.IsMatch:
		return l.boards[0]
	case options.PlaysAlone:
		return levelBoard(l.module, mode, play.ChosenLevel(profile, l.module))
	case profile.Progress.Scores(board) == nil && slices.Contains(l.boards, older):
		// A player who has only older scores is shown those, and not an empty table.
		return older
	}
	return board
}

// describe lists what sets a board apart.
func (l *boardList) describe(board store.Board) string {
	parts := []string{lang.Text(l.module.About.Modes[board.Mode].Name)}
	parts = append(parts, textfile.Printable(cmp.Or(lang.Content(board.Level), l.setNames[board])))
	if board.Set == play.ShuffleSet {
		parts[1] = lang.Text("Shuffle")
	}
	if isOlder(l.module, board) {
		parts = append(parts, lang.Text("Under older rules"))
	}
	if board.Together {
		parts = append(parts, lang.Text("Together"))
	}
	if board.Friends {
		parts = append(parts, lang.Text("By friends"))
	}
	return joinParts(parts)
}

// joinParts sets the parts that are not empty side by side.
func joinParts(parts []string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), "  ·  ")
}

// usualBoard returns the board of a mode's own levels. In a daily mode that is today's board.
func usualBoard(module *app.GameModule, mode string) store.Board {
	board := play.TodaysBoard(module.Rules, mode)
	if module.Rules.Mode(mode).Daily {
		board.Level = play.DateOf(play.Seed(module.Rules, mode))
	}
	return board
}

// levelBoard returns the board of one level of a mode whose levels are each a game.
func levelBoard(module *app.GameModule, mode string, level int) store.Board {
	board := play.TodaysBoard(module.Rules, mode)
	board.Level = string(module.About.LevelCards[level-1].Name)
	return board
}

// isOlder reports whether a board's scores were made before the mode's rules last changed.
func isOlder(module *app.GameModule, board store.Board) bool {
	return board.Rules < module.Rules.Mode(board.Mode).ChangedIn
}
