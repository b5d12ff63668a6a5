package view

import (
	"breakout/internal/audio"
	"breakout/internal/bricks/minigame"
	"breakout/internal/bricks/powerup"
	"breakout/internal/bricks/rules"
	"breakout/internal/game"
	"breakout/internal/ui"
)

// cues has the sound of each event. A power-up and a perk have their own. The voices are the chicken's.
var cues = ui.Cues{
	{Event: rules.BallLaunched}:    {Name: "launch", Varies: true, Voice: "cluck"},
	{Event: rules.WallHit}:         {Name: "wall", Varies: true},
	{Event: rules.PaddleHit}:       {Name: "paddle", Varies: true, Voice: "cluck"},
	{Event: rules.BallStuck}:       {Name: "stick", Varies: true},
	{Event: rules.SolidHit}:        {Name: "solid", Varies: true},
	{Event: rules.BrickBroken}:     {Name: "brick"},
	{Event: rules.PowerDropped}:    {Name: "drop"},
	{Event: rules.PowerMissed}:     {Name: "drop-missed"},
	{Event: rules.PowerEnded}:      {Name: "power-end"},
	{Event: rules.BallCharging}:    {Name: "charge"},
	{Event: rules.BallSteered}:     {Name: "steer"},
	{Event: rules.BallRescued}:     {Name: "rescue", Voice: "squawk"},
	{Event: rules.BallLost}:        {Name: "ball-lost", Voice: "squawk"},
	{Event: rules.LevelWon}:        {Name: "level-won"},
	{Event: rules.GameWon}:         {Name: "game-won"},
	{Event: rules.GameLost}:        {Name: "game-lost"},
	{Event: rules.BrickHit}:        {Name: "brick-tough", Varies: true},
	{Event: rules.BrickHealed}:     {Name: "brick-healed"},
	{Event: rules.BrickGrown}:      {Name: "brick-growing"},
	{Event: rules.BrickResisted}:   {Name: "brick-resisted", Varies: true},
	{Event: rules.Exploded}:        {Name: "brick-explosive", Varies: true},
	{Event: rules.ShotFired}:       {Name: "gun-shot", Varies: true},
	{Event: rules.FloorHit}:        {Name: "floor-hit", Varies: true},
	{Event: rules.BallRecalled}:    {Name: "stick"},
	{Event: rules.BallTeleported}:  {Name: "portal"},
	{Event: rules.ComboRaised}:     {Name: "combo-up"},
	{Event: rules.ComboLost}:       {Name: "combo-lost"},
	{Event: rules.PullBegun}:       {Name: "pull"},
	{Event: rules.TurboBegun}:      {Name: "turbo"},
	{Event: rules.FinaleBegun}:     {Name: "finale"},
	{Event: rules.BossEntered}:     {Name: "boss-enters"},
	{Event: rules.BossWarned}:      {Name: "boss-warning"},
	{Event: rules.PartBroken}:      {Name: "brick-wall"},
	{Event: rules.BossFalling}:     {Name: "boss-falling"},
	{Event: rules.TallyBegun}:      {Name: "level-won"},
	{Event: rules.LevelRetried}:    {Name: "next-player"},
	{Event: rules.LifeLost}:        {Name: "life-lost"},
	{Event: rules.TurnPassed}:      {Name: "next-player"},
	{Event: rules.HelpGiven}:       {Name: "help"},
	{Event: rules.WarpOffered}:     {Name: "warp-offered"},
	{Event: rules.Warped}:          {Name: "warp"},
	{Event: rules.BossHit}:         {Name: "boss-hit", Varies: true},
	{Event: rules.BossEnraged}:     {Name: "boss-rage"},
	{Event: rules.BossFired}:       {Name: "boss-fire"},
	{Event: rules.BossBeaten}:      {Name: "boss-beaten"},
	{Event: rules.PaddleStruck}:    {Name: "paddle-struck"},
	{Event: rules.StarsEarned}:     {Name: "star"},
	{Event: rules.CoinCaught}:      {Name: "coin-small"},
	{Event: rules.BallAdded}:       {Name: "launch", Varies: true},
	{Event: rules.LightningStruck}: {Name: "brick-resisted", Varies: true},
	{Event: rules.DeedDone}:        {Name: "deed-done"},
	{Event: rules.RankWon}:         {Name: "deed-done"},
	{Event: rules.LifeBought}:      {Name: "life-bought"},
	{Event: rules.ChoiceOffered}:   {Name: "choice-open"},
	{Event: rules.ChoiceMade}:      {Name: "perk-taken"},
	{Event: rules.StyleMastered}:   {Name: "mastery"},
	{Event: rules.MiniGameBegun}:   {Name: "road-taken"},
	{Event: rules.PieceHit}:        {Name: "mini-pad"},
	{Event: rules.RoundWon}:        {Name: "mini-round"},
	{Event: rules.MiniGameFailed}:  {Name: "mini-failed"},
	{Event: rules.BallPassed}:      {Name: "ball-passed"},
	{Event: rules.Goal}:            {Name: "goal"},
	{Event: rules.AttackSent}:      {Name: "attack-sent"},
	{Event: rules.WallRebuilt}:     {Name: "special"},
	{Event: rules.RoundEnded}:      {Name: "round-won"},

	{Event: rules.BrickBroken, Subject: "special"}: {Name: "special"},
	{Event: rules.BrickBroken, Subject: "wall"}:    {Name: "brick-wall"},
	{Event: rules.BrickBroken, Subject: "chaotic"}: {Name: "brick-wall"},
	{Event: rules.BossFired, Subject: "beam"}:      {Name: "boss-beam"},
	{Event: rules.SolidHit, Subject: "chaotic"}:    {Name: "brick-chaotic", Varies: true},
	{Event: rules.BrickHit, Subject: "hidden"}:     {Name: "brick-hidden", Varies: true},
	{Event: rules.BrickHit, Subject: "healing-2"}:  {Name: "brick-healing", Varies: true},
	{Event: rules.BrickHit, Subject: "healing-3"}:  {Name: "brick-healing", Varies: true},

	{Event: rules.ChoiceMade, Subject: string(rules.HardRoad)}: {Name: "road-taken"},
	{Event: rules.ChoiceMade, Subject: string(rules.RestRoad)}: {Name: "life-bought"},
	{Event: rules.PieceHit, Subject: string(minigame.Bomb)}:    {Name: "mini-bomb", Varies: true},
	{Event: rules.PieceHit, Subject: string(minigame.Spore)}:   {Name: "mini-spore", Varies: true},
	{Event: rules.PieceHit, Subject: string(minigame.Earth)}:   {Name: "mini-earth", Varies: true},
	{Event: rules.PieceHit, Subject: string(minigame.Rock)}:    {Name: "mini-rock", Varies: true},
	{Event: rules.PieceHit, Subject: string(minigame.Chest)}:   {Name: "mini-chest", Varies: true},
	{Event: rules.PieceHit, Subject: string(minigame.Duck)}:    {Name: "mini-duck", Varies: true},
	{Event: rules.PieceHit, Subject: string(minigame.Owl)}:     {Name: "mini-owl", Varies: true},
	{Event: rules.PieceHit, Subject: string(minigame.Girder)}:  {Name: "solid", Varies: true},
	{Event: rules.PieceHit, Subject: string(minigame.Bat)}:     {Name: "mini-bat", Varies: true},
}

func (v *View) sound(event game.Event) {
	// A tally has had its fanfare, and sounds its own stars.
	tallies := v.tally.Title != "" || v.game.Phase() == rules.Tallying
	if tallies && (event.Kind == rules.LevelWon || event.Kind == rules.StarsEarned) {
		return
	}
	sound := cues.For(event)
	style := audio.Style{Pan: ui.Pan(event.Pos.X / rules.Field.Max.X)}
	if v.worldCamera().Flipped {
		style.Pan = -style.Pan
	}
	switch {
	case event.Deed != "" && v.audience.HasDone(event.Deed):
		return
	case event.Kind == rules.PerkActed:
		v.soundPerk(event, style)
		return
	case event.Kind == rules.CoinCaught:
		v.soundCoin(style)
		return
	case event.Kind == rules.BallLost && v.game.Mode.HasPerks && v.game.Phase() == rules.InPlay:
		sound.Name = "drop-missed"
	}
	if sound.Varies {
		style.Semitones = v.Rand.Between(-0.8, 0.8)
	}
	if event.Kind == rules.PowerGained {
		sound.Name = v.art.powerSounds[powerup.Named(event.Subject)]
	}
	if sound == cues[ui.Cue{Event: rules.BrickBroken}] {
		style.Semitones = v.pitch.climb(v.game.Tick)
		if v.game.Mode.HasCombo {
			style.Semitones = comboScale[min(v.game.Combo.Hits/2, len(comboScale)-1)]
		}
	}
	if event.Kind == rules.ComboRaised {
		style.Semitones = comboScale[max(v.game.Combo.Multiplier()-2, 0)]
	}
	v.gui.Speaker.Play(sound.Name, style)
	if v.theme.chicken {
		style.Decibels = -4
		v.gui.Speaker.Play(sound.Voice, style)
	}
}

// pitch makes bricks that break in quick succession climb a scale, in a mode that has no combo.
type pitch struct{ step, lastTick int }

// comboScale is the major pentatonic in semitones, which fits all of the music.
var comboScale = [...]float64{0, 2, 4, 7, 9, 12, 14, 16, 19}

// climbTicks is the longest gap that keeps the climb going: a quick trip to the paddle and back.
const climbTicks = 2 * rules.Hz

// climb returns the note for a brick that breaks at a tick.
func (p *pitch) climb(tick int) float64 {
	p.step++
	if p.lastTick == 0 || tick-p.lastTick > climbTicks {
		p.step = 0
	}
	p.lastTick = tick
	return comboScale[min(p.step, len(comboScale)-1)]
}
