package play

import (
	"breakout/internal/app"
	"breakout/internal/replay"
	"breakout/internal/ui"
)

// Playback plays the runs of a recording one after another, each through a view of its own.
type Playback struct {
	// View shows the run that is playing.
	View app.View
	// Err says why the playback stopped early, if it did.
	Err error
	// Length is the ticks of all the runs together.
	Length int

	gui       *ui.Context
	module    *app.GameModule
	playlist  *replay.Playlist
	recording *replay.Recording
	player    *replay.Player
	// run is the number of the run that is playing, and before counts the ticks of the earlier runs.
	run, before int
}

// NewPlayback sets a playback at the start of a recording.
func NewPlayback(
	gui *ui.Context, module *app.GameModule, playlist *replay.Playlist, recording *replay.Recording,
) *Playback {
	spectator := *gui
	spectator.ShowAim = false
	p := &Playback{gui: &spectator, module: module, playlist: playlist, recording: recording, Length: recording.Ticks()}
	p.Seek(0)
	return p
}

// Position returns how many ticks have been played, over all the runs.
func (p *Playback) Position() int { return p.before + p.player.Tick() }

// Seek goes to a position. Where one run ends and another begins, it is the start of the second.
func (p *Playback) Seek(position int) {
	runs := p.recording.Runs
	position = min(max(position, 0), p.Length)
	p.run = 0
	p.before = 0
	for p.run < len(runs)-1 && p.before+runs[p.run].Result.Ticks <= position {
		p.before += runs[p.run].Result.Ticks
		p.run++
	}
	p.player = p.playlist.Play(runs[p.run])
	p.Err = p.player.SkipTo(position - p.before)
	p.View = p.module.NewView(p.gui, p.player.Game, app.Audience{Spectating: true})
}

// RunDone reports whether the run that is showing has no more ticks.
func (p *Playback) RunDone() bool { return p.player.Done() }

// Step plays one tick, and returns false if there was none left.
func (p *Playback) Step() bool {
	if p.Position() == p.Length || p.Err != nil {
		return false
	}
	if p.player.Done() {
		p.Seek(p.Position())
	}
	p.Err = p.player.Step()
	p.View.Observe()
	return true
}
