package rules

import (
	"image"
	"slices"

	"breakout/internal/game"
)

// There are three slots for bombs, served in turn, one in each tick. The first aims at the cannon.
// The others go by lists of columns, and the last is the saucer's too.
const (
	aimedSlot = iota
	plungerSlot
	sharedSlot
	slots
)

const (
	bombFloor      = 228
	bombBurstTicks = 12
	// With fewAliens or fewer, bombs fall a pixel further in a step. With fewer, no saucer comes.
	fewAliens = 8
)

// columnLists count the columns from 1.
var columnLists = [slots][]int{
	plungerSlot: {1, 7, 1, 1, 1, 4, 11, 1, 6, 3, 1, 1, 11, 9, 2, 8},
	sharedSlot:  {11, 1, 6, 3, 1, 1, 11, 9, 2, 8, 2, 11, 4, 7, 10},
}

// reloads gives the steps that other bombs must have taken before a new one, from a score up.
var reloads = [...]struct{ score, steps int }{{3100, 7}, {2100, 8}, {1100, 11}, {300, 16}, {0, 48}}

// BombKind returns the kind of a bomb.
func (p Projectile) BombKind() *Kind { return AlienKind(p.Alien).Bomb }

// BombStep returns how far a bomb falls in one step, of which it takes one in three ticks.
func (g *Game) BombStep(bomb Projectile) int {
	if g.Player().Rack.Alive <= fewAliens {
		return bomb.BombKind().Speed + 1
	}
	return bomb.BombKind().Speed
}

func (g *Game) serveSlot(assists game.Assists) {
	slot := (g.Tick + 1) % slots
	switch bomb := &g.Turn.Bombs[slot]; {
	case bomb.Flying():
		bomb.Pos.Y += g.BombStep(*bomb)
		bomb.Steps++
		g.landBomb(slot, assists)
	case bomb.Burst > 0:
		bomb.Burst -= slots
		if bomb.Burst <= 0 {
			*bomb = Projectile{}
		}
	case slot == sharedSlot && g.serveSaucer():
	case slot == aimedSlot && g.Turn.Resting:
		g.Turn.Resting = false
	case g.mayDrop(slot):
		g.dropBomb(slot)
	}
}

func (g *Game) mayDrop(slot int) bool {
	p := g.Player()
	hasATarget := g.anyCannon(func(c CannonState) bool { return c.Alive() && c.Truce == 0 })
	if !hasATarget || slot == plungerSlot && p.Rack.Alive == 1 {
		return false
	}
	for _, reload := range reloads {
		if g.Status().Score >= reload.score {
			return !slices.ContainsFunc(g.Turn.Bombs[:], func(b Projectile) bool {
				return b.inPlay() && b.Steps <= reload.steps
			})
		}
	}
	return false
}

func (g *Game) dropBomb(slot int) {
	rack := &g.Player().Rack
	column := rack.columnOver(g.aimedAt().X + Muzzle)
	if list, entry := columnLists[slot], &g.Turn.Entries[slot]; list != nil {
		column = list[*entry] - 1
		*entry = (*entry + 1) % len(list)
	}
	alien := rack.lowestIn(column)
	if alien < 0 {
		return
	}
	bomb := Projectile{ID: g.newID(), Pos: rack.Aliens[alien].Pos.Add(image.Pt(7, 10)), Steps: 1, Alien: alien}
	g.Turn.Bombs[slot] = bomb
	g.Turn.Resting = g.Turn.Resting || slot == aimedSlot
	g.emit(BombDropped, bomb.BombKind(), bomb.Pos)
}

// landBomb ends a bomb at whatever it has met. It is longer than its step, so it can pass through
// nothing but aliens, which it takes no notice of.
func (g *Game) landBomb(slot int, assists game.Assists) {
	p := g.Player()
	bomb := g.Turn.Bombs[slot]
	kind := bomb.BombKind()
	// As in the arcade, a bomb from the very last row starts too low to hit the cannon.
	startedTooLow := bomb.Steps == 2 && bomb.Pos.Y > CannonY+kind.Speed
	box := kind.At(bomb.Pos)
	shooter := g.shotIn(box)
	victim := g.cannonIn(box)
	switch {
	case shooter >= 0:
		g.shootBomb(shooter, slot)
		return
	case p.shieldBottom(box) > 0:
		g.emit(ShieldHit, kind, bomb.Pos)
	case victim >= 0 && !startedTooLow:
		g.hurtCannon(victim, kind.Damage, assists)
	case bomb.Pos.Y >= bombFloor:
		g.emit(WallHit, kind, image.Pt(bomb.Pos.X, GroundY-kind.Box.Dy()))
		p.nick(bomb.Pos.X)
	default:
		return
	}
	p.blast(bombBurst, bomb.Pos, kind)
	g.endBomb(slot)
}

// shotIn returns the seat whose shot a box overlaps, or -1.
func (g *Game) shotIn(box image.Rectangle) int {
	for seat := range g.Seats() {
		shot := g.ShotOf(seat)
		if shot.Flying() && box.Overlaps(Shot.At(shot.Pos)) {
			return seat
		}
	}
	return -1
}

// cannonIn returns the seat whose cannon a box overlaps, or -1.
func (g *Game) cannonIn(box image.Rectangle) int {
	for seat := range g.Seats() {
		c := g.CannonOf(seat)
		// One of two cannons comes in while bombs are falling, so it cannot be hit at first.
		spared := g.Seats() > 1 && c.Truce > 0
		if c.Alive() && !spared && box.Overlaps(Cannon.At(c.Place())) {
			return seat
		}
	}
	return -1
}

func (g *Game) hurtCannon(seat, damage int, assists game.Assists) {
	g.CannonOf(seat).HitPoints -= damage
	if g.CannonOf(seat).Alive() {
		return
	}
	g.destroyCannon(seat)
	if assists&game.EndlessLives == 0 {
		g.PlayerIn(seat).Lives--
	}
}

func (g *Game) endBomb(slot int) {
	g.Turn.Bombs[slot].ID = 0
	g.Turn.Bombs[slot].Burst = bombBurstTicks
}

func (g *Game) shootBomb(seat, slot int) {
	bomb := g.Turn.Bombs[slot]
	g.emit(BombShot, bomb.BombKind(), bomb.Pos)
	g.endShot(seat, burstTicks)
	if Shot.Damage >= bomb.BombKind().HitPoints {
		g.endBomb(slot)
	}
}

// bombIn returns the lowest bomb that a box overlaps and the y of its bottom, which is 0 if there is none.
func (g *Game) bombIn(box image.Rectangle) (slot, bottom int) {
	for i, bomb := range g.Turn.Bombs {
		body := bomb.BombKind().At(bomb.Pos)
		if bomb.Flying() && body.Overlaps(box) && body.Max.Y > bottom {
			slot = i
			bottom = body.Max.Y
		}
	}
	return slot, bottom
}
