package view

import (
	"breakout/internal/audio"
	"breakout/internal/game"
	"breakout/internal/invaders/rules"
	"breakout/internal/ui"
)

// cues has the sound of each event.
var cues = ui.Cues{
	{Event: rules.CannonEntered}:  {Name: "ui-go"},
	{Event: rules.BombShot}:       {Name: "bomb-shot"},
	{Event: rules.ShieldHit}:      {Name: "shield-chip"},
	{Event: rules.WallHit}:        {Name: "splash"},
	{Event: rules.SaucerEntered}:  {Name: "saucer-hum"},
	{Event: rules.SaucerPaid}:     {Name: "special"},
	{Event: rules.MarchNote}:      {Name: "march"},
	{Event: rules.RackDropped}:    {Name: "rack-drop"},
	{Event: rules.AliensLanded}:   {Name: "power-chaos"},
	{Event: rules.ExtraLife}:      {Name: "power-heart"},
	{Event: rules.PlayerChanged}:  {Name: "ui-count"},
	{Event: rules.WaveCleared}:    {Name: "level-won"},
	{Event: rules.GameLost}:       {Name: "game-lost"},
	{Event: rules.CannonRepaired}: {Name: "partner-revived"},

	{Event: rules.ShotFired}:                             {Name: "cannon-shot"},
	{Event: rules.BombDropped}:                           {Name: "bomb-drop"},
	{Event: rules.CannonHit}:                             {Name: "cannon-death"},
	{Event: rules.SaucerHit}:                             {Name: "saucer-death"},
	{Event: rules.AlienKilled, Subject: rules.Grub.Name}: {Name: "grub-death"},
	{Event: rules.AlienKilled, Subject: rules.Moth.Name}: {Name: "moth-death"},
	{Event: rules.AlienKilled, Subject: rules.Seer.Name}: {Name: "seer-death"},
}

// marchNotes are the four notes, in semitones: a figure that circles and never comes to rest.
var marchNotes = [4]float64{-2, 0, 3, -5}

func (v *View) sound(event game.Event) {
	style := audio.Style{Pan: ui.Pan(event.Pos.X / rules.Width)}
	if event.Kind == rules.MarchNote {
		style.Semitones = marchNotes[v.game.Turn.Note]
	}
	v.gui.Speaker.Play(cues.For(event).Name, style)
}

// hum keeps up the saucer's sound, from wherever it is.
func (v *View) hum() {
	const humTicks = 18
	if saucer := v.game.Turn.Saucer; saucer.ID > 0 && v.game.Tick%humTicks == 0 {
		v.sound(game.Event{Kind: rules.SaucerEntered, Pos: rules.Center(rules.Saucer.At(saucer.Place()))})
	}
}
