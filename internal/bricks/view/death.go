package view

import (
	"math"

	"breakout/internal/audio"
	"breakout/internal/game"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/ui"
)

// death is the way in which one boss dies.
type death struct {
	// By the end, the body has drifted so many logical pixels, has turned so many radians, and has that size.
	drift      physics.Vec
	turn, size float64
	// fiery sets off fireballs. Otherwise rings and sparks of the colour do that job.
	fiery bool
	color render.Color
	// sound is played at each throe, and blasts is how many the last moment has.
	sound  string
	blasts int
}

var deaths = map[string]death{
	// The crab rolls over and sinks among bubbles.
	"crab": {drift: physics.V(0, 250), turn: math.Pi, size: 1, color: 0x7fdcff, sound: "stick", blasts: 7},
	// The furnace lists and blows up.
	"furnace": {
		drift: physics.V(0, 110), turn: 0.14, size: 1, fiery: true, color: 0xff8a2b,
		sound: "brick-explosive", blasts: 10,
	},
	// The flytrap drops off its stalk and withers.
	"flytrap": {drift: physics.V(60, 190), turn: 0.9, size: 0.45, color: 0x7dff6b, sound: "brick-growing", blasts: 10},
	// The phantom swells and thins into mist.
	"phantom": {drift: physics.V(0, 40), size: 2.1, color: 0xc9a8ff, sound: "portal", blasts: 12},
	// The core spins up and falls in on itself, and then bursts.
	"core": {
		drift: physics.V(0, 120), turn: 26, size: 0.12, fiery: true, color: 0x35e0ff,
		sound: "brick-explosive", blasts: 22,
	},
}

// deathMotion returns how the boss is drawn when a share of its death is over. With reduced motion it only fades.
func (v *View) deathMotion(share float64) (offset physics.Vec, style render.Style) {
	style.Fade = ui.Progress(share, 0.8, 1)
	if v.gui.ReducedMotion {
		return offset, style
	}
	d := deaths[v.game.Layout().Boss]
	eased := share * share
	size := 1 + (d.size-1)*eased
	style.Angle = d.turn * eased
	style.Scale = physics.V(size, size)
	if d.size > 1 {
		style.Fade = eased
	}
	return d.drift.Scale(eased).Add(physics.V(4*v.gui.Sway(v.Clock, 55), 0)), style
}

// showThroe shows one of the bursts of a dying boss. Their pitch rises as a share of the death goes by.
func (v *View) showThroe(place physics.Vec, share float64) {
	d := deaths[v.game.Layout().Boss]
	v.burst(d, place, 1.5)
	v.scraps(place, 3, 300)
	v.gui.Speaker.Play(d.sound, audio.Style{Semitones: 9*share - 5, Decibels: -3})
}

func (v *View) burst(d death, place physics.Vec, size float64) {
	v.sparks(place, 8, 200*size, d.color)
	if d.fiery {
		v.explode(place, size)
	} else {
		v.shockWave(place, 90*size, d.color)
	}
}

// showLastBlast shows the end of a boss, unless the next level has taken the field already.
func (v *View) showLastBlast(event game.Event, place physics.Vec) {
	if sceneOf(v.game) != v.showing {
		return
	}
	d := deaths[v.game.Layout().Boss]
	if v.game.Mode.HasFights {
		offset, _ := v.deathMotion(1)
		place = place.Add(offset)
	}
	reach := 14 * float64(d.blasts)
	for range d.blasts {
		v.burst(d, place.Add(physics.V(v.Rand.Between(-reach, reach), v.Rand.Between(-reach, reach)/2)), 2.6)
	}
	v.jolt(place, physics.V(0, 12))
	v.scraps(place, 2*d.blasts, 620)
	v.shockWave(place, 480, d.color)
	v.Popups.Add(ui.Popup{Place: place, Points: event.Points, Color: ui.Gold, Large: true})
}
