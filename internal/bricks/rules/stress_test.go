package rules

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"breakout/internal/alloctest"
	"breakout/internal/bricks/level"
	"breakout/internal/bricks/powerup"
	"breakout/internal/game"
)

// storm returns a function that plays two seconds of 100 balls in a field of explosives.
func storm(t testing.TB, balls int) (*Game, func()) {
	l := level.New()
	for cell := range l.Bricks[:14*14] {
		l.Bricks[cell] = level.Brick{
			Kind:  [...]level.Kind{level.Explosive, level.Explosive, level.Growing}[cell%3],
			Bonus: powerup.Kind(cell % 30),
		}
	}
	l.Bricks[0] = level.Sorts[0].Brick
	l.Bricks[1] = level.Brick{Kind: level.Solid}
	l.Bricks[14] = level.Brick{Kind: level.Solid}
	l.Bricks[15] = level.Brick{Kind: level.Solid}
	start := begin(t, "campaign", 1, string(level.Set{Levels: []level.Level{l}}.EncodeNative()))
	start.Timers = append(start.Timers, Timer{Power: powerup.Floor, Ticks: 9 * Hz})
	start.Timers = append(start.Timers, Timer{Power: powerup.Gun, Ticks: 9 * Hz})
	for len(start.Balls) < balls {
		start.Balls = append(start.Balls, start.newBall())
	}
	g := start.LevelSet.Begin(start.Start).(*Game)
	return g, func() {
		g.CopyFrom(start)
		for tick := range 2 * Hz {
			g.Step(game.Input{Fire: true, Pointing: true, X: game.Quantise(400 + 300*math.Sin(float64(tick)))})
		}
	}
}

func TestHundredBallsAndAChainOfExplosionsAllocateNothing(t *testing.T) {
	g, play := storm(t, 100)
	if count := alloctest.Count(play); count > 0 || len(g.Balls) < 100 || g.Score < 20000 {
		t.Errorf("%v allocations, with %d balls and %d points", count, len(g.Balls), g.Score)
	}
}

func BenchmarkBalls(b *testing.B) {
	for name, balls := range map[string]int{"10": 10, "100": 100} {
		b.Run(name, func(b *testing.B) {
			_, play := storm(b, balls)
			for b.Loop() {
				play()
			}
		})
	}
}

func TestAnyPlayOnAnyGridKeepsTheGameSound(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		l, chance := level.New(), game.Rand(rapid.Uint64().Draw(r, "seed"))
		for cell := range l.Bricks {
			if chance.Intn(2) == 0 {
				l.Bricks[cell] = level.Sorts[chance.Intn(len(level.Sorts))].Brick
			}
			l.Bricks[cell].Bonus = powerup.Kind(chance.Intn(int(powerup.Chaos)))
		}
		if chance.Intn(3) == 0 {
			l.Boss, l.BossHits = level.Bosses[chance.Intn(len(level.Bosses))], 9
		}
		g := begin(t, "campaign", 1, string(level.Set{Levels: []level.Level{l}}.EncodeNative()))
		g = g.LevelSet.Begin(game.Start{Level: 1, Players: 2, Difficulty: Difficulties[chance.Intn(4)].Name}).(*Game)
		for g.Outcome == game.Unfinished && g.Tick < 30*Hz {
			in := follow(g)
			in.X, in.Assists = in.X+game.Quantise(chance.Between(-70, 70)), game.EndlessLives
			g.Step(in)
			if g.Tick%10 == 0 {
				checkSound(r, g)
			}
		}
	})
}

func checkSound(t *rapid.T, g *Game) {
	if part := g.impossiblePart(&g.State); part != "" || g.BricksLeft() != level.Count(g.Bricks).MustClear {
		t.Fatalf("an impossible %s, or a wrong count: %s", part, g.Snapshot())
	}
	for _, ball := range g.Balls {
		checkBallsAreFree(t, g)
		speed := ball.Vel.Len()
		if ball.Hold == Flying && ball.Guided == 0 &&
			(math.Abs(speed-g.ballSpeed()) > 1e-6 || math.Abs(ball.Vel.X) > 0.97*speed) {
			t.Fatalf("%+v is too flat, or not at %v", ball, g.ballSpeed())
		}
	}
}
