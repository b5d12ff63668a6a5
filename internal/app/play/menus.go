package play

import (
	"slices"

	"breakout/internal/app"
	"breakout/internal/app/guide"
	"breakout/internal/app/settings"
	"breakout/internal/game"
	"breakout/internal/input/keymap"
	"breakout/internal/lang"
	"breakout/internal/physics"
	"breakout/internal/replay"
	"breakout/internal/ui"
)

// This file has the menus of a game: the one in a pause, and the one at its end.

func (p *Play) quitItem() ui.Item { return ui.Item{Label: p.QuitLabel, Choose: p.app.Screens.Pop} }

func (p *Play) pauseItems() (items []ui.Item) {
	restart := ui.Item{Label: "Restart", Choose: p.chooseRestart}
	switch p.controller.Retry() {
	case app.RetryBesideRestart:
		items = append(items, ui.Item{Label: "Retry level", Choose: p.retryLevel})
		restart.Label = "Restart game"
	case app.RetryAsRestart:
		restart.Choose = p.retryLevel
	}
	openSettings := func() { p.app.Screens.Push(settings.Settings(p.app)) }
	openGuide := func() {
		page := guide.New(p.app, p.Module, p.mode().Name)
		page.Hushed = true
		p.app.Screens.Push(page)
	}
	return append(items,
		restart,
		ui.Item{Label: "How to play", Choose: openGuide},
		ui.Item{Label: "Settings", Choose: openSettings},
		p.quitItem())
}

func (p *Play) retryLevel() {
	p.controller.RetryLevel()
	p.pause.clear()
	p.controller.Resume()
}

// chooseRestart begins the game again, after a question if whole levels, or other players' games, would be lost.
func (p *Play) chooseRestart() {
	status := p.Recorder.Game.Status()
	// Beside Retry level, it may have been picked by mistake.
	mistakable := p.controller.Retry() == app.RetryBesideRestart && status.Score > 0
	if status.Level == p.Recorder.Start.Level && !p.isForSeveral() && !mistakable {
		p.restart()
		return
	}
	question := lang.Text("A new game takes the place of this one. %s.", Describe(p.Recorder))
	p.app.Screens.Push(app.Ask(p.app, "Start over?", question, "Start over", p.restart))
}

func (p *Play) restart() { p.restartAt(p.Recorder.Start.Level) }

// rematch has the same players play again. A match goes on to the arenas that they have not had yet.
func (p *Play) rematch() {
	if !p.mode().IsMatch || p.Recorder.Start.Alone {
		p.restart()
		return
	}
	p.restartAt(p.Recorder.Game.Status().Level%p.Recorder.Playlist.Levels.Count() + 1)
}

// restartAt deals a new game on the same levels, with the next seed.
func (p *Play) restartAt(level int) {
	p.Leave()
	start := p.Recorder.Start
	playlist := p.Recorder.Playlist
	if !p.Module.Rules.Mode(playlist.Header.Mode).Daily {
		start.Seed++
	}
	// A command that records its games writes them all to one file, which has one version of the rules.
	if playlist.OlderRules() && p.Done == nil {
		playlist = underTodaysRules(p.Module, playlist)
	}
	start.Level = min(level, playlist.Levels.Count())
	p.Recorder = playlist.Begin(ForPlayer(p.app.Profile, playlist, start))
	p.Resumed = false
	p.introduced = start.Level
	p.begin()
}

// underTodaysRules returns the playlist for a new game that follows a saved game of older rules.
func underTodaysRules(module *app.GameModule, old *replay.Playlist) *replay.Playlist {
	if old.Header.Own {
		return OwnPlaylist(module, old.Header.Mode)
	}
	playlist, err := replay.NewPlaylist(module.Rules, old.Header.Mode, old.Header.Levels)
	if err != nil {
		return old
	}
	return playlist
}

// layOutEndMenu puts the ways to play on in one row, and the replay and the way out in the next.
func (p *Play) layOutEndMenu() {
	status := p.Recorder.Game.Status()
	playOn := []ui.Item{{Label: "Play again", Choose: p.restart}}
	if p.isForSeveral() {
		playOn[0] = ui.Item{Label: "Rematch", Choose: p.rematch}
	}
	continues := p.Module.Rules.Mode(p.Recorder.Playlist.Header.Mode).SelectsLevel
	if continues && status.Outcome == game.Lost && status.Level > p.Recorder.Start.Level {
		goOn := ui.Item{
			Label:  "Go on",
			Text:   lang.Text("Go on from level %d", status.Level),
			Choose: func() { p.restartAt(status.Level) },
		}
		playOn = slices.Insert(playOn, 0, goOn)
	}
	const width = 560
	p.endMenu.Row(physics.V(app.Middle, 544), physics.V(min(340, width/float64(len(playOn))), 56), playOn...)
	others := []ui.Item{p.quitItem(), {Label: "Watch replay", Choose: p.watchReplay}, {Label: "Share", Choose: p.share}}
	for i := range others {
		others[i].Small = true
	}
	p.endMenu.Row(physics.V(app.Middle, 610), physics.V(width/3-4, 52), others...)
}

// playback returns a playback of the game so far.
func (p *Play) playback() *Playback {
	playlist := p.Recorder.Playlist
	recording := &replay.Recording{Header: playlist.Header, Runs: []replay.Run{p.Recorder.Run()}}
	return NewPlayback(p.app.UI, p.Module, playlist, recording)
}

func (p *Play) watchReplay() { p.app.Screens.Push(NewWatch(p.app, p.playback())) }

func (p *Play) share() {
	playback := p.playback()
	p.app.Screens.Push(newSharePage(p.app, playback, playback.Length))
}

func (p *Play) updateEnd(seconds float64) {
	if p.endMenu.Items == nil {
		p.layOutEndMenu()
		p.app.Controls.StopRepeats()
	}
	p.endGuard.Update(p.app.Controls, seconds)
	if !p.endGuard.Open {
		return
	}
	next := p.Module.Extension.AfterGame(p.app, p.Module, p.endGuard.Seconds)
	switch {
	case p.app.Controls.Pressed(keymap.Back):
		p.app.UI.Sound("ui-back")
		p.app.Screens.Pop()
	case next != nil:
		p.app.Screens.Replace(next)
	default:
		p.endMenu.Update(p.app.UI, p.app.Controls, seconds)
	}
}
