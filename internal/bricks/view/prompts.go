package view

import (
	"fmt"

	"breakout/internal/bricks/keys"
	"breakout/internal/input"
	"breakout/internal/input/keymap"
)

// prompts name the player's controls. They are made anew when those change.
type prompts struct {
	device input.Device
	labels [4]string

	launch, goOn, warp, pull, turbo, pick string
}

// pairPrompts name no key, since each of two players has their own.
var pairPrompts = prompts{
	launch: "Fire launches your ball", goOn: "Fire goes on", warp: "Either may warp",
	pull: "Hold down", turbo: "Hold up", pick: "Left and right choose, and fire takes it",
}

func (v *View) prompts() *prompts {
	hints := v.gui.Hints
	p := &v.words
	if v.game.Seats() > 1 {
		return &pairPrompts
	}
	fire := hints.Label(keymap.Fire)
	warp := hints.Label(keys.Warp)
	pull := hints.Label(keys.Pull)
	turbo := hints.Label(keys.Turbo)
	labels := [...]string{fire, warp, pull, turbo}
	if p.launch != "" && labels == p.labels && hints.DeviceInUse() == p.device {
		return p
	}
	*p = prompts{
		device: hints.DeviceInUse(),
		labels: labels,
		launch: fire + " or a click launches",
		goOn:   fire + " or a click goes on",
		warp:   "Press " + warp,
		pull:   pull + " key",
		turbo:  turbo + " key",
		pick:   fmt.Sprintf("Left and right choose, and %s takes it", fire),
	}
	switch p.device {
	case input.Touch:
		p.launch = "Tap to launch"
		p.goOn = "Tap to go on"
		p.warp = "Tap here"
		p.pick = "Tap a card to take it"
		p.pull = "Hold here"
		p.turbo = "Hold here"
	case input.Mouse:
		p.warp = "Wheel, or " + warp
		p.pick = "Click a card to take it"
		p.pull = "Hold left"
		p.turbo = "Hold right"
	case input.Controller:
		p.launch = "Press " + fire + " to launch"
		p.pull = "Hold " + pull
		p.turbo = "Hold " + turbo
		p.goOn = "Press " + fire + " to go on"
	default:
	}
	return p
}
