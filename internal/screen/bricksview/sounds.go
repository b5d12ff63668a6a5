package bricksview

import (
	"breakout/internal/audio"
	"breakout/internal/game"
	"breakout/internal/game/bricks"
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
	bricks.BallLaunched: {sound: "launch", varies: true, chicken: "cluck"},
	bricks.WallHit:      {sound: "wall", varies: true},
	bricks.PaddleHit:    {sound: "paddle", varies: true, chicken: "cluck"},
	bricks.BallStuck:    {sound: "stick", varies: true},
	bricks.SolidHit:     {sound: "solid", varies: true},
	bricks.BrickBroken:  {sound: "brick"},
	bricks.PowerDropped: {sound: "drop"},
	bricks.PowerMissed:  {sound: "drop-missed"},
	bricks.PowerEnded:   {sound: "power-end"},
	bricks.BallCharging: {sound: "charge"},
	bricks.BallSteered:  {sound: "steer"},
	bricks.BallRescued:  {sound: "rescue", chicken: "squawk"},
	bricks.BallLost:     {sound: "ball-lost", chicken: "squawk"},
	bricks.LevelWon:     {sound: "level-won"},
	bricks.GameWon:      {sound: "game-won"},
	bricks.GameLost:     {sound: "game-lost"},

	bricks.BrickHit:      {sound: "brick-tough", varies: true},
	bricks.BrickHealed:   {sound: "brick-healed"},
	bricks.BrickGrown:    {sound: "brick-growing"},
	bricks.BrickResisted: {sound: "brick-resisted", varies: true},
	bricks.Exploded:      {sound: "brick-explosive", varies: true},
	bricks.ShotFired:     {sound: "gun-shot", varies: true},
	bricks.FloorHit:      {sound: "floor-hit", varies: true},
	bricks.BallRecalled:  {sound: "stick"},
	bricks.LifeLost:      {sound: "life-lost"},
	bricks.TurnPassed:    {sound: "next-player"},
	bricks.HelpGiven:     {sound: "help"},
	bricks.WarpOffered:   {sound: "warp-offered"},
	bricks.Warped:        {sound: "warp"},
	bricks.BossHit:       {sound: "boss-hit", varies: true},
	bricks.BossEnraged:   {sound: "boss-rage"},
	bricks.BossFired:     {sound: "boss-fire"},
	bricks.BossBeaten:    {sound: "boss-beaten"},
	bricks.PaddleStruck:  {sound: "paddle-struck"},
	bricks.StarsEarned:   {sound: "star"},
}

// blow is something that happens to a look of brick.
type blow struct {
	event game.EventKind
	look  string
}

// ownSounds stand in for the usual sound of a blow.
var ownSounds = map[blow]string{
	{bricks.BrickBroken, "special"}: "special", {bricks.BrickBroken, "wall"}: "brick-wall", {bricks.BrickBroken, "chaotic"}: "brick-wall",
	{bricks.SolidHit, "chaotic"}: "brick-chaotic", {bricks.BrickHit, "hidden"}: "brick-hidden",
	{bricks.BrickHit, "healing-2"}: "brick-healing", {bricks.BrickHit, "healing-3"}: "brick-healing",
}

func (v *view) sound(event game.Event) {
	cue := cues[event.Kind]
	style := audio.Style{Pan: ui.Pan(event.Pos.X / bricks.Field.Max.X)}
	if v.worldCamera().Flipped {
		style.Pan = -style.Pan
	}
	if cue.varies {
		style.Semitones = v.Rand.Between(-0.8, 0.8)
	}
	switch own := ownSounds[blow{event.Kind, event.Subject}]; {
	case event.Kind == bricks.PowerGained:
		cue.sound = v.art.powerSounds[bricks.Power(event.Subject)]
	case own != "":
		cue.sound = own
	case event.Kind == bricks.BrickBroken:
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
const comboTicks = 2 * bricks.Hz

// climb returns the note for a brick that breaks at a tick.
func (c *combo) climb(tick int) float64 {
	if c.step++; c.lastTick == 0 || tick-c.lastTick > comboTicks {
		c.step = 0
	}
	c.lastTick = tick
	return comboScale[min(c.step, len(comboScale)-1)]
}
