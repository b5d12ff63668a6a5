package rules

import (
	"breakout/internal/bricks/level"
	"breakout/internal/bricks/perk"
	"breakout/internal/physics"
)

// This file has what the perks of guns do. Their shots are pellets, which fire by themselves.

const (
	// mostShots is how many can fly at once, and mostInAVolley how many leave together.
	mostShots, mostInAVolley = 96, 8
	// pelletSpeed is in field units a second.
	pelletSpeed = 560
	// pelletSpread is how far each pellet of a volley leans from the next, beside its way forward.
	pelletSpread = 0.13
	// fullCharge is what the paddle's gun gathers in a minute, at one volley a minute.
	fullCharge = 60 * Hz
)

func (g *Game) runGuns() {
	perks := &g.Perks
	counts := &g.Run.Stop
	counts.GunCharge += perks.VolleysAMinute.N + perks.ComboVolleys.N*g.Combo.Multiplier()
	if counts.GunCharge >= fullCharge {
		counts.GunCharge -= fullCharge
		// Two paddles take turns.
		g.actFor(counts.Volleys % g.Seats())
		counts.Volleys++
		muzzle := g.actingPaddle().Ahead(0)
		g.credit(perks.ComboVolleys, muzzle)
		g.fireVolley(perks.VolleysAMinute, 1, muzzle)
	}
	if !g.isDue(perks.BallShotSeconds) {
		return
	}
	for _, ball := range g.Balls {
		g.actFor(ball.Owner)
		g.fireVolley(perks.BallShotSeconds, 1, ball.Pos)
	}
}

// fireVolley has a perk fire some pellets in a fan, from a place.
func (g *Game) fireVolley(by perk.Stat, pellets int, from physics.Vec) {
	if pellets == 0 {
		return
	}
	pellets = min(pellets+g.Perks.ExtraShots.N, mostInAVolley)
	g.credit(by, from)
	g.credit(g.Perks.ExtraShots, from)
	forward := g.aimVolley(from)
	sideways := physics.V(-forward.Y, forward.X)
	for i := range pellets {
		fromTheMiddle := float64(i) - float64(float64(pellets-1)/2)
		g.firePellet(from, forward.Add(sideways.Scale(float64(pelletSpread*fromTheMiddle))))
	}
}

// aimVolley returns the way that a volley goes from a place: straight up, unless it aims itself.
func (g *Game) aimVolley(from physics.Vec) physics.Vec {
	up := physics.V(0, -1)
	if !g.Perks.AimedPercent.Chance(&g.Rand) {
		return up
	}
	part, hasBoss := g.softPart()
	cell, hasBrick := g.nearestTarget(from)
	target := from
	switch {
	case hasBoss:
		target = g.Boss.Fight.Parts[part].Box.Center()
	case hasBrick:
		target = g.middleOf(cell)
	}
	if target == from {
		return up
	}
	g.credit(g.Perks.AimedPercent, from)
	return target.Sub(from).WithLen(1)
}

func (g *Game) firePellet(from, way physics.Vec) {
	if len(g.Shots) >= mostShots {
		return
	}
	g.Run.Stop.Shots++
	room := physics.Box{Max: physics.V(Field.Max.X, PaddleTop)}.Grow(ShotSize.Scale(-1))
	g.Shots = append(g.Shots, Shot{
		ID:      g.newID(),
		Pos:     room.Nearest(from),
		Vel:     way.WithLen(pelletSpeed),
		Pellet:  true,
		Owner:   g.Pair.Acting,
		Pierces: g.Perks.ShotPierces.N,
	})
}

// shootBrick acts on a brick that a shot has met, and reports whether the shot flies on.
func (g *Game) shootBrick(shot *Shot, cell int) bool {
	if g.Perks.GrenadePercent.Chance(&g.Rand) {
		g.credit(g.Perks.GrenadePercent, shot.Pos)
		g.destroy(cell, shot.Vel, true)
		return false
	}
	g.dentHard(cell, shot.Vel, g.Perks.ShotDamage)
	if shot.Pierces == 0 || g.Bricks[cell].Kind != level.Empty {
		return false
	}
	shot.Pierces--
	g.credit(g.Perks.ShotPierces, shot.Pos)
	return true
}
