package rules

import (
	"slices"

	"breakout/internal/game"
	"breakout/internal/physics"
)

// A simple boss is one box that slides along the top. Classic and Gauntlet have it, for a level file that
// names a boss, and so have recordings of the first rules. The other modes have the fights of fight.go.

const (
	// BossY is the middle of the lane that a boss keeps to, over the first four rows.
	BossY = 52
	// mendTicks is how long one that mends must go unhit to gain a hit back.
	mendTicks = 7 * Hz
	// sownRow is where a boss sows bricks.
	sownRow = 5
)

// BossSize is the hit box of a simple boss.
var BossSize = physics.V(130, 84)

// tactics is how a boss fights. Under half of its hits, it does all half as fast again.
type tactics struct {
	// speed and boltSpeed are in field units a second.
	speed, boltSpeed float64
	// It fires bolts, in a fan, every attackTicks.
	bolts, attackTicks int
	// One that sows puts bricks in the way, one that blinks jumps away when hit, and one that mends heals.
	sows, blinks, mends bool
}

var simpleBosses = map[string]tactics{
	"crab":    {speed: 70, boltSpeed: 170, bolts: 1, attackTicks: 4 * Hz},
	"furnace": {speed: 45, boltSpeed: 150, bolts: 3, attackTicks: 5 * Hz},
	"flytrap": {speed: 60, boltSpeed: 180, bolts: 1, attackTicks: 4 * Hz, sows: true},
	"phantom": {speed: 30, boltSpeed: 200, bolts: 2, attackTicks: 4 * Hz, blinks: true},
	"core":    {speed: 80, boltSpeed: 240, bolts: 3, attackTicks: 4 * Hz, mends: true},
}

// bossAsObstacles returns the boss, if there is one. It moves between ticks, and stands still during one.
func (g *Game) bossAsObstacles() []physics.Slider {
	if g.Boss.Hits == 0 || g.Mode.HasFights {
		return nil
	}
	g.obstacles[0] = physics.Slider{Box: g.Boss.Box()}
	return g.obstacles[:]
}

// Enraged reports whether the boss is down to half of its hits.
func (g *Game) Enraged() bool { return 2*g.Boss.Hits <= g.Layout().BossHits }

func (g *Game) hitSimpleBoss(where, velocity physics.Vec) {
	b := &g.Boss
	calm := !g.Enraged()
	if b.Unhit < BossGuardTicks || b.Hits == 0 {
		g.happen(game.Event{Kind: SolidHit, Pos: where, Dir: velocity})
		return
	}
	center := b.Box().Center()
	b.Hits--
	b.Unhit = 0
	g.Idle = 0
	g.happen(game.Event{Kind: BossHit, Pos: where, Dir: velocity, Points: g.earn(hitPoints)})
	if b.Hits == 0 {
		g.happen(game.Event{Kind: BossBeaten, Pos: center, Points: g.earn(bossPoints)})
	} else if calm && g.Enraged() {
		g.happen(game.Event{Kind: BossEnraged, Pos: center})
	}
}

// moveSimpleBoss plays the boss's side of a tick. It waits while no ball is in play.
func (g *Game) moveSimpleBoss() {
	b := &g.Boss
	if b.Hits == 0 || g.Mode.HasFights || g.Phase() != InPlay {
		return
	}
	t := simpleBosses[g.Layout().Boss]
	haste := 2
	if g.Enraged() {
		haste = 3
	}
	x := b.X + float64(b.Way*t.speed*float64(haste)*(tickSeconds/2))
	b.Unhit++
	if t.blinks && b.Unhit == BossGuardTicks {
		x = g.Rand.Between(0, Field.Max.X)
	}
	if x != insideWalls(x, BossSize.X) {
		x = insideWalls(x, BossSize.X)
		b.Way = -b.Way
	}
	// It never moves onto a ball, which would have no side to bounce off.
	box := physics.BoxAt(physics.V(x, BossY), BossSize)
	if !slices.ContainsFunc(g.Balls, func(ball Ball) bool { return ball.Box().Overlaps(box) }) {
		b.X = x
	}
	if t.mends && b.Unhit%mendTicks == 0 && b.Hits < g.Layout().BossHits {
		b.Hits++
		g.happen(game.Event{Kind: BrickHealed, Pos: b.Box().Center()})
	}
	b.Windup += haste
	if b.Windup >= 2*t.attackTicks {
		b.Windup = 0
		g.attack(t)
	}
}

func (g *Game) attack(t tactics) {
	const fanWidth = 190
	from := physics.V(g.Boss.X, BossY+float64(BossSize.Y/2))
	for i := 0; i < t.bolts && !g.Mode.Gentle; i++ {
		goal := physics.V(g.Paddle.X+float64(fanWidth*(float64(i)-float64(float64(t.bolts-1)/2))), PaddleTop)
		g.Bolts = append(g.Bolts, Shot{ID: g.newID(), Pos: from, Vel: goal.Sub(from).WithLen(t.boltSpeed)})
	}
	g.happen(game.Event{Kind: BossFired, Pos: from})
	if t.sows && g.grid.Rows > sownRow {
		g.grow(sownRow*g.grid.Columns + min(int(from.X/g.grid.CellSize.X), g.grid.Columns-1))
	}
}
