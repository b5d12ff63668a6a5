package view

import (
	"time"

	"breakout/internal/app"
	"breakout/internal/game"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/sling/level"
	"breakout/internal/sling/rules"
	"breakout/internal/sling/rules/flight"
	"breakout/internal/ui"
)

// effects is all that moves on the screen without being part of the game.
type effects struct {
	// debris lives in the pixels of the drawings, and confetti on the screen.
	debris, confetti *render.Particles
	// trail is the way that the last bird flew.
	trail []puff
	// These are when the slingshot was let go, the player lost a heart, and the pigs laughed.
	released, hurt, laughed float64
	// pigsBefore is how many there were when the last bird was thrown.
	pigsBefore int
	// struckSomething is set once the last bird has had any effect.
	struckSomething bool
	// kingFell is when the king was beaten, and kingFellAt where.
	kingFell   float64
	kingFellAt physics.Vec
	// parried is when he last parried a bird, and chatterDue when somebody next says something.
	parried, chatterDue float64
	// gulped is set once a pig has taken fright at the bird in the air.
	gulped bool
	// fireballs are the latest blasts, in turn.
	fireballs [4]fireball
	blasts    int
}

type puff struct {
	place physics.Vec
	// large marks where an ability was used.
	large bool
}

func newEffects() effects {
	return effects{
		debris: render.NewParticles(300, render.Over), confetti: render.NewParticles(160, render.Over),
		trail: make([]puff, 0, 96), released: ui.Never, hurt: ui.Never, laughed: ui.Never,
		kingFell: ui.Never, parried: ui.Never,
	}
}

func (v *View) animateEffects(seconds float64) {
	v.debris.Update(seconds)
	v.confetti.Update(seconds)
}

// show answers an event with what the eye gets. sounds.go has what the ear gets.
func (v *View) show(event game.Event) {
	switch event.Kind {
	case rules.BlockHit, rules.PigHit, rules.ToyHit, rules.RopeCut, rules.Exploded, rules.PalaceReached:
		v.struckSomething = true
	}
	switch event.Kind {
	case rules.BirdThrown:
		v.struckSomething = false
		v.gulped = false
		v.released = v.Clock
		v.trail = v.trail[:0]
		v.pigsBefore = v.game.PigsLeft()
	case rules.BirdLoaded:
		allSurvived := v.game.Turn.Thrown > 0 && v.game.PigsLeft() == v.pigsBefore
		practice := v.stage.Find(level.Target) != level.NoPiece
		if allSurvived && !practice && !v.stage.IsDuel() {
			v.laughed = v.Clock
			v.gui.Sound("pig-laugh")
		}
	case rules.BirdDashed, rules.BirdSplit, rules.EggLaid:
		v.addPuff(puff{event.Pos, true})
		v.shed(event, 5)
	case rules.BirdHit:
		v.shed(event, int(8*event.Force))
		v.cloud(event.Pos, "puff", int(5*event.Force), 0.5)
	case rules.BirdGone:
		v.shed(event, 6)
		v.cloud(event.Pos, "puff", 4, 0.7)
	case rules.BlockHit:
		v.splinter(event, int(4*event.Force), 0.6)
	case rules.BlockBroken:
		v.splinter(event, 4+int(4*event.Size.X), 1)
		v.cloud(event.Pos, "puff", 2, 0.6)
		v.jolt(1.5, 0)
	case rules.PigHit, rules.PigSqueezed, rules.Bounced:
		v.bodies[event.Body].struck = v.Clock
	case rules.ToyBroken:
		v.scraps(event.Pos, "balloon-bit", 0xff7a9c, 10)
	case rules.RopeCut, rules.WeldBroken:
		v.scraps(event.Pos, "straw", 0, 6)
	case rules.GoldenEggFound:
		v.scraps(event.Pos, "sparkle", ui.Gold, 16)
		above := event.Pos.Sub(physics.V(0, 1.5))
		v.Popups.Add(ui.Popup{Place: above, Word: "Golden egg!", Color: ui.Gold, Large: true})
	case rules.PalaceReached:
		v.scraps(event.Pos, "sparkle", ui.Gold, 24)
	case rules.PigPopped:
		switch event.Subject {
		case level.KingTruffle.Name:
			v.beginKingsFall(event.Pos)
		case level.Target.Name:
			v.scraps(event.Pos, "straw", 0, 16)
		}
		v.cloud(event.Pos, "puff", 9, 0.6+event.Size.X)
		v.stars(event.Pos, 6)
		v.jolt(3, 40*time.Millisecond)
	case rules.Exploded:
		v.blast(event.Pos)
	case rules.HeartLost, flight.EagleHit:
		v.hurt = v.Clock
		v.stars(event.Pos, 8)
		v.jolt(8, 120*time.Millisecond)
	case rules.LevelWon:
		v.gui.Confetti(&v.Rand, v.confetti, physics.V(app.Middle, 260), 90, 900, 1.8)
		return
	}
	v.showDuel(event)
	v.showFlight(event)
	v.showPoints(event)
}

// showPoints floats the points of an event. Those that land together add up in one label.
func (v *View) showPoints(event game.Event) {
	const least, large, reach = 500, 5000, 2.5
	// It stands clear of the smoke and the fire.
	popup := ui.Popup{Place: event.Pos.Sub(physics.V(0, 1.2)), Points: event.Points, Color: render.White}
	if event.Points >= large {
		popup.Color = ui.Gold
		popup.Large = true
	}
	if event.Points >= least {
		v.Popups.AddPoints(popup, reach)
	}
}

// jolt shakes the screen by some pixels, and holds the game for a moment. Such holds never add up.
func (v *View) jolt(pixels float64, hold time.Duration) {
	v.Freeze(hold)
	if !v.gui.ReducedMotion {
		v.Shake.Kick(physics.V(v.Rand.Sign(), 1).WithLen(pixels))
	}
}

func (v *View) leaveTrail() {
	const ticksApart = rules.Hz / 10
	bird, airborne := v.game.Airborne()
	if airborne && v.game.PhaseTicks%ticksApart == 1 {
		v.addPuff(puff{place: bird.Pos})
	}
}

func (v *View) addPuff(p puff) {
	if len(v.trail) < cap(v.trail) {
		v.trail = append(v.trail, p)
	}
}

func (v *View) drawTrail() {
	for i, p := range v.trail {
		sprite := v.art.own("trail")
		size := [...]float64{0.9, 0.6}[i%2]
		if p.large {
			sprite = v.art.own("puff")
			size = 0.8
		}
		v.draw(sprite, p.place, render.Style{Scale: physics.V(size, size)})
	}
}
