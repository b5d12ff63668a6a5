package bot

import (
	"math"
	"testing"

	"breakout/assets"
	"breakout/internal/alloctest"
	"breakout/internal/bricks/rules"
	"breakout/internal/game"
	"breakout/internal/physics"
)

func falling(t *testing.T, skill game.Skill, velocity physics.Vec) (*rules.Game, *fallible) {
	levels, err := rules.Rules.Load("campaign", []game.File{{Data: []byte("2 0 0 0 0 0 0 0\n0\n0")}})
	if err != nil {
		t.Fatal(err)
	}
	g := levels.Begin(game.Start{Seed: 1, Level: 1}).(*rules.Game)
	g.Balls[0].Hold = rules.Flying
	g.Balls[0].Pos = physics.V(100, 400)
	g.Balls[0].Vel = velocity
	return g, newFallible(g, 0, skill)
}

func TestEachSkillSeesLateAndHasItsTopSpeed(t *testing.T) {
	for skill, want := range map[game.Skill][2]float64{
		game.Novice: {300, 700}, game.Average: {200, 1000}, game.Expert: {150, 1400},
	} {
		g, player := falling(t, skill, physics.V(0, 100))
		for g.Paddle.Speed == 0 {
			g.Step(player.Input())
		}
		if late := float64(g.Tick-1) * 1000 / rules.Hz; late != want[0] || math.Abs(g.Paddle.Speed+want[1]) > 0.1 {
			t.Errorf("%s: it moves after %v ms, at %v", skill, late, g.Paddle.Speed)
		}
	}
}

func TestErrorGrowsWithSpeedSlantAndAWall(t *testing.T) {
	spread := func(velocity physics.Vec) float64 {
		const guesses = 4000
		g, player := falling(t, game.Average, velocity)
		// With no width there is no aiming, which would add to the spread.
		g.Paddle.Width = 0
		var sum, squares float64
		for range guesses {
			g.Balls[0].ID++
			x, _ := player.judge(g.Balls[0])
			sum += x / guesses
			squares += x * x / guesses
		}
		return math.Sqrt(squares - sum*sum)
	}
	plain, fast := spread(physics.V(0, 400)), spread(physics.V(0, 600))
	slanting, offAWall := spread(physics.V(320, 240)), spread(physics.V(-320, 240))
	if math.Abs(plain-18) > 0.6 || fast < 1.4*plain || slanting < 1.1*plain || offAWall < 1.1*slanting {
		t.Errorf("got %.1f, %.1f, %.1f and %.1f", plain, fast, slanting, offAWall)
	}
}

func TestBallThatFliesLevelIsOnlyFollowed(t *testing.T) {
	g, player := falling(t, game.Average, physics.V(400, 1e-13))
	if x, _ := player.judge(g.Balls[0]); x != 100 {
		t.Errorf("got %v", x)
	}
}

func TestWholeLevelsWithMovingThingsAFinaleOrAFightAllocateNothing(t *testing.T) {
	files, _ := assets.Levels("bricks", "campaign")
	levels, _ := rules.Rules.Load("campaign", files)
	for _, level := range []int{33, 44, 50} {
		start := game.Start{Seed: 1, Level: level, Alone: true, Attended: true}
		g := levels.Begin(start).(*rules.Game)
		fresh, player := levels.Begin(start), NewFallible(g, 0, game.Expert)
		allocations := alloctest.Count(func() {
			g.CopyFrom(fresh)
			for g.Outcome == game.Unfinished {
				in := player.Input()
				in.Press(rules.PullButton|rules.TurboButton, g.Tick%500 < 50)
				g.Step(in)
			}
		})
		if allocations > 0 {
			t.Errorf("level %d: %d allocations", level, allocations)
		}
	}
}
