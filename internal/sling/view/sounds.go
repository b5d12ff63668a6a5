package view

import (
	"breakout/internal/audio"
	"breakout/internal/game"
	"breakout/internal/physics"
	"breakout/internal/render"
	slingrules "breakout/internal/sling/rules"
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
	{slingrules.BirdLoaded, ""}: "sling-load", {slingrules.BirdThrown, ""}: "sling-release", {slingrules.BirdDashed, ""}: "bird-dash",
	{slingrules.BirdSplit, ""}: "bird-split", {slingrules.EggLaid, ""}: "bird-lay", {slingrules.BirdGone, ""}: "bird-gone", {slingrules.BirdHit, ""}: "bird-hit",

	{slingrules.BlockHit, "wood"}: "wood-hit", {slingrules.BlockHit, "ice"}: "ice-hit", {slingrules.BlockHit, "stone"}: "stone-hit", {slingrules.BlockHit, ""}: "ground-hit",
	{slingrules.BlockBroken, "wood"}: "wood-break", {slingrules.BlockBroken, "ice"}: "ice-break", {slingrules.BlockBroken, "stone"}: "stone-break",
	{slingrules.PigHit, ""}: "pig-hit", {slingrules.PigPopped, ""}: "pig-pop", {slingrules.Exploded, ""}: "blast",

	{slingrules.KingHit, ""}: "king-hit", {slingrules.KingEnraged, ""}: "king-roar", {slingrules.KingLunged, ""}: "king-laugh", {slingrules.ShieldHit, ""}: "stone-hit",
	{slingrules.CabbageThrown, ""}: "king-throw", {slingrules.CabbageSmashed, ""}: "splat", {slingrules.HeartLost, ""}: "gasp",
	{slingrules.LevelWon, ""}: "stage-won", {slingrules.LevelFailed, ""}: "stage-lost",

	{flight.CraftSighted, flight.Rocket}: "rocket-warning", {flight.CraftEntered, ""}: "plane-pass", {flight.CraftFired, ""}: "plane-shot",
	{flight.EagleRolled, ""}: "eagle-roll", {flight.EagleHit, ""}: "eagle-hit", {flight.PlumeTaken, ""}: "plume", {flight.CheckpointPassed, ""}: "checkpoint",
}

// cries are those of the birds as they are thrown.
var cries = map[string]string{"red": "bird-red", "yellow": "bird-yellow", "black": "bird-black", "blue": "bird-blue", "white": "bird-white"}

func (v *view) sound(event game.Event) {
	name, ok := sounds[cue{event.Kind, event.Subject}]
	if !ok {
		name = sounds[cue{kind: event.Kind}]
	}
	var style audio.Style
	if !v.decided() {
		// A little detuning keeps a frequent sound from tiring the ear.
		style = audio.Style{Pan: v.pan(event.Pos), Semitones: v.Rand.Between(-0.8, 0.8)}
	}
	if event.Force > 0 {
		style.Decibels = -16 * (1 - ui.Progress(event.Force, 0, 0.6))
	}
	if v.kit.Speaker.Play(name, style); event.Kind == slingrules.BirdThrown {
		v.kit.Speaker.Play(cries[event.Subject], style)
	}
}

func (v *view) pan(place physics.Vec) float64 {
	return ui.Pan(ui.Progress(v.lens().Apply(place).X, 0, render.Width))
}

func (v *view) song() string {
	switch {
	case v.decided():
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
