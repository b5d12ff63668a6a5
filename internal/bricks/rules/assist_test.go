package rules

import (
	"testing"

	"breakout/internal/game"
	"breakout/internal/physics"
)

func TestEndlessLivesServeANewBall(t *testing.T) {
	g := begin(t, "classic", 1)
	throw(g, 50, 580, 0, 1)
	lost := g.Balls[0].ID
	for range Hz {
		g.Step(game.Input{Assists: game.EndlessLives})
	}
	if g.Outcome != game.Unfinished || g.Balls[0].Hold != Serving || g.Balls[0].ID == lost {
		t.Errorf("the game is %s with %v", g.Outcome, g.Balls)
	}
}

func TestPreviewEndsWhereTheBallMeetsABrick(t *testing.T) {
	for _, mode := range oneBallModes {
		for seed := range uint64(20) {
			g := begin(t, mode, seed)
			if seed%2 == 0 {
				throw(g, 400+float64(seed), 480, 0.2, 1)
			}
			before := string(g.Snapshot())
			path := g.Preview(g.Balls[0], make([]physics.Vec, 0, 8))
			if string(g.Snapshot()) != before {
				t.Fatal("looking ahead changed the game")
			}
			g.Step(game.Input{Fire: true})
			// In the rest of that tick, the ball flies on by up to three units.
			until(t, g, BrickBroken)
			if path[len(path)-1].Sub(g.Balls[0].Pos).Len() > 4 {
				t.Errorf("%s, seed %d: the path is %v, and the ball is at %v", mode, seed, path, g.Balls[0].Pos)
			}
		}
	}
}
