package rules

import (
	"cmp"
	"image"

	"breakout/internal/game"
)

const (
	cannonLeft, cannonRight = 16, 185
	// Muzzle is how far right of the cannon's cell its shot flies.
	Muzzle = 8
	// ShotCeiling is the y at which a shot that has met nothing bursts.
	ShotCeiling = 36

	entryTicks, truceTicks, explosionTicks = 128, 48, 60
	// burstTicks is how long the end of a shot, or of an alien, keeps the next shot back.
	burstTicks = 16
)

// Alive reports whether the cannon is on the field, and whole.
func (c CannonState) Alive() bool { return c.HitPoints > 0 }

// Place returns the top left corner of its cell.
func (c CannonState) Place() image.Point { return image.Pt(c.X, CannonY) }

func (g *Game) moveCannon(in game.Input) {
	c := &g.Cannon
	c.Spent = c.Spent && in.Fire
	c.Moved = 0
	landed := g.Player().Rack.Landed
	if landed && in.Assists&game.EndlessLives == 0 {
		g.Player().Lives = 0
	}
	switch {
	case landed && c.Exploding == 0:
		g.destroyCannon()
	case c.Exploding > 0:
		c.Exploding--
		if c.Exploding == 0 {
			g.afterDeath()
		}
	case c.Away > 0:
		c.Away--
		if c.Away == 0 {
			*c = CannonState{ID: g.newID(), X: cannonLeft, HitPoints: Cannon.HitPoints, Truce: truceTicks}
			g.emit(CannonEntered, Cannon, c.Place())
		}
	default:
		c.Truce = max(c.Truce-1, 0)
		g.steerCannon(in)
	}
}

func (g *Game) steerCannon(in game.Input) {
	c := &g.Cannon
	way := cmp.Compare(in.Move, 0)
	if in.Pointing {
		// The muzzle is one pixel wide, so it is under the pointer when the whole numbers agree.
		way = cmp.Compare(int(in.X/game.One), c.X+Muzzle)
	}
	x := min(max(c.X+way*Cannon.Speed, cannonLeft), cannonRight)
	c.X, c.Moved = x, x-c.X
	if in.Fire && !c.Spent && g.CanFire() {
		c.Spent = true
		g.Shot = Projectile{ID: g.newID(), Pos: image.Pt(c.X+Muzzle, CannonY-Shot.Box.Dy())}
		g.emit(ShotFired, Shot, g.Shot.Pos)
		g.strike()
	}
}

// CanFire reports whether the cannon is there and its last shot is over.
func (g *Game) CanFire() bool { return g.Cannon.Alive() && !g.Shot.inPlay() }

func (g *Game) destroyCannon() {
	g.Cannon = CannonState{X: g.Cannon.X, Exploding: explosionTicks, Replacing: true}
	g.emit(CannonHit, Cannon, g.Cannon.Place())
}

func (g *Game) moveShot() {
	if g.Shot.Flying() {
		g.Shot.Pos.Y -= Shot.Speed
		g.strike()
	} else if g.Shot.Burst > 0 {
		g.Shot.Burst--
	}
}

// endShot ends the shot, whose slot stays taken for some ticks.
func (g *Game) endShot(ticks int) {
	g.Shot = Projectile{Burst: ticks}
	g.Turn.Shots++
}

// strike ends the shot at the first thing that it has met, which is the lowest. It is as long as
// its step, so it can pass through nothing.
func (g *Game) strike() {
	p := g.Player()
	place := g.Shot.Pos
	box := Shot.At(place)
	slot, bombBottom := g.bombIn(box)
	alien, alienBottom := p.Rack.alienIn(box)
	shieldBottom := p.shieldBottom(box)
	switch {
	case bombBottom > 0 && bombBottom >= max(alienBottom, shieldBottom):
		g.shootBomb(slot)
	case alienBottom > shieldBottom:
		g.hurtAlien(alien)
		g.endShot(burstTicks)
	case shieldBottom > 0:
		p.blast(shotBurst, place, Shot)
		g.emit(ShieldHit, Shot, place)
		g.endShot(burstTicks)
	case g.Turn.Saucer.ID > 0 && box.Overlaps(Saucer.At(g.Turn.Saucer.Place())):
		g.endShot(0)
		g.hurtSaucer()
	case place.Y <= ShotCeiling:
		g.emit(WallHit, Shot, place)
		g.endShot(burstTicks)
	}
}

// alienIn returns a living alien that a box overlaps and the y of its bottom, which is 0 if there is none.
func (r *Rack) alienIn(box image.Rectangle) (alien, bottom int) {
	for i := range r.Aliens {
		if a := &r.Aliens[i]; a.HitPoints > 0 && a.Pos.X <= box.Min.X && box.Min.X < a.Pos.X+spacing {
			body := AlienKind(i).At(a.Pos)
			if body.Overlaps(box) {
				return i, body.Max.Y
			}
		}
	}
	return 0, 0
}
