package rules

import (
	"math"

	"breakout/internal/bricks/level"
	"breakout/internal/game"
	"breakout/internal/physics"
)

// This file has what changes a ball's flight in open air: portals, gravity wells and the pull.

const (
	// wellPull is the acceleration at the middle of a well for each step of its strength, in field units a
	// second squared.
	wellPull = 260
	// flattestBend is the flattest slant that a force bends a ball to.
	flattestBend = 0.9
)

func (g *Game) applyForces(ball *Ball) {
	layout := g.Layout()
	for _, well := range layout.Wells {
		g.attract(ball, layout.Center(well.Cell), well.Strength)
	}
	if *g.Seat(ball.Owner).Pulling {
		g.pull(ball)
	}
	if len(layout.Portals) > 0 {
		g.passPortals(ball)
	}
}

// attract bends a ball towards a gravity well. The pull is strongest in the middle.
func (g *Game) attract(ball *Ball, center physics.Vec, strength int) {
	toWell := center.Sub(ball.Pos)
	nearness := 1 - toWell.Len()/level.WellRadius
	if nearness > 0 {
		g.bend(ball, toWell.WithLen(nearness*wellPull*float64(strength)))
	}
}

// bend turns a ball by an acceleration, and keeps its speed. A rising ball goes on rising and a falling
// ball goes on falling, so no force can hold a ball in an orbit.
func (g *Game) bend(ball *Ball, acceleration physics.Vec) {
	if ball.Guided > 0 {
		return
	}
	speed := g.ballSpeed()
	limit := min(max(math.Abs(ball.Vel.X)/speed, flattestBend), flattest)
	slant := ball.Vel.Add(acceleration.Scale(tickSeconds)).WithLen(1).X
	bent := upward(physics.Clamp(slant, -limit, limit), speed)
	ball.Vel = physics.V(bent.X, math.Copysign(bent.Y, ball.Vel.Y))
}

// passPortals takes a ball that has flown into a portal to the other mouth, if there is room there.
func (g *Game) passPortals(ball *Ball) {
	exit, inAMouth := g.PortalExit(ball.Pos)
	wasInAMouth := ball.InPortal
	ball.InPortal = inAMouth
	arena := g.arena()
	if !inAMouth || wasInAMouth || !arena.IsFree(physics.BoxAt(exit, physics.V(ball.Size, ball.Size))) ||
		g.Boss.Box().Grow(physics.V(ball.Size, ball.Size)).Contains(exit) {
		return
	}
	g.happen(game.Event{Kind: BallTeleported, Pos: ball.Pos, Dir: exit.Sub(ball.Pos)})
	ball.Pos = exit
}

// PortalExit returns where the portal at a place leads, if there is one.
func (g *Game) PortalExit(place physics.Vec) (exit physics.Vec, found bool) {
	layout := g.Layout()
	for _, portal := range layout.Portals {
		for i, mouth := range portal {
			if layout.Center(mouth).Sub(place).Len() < level.PortalRadius {
				return layout.Center(portal[1-i]), true
			}
		}
	}
	return physics.Vec{}, false
}
