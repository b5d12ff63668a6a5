package view

import (
	"time"

	"breakout/internal/bricks/rules"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/ui"
)

// closeUp slows time and moves the camera in as a ball nears the last thing that it has to hit.
type closeUp struct {
	// near is set while a ball is about to get there, and focus is that place in the field.
	near  bool
	focus physics.Vec
	// amount follows near smoothly from 0 to 1, and zoom is what that makes of the picture.
	amount, zoom float64
}

const (
	// nearSeconds is how much game time before the hit the close-up begins.
	nearSeconds = 0.28
	// In a full close-up, time passes at slowMotion of its pace and the picture is closestZoom times as large.
	slowMotion, closestZoom = 0.25, 1.2
)

// oneHitToGo reports whether the next hit ends the level.
func oneHitToGo(g *rules.Game) bool {
	finale := &g.Progress.Finale
	switch {
	case !g.Mode.HasTally || g.Phase() != rules.InPlay || g.MiniGame.On():
		return false
	case g.Layout().Boss != "":
		return g.Boss.Hits == 1 && g.Boss.Fight.Act == rules.Fighting
	case finale.Count > 0:
		return finale.Ready() && g.BricksLeft() == finale.Count
	}
	return g.BricksLeft() == 1
}

// watchForTheLastHit looks a little ahead along the path of each ball.
func (v *View) watchForTheLastHit() {
	const mostWatched = 8
	g := v.game
	c := &v.closeUp
	wasNear := c.near
	// The camera stays for the chain of blasts that the hit sets off.
	c.near = g.Progress.Finale.Lit > 0 && g.BricksLeft() > 0 && g.Progress.Finale.Lit < rules.Hz/8
	if !oneHitToGo(g) {
		return
	}
	for _, ball := range g.Balls[:min(len(g.Balls), mostWatched)] {
		path := g.Trace(ball.Ball, nearSeconds)
		if path.End != rules.AtBrick || path.Brick.Hits > 1 || g.Boss.Hits > 0 && !path.HurtsBoss {
			continue
		}
		c.near = true
		if c.amount < 0.1 {
			c.focus = path.Ball.Pos
		}
	}
	if c.near && !wasNear && c.amount < 0.1 {
		v.gui.Sound("last-brick")
	}
}

// animateCloseUp eases the close-up in and out. With reduced motion the camera stays, and only time slows.
func (v *View) animateCloseUp(seconds float64) {
	c := &v.closeUp
	halfLife := 0.12
	if c.near {
		halfLife = 0.07
	}
	c.amount = ui.Approach(c.amount, oneIf(c.near), halfLife, seconds)
	c.zoom = 1 + (closestZoom-1)*c.amount*oneIf(!v.gui.ReducedMotion)
}

// slowed returns the part of some time that passes in the game.
func (c *closeUp) slowed(elapsed time.Duration) time.Duration {
	return time.Duration(float64(elapsed) * (1 - (1-slowMotion)*c.amount))
}

// drawStillCloseUp marks the place that the camera would move in on.
func (v *View) drawStillCloseUp() {
	if v.gui.ReducedMotion && v.closeUp.near {
		v.canvas.Draw(v.art.reticle, v.ToScreen(v.closeUp.focus), render.Style{Tint: ui.Gold, Scale: physics.V(2, 2)})
	}
}
