package slingview

import (
	"breakout/internal/audio"
	"breakout/internal/game"
	"breakout/internal/game/sling"
	"breakout/internal/game/sling/flight"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/ui"
)

// cue is an event, and perhaps its subject.
type cue struct {
	kind    game.EventKind
	subject string
}

// sounds has the sound of each cue. One with no subject stands for all that have none of their own.
var sounds = map[cue]string{
	{sling.BirdLoaded, ""}: "sling-load", {sling.BirdThrown, ""}: "sling-release", {sling.BirdDashed, ""}: "bird-dash",
	{sling.BirdSplit, ""}: "bird-split", {sling.EggLaid, ""}: "bird-lay", {sling.BirdGone, ""}: "bird-gone", {sling.BirdHit, ""}: "bird-hit",

	{sling.BlockHit, "wood"}: "wood-hit", {sling.BlockHit, "ice"}: "ice-hit", {sling.BlockHit, "stone"}: "stone-hit", {sling.BlockHit, ""}: "ground-hit",
	{sling.BlockBroken, "wood"}: "wood-break", {sling.BlockBroken, "ice"}: "ice-break", {sling.BlockBroken, "stone"}: "stone-break",
	{sling.PigHit, ""}: "pig-hit", {sling.PigPopped, ""}: "pig-pop", {sling.Exploded, ""}: "blast",

	{sling.KingHit, ""}: "king-hit", {sling.KingEnraged, ""}: "king-roar", {sling.KingLunged, ""}: "king-laugh", {sling.ShieldHit, ""}: "stone-hit",
	{sling.CabbageThrown, ""}: "king-throw", {sling.CabbageSmashed, ""}: "splat", {sling.HeartLost, ""}: "gasp",
	{sling.LevelWon, ""}: "stage-won", {sling.LevelFailed, ""}: "stage-lost",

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
	if v.kit.Speaker.Play(name, style); event.Kind == sling.BirdThrown {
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
