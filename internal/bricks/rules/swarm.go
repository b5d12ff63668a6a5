package rules

import (
	"breakout/internal/bricks/level"
	"breakout/internal/bricks/perk"
	"breakout/internal/physics"
)

// This file has what the perks of many balls do.

const (
	// mostPerkBalls is the most balls that perks bring into play. More could not be told apart.
	mostPerkBalls = 16
	// crowd is how many balls make a crowd.
	crowd = 3
)

// addBall has a perk bring a ball into play at a place. That waits for the end of the tick, since the list
// of balls may be in use.
func (g *Game) addBall(by perk.Stat, where physics.Vec) {
	if len(g.Balls)+len(g.newBalls) < mostPerkBalls {
		g.newBalls = append(g.newBalls, where)
		g.credit(by, where)
	}
}

// releaseNewBalls sends each new ball upwards from its place, or from the paddle if there is no room there.
func (g *Game) releaseNewBalls() {
	for _, place := range g.newBalls {
		g.actFor(g.nearestSeat(place))
		ball := g.newBall()
		arena := g.arena()
		if place.Y < level.LowestMoving && arena.IsFree(physics.BoxAt(place, physics.V(ball.Size, ball.Size))) {
			ball.Pos = place
		}
		ball.Hold = Flying
		ball.Vel = upward(float64(g.Rand.Sign()*g.Rand.Between(0.2, 0.7)), g.ballSpeed())
		g.Balls = append(g.Balls, ball)
		g.happenAt(BallAdded, &ball)
	}
	g.newBalls = g.newBalls[:0]
	g.watchCrowd()
}

func (g *Game) watchCrowd() {
	counts := &g.Run.Stop
	counts.MostBalls = max(counts.MostBalls, len(g.Balls))
	crowded := len(g.Balls) >= crowd
	if crowded == counts.Crowded {
		return
	}
	counts.Crowded = crowded
	g.applyStats()
	if crowded {
		g.credit(g.Perks.CrowdSlowing, g.Balls[0].Pos)
	}
}

// slowedByPerks returns what the perks make of a ball's speed.
func (g *Game) slowedByPerks(speed float64) float64 {
	if g.Run.Stop.Crowded {
		speed = g.Perks.CrowdSlowing.Less(speed)
	}
	return g.Perks.Slowing.Less(speed)
}

// afterServe has what the perks do when the ball of a new life leaves the paddle.
func (g *Game) afterServe(ball *Ball) {
	for range g.Perks.ServedBalls.N - 1 {
		g.addBall(g.Perks.ServedBalls, ball.Pos)
	}
	g.credit(g.Perks.Slowing, ball.Pos)
	g.credit(g.Perks.BallGrowth, ball.Pos)
	g.credit(g.Perks.LeastCombo, ball.Pos)
}

func (g *Game) hatchBalls() {
	if g.isDue(g.Perks.HatchSeconds) {
		g.addBall(g.Perks.HatchSeconds, g.actingPaddle().Box().Center())
	}
}

// afterSpareBallLost has what the perks do when a ball that is not the last is lost at a place.
func (g *Game) afterSpareBallLost(where physics.Vec) {
	g.fireVolley(g.Perks.PartingShots, g.Perks.PartingShots.N, where)
	if g.Perks.ReplacePercent.Chance(&g.Rand) {
		g.addBall(g.Perks.ReplacePercent, where)
	}
}
