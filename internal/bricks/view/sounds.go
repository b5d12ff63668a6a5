package view

import (
	"breakout/internal/audio"
	"breakout/internal/bricks/rules"
	"breakout/internal/game"
	"breakout/internal/ui"
)

// cue is the sound of an event.
type cue struct {
	sound string
	// varies detunes it a little each time, so that a frequent sound does not tire the ear.
	varies bool
	// chicken is what she has to say on top of it.
	chicken string
}

// cues has every event but PowerGained, whose sound is the power-up's own.
var cues = map[game.EventKind]cue{
	rules.BallLaunched: {sound: "launch", varies: true, chicken: "cluck"},
	rules.WallHit:      {sound: "wall", varies: true},
	rules.PaddleHit:    {sound: "paddle", varies: true, chicken: "cluck"},
	rules.BallStuck:    {sound: "stick", varies: true},
	rules.SolidHit:     {sound: "solid", varies: true},
	rules.BrickBroken:  {sound: "brick"},
	rules.PowerDropped: {sound: "drop"},
	rules.PowerMissed:  {sound: "drop-missed"},
	rules.PowerEnded:   {sound: "power-end"},
	rules.BallCharging: {sound: "charge"},
	rules.BallSteered:  {sound: "steer"},
	rules.BallRescued:  {sound: "rescue", chicken: "squawk"},
	rules.BallLost:     {sound: "ball-lost", chicken: "squawk"},
	rules.LevelWon:     {sound: "level-won"},
	rules.GameWon:      {sound: "game-won"},
	rules.GameLost:     {sound: "game-lost"},

	rules.BrickHit:      {sound: "brick-tough", varies: true},
	rules.BrickHealed:   {sound: "brick-healed"},
	rules.BrickGrown:    {sound: "brick-growing"},
	rules.BrickResisted: {sound: "brick-resisted", varies: true},
	rules.Exploded:      {sound: "brick-explosive", varies: true},
	rules.ShotFired:     {sound: "gun-shot", varies: true},
	rules.FloorHit:      {sound: "floor-hit", varies: true},
	rules.BallRecalled:  {sound: "stick"},
	rules.LifeLost:      {sound: "life-lost"},
	rules.TurnPassed:    {sound: "next-player"},
	rules.HelpGiven:     {sound: "help"},
	rules.WarpOffered:   {sound: "warp-offered"},
	rules.Warped:        {sound: "warp"},
	rules.BossHit:       {sound: "boss-hit", varies: true},
	rules.BossEnraged:   {sound: "boss-rage"},
	rules.BossFired:     {sound: "boss-fire"},
	rules.BossBeaten:    {sound: "boss-beaten"},
	rules.PaddleStruck:  {sound: "paddle-struck"},
	rules.StarsEarned:   {sound: "star"},
}

// blow is something that happens to a look of brick.
type blow struct {
	event game.EventKind
	look  string
}

// ownSounds stand in for the usual sound of a blow.
var ownSounds = map[blow]string{
	{rules.BrickBroken, "special"}: "special", {rules.BrickBroken, "wall"}: "brick-wall", {rules.BrickBroken, "chaotic"}: "brick-wall",
	{rules.SolidHit, "chaotic"}: "brick-chaotic", {rules.BrickHit, "hidden"}: "brick-hidden",
	{rules.BrickHit, "healing-2"}: "brick-healing", {rules.BrickHit, "healing-3"}: "brick-healing",
}

func (v *View) sound(event game.Event) {
	cue := cues[event.Kind]
	style := audio.Style{Pan: ui.Pan(event.Pos.X / rules.Field.Max.X)}
	if v.worldCamera().Flipped {
		style.Pan = -style.Pan
	}
	if cue.varies {
		style.Semitones = v.Rand.Between(-0.8, 0.8)
	}
	switch own := ownSounds[blow{event.Kind, event.Subject}]; {
	case event.Kind == rules.PowerGained:
		cue.sound = v.art.powerSounds[rules.Power(event.Subject)]
	case own != "":
		cue.sound = own
	case event.Kind == rules.BrickBroken:
		style.Semitones = v.combo.climb(v.game.Tick)
	}
	v.gui.Speaker.Play(cue.sound, style)
	if v.theme.chicken {
		style.Decibels = -4
		v.gui.Speaker.Play(cue.chicken, style)
	}
}

// combo makes bricks that break in quick succession climb a scale.
type combo struct{ step, lastTick int }

// comboScale is the major pentatonic in semitones, which fits all of the music.
var comboScale = [...]float64{0, 2, 4, 7, 9, 12, 14, 16, 19}

// comboTicks is the longest gap that keeps a combo going: a quick trip to the paddle and back.
const comboTicks = 2 * rules.Hz

// climb returns the note for a brick that breaks at a tick.
func (c *combo) climb(tick int) float64 {
	c.step++
	if c.lastTick == 0 || tick-c.lastTick > comboTicks {
		c.step = 0
	}
	c.lastTick = tick
	return comboScale[min(c.step, len(comboScale)-1)]
}
