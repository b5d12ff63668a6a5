package menu

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"breakout/internal/app"
	"breakout/internal/app/play"
	"breakout/internal/game"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/replay"
	"breakout/internal/store"
	"breakout/internal/textfile"
	"breakout/internal/ui"
)

// topTen shows the best scores of each mode, and of each level file that has any.
func topTen(application *app.App, module *app.GameModule, mode string) app.Screen {
	var boards []store.Board
	setNames := map[store.Board]string{}
	for _, mode := range module.Rules.ModeNames() {
		if module.Rules.Mode(mode).IsMatch {
			continue
		}
		if module.Rules.Mode(mode).PlaysAlone {
			for level := range module.About.LevelCards {
				boards = append(boards, levelBoard(module, mode, level+1))
			}
			continue
		}
		boards = append(boards, usualBoard(module, mode))
		older := usualBoard(module, mode)
		older.Rules = 0
		if isOlder(module, older) && application.Profile.Progress.Scores(older) != nil {
			boards = append(boards, older)
		}
	}
	for _, table := range application.Profile.Progress.Tables {
		if table.Game == module.Rules.Name && !slices.Contains(boards, table.Board) {
			boards = append(boards, table.Board)
			setNames[table.Board] = table.SetName
		}
	}
	board := usualBoard(module, mode)
	if module.Rules.Mode(mode).PlaysAlone {
		board = levelBoard(module, mode, play.ChosenLevel(application.Profile, module))
	}
	if module.Rules.Mode(mode).IsMatch {
		board = boards[0]
	}
	// A player who has only older scores is shown those, and not an empty table.
	next := ui.Cycle(boards, board, 1)
	if application.Profile.Progress.Scores(board) == nil && next.Mode == mode && isOlder(module, next) {
		board = next
	}
	// watched is the replay that was opened last, which may have stopped at a fault.
	var watched *play.Playback
	return app.NewMenuPage(application, "Top ten", func(p *app.Page) {
		if watched != nil && watched.Err != nil {
			p.App.Report(store.Notice{
				Text:   "The rest of that replay is damaged. Its score is kept.",
				Detail: watched.Err.Error(),
			})
		}
		watched = nil
		label := cmp.Or(board.Level, setNames[board], "Our levels")
		if isOlder(module, board) {
			label += ", under older rules"
		}
		if board.Together {
			label += ", together"
		}
		if board.Friends {
			label += ", by friends"
		}
		p.Menu.Add(physics.V(app.Middle, 126), physics.V(876, 56), ui.Item{
			Label: label,
			Value: func() string { return module.About.Modes[board.Mode].Name },
			Adjust: func(step int) {
				board = ui.Cycle(boards, board, step)
				p.Enter()
			},
		})
		scores := application.Profile.Progress.Scores(board)
		for i, score := range scores {
			p.Menu.Add(physics.V(app.Middle, scoreY(i)), physics.V(850, 40), ui.Item{
				Label: strconv.Itoa(score.Points), Hint: "Choose it to watch the replay",
				Choose: func() { watched = watch(application, module, score) },
				Paint:  func(box physics.Box, focused bool) { drawScore(p, i+1, score, box, focused) },
			})
		}
		p.Paint = func() {
			p.UI.Panel(physics.Box{Min: physics.V(202, 160), Max: physics.V(1078, 632)}, 0)
			for i := len(scores); i < store.TopScores; i++ {
				p.UI.Canvas.Number("", i+1, physics.V(259, scoreY(i)),
					render.Font{Size: 20, Color: ui.Mist, Align: render.Right})
			}
			if len(scores) == 0 {
				p.UI.Canvas.Text("No scores yet. Finish a game, and it will be here with its replay.",
					physics.V(app.Middle, 390), ui.Body)
			}
		}
	})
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
	board.Level = module.About.LevelCards[level-1].Name
	return board
}

// isOlder reports whether a board's scores were made before the mode's rules last changed.
func isOlder(module *app.GameModule, board store.Board) bool {
	return board.Rules < module.Rules.Mode(board.Mode).ChangedIn
}

func scoreY(row int) float64 { return 193 + 45*float64(row) }

func watch(application *app.App, module *app.GameModule, score store.Score) *play.Playback {
	var playlist *replay.Playlist
	recording, err := application.Profile.Replay(score)
	if err == nil {
		playlist, err = recording.Playlist(module.Rules)
	}
	if err != nil {
		application.Report(store.Notice{Text: "That replay cannot be shown. Its score is kept.", Detail: err.Error()})
		return nil
	}
	playback := play.NewPlayback(application.UI, module, playlist, recording)
	application.Screens.Push(play.NewWatch(application, playback))
	return playback
}

func drawScore(p *app.Page, rank int, score store.Score, box physics.Box, focused bool) {
	p.UI.Key(box, focused)
	at := func(x float64) physics.Vec { return physics.V(box.Min.X+x, box.Center().Y) }
	plain := render.Font{Size: 20, Align: render.Left, MaxWidth: 130}
	right := render.Font{Size: 20, Align: render.Right}
	ending := fmt.Sprintf("Level %d", score.Level)
	if score.Outcome == game.Won {
		ending = "Won"
	}
	p.UI.Canvas.Number("", rank, at(44), right)
	p.UI.Canvas.Number("", score.Points, at(180),
		render.Font{Size: 24, Bold: true, Color: ui.Gold, Align: render.Right})
	p.UI.Canvas.Text(ending, at(226), plain)
	p.UI.Canvas.Text(ui.Minutes(score.Seconds), at(420), right)
	p.UI.Canvas.Text(score.Date, at(466), plain)
	if score.Assisted {
		p.UI.Canvas.Draw(p.Icon("assist"), at(610), render.Style{})
	}
	plain.MaxWidth = 160
	if score.Name != "" {
		p.UI.Canvas.Text(textfile.Printable(score.Name), at(634), plain)
	} else if score.Assisted {
		p.UI.Canvas.Text("Assisted", at(634), plain)
	}
	p.UI.Canvas.Draw(p.Icon("play"), at(box.Size().X-30), render.Style{})
}
