package view

import (
	"breakout/internal/audio"
	"breakout/internal/game"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/sling/rules"
	"breakout/internal/sling/rules/flight"
	"breakout/internal/ui"
)

// cue is an event, and perhaps its subject.
type cue struct {
	kind    game.EventKind
	subject string
}

// sounds has the sound of each cue. One with no subject stands for all that have none of their own.
var sounds = map[cue]string{
	{rules.BirdLoaded, ""}: "sling-load", {rules.BirdThrown, ""}: "sling-release", {rules.BirdDashed, ""}: "bird-dash",
	{rules.BirdSplit, ""}: "bird-split", {rules.EggLaid, ""}: "bird-lay", {rules.BirdGone, ""}: "bird-gone", {rules.BirdHit, ""}: "bird-hit",

	{rules.BlockHit, "wood"}: "wood-hit", {rules.BlockHit, "ice"}: "ice-hit", {rules.BlockHit, "stone"}: "stone-hit", {rules.BlockHit, ""}: "ground-hit",
	{rules.BlockBroken, "wood"}: "wood-break", {rules.BlockBroken, "ice"}: "ice-break", {rules.BlockBroken, "stone"}: "stone-break",
	{rules.PigHit, ""}: "pig-hit", {rules.PigPopped, ""}: "pig-pop", {rules.Exploded, ""}: "blast",

	{rules.KingHit, ""}: "king-hit", {rules.KingEnraged, ""}: "king-roar", {rules.KingLunged, ""}: "king-laugh", {rules.ShieldHit, ""}: "stone-hit",
	{rules.CabbageThrown, ""}: "king-throw", {rules.CabbageSmashed, ""}: "splat", {rules.HeartLost, ""}: "gasp",
	{rules.LevelWon, ""}: "stage-won", {rules.LevelFailed, ""}: "stage-lost",

	{flight.CraftSighted, flight.Rocket}: "rocket-warning", {flight.CraftEntered, ""}: "plane-pass", {flight.CraftFired, ""}: "plane-shot",
	{flight.EagleRolled, ""}: "eagle-roll", {flight.EagleHit, ""}: "eagle-hit", {flight.PlumeTaken, ""}: "plume", {flight.CheckpointPassed, ""}: "checkpoint",
}

// cries are those of the birds as they are thrown.
var cries = map[string]string{"red": "bird-red", "yellow": "bird-yellow", "black": "bird-black", "blue": "bird-blue", "white": "bird-white"}

func (v *View) sound(event game.Event) {
	name, ok := sounds[cue{event.Kind, event.Subject}]
	if !ok {
		name = sounds[cue{kind: event.Kind}]
	}
	var style audio.Style
	if !v.game.Decided() {
		// A little detuning keeps a frequent sound from tiring the ear.
		style = audio.Style{Pan: v.pan(event.Pos), Semitones: v.Rand.Between(-0.8, 0.8)}
	}
	if event.Force > 0 {
		style.Decibels = -16 * (1 - ui.Progress(event.Force, 0, 0.6))
	}
	v.gui.Speaker.Play(name, style)
	if event.Kind == rules.BirdThrown {
		v.gui.Speaker.Play(cries[event.Subject], style)
	}
}

func (v *View) pan(place physics.Vec) float64 {
	return ui.Pan(ui.Progress(v.lens().Apply(place).X, 0, render.Width))
}

func (v *View) song() string {
	switch {
	case v.game.Decided():
		return ""
	case v.stage.IsFlight():
		return "sling-flight"
	case v.stage.IsDuel():
		return "sling-king"
	case v.stage.Setting == "wall":
		return "sling-wall"
	case v.stage.Setting == "town" || v.stage.Setting == "palace":
		return "sling-town"
	}
	return "sling-meadow"
}
