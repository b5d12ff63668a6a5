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

	gui      *ui.Context
	module   *app.GameModule
	playlist *replay.Playlist
	runs     []replay.Run
	player   *replay.Player
	// run is the one that is playing, and before the ticks of those before it.
	run, before int
}

// NewPlayback sets a playback at the start of a recording.
func NewPlayback(
	gui *ui.Context, module *app.GameModule, playlist *replay.Playlist, recording *replay.Recording,
) *Playback {
	spectator := *gui
	spectator.ShowAim = false
	r := &Playback{gui: &spectator, module: module, playlist: playlist, runs: recording.Runs, Length: recording.Ticks()}
	r.Seek(0)
	return r
}

// Position returns how many ticks have been played, over all the runs.
func (r *Playback) Position() int { return r.before + r.player.Tick() }

// Seek goes to a position. Where one run ends and another begins, it is the start of the second.
func (r *Playback) Seek(position int) {
	position = min(max(position, 0), r.Length)
	for r.run, r.before = 0, 0; r.run < len(r.runs)-1 && r.before+r.runs[r.run].Result.Ticks <= position; r.run++ {
		r.before += r.runs[r.run].Result.Ticks
	}
	r.player = r.playlist.Play(r.runs[r.run])
	r.Err = r.player.SkipTo(position - r.before)
	r.View = r.module.NewView(r.gui, r.player.Game, app.Audience{Spectating: true})
}

// RunDone reports whether the run that is showing has no more ticks.
func (r *Playback) RunDone() bool { return r.player.Done() }

// Step plays one tick, and returns false if there was none left.
func (r *Playback) Step() bool {
	if r.Position() == r.Length || r.Err != nil {
		return false
	}
	if r.player.Done() {
		r.Seek(r.Position())
	}
	r.Err = r.player.Step()
	r.View.Observe()
	return true
}
