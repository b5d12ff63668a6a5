package view

import (
	"breakout/internal/audio"
	bricksrules "breakout/internal/bricks/rules"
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
	bricksrules.BallLaunched: {sound: "launch", varies: true, chicken: "cluck"},
	bricksrules.WallHit:      {sound: "wall", varies: true},
	bricksrules.PaddleHit:    {sound: "paddle", varies: true, chicken: "cluck"},
	bricksrules.BallStuck:    {sound: "stick", varies: true},
	bricksrules.SolidHit:     {sound: "solid", varies: true},
	bricksrules.BrickBroken:  {sound: "brick"},
	bricksrules.PowerDropped: {sound: "drop"},
	bricksrules.PowerMissed:  {sound: "drop-missed"},
	bricksrules.PowerEnded:   {sound: "power-end"},
	bricksrules.BallCharging: {sound: "charge"},
	bricksrules.BallSteered:  {sound: "steer"},
	bricksrules.BallRescued:  {sound: "rescue", chicken: "squawk"},
	bricksrules.BallLost:     {sound: "ball-lost", chicken: "squawk"},
	bricksrules.LevelWon:     {sound: "level-won"},
	bricksrules.GameWon:      {sound: "game-won"},
	bricksrules.GameLost:     {sound: "game-lost"},

	bricksrules.BrickHit:      {sound: "brick-tough", varies: true},
	bricksrules.BrickHealed:   {sound: "brick-healed"},
	bricksrules.BrickGrown:    {sound: "brick-growing"},
	bricksrules.BrickResisted: {sound: "brick-resisted", varies: true},
	bricksrules.Exploded:      {sound: "brick-explosive", varies: true},
	bricksrules.ShotFired:     {sound: "gun-shot", varies: true},
	bricksrules.FloorHit:      {sound: "floor-hit", varies: true},
	bricksrules.BallRecalled:  {sound: "stick"},
	bricksrules.LifeLost:      {sound: "life-lost"},
	bricksrules.TurnPassed:    {sound: "next-player"},
	bricksrules.HelpGiven:     {sound: "help"},
	bricksrules.WarpOffered:   {sound: "warp-offered"},
	bricksrules.Warped:        {sound: "warp"},
	bricksrules.BossHit:       {sound: "boss-hit", varies: true},
	bricksrules.BossEnraged:   {sound: "boss-rage"},
	bricksrules.BossFired:     {sound: "boss-fire"},
	bricksrules.BossBeaten:    {sound: "boss-beaten"},
	bricksrules.PaddleStruck:  {sound: "paddle-struck"},
	bricksrules.StarsEarned:   {sound: "star"},
}

// blow is something that happens to a look of brick.
type blow struct {
	event game.EventKind
	look  string
}

// ownSounds stand in for the usual sound of a blow.
var ownSounds = map[blow]string{
	{bricksrules.BrickBroken, "special"}: "special", {bricksrules.BrickBroken, "wall"}: "brick-wall", {bricksrules.BrickBroken, "chaotic"}: "brick-wall",
	{bricksrules.SolidHit, "chaotic"}: "brick-chaotic", {bricksrules.BrickHit, "hidden"}: "brick-hidden",
	{bricksrules.BrickHit, "healing-2"}: "brick-healing", {bricksrules.BrickHit, "healing-3"}: "brick-healing",
}

func (v *view) sound(event game.Event) {
	cue := cues[event.Kind]
	style := audio.Style{Pan: ui.Pan(event.Pos.X / bricksrules.Field.Max.X)}
	if v.worldCamera().Flipped {
		style.Pan = -style.Pan
	}
	if cue.varies {
		style.Semitones = v.Rand.Between(-0.8, 0.8)
	}
	switch own := ownSounds[blow{event.Kind, event.Subject}]; {
	case event.Kind == bricksrules.PowerGained:
		cue.sound = v.art.powerSounds[bricksrules.Power(event.Subject)]
	case own != "":
		cue.sound = own
	case event.Kind == bricksrules.BrickBroken:
		style.Semitones = v.combo.climb(v.game.Tick)
	}
	v.kit.Speaker.Play(cue.sound, style)
	if v.theme.chicken {
		style.Decibels = -4
		v.kit.Speaker.Play(cue.chicken, style)
	}
}

// combo makes bricks that break in quick succession climb a scale.
type combo struct{ step, lastTick int }

// comboScale is the major pentatonic in semitones, which fits all of the music.
var comboScale = [...]float64{0, 2, 4, 7, 9, 12, 14, 16, 19}

// comboTicks is the longest gap that keeps a combo going: a quick trip to the paddle and back.
const comboTicks = 2 * bricksrules.Hz

// climb returns the note for a brick that breaks at a tick.
func (c *combo) climb(tick int) float64 {
	if c.step++; c.lastTick == 0 || tick-c.lastTick > comboTicks {
		c.step = 0
	}
	c.lastTick = tick
	return comboScale[min(c.step, len(comboScale)-1)]
}
