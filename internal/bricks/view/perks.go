package view

import (
	"math"
	"strings"

	"breakout/internal/audio"
	"breakout/internal/bricks/cards"
	"breakout/internal/bricks/perk"
	"breakout/internal/bricks/rules"
	"breakout/internal/game"
	"breakout/internal/lang"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/ui"
)

// This file shows coins, bets and what perks do on the field.

// coinMetals are the looks of coins, each from its least worth up.
var coinMetals = [...]struct {
	name  string
	worth int
}{{"copper", 1}, {"silver", 3}, {"gold", 6}}

func (v *View) drawCoins(between float64) {
	const framesASecond = 9
	back := (between - 1) / rules.Hz
	for _, coin := range v.game.Coins {
		metal := len(coinMetals) - 1
		for coin.Worth < coinMetals[metal].worth {
			metal--
		}
		turn := (int(framesASecond*v.Clock) + coin.ID) * int(oneIf(!v.gui.ReducedMotion))
		sprite := v.expedition.coins[metal][[...]int{0, 0, 1, 2, 1}[turn%5]]
		v.canvas.Draw(sprite, snap(v.ToScreen(coin.Pos.Add(coin.Vel.Scale(back)))), render.Style{})
	}
}

// drawBets marks each wall that would end the combo, and the bottom as missed coins add up.
func (v *View) drawBets() {
	const thickness = 14
	perks := &v.game.Perks
	field := v.boxToScreen(rules.Field)
	rails := field.Grow(physics.V(thickness, thickness))
	left := physics.Box{Min: physics.V(rails.Min.X, field.Min.Y), Max: physics.V(field.Min.X+2, field.Max.Y)}
	right := physics.Box{Min: physics.V(field.Max.X-2, field.Min.Y), Max: physics.V(rails.Max.X, field.Max.Y)}
	ceiling := physics.Box{Min: physics.V(field.Min.X, rails.Min.Y), Max: physics.V(field.Max.X, field.Min.Y+2)}
	v.drawBet(perks.LeftBet, left, physics.V(110, 60))
	v.drawBet(perks.RightBet, right, physics.V(-110, 60))
	v.drawBet(perks.CeilingBet, ceiling, physics.V(0, 44))
	missed := min(float64(v.game.Run.Stop.Missed)/rules.MissesThatLose, 1)
	floor := physics.BoxAt(physics.V(field.Center().X, field.Max.Y+6), physics.V(60+(field.Size().X-60)*missed, 16))
	v.drawBet(perks.MissBet, floor, physics.V(150, 0))
}

// drawBet draws the red bar of a bet that is held. Until the launch, a note at an offset says what it means.
func (v *View) drawBet(bet perk.Stat, bar physics.Box, noteOffset physics.Vec) {
	if bet.N == 0 {
		return
	}
	v.canvas.NineSlice(cards.Art(v.canvas, "hazard"), bar, render.Style{})
	cards.DrawIcon(v.canvas, bet.From, 1, snap(bar.Center()), 30)
	if v.launched == ui.Never && !v.audience.Spectating {
		v.gui.Note(lang.Text("Ends the combo"), bar.Center().Add(noteOffset), 0)
	}
}

// drawKitPaddle draws an expedition's paddle, with the marks that perks put on it.
func (v *View) drawKitPaddle(sprite *render.Sprite, box physics.Box, style render.Style) {
	perks := &v.game.Perks
	width := box.Size().X
	top := physics.V(box.Center().X, box.Min.Y)
	hazard := cards.Art(v.canvas, "hazard")
	if perks.VolleysAMinute.N+perks.ComboVolleys.N+perks.ReturnShots.N+perks.CoinsAShot.N > 0 {
		v.canvas.Draw(cards.Art(v.canvas, "turret"), top.Sub(physics.V(0, 4)), style)
	}
	v.canvas.NineSlice(sprite, box, style)
	if perks.MiddlePierces.N > 0 {
		middle := physics.BoxAt(top.Add(physics.V(0, 2)), physics.V(width*rules.MiddleShare, 8))
		v.canvas.NineSlice(v.gui.Art.Sprite("bar-fill"), middle, render.Style{Tint: pullColor})
	}
	for side := -1.0; side <= 1 && perks.EndsBet.N > 0; side += 2 {
		end := top.Add(physics.V(side*width*(1-rules.EndShare)/2, 4))
		v.canvas.NineSlice(hazard, physics.BoxAt(end, physics.V(width*rules.EndShare+4, 14)), style)
	}
	if perks.ClockBet.N > 0 {
		left := 1 - float64(v.game.Run.Stop.Quiet)/rules.QuietTicks
		v.gui.Bar(physics.BoxAt(physics.V(top.X, box.Max.Y+9), physics.V(width, 10)), left, danger)
	}
}

// drawBallHalo sets a ball off from the coins and sparks round it, and shows what it is charged with.
func (v *View) drawBallHalo(ball *rules.Ball, place physics.Vec) {
	side := math.Round(ball.Size * fieldScale)
	shade := physics.BoxAt(snap(place), physics.V(side+12, side+12))
	v.canvas.Fit(v.art.dot, shade, render.Style{Tint: render.Black, Fade: 0.15})
	halo := physics.BoxAt(snap(place), physics.V(side+17, side+17))
	if ball.Lit {
		v.canvas.Fit(cards.Art(v.canvas, "ball-lit"), halo, render.Style{})
	} else if v.game.IsSharp(ball) {
		v.canvas.Fit(cards.Art(v.canvas, "ball-sharp"), halo, render.Style{})
	}
}

// lightning is a stroke between two places on the screen, which shows until a reading of the clock.
type lightning struct {
	from, to physics.Vec
	until    float64
}

const lightningSeconds = 0.35

func (v *View) strike(from, to physics.Vec) {
	e := &v.expedition
	e.bolts[e.nextBolt] = lightning{from, to, v.Clock + lightningSeconds}
	e.nextBolt = (e.nextBolt + 1) % len(e.bolts)
}

func (v *View) drawLightning() {
	const bends = 5
	line := v.gui.Art.Sprite("line")
	for i, bolt := range v.expedition.bolts {
		if v.Clock >= bolt.until {
			continue
		}
		way := bolt.to.Sub(bolt.from)
		aside := physics.V(-way.Y, way.X).WithLen(9)
		corner := bolt.from
		for bend := 1; bend <= bends; bend++ {
			next := bolt.from.Lerp(bolt.to, float64(bend)/bends)
			next = next.Add(aside.Scale(float64((bend+i)%2*2-1) * oneIf(bend < bends)))
			leg := next.Sub(corner)
			v.canvas.Draw(line, corner.Lerp(next, 0.5), render.Style{
				Tint:  0xbfeaff,
				Fade:  1 - (bolt.until-v.Clock)/lightningSeconds,
				Angle: math.Atan2(leg.Y, leg.X),
				Scale: physics.V((leg.Len()+2)/line.Size().X, 4/line.Size().Y),
			})
			corner = next
		}
	}
}

// showExpedition answers the events that only an expedition has.
func (v *View) showExpedition(event game.Event, place physics.Vec) {
	switch event.Kind {
	case rules.CoinCaught:
		v.sparks(place, 2, 150, ui.Gold)
		popup := ui.Popup{Place: place.Add(physics.V(0, 74)), Points: event.Points, Color: ui.Gold}
		v.Popups.AddPoints(popup, 140)
	case rules.BallAdded:
		v.shockWave(place, 70, 0x3fd06a)
	case rules.PerkActed:
		kind, _ := perk.Named(event.Subject)
		v.showPerk(kind, place)
	case rules.LightningStruck:
		v.strike(place, v.ToScreen(event.Pos.Add(event.Dir)))
	case rules.LifeBought:
		v.toasts.add(v.art.campaign("life"), lang.Text("Your coins buy a life"))
	case rules.StyleMastered:
		text := lang.Text("Mastery of %s: +1 life##%s is a style of perks", cards.StyleName(perk.Style(event.Subject)))
		v.toasts.add(v.art.campaign("life"), text)
	case rules.ChoiceMade:
		kind, isPerk := perk.Named(event.Subject)
		if isPerk && v.audience.Spectating {
			v.toasts.add(cards.Icon(v.canvas, kind), lang.Text(kind.Entry().Title))
		}
	case rules.DeedDone, rules.RankWon:
		v.showDeed(event)
	default:
		v.showMiniGame(event, place)
	}
}

// showPerk lights a perk's icon up in the panel and, now and then, where it has acted.
func (v *View) showPerk(kind perk.Kind, place physics.Vec) {
	const restSeconds = 4
	e := &v.expedition
	e.acted[kind] = v.Clock
	if v.Clock-e.shown[kind] < restSeconds && !kind.Entry().Bet {
		return
	}
	e.shown[kind] = v.Clock
	v.sparks(place, 4, 200, cards.Color(kind))
	v.debris.Add(render.Particle{
		Sprite: cards.Icon(v.canvas, kind),
		Pos:    place.Add(physics.V(v.Rand.Between(-22, 22), -26)),
		Vel:    physics.V(0, -50*oneIf(!v.gui.ReducedMotion)),
		Scale:  0.45,
		Life:   0.8,
	})
}

// showDeed announces a deed that the player has never done before.
func (v *View) showDeed(event game.Event) {
	if v.audience.HasDone(event.Deed) {
		return
	}
	text := lang.Text("You have won the highest rank")
	deed, named := rules.DeedNamed(event.Deed)
	switch {
	case named:
		text = lang.Text("%s! For your next run: %s", deed.Title, strings.Join(deed.Unlocks(), ", "))
	case v.game.Rank() < len(rules.RankTexts()):
		text = lang.Text("Rank %d is open", v.game.Rank()+1)
	}
	v.toasts.add(cards.Art(v.canvas, "rank"), text)
}

// perkSounds has the name of each perk's sound.
var perkSounds = func() (names [perk.Count]string) {
	for _, kind := range perk.All() {
		names[kind] = "perk-" + kind.String()
	}
	return names
}()

// soundPerk plays a perk's sound, unless it or another has only just been heard.
func (v *View) soundPerk(event game.Event, style audio.Style) {
	const restSeconds, gapSeconds = 0.7, 0.08
	e := &v.expedition
	kind, _ := perk.Named(event.Subject)
	rested := v.Clock - e.sounded[kind]
	// One that is seldom heard goes before the others.
	if rested < restSeconds || v.Clock-e.lastSounded < gapSeconds && rested < 5*restSeconds {
		return
	}
	e.sounded[kind] = v.Clock
	e.lastSounded = v.Clock
	v.gui.Speaker.Play(perkSounds[kind], style)
}

// soundCoin plays a coin's sound. Coins that are caught in quick succession climb a scale.
func (v *View) soundCoin(style audio.Style) {
	const gapSeconds, runSeconds = 0.05, 0.5
	e := &v.expedition
	since := v.Clock - e.coinCaught
	if since < gapSeconds {
		return
	}
	e.coinRun++
	if since > runSeconds {
		e.coinRun = 0
	}
	e.coinCaught = v.Clock
	style.Semitones = comboScale[e.coinRun%len(comboScale)] - 12
	name := "coin-small"
	if e.coinRun%len(comboScale) == len(comboScale)-1 {
		name = "coin-big"
		style.Semitones = 0
	}
	v.gui.Speaker.Play(name, style)
}
