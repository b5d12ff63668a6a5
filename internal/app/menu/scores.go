package menu

import (
	"cmp"
	"slices"
	"strconv"

	"breakout/internal/app"
	"breakout/internal/app/play"
	"breakout/internal/game"
	"breakout/internal/lang"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/replay"
	"breakout/internal/store"
	"breakout/internal/textfile"
	"breakout/internal/ui"
)

// scoresPage shows the top ten of one board at a time: the player's own, or the whole household's.
type scoresPage struct {
	*app.Page
	boardList
	board     store.Board
	household bool
	// watched is the replay that was opened last, which may have stopped at a fault.
	watched *play.Playback
	// terms has those that have been read from the replays of older scores, by the scores' ids.
	terms map[string]store.Terms
}

// keptScore is a score with the profile that keeps it.
type keptScore struct {
	store.Score
	keeper *store.Profile
}

func topTen(application *app.App, module *app.GameModule, mode string) app.Screen {
	s := &scoresPage{terms: map[string]store.Terms{}}
	s.Page = app.NewMenuPage(application, "", s.build)
	s.boardList = listBoards(module, s.profiles())
	s.board = s.firstShown(mode, application.Profile)
	return s.Page
}

// profiles returns those whose scores are shown, the player's first.
func (s *scoresPage) profiles() []*store.Profile {
	profiles := []*store.Profile{s.App.Profile}
	for _, account := range s.App.Home.AccountsAndGuest() {
		if s.household && account.ID != s.App.Profile.ID {
			profiles = append(profiles, s.App.Home.Profile(account))
		}
	}
	return profiles
}

// scores returns the best on the board. The household's has those of friends among them.
func (s *scoresPage) scores() (scores []keptScore) {
	boards := []store.Board{s.board}
	if s.household {
		boards = append(boards, s.board)
		boards[1].Friends = true
	}
	for _, profile := range s.profiles() {
		for _, board := range boards {
			for _, score := range profile.Progress.Scores(board) {
				scores = append(scores, keptScore{score, profile})
			}
		}
	}
	slices.SortStableFunc(scores, func(a, b keptScore) int { return cmp.Compare(b.Points, a.Points) })
	return scores[:min(len(scores), store.TopScores)]
}

func (s *scoresPage) switchTable() {
	s.household = !s.household
	s.boardList = listBoards(s.module, s.profiles())
	if s.household {
		// The friends' boards are part of the others.
		for i := range s.boards {
			s.boards[i].Friends = false
		}
		s.boards = withoutRepeats(s.boards)
		s.board.Friends = false
	}
	s.Enter()
	s.Menu.Focus = len(s.Menu.Items) - 1
}

func withoutRepeats(boards []store.Board) (kept []store.Board) {
	for _, board := range boards {
		if !slices.Contains(kept, board) {
			kept = append(kept, board)
		}
	}
	return kept
}

func (s *scoresPage) build(p *app.Page) {
	if s.watched != nil && s.watched.Err != nil {
		text := lang.Say("The rest of that replay is damaged. Its score is kept.")
		p.App.Report(store.Notice{Text: text, Detail: s.watched.Err.Error()})
	}
	s.watched = nil
	p.Title = "Top ten"
	p.Corner = ui.Item{Label: "Household", Icon: p.Icon("house"), Choose: s.switchTable}
	if s.household {
		p.Title = "The household's top ten"
		p.Corner = ui.Item{Label: "Only mine", Choose: s.switchTable}
	}
	p.Menu.Add(physics.V(app.Middle, 126), physics.V(1180, 52), ui.Item{
		Label: "Table", Wide: true,
		Value: func() string { return s.describe(s.board) },
		Adjust: func(step int) {
			s.board = ui.Cycle(s.boards, s.board, step)
			p.Enter()
		},
	})
	scores := s.scores()
	for i, score := range scores {
		score.Terms = s.termsOf(score)
		hint := lang.Message("Choose it to watch the replay")
		if score.Assisted {
			hint = "Made with assists. Choose it to watch the replay"
		}
		p.Menu.Add(physics.V(app.Middle, scoreY(i)), physics.V(1154, 40), ui.Item{
			Text: strconv.Itoa(score.Points), Hint: hint,
			Choose: func() { s.watch(score) },
			Paint:  func(box physics.Box, focused bool) { s.drawScore(i+1, score, box, focused) },
		})
	}
	p.Paint = func() { s.paint(len(scores)) }
}

// termsOf returns what a score's game was begun with. For an older score, its replay tells.
func (s *scoresPage) termsOf(score keptScore) store.Terms {
	terms, known := s.terms[score.ID]
	if known || score.Terms != (store.Terms{}) {
		return cmp.Or(score.Terms, terms)
	}
	recording, err := score.keeper.Replay(score.Score)
	if err == nil {
		terms = store.TermsOf(s.module.Rules.Mode(s.board.Mode), recording.Runs[0].Start)
	}
	s.terms[score.ID] = terms
	return terms
}

func (s *scoresPage) watch(score keptScore) {
	var playlist *replay.Playlist
	recording, err := score.keeper.Replay(score.Score)
	if err == nil {
		playlist, err = recording.Playlist(s.module.Rules)
	}
	if err != nil {
		text := lang.Say("That replay cannot be shown. Its score is kept.")
		s.App.Report(store.Notice{Text: text, Detail: err.Error()})
		return
	}
	s.watched = play.NewPlayback(s.UI, s.module, playlist, recording)
	s.App.Screens.Push(play.NewWatch(s.App, s.watched))
}

// medalColors are gold, silver and bronze, dark enough for a white number.
var medalColors = []render.Color{0xb8860b, 0x7d8796, 0x9c5a2e}

func scoreY(row int) float64 { return 193 + 45*float64(row) }

func (s *scoresPage) paint(scores int) {
	s.UI.Panel(physics.Box{Min: physics.V(50, 160), Max: physics.V(1230, 632)}, 0)
	for i := scores; i < store.TopScores; i++ {
		s.UI.Canvas.Number(
			"",
			i+1,
			physics.V(101, scoreY(i)),
			render.Font{Size: 20, Color: ui.Mist, Align: render.Right},
		)
	}
	if scores == 0 {
		font := render.Font{Size: 20, MaxWidth: 1000}
		s.UI.Canvas.Message("No scores yet. Finish a game, and it will be here with its replay.",
			physics.V(app.Middle, 395), font)
	}
}

// describeTerms lists what sets a game apart from the others on its board.
func (s *scoresPage) describeTerms(terms store.Terms) string {
	parts := []string{lang.Text(s.module.About.Difficulties[terms.Difficulty])}
	if terms.Rank > 0 {
		parts = append(parts, lang.Text("Rank %d", terms.Rank))
	}
	if terms.FirstLevel > 1 && s.board.Level == "" {
		parts = append(parts, lang.Text("From level %d", terms.FirstLevel))
	}
	if terms.Players > 1 {
		parts = append(parts, lang.Count("%d player|%d players", terms.Players))
	}
	return joinParts(parts)
}

func (s *scoresPage) drawScore(rank int, score keptScore, box physics.Box, focused bool) {
	canvas := s.UI.Canvas
	at := func(x float64) physics.Vec { return physics.V(box.Min.X+x, box.Center().Y) }
	column := func(width float64) render.Font { return render.Font{Size: 20, Align: render.Left, MaxWidth: width} }
	right := render.Font{Size: 20, Align: render.Right}
	ending := lang.Text("Level %d", score.Level)
	if score.Outcome == game.Won {
		ending = lang.Text("Won")
	}
	name := cmp.Or(textfile.Printable(score.Name), ui.NameOf(score.keeper.Name, score.keeper.ID))
	s.UI.Key(box, focused)
	if rank <= len(medalColors) {
		canvas.Fit(
			s.UI.Art.Sprite("dot"),
			physics.BoxAt(at(32), physics.V(32, 32)),
			render.Style{Tint: medalColors[rank-1]},
		)
	}
	canvas.Number("", rank, at(38), right)
	points := render.Font{Size: 24, Bold: true, Color: ui.Gold, Align: render.Right, MaxWidth: 126}
	canvas.Number("", score.Points, at(174), points)
	canvas.Text(name, at(194), column(170))
	canvas.Text(s.describeTerms(score.Terms), at(376), column(356))
	canvas.Text(ending, at(738), column(108))
	canvas.Text(ui.Minutes(score.Seconds), at(948), right)
	canvas.Text(score.Date, at(964), column(120))
	if score.Assisted {
		canvas.Draw(s.Icon("assist"), at(1100), render.Style{})
	}
	canvas.Draw(s.Icon("play"), at(box.Size().X-22), render.Style{})
}
