package menu_test

import (
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"breakout/assets"
	"breakout/internal/app"
	"breakout/internal/app/play"
	"breakout/internal/bricks/cards"
	"breakout/internal/bricks/perk"
	bricksrules "breakout/internal/bricks/rules"
	"breakout/internal/game"
	"breakout/internal/input"
	"breakout/internal/input/keymap"
	"breakout/internal/lang"
	"breakout/internal/physics"
	"breakout/internal/replay"
	"breakout/internal/sling/cutscene"
	"breakout/internal/store"
)

// This file has the way to every screen, for the proofreading.

func (r *proofreading) readFrontPages() {
	r.read("loading", func() { r.App.Draw(1) })
	r.Until("the main menu", func() bool { return r.Has("Play") })
	r.look("main menu")
	r.visit("Play > Sign up > Done > Back")
	r.Choose("Sign up > A")
	r.look("keyboard")
	r.visit("Done > Done > Switch profile > Edit A > Delete > Back > Back > Play as Guest")
	r.visit("Settings > Picture > Back > Sound > Back > Assists > Back > Controls > More controls > Back > Back")
}

// winEverything gives the player every star and every deed of a game.
func (r *proofreading) winEverything(module *app.GameModule) {
	profile := r.App.Profile
	for _, mode := range module.About.StarModes {
		for _, file := range play.OwnFiles(module, mode) {
			profile.Earn(store.StarKey(module.Rules.Name, game.LevelID(file.Name)), 3, 123_400)
		}
	}
	for _, mode := range module.Rules.Modes {
		for _, unlockable := range slices.Concat(mode.Kits, mode.Ranks) {
			profile.NoteDeed(module.Rules.Name, unlockable.Deed)
		}
	}
}

func (r *proofreading) readGame(module *app.GameModule) {
	r.visit(string(module.About.Title))
	r.winEverything(module)
	for _, mode := range module.Rules.Modes {
		r.visit(string(module.About.Modes[mode.Name].Name))
		if mode.SelectsLevel {
			r.readMap(module)
		}
		r.readMode(module, mode)
		if mode.KeepsHistory {
			r.visit("Journal > Your runs > Back > Back")
		}
	}
	r.Choose(string(module.About.Modes[module.Rules.Modes[0].Name].Name))
	r.visit("Extras > Top ten > Household > Back > How to play > Back > Statistics > Back")
	if r.Has("Scenes") {
		r.visit("Scenes > Back > Stages > Back")
	}
	r.visit("Back > Credits > Back")
	if r.Has("Editor") {
		r.readEditor()
		r.readBrowser(module)
	} else {
		r.readAttractMode()
	}
	r.Choose("Back")
}

func (r *proofreading) readMap(module *app.GameModule) {
	r.Choose("Map")
	for _, world := range module.About.Map.Worlds {
		r.visit(string(world.Name))
	}
	r.Choose(r.App.Screens.Top().Choices().Items[len(module.About.Map.Worlds)].ID())
	r.look("a level of the map")
	r.Choose("Back > Back")
}

// readMode reads a mode as it is played alone or by as many as it needs, and by all who can play it.
func (r *proofreading) readMode(module *app.GameModule, mode game.Mode) {
	playlist := r.playlistOf(module, mode.Name)
	r.readBeginnings(module, playlist)
	start := game.Start{Seed: 1, Level: 1, Seats: mode.LeastSeats, Attended: true}
	r.readPlay(module, playlist, start, mode.Name)
	if mode.SelectsLevel && mode.MostPlayers > 1 {
		start.Players = mode.MostPlayers
		r.readPlay(module, playlist, start, mode.Name+" in turn")
	}
	if mode.MostSeats > max(mode.LeastSeats, 1) && !mode.Daily {
		start.Players = 0
		start.Seats = mode.MostSeats
		r.readPlay(module, playlist, start, mode.Name+" together")
	}
}

// playlists are loaded once, for all the languages.
var playlists = map[string]*replay.Playlist{}

func (r *proofreading) playlistOf(module *app.GameModule, mode string) *replay.Playlist {
	key := module.Rules.Name + "/" + mode
	if playlists[key] == nil {
		playlists[key] = play.OwnPlaylist(module, mode)
	}
	return playlists[key]
}

// readBeginnings reads the name and the hint of each level.
func (r *proofreading) readBeginnings(module *app.GameModule, playlist *replay.Playlist) {
	mode := module.Rules.Mode(playlist.Header.Mode)
	for level := 1; level <= playlist.Levels.Count(); level++ {
		g := playlist.Levels.Begin(game.Start{Seed: 1, Level: level, Seats: mode.LeastSeats, Attended: true})
		view := module.NewView(r.App.UI, g, app.Audience{Lacks: func(string) bool { return true }})
		for range 2 {
			for range 12 {
				view.Animate(150 * time.Millisecond)
			}
			r.read(mode.Name+" begins", func() { view.Draw(1) })
		}
	}
}

// readPlay reads a game's pause, a moment in each of its seconds, and its end.
func (r *proofreading) readPlay(module *app.GameModule, playlist *replay.Playlist, start game.Start, name string) {
	isFirstMode := name == module.Rules.Modes[0].Name
	setup := play.Setup{Module: module, Recorder: playlist.Begin(start), QuitLabel: "Quit to menu"}
	setup.Slot = store.Slot{Rules: module.Rules, Name: "proofread"}
	r.App.Screens.Push(play.New(r.App, setup))
	if r.Has("Start") {
		r.look(name + " seating")
		r.seatABot()
	}
	r.skipScene()
	r.Press(keymap.Pause)
	r.look(name + " pause")
	if isFirstMode {
		r.visit("Settings > Back")
		r.readPrompts(r.screen().View())
	}
	r.Choose("Quit to menu")
	setup.Recorder = r.readWholeGame(module, playlist, start, name)
	r.readEnd(setup, name)
	if isFirstMode {
		r.visit("Share > Back > Watch replay > Back")
	}
	r.Choose("Quit to menu")
}

func (r *proofreading) seatABot() {
	menu := r.App.Screens.Top().Choices()
	for r.Has("Seat 2") {
		menu.FocusOn("Who is 2")
		menu.Focused().Adjust(1)
	}
	r.Choose("Start")
}

func (r *proofreading) skipScene() {
	r.frame()
	if _, isPlay := r.App.Screens.Top().(*play.Play); !isPlay {
		r.App.Screens.Pop()
		r.frame()
	}
}

func (r *proofreading) readPrompts(view app.View) {
	for _, r.Controls.Device = range []input.Device{input.Mouse, input.Touch, input.Controller, input.Keyboard} {
		r.read("prompts", func() { view.Draw(1) })
	}
}

// playedGame is a whole game, with a copy of it at some of its moments.
type playedGame struct {
	recorder *replay.Recorder
	moments  []game.Game
}

// playedGames are played once, for all the languages.
var playedGames = map[string]playedGame{}

// playWholeGame has the bot play the first level, and then fires blindly until the game is over.
func playWholeGame(module *app.GameModule, playlist *replay.Playlist, start game.Start) (played playedGame) {
	const botSeconds = 150
	hz := module.Rules.Hz
	start.Party[1].Bot = game.Perfect
	// In Sling, only a level that is played alone can be lost for good.
	start.Alone = module.Rules.Name == "sling"
	played.recorder = playlist.Begin(start)
	g := played.recorder.Game
	bots := game.SeatBots(g, start, module.NewBot)
	for tick := 0; !played.recorder.Over() && tick < 900*hz; tick++ {
		inputs := bots.Inputs()
		if tick > botSeconds*hz || g.Status().Level > 1 {
			flail(inputs, tick)
		}
		played.recorder.Step(inputs...)
		if tick%hz == 0 && tick < 2*botSeconds*hz {
			moment := playlist.Levels.Begin(start)
			moment.CopyFrom(g)
			played.moments = append(played.moments, moment)
		}
	}
	return played
}

// flail keeps what the bots pick from a choice, and plays no better than by chance.
func flail(inputs []game.Input, tick int) {
	for seat, in := range inputs {
		inputs[seat] = game.Input{
			Move:    -game.One,
			Fire:    tick%40 < 20,
			Buttons: in.Buttons & bricksrules.PickButton,
			Values:  in.Values,
		}
	}
}

func (r *proofreading) readWholeGame(
	module *app.GameModule, playlist *replay.Playlist, start game.Start, name string,
) *replay.Recorder {
	key := module.Rules.Name + name
	if playedGames[key].recorder == nil {
		playedGames[key] = playWholeGame(module, playlist, start)
	}
	g := playlist.Levels.Begin(playedGames[key].recorder.Start)
	view := module.NewView(r.App.UI, g, app.Audience{})
	for _, moment := range playedGames[key].moments {
		g.CopyFrom(moment)
		view.Jump()
		for range 4 {
			view.Animate(200 * time.Millisecond)
		}
		r.read(name+" in play", func() { view.Draw(1) })
	}
	return playedGames[key].recorder
}

// readEnd shows a game from its last tick, so that its score is entered.
func (r *proofreading) readEnd(setup play.Setup, name string) {
	setup.PartyIsSet = true
	setup.Resumed = false
	setup.Recorder = setup.Recorder.Copy()
	r.App.Screens.Push(play.New(r.App, setup))
	if !setup.Recorder.Over() {
		r.T.Fatalf("%s never ends", name)
	}
	r.Until("the buttons at the end", func() bool {
		r.skipScene()
		return r.Has("Share")
	})
	r.look(name + " end")
	r.enterScore(setup)
}

// enterScore puts a score with every mark into the top ten, and a run into the history.
func (r *proofreading) enterScore(setup play.Setup) {
	rules := setup.Module.Rules
	mode := rules.Mode(setup.Recorder.Playlist.Header.Mode)
	score := store.Score{
		ID:       store.NewID(),
		Points:   1_234_500,
		Level:    21,
		Seconds:  3700,
		Date:     "2026-12-29",
		Assisted: true,
	}
	score.Terms = store.TermsOf(mode, setup.Recorder.Start)
	score.Terms.FirstLevel = 12
	r.App.Profile.AddScore(play.TodaysBoard(rules, mode.Name), "", score, setup.Recorder.Copy())
	if mode.KeepsHistory {
		r.App.Profile.NoteRun(store.Run{Score: score, Game: rules.Name, Mode: mode.Name, Rank: 11})
	}
}

// readEditor reads each tab of an editor, with the mouse over each of its places in turn.
func (r *proofreading) readEditor() {
	r.Choose("Editor")
	for _, chord := range []string{"F7", "F8", "F9", "F10"} {
		r.Chords = []string{chord}
		r.frame()
		name := r.App.Look().Skin + " editor " + chord
		r.read(name, func() { r.App.Draw(1) })
		for _, place := range editorPlaces(chord == "F7") {
			r.Controls.Device = input.Mouse
			r.Pointer = place
			r.read(name, func() { r.App.Draw(1) })
		}
	}
	r.Chords = []string{"P"}
	r.frame()
	r.Click(500, 300)
	r.frame()
	r.Chords = []string{"Ctrl+Q"}
	r.frame()
	r.look("unsaved changes")
	r.Choose("Discard them")
}

// editorPlaces returns a grid of points over an editor's panel and, if wanted, over its other buttons.
func editorPlaces(withButtons bool) (places []physics.Vec) {
	for y := 60.0; y < 640; y += 38 {
		for x := 1010.0; x < 1280; x += 78 {
			places = append(places, physics.V(x, y))
		}
	}
	for x := 30.0; x < 960 && withButtons; x += 55 {
		places = append(places, physics.V(x, 36), physics.V(x, 100), physics.V(x, 612))
	}
	return places
}

func (r *proofreading) readBrowser(module *app.GameModule) {
	// The name of a folder is in no language.
	untranslated := r.reader.Untranslated
	r.reader.Untranslated = nil
	r.visit("Level sets > Back")
	r.reader.Untranslated = untranslated
	file := play.OwnFiles(module, module.About.StarModes[0])[0]
	name := "1" + filepath.Ext(file.Name)
	r.reader.Names = append(r.reader.Names, name, r.playlistOf(module, module.About.StarModes[0]).Levels.Name(1))
	writeFile(r.T, filepath.Join(r.App.Home.LevelsFolder(), name), string(file.Data))
	r.visit("Level sets > Search > Back > " + name + " > Back > Show > Show > Back")
}

func (r *proofreading) readAttractMode() {
	r.Choose("Attract mode")
	for _, name := range []string{"poster", "records", "demonstration"} {
		r.wait(7.5)
		r.look(name)
	}
	r.Choose("Back")
}

// readPerks reads each perk's card and its line in the pause, and each road's card.
func (r *proofreading) readPerks() {
	gui := r.App.UI
	g := r.playlistOf(r.App.Games[0], "expedition").Levels.Begin(game.Start{Seed: 1, Level: 1}).(*bricksrules.Game)
	readChoice := func(name string) {
		choice := cards.NewChoice(gui.Canvas, g)
		r.read(name, func() {
			gui.Veil(1)
			choice.Draw(gui, 9)
		})
	}
	for kinds := range slices.Chunk(perk.All(), perk.MostCards) {
		g.Run.Choice.Cards.Count = copy(g.Run.Choice.Cards.Kinds[:], kinds)
		readChoice("perk cards")
		clear(g.Run.Hand[:])
		for _, kind := range kinds {
			g.Run.Hand[kind] = kind.TopLevel()
		}
		hand := cards.NewHand(gui.Canvas, &g.Run.Hand)
		r.read("perk list", func() {
			gui.Veil(1)
			hand.DrawList(gui)
		})
	}
	g.Run.Choice.Cards.Count = 0
	g.Level = 2
	for _, other := range []bricksrules.Road{bricksrules.MiniGameRoad, bricksrules.RestRoad} {
		g.Run.Choice.Roads = [2]bricksrules.Road{bricksrules.HardRoad, other}
		readChoice("roads")
	}
}

func (r *proofreading) readScenes() {
	files, _ := fs.ReadDir(assets.Files, "stories")
	for _, file := range files {
		script, err := cutscene.Load(strings.TrimSuffix(file.Name(), ".story"))
		if err != nil {
			r.T.Fatal(err)
		}
		scene := cutscene.New(r.App, script)
		r.App.Screens.Push(scene)
		for tenth := 0; tenth < int(10*script.Seconds)-2; tenth++ {
			scene.Update(time.Second / 10)
			if tenth%10 == 9 {
				r.read("scene", func() { r.App.Draw(1) })
			}
		}
		r.App.Screens.Pop()
	}
}

// readNotices shows each of the longest messages as a notice.
func (r *proofreading) readNotices() {
	for id := range lang.Current().Texts {
		if len(id) > 90 && !strings.Contains(id, "%") {
			r.App.Tell(lang.Message(id))
			r.read("notice", func() { r.App.Draw(1) })
			r.wait(8)
		}
	}
}
