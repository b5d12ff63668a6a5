package rules

import (
	"slices"
	"testing"

	"breakout/assets"
	"breakout/internal/bricks/powerup"
	"breakout/internal/game"
	"breakout/internal/physics"
)

// farBrick is a level with one brick in the top left corner, out of the way.
const farBrick = "2 0 0 0 0 0 0 0\n0\n0\n0\n0\n0"

var oneBallModes = []string{Classic.Name, Gauntlet.Name}

// begin starts a game on the given .lvl texts or, with none, on the mode's own levels.
func begin(t testing.TB, mode string, seed uint64, levels ...string) *Game {
	t.Helper()
	files, err := assets.Levels("bricks", Rules.LevelFolder(mode))
	if err != nil {
		t.Fatal(err)
	}
	if len(levels) > 0 {
		files = nil
	}
	for _, text := range levels {
		files = append(files, game.File{Name: "test.lvl", Data: []byte(text)})
	}
	levelSet, err := Rules.Load(mode, files)
	if err != nil {
		t.Fatal(err)
	}
	return levelSet.Begin(game.Start{Seed: seed, Level: 1}).(*Game)
}

// throw puts the ball somewhere, flying in a direction at the game's speed.
func throw(g *Game, x, y, dx, dy float64) physics.Vec {
	ball := &g.Balls[0]
	ball.Hold = Flying
	ball.Pos = physics.V(x, y)
	ball.Vel = physics.V(dx, dy).WithLen(g.ballSpeed())
	return ball.Vel
}

func happened(g *Game, kind game.EventKind) bool {
	return slices.ContainsFunc(g.Events(), func(e game.Event) bool { return e.Kind == kind })
}

// until plays with no input up to an event, and returns how many ticks that took.
func until(t *testing.T, g *Game, kind game.EventKind) int {
	t.Helper()
	for ticks := 1; ticks <= 30*Hz; ticks++ {
		g.Step(game.Input{})
		if happened(g, kind) {
			return ticks
		}
	}
	t.Fatalf("no %s; the game is %s", kind, g.Outcome)
	return 0
}

// catch drops a power-up onto the paddle.
func catch(g *Game, power powerup.Kind) {
	g.drop(power, physics.V(g.Paddle.X, PaddleTop))
	g.Step(game.Input{})
}

// follow keeps the paddle's centre under the ball, and launches it.
func follow(g *Game) game.Input {
	return game.Input{Pointing: true, X: game.Quantise(g.Balls[0].Pos.X), Fire: true}
}
