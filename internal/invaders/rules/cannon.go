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

func (g *Game) moveCannon(seat int, in game.Input) {
	c := g.CannonOf(seat)
	c.Spent = c.Spent && in.Fire
	c.Moved = 0
	landed := g.Player().Rack.Landed
	if landed && in.Assists&game.EndlessLives == 0 {
		g.PlayerIn(seat).Lives = 0
	}
	switch {
	case c.Wrecked:
		g.lieWrecked(seat)
	case landed && c.Exploding == 0:
		g.destroyCannon(seat)
	case c.Exploding > 0:
		c.Exploding--
		if c.Exploding == 0 {
			g.afterDeath(seat)
		}
	case c.Away > 0:
		c.Away--
		if c.Away == 0 {
			g.enter(seat, entrances[seat])
			g.emit(CannonEntered, Cannon, c.Place())
		}
	default:
		c.Truce = max(c.Truce-1, 0)
		g.steerCannon(seat, in)
	}
}

// entrances has the x at which each seat's cannon comes in.
var entrances = [...]int{cannonLeft, cannonRight}

func (g *Game) enter(seat, x int) {
	*g.CannonOf(seat) = CannonState{ID: g.newID(), X: x, HitPoints: Cannon.HitPoints, Truce: truceTicks}
}

func (g *Game) steerCannon(seat int, in game.Input) {
	c := g.CannonOf(seat)
	way := cmp.Compare(in.Move, 0)
	if in.Pointing {
		// The muzzle is one pixel wide, so it is under the pointer when the whole numbers agree.
		way = cmp.Compare(int(in.X/game.One), c.X+Muzzle)
	}
	x := min(max(c.X+way*Cannon.Speed, cannonLeft), cannonRight)
	c.X, c.Moved = x, x-c.X
	if in.Fire && !c.Spent && g.CanFire(seat) {
		c.Spent = true
		shot := g.ShotOf(seat)
		*shot = Projectile{ID: g.newID(), Pos: image.Pt(c.X+Muzzle, CannonY-Shot.Box.Dy())}
		g.emit(ShotFired, Shot, shot.Pos)
		g.strike(seat)
	}
}

// CanFire reports whether a seat's cannon is there and its last shot is over.
func (g *Game) CanFire(seat int) bool { return g.CannonOf(seat).Alive() && !g.ShotOf(seat).inPlay() }

func (g *Game) destroyCannon(seat int) {
	c := g.CannonOf(seat)
	*c = CannonState{X: c.X, Exploding: explosionTicks, Replacing: true}
	g.emit(CannonHit, Cannon, c.Place())
}

func (g *Game) moveShot(seat int) {
	shot := g.ShotOf(seat)
	if shot.Flying() {
		shot.Pos.Y -= Shot.Speed
		g.strike(seat)
	} else if shot.Burst > 0 {
		shot.Burst--
	}
}

// endShot ends the shot, whose slot stays taken for some ticks.
func (g *Game) endShot(seat, ticks int) {
	*g.ShotOf(seat) = Projectile{Burst: ticks}
	g.Turn.Shots++
}

// strike ends the shot at the first thing that it has met, which is the lowest. It is as long as
// its step, so it can pass through nothing.
func (g *Game) strike(seat int) {
	p := g.Player()
	place := g.ShotOf(seat).Pos
	box := Shot.At(place)
	slot, bombBottom := g.bombIn(box)
	alien, alienBottom := p.Rack.alienIn(box)
	shieldBottom := p.shieldBottom(box)
	switch {
	case bombBottom > 0 && bombBottom >= max(alienBottom, shieldBottom):
		g.shootBomb(seat, slot)
	case alienBottom > shieldBottom:
		g.hurtAlien(seat, alien)
		g.endShot(seat, burstTicks)
	case shieldBottom > 0:
		p.blast(shotBurst, place, Shot)
		g.emit(ShieldHit, Shot, place)
		g.endShot(seat, burstTicks)
	case g.Turn.Saucer.ID > 0 && box.Overlaps(Saucer.At(g.Turn.Saucer.Place())):
		g.endShot(seat, 0)
		g.hurtSaucer(seat)
	case place.Y <= ShotCeiling:
		g.emit(WallHit, Shot, place)
		g.endShot(seat, burstTicks)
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
