package play

import (
	"breakout/internal/app"
	"breakout/internal/replay"
	"breakout/internal/ui"
)

// Reel plays the runs of a recording one after another, each through a view of its own.
type Reel struct {
	// View shows the run that is playing.
	View app.View
	// Err says why the reel stopped early, if it did.
	Err error
	// Length is the ticks of all the runs together.
	Length int

	kit     *ui.Kit
	cabinet *app.Cabinet
	course  *replay.Course
	runs    []replay.Run
	player  *replay.Player
	// run is the one that is playing, and before the ticks of those before it.
	run, before int
}

// NewReel sets a reel at the start of a recording.
func NewReel(kit *ui.Kit, cabinet *app.Cabinet, course *replay.Course, recording *replay.Recording) *Reel {
	spectator := *kit
	spectator.Spectating = true
	spectator.ShowAim = false
	r := &Reel{kit: &spectator, cabinet: cabinet, course: course, runs: recording.Runs, Length: recording.Ticks()}
	r.Seek(0)
	return r
}

// Position returns how many ticks have been played, over all the runs.
func (r *Reel) Position() int { return r.before + r.player.Tick() }

// Seek goes to a position. Where one run ends and another begins, it is the start of the second.
func (r *Reel) Seek(position int) {
	position = min(max(position, 0), r.Length)
	for r.run, r.before = 0, 0; r.run < len(r.runs)-1 && r.before+r.runs[r.run].Result.Ticks <= position; r.run++ {
		r.before += r.runs[r.run].Result.Ticks
	}
	r.player = r.course.Play(r.runs[r.run])
	r.Err = r.player.SkipTo(position - r.before)
	r.View = r.cabinet.NewView(r.kit, r.player.Game)
}

// RunDone reports whether the run that is showing has no more ticks.
func (r *Reel) RunDone() bool { return r.player.Done() }

// Step plays one tick, and returns false if there was none left.
func (r *Reel) Step() bool {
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
