package view

import (
	"cmp"

	"breakout/internal/audio"
	"breakout/internal/game"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/sling/level"
	"breakout/internal/sling/rules"
	"breakout/internal/sling/rules/flight"
	"breakout/internal/ui"
)

// cues has the sound of each event. The voices are the birds' cries.
var cues = ui.Cues{
	{Event: rules.BirdLoaded}:                            {Name: "sling-load"},
	{Event: rules.BirdDashed}:                            {Name: "bird-dash"},
	{Event: rules.BirdSplit}:                             {Name: "bird-split"},
	{Event: rules.EggLaid}:                               {Name: "bird-lay"},
	{Event: rules.BirdGone}:                              {Name: "bird-gone"},
	{Event: rules.BirdHit}:                               {Name: "bird-hit", Voice: "bird-wince"},
	{Event: rules.BlockHit, Subject: "wood"}:             {Name: "wood-hit"},
	{Event: rules.BlockHit, Subject: "ice"}:              {Name: "ice-hit"},
	{Event: rules.BlockHit, Subject: "stone"}:            {Name: "stone-hit"},
	{Event: rules.BlockHit}:                              {Name: "ground-hit"},
	{Event: rules.BlockBroken, Subject: "wood"}:          {Name: "wood-break"},
	{Event: rules.BlockBroken, Subject: "ice"}:           {Name: "ice-break"},
	{Event: rules.BlockBroken, Subject: "stone"}:         {Name: "stone-break"},
	{Event: rules.PigHit}:                                {Name: "pig-hit"},
	{Event: rules.PigPopped}:                             {Name: "pig-pop"},
	{Event: rules.PigPopped, Subject: "target"}:          {Name: "target-break"},
	{Event: rules.PigHit, Subject: "target"}:             {Name: "wood-hit"},
	{Event: rules.PigSqueezed}:                           {Name: "pig-squeezed"},
	{Event: rules.ToyHit}:                                {Name: "wood-hit"},
	{Event: rules.ToyHit, Subject: "weight"}:             {Name: "iron-hit"},
	{Event: rules.ToyBroken}:                             {Name: "balloon-pop"},
	{Event: rules.Bounced}:                               {Name: "boing"},
	{Event: rules.RopeCut}:                               {Name: "rope-cut"},
	{Event: rules.WeldBroken}:                            {Name: "weld-break"},
	{Event: rules.GoldenEggFound}:                        {Name: "golden-egg"},
	{Event: rules.PalaceReached}:                         {Name: "fanfare"},
	{Event: rules.KingParried}:                           {Name: "pan-parry", Voice: "king-laugh"},
	{Event: flight.CraftDowned}:                          {Name: "eagle-strike"},
	{Event: rules.Exploded}:                              {Name: "blast"},
	{Event: rules.KingHit}:                               {Name: "king-hit"},
	{Event: rules.KingEnraged}:                           {Name: "king-roar"},
	{Event: rules.KingLunged}:                            {Name: "king-laugh"},
	{Event: rules.ShieldHit}:                             {Name: "stone-hit"},
	{Event: rules.CabbageThrown}:                         {Name: "king-throw"},
	{Event: rules.CabbageSmashed}:                        {Name: "splat"},
	{Event: rules.HeartLost}:                             {Name: "gasp"},
	{Event: rules.LevelWon}:                              {Name: "stage-won"},
	{Event: rules.LevelFailed}:                           {Name: "stage-lost"},
	{Event: flight.CraftSighted, Subject: flight.Rocket}: {Name: "rocket-warning"},
	{Event: flight.CraftEntered}:                         {Name: "plane-pass"},
	{Event: flight.CraftFired}:                           {Name: "plane-shot"},
	{Event: flight.EagleRolled}:                          {Name: "eagle-roll"},
	{Event: flight.EagleHit}:                             {Name: "eagle-hit"},
	{Event: flight.PlumeTaken}:                           {Name: "plume"},
	{Event: flight.CheckpointPassed}:                     {Name: "checkpoint"},

	{Event: rules.BirdThrown, Subject: "red"}:    {Name: "sling-release", Voice: "bird-red"},
	{Event: rules.BirdThrown, Subject: "yellow"}: {Name: "sling-release", Voice: "bird-yellow"},
	{Event: rules.BirdThrown, Subject: "black"}:  {Name: "sling-release", Voice: "bird-black"},
	{Event: rules.BirdThrown, Subject: "blue"}:   {Name: "sling-release", Voice: "bird-blue"},
	{Event: rules.BirdThrown, Subject: "white"}:  {Name: "sling-release", Voice: "bird-white"},
}

func (v *View) sound(event game.Event) {
	sound := cues.For(event)
	if event.Kind == rules.PigHit && v.stage.Cast[event.Body].Gear == level.Helmet {
		sound.Voice = "helmet-hit"
	}
	var style audio.Style
	if !v.game.Decided() {
		// A little detuning keeps a frequent sound from tiring the ear.
		style = audio.Style{Pan: v.pan(event.Pos), Semitones: v.Rand.Between(-0.8, 0.8)}
	}
	if event.Force > 0 {
		style.Decibels = -16 * (1 - ui.Progress(event.Force, 0, 0.6))
	}
	v.gui.Speaker.Play(sound.Name, style)
	v.gui.Speaker.Play(sound.Voice, style)
}

func (v *View) pan(place physics.Vec) float64 {
	return ui.Pan(ui.Progress(v.lens().Apply(place).X, 0, render.Width))
}

var songsOfSettings = map[string]string{
	"wall":    "sling-wall",
	"town":    "sling-town",
	"gardens": "sling-palace",
	"terrace": "sling-palace",
	"palace":  "sling-palace",
	"arena":   "sling-king",
	"shore":   "sling-shore",
	"canyon":  "sling-canyon",
	"fair":    "sling-fair",
	"peaks":   "sling-peaks",
}

func (v *View) song() string {
	switch {
	case v.game.Decided() || v.kingFell != ui.Never:
		return ""
	case v.stage.IsFlight():
		return "sling-flight"
	case v.stage.IsDuel():
		return "sling-king"
	}
	return cmp.Or(songsOfSettings[v.stage.Setting], "sling-meadow")
}
