package screen

import (
	"breakout/internal/replay"
	"breakout/internal/ui"
)

// Reel plays the runs of a recording one after another, each through a view of its own.
type Reel struct {
	// View shows the run that is playing.
	View View
	// Err says why the reel stopped early, if it did.
	Err error

	kit     *ui.Kit
	course  *replay.Course
	newView NewView
	player  *replay.Player
	waiting []replay.Run
}

// NewReel sets a reel at the start of the first run, of which there must be one.
func NewReel(kit *ui.Kit, course *replay.Course, runs []replay.Run, newView NewView) *Reel {
	spectator := *kit
	spectator.Spectating = true
	r := &Reel{kit: &spectator, course: course, newView: newView, waiting: runs}
	r.nextRun()
	return r
}

func (r *Reel) nextRun() {
	r.player, r.waiting = r.course.Play(r.waiting[0]), r.waiting[1:]
	r.View = r.newView(r.kit, r.player.Game)
}

// RunDone reports whether the run that is showing has no more ticks.
func (r *Reel) RunDone() bool { return r.player.Done() }

// Step plays one tick, and returns false if there was none left.
func (r *Reel) Step() bool {
	for r.player.Done() && len(r.waiting) > 0 {
		r.nextRun()
	}
	if r.player.Done() || r.Err != nil {
		return false
	}
	r.Err = r.player.Step()
	r.View.Observe()
	return true
}
