package view

import (
	"breakout/internal/bricks/keys"
	"breakout/internal/input"
	"breakout/internal/input/keymap"
	"breakout/internal/lang"
)

// prompts name the player's controls.
type prompts struct{ launch, goOn, warp, pull, turbo, pick string }

// controlNames are what prompts are made from. They are made anew when these change.
type controlNames struct {
	device                  input.Device
	fire, warp, pull, turbo string
}

func (v *View) prompts() *prompts {
	hints := v.gui.Hints
	names := controlNames{
		hints.DeviceInUse(),
		hints.Label(keymap.Fire), hints.Label(keys.Warp), hints.Label(keys.Pull), hints.Label(keys.Turbo),
	}
	isPair := v.game.Start.Party.People(v.game.Seats()) > 1
	isFirst := v.words.launch == ""
	switch {
	case isPair && isFirst:
		v.words = pairPrompts()
	case !isPair && (isFirst || names != v.controlNames):
		v.words = promptsFor(names)
	}
	v.controlNames = names
	return &v.words
}

// pairPrompts name no key, since each of two people has their own.
func pairPrompts() prompts {
	return prompts{
		launch: lang.Text("Fire launches your ball"),
		goOn:   lang.Text("Fire goes on"),
		warp:   lang.Text("Either may warp"),
		pull:   lang.Text("Hold down##the key that points down"),
		turbo:  lang.Text("Hold up##the key that points up"),
		pick:   lang.Text("Left and right choose, and fire takes it"),
	}
}

func promptsFor(names controlNames) prompts {
	p := prompts{
		launch: lang.Text("%s or a click launches", names.fire),
		goOn:   lang.Text("%s or a click goes on", names.fire),
		warp:   lang.Text("Press %s", names.warp),
		pull:   lang.Text("%s key", names.pull),
		turbo:  lang.Text("%s key", names.turbo),
		pick:   lang.Text("Left and right choose, and %s takes it", names.fire),
	}
	switch names.device {
	case input.Touch:
		p.launch = lang.Text("Tap to launch")
		p.goOn = lang.Text("Tap to go on")
		p.warp = lang.Text("Tap here")
		p.pick = lang.Text("Tap a card to take it")
		p.pull = lang.Text("Hold here")
		p.turbo = p.pull
	case input.Mouse:
		p.warp = lang.Text("Wheel, or %s", names.warp)
		p.pick = lang.Text("Click a card to take it")
		p.pull = lang.Text("Left button")
		p.turbo = lang.Text("Right button")
	case input.Controller:
		p.launch = lang.Text("Press %s to launch", names.fire)
		p.goOn = lang.Text("Press %s to go on", names.fire)
		p.pull = lang.Text("Hold %s", names.pull)
		p.turbo = lang.Text("Hold %s", names.turbo)
	default:
	}
	return p
}
