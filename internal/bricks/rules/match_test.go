package rules

import (
	"testing"

	"breakout/internal/bricks/level"
	"breakout/internal/bricks/powerup"
	"breakout/internal/game"
	"breakout/internal/physics"
)

// Two arenas: one with nothing to clear, and one with a brick at its left edge.
const (
	rallyArena = "bricks 3\nlevel Rally\narena\n|\nend\n"
	raceArena  = "bricks 3\nlevel Race\narena\n|r\n|\n|\n|.......r\nend\n"
)

func TestAGoalCountsForTheOtherEnd(t *testing.T) {
	for _, c := range []struct {
		arena string
		y, dy float64
		want  [MostSeats]int
	}{
		{rallyArena, 20, -1, [MostSeats]int{1, 0}},
		{rallyArena, 580, 1, [MostSeats]int{0, 1}},
		{raceArena, 20, -1, [MostSeats]int{GoalPoints, 0}},
		{raceArena, 580, 1, [MostSeats]int{0, GoalPoints}},
	} {
		g := beginPair(t, Versus.Name, c.arena)
		balls := len(g.Balls)
		throw(g, 700, c.y, 0, c.dy)
		bothUntil(t, g, Goal)
		if g.Match.Points != c.want || len(g.Balls) != balls {
			t.Errorf("%+v: %v, with %d balls", c, g.Match.Points, len(g.Balls))
		}
	}
}

func TestABrickPaysWhoeverSentTheBall(t *testing.T) {
	for sender := range MostSeats {
		g := beginPair(t, Versus.Name, raceArena)
		g.Balls[0].Owner = sender
		throw(g, 25, 450, 0, -1)
		bothUntil(t, g, BrickBroken)
		if g.Match.Points[sender] == 0 || g.Match.Points[otherSeat(sender)] != 0 {
			t.Errorf("seat %d sent it, and the points are %v", sender, g.Match.Points)
		}
	}
}

func TestAnAttackHitsTheOtherPaddle(t *testing.T) {
	g := beginPair(t, Versus.Name, raceArena)
	width := g.Paddle.Width
	g.actFor(0)
	g.drop(powerup.Named("narrower"), physics.V(g.Paddle.X, g.Paddle.Box().Min.Y))
	for range Hz {
		g.Step(game.Input{}, game.Input{})
	}
	if g.Paddle.Width != width || g.Pair.Paddle.Width >= width {
		t.Errorf("the catcher is %v wide, and the other %v", g.Paddle.Width, g.Pair.Paddle.Width)
	}
}

func TestHandicapWidensThePaddleAndSlowsTheBall(t *testing.T) {
	start := game.Start{Seed: 1, Level: 1, Seats: 2, Party: game.Party{{Handicap: MostHandicap}}}
	g := begin(t, Versus.Name, 1, rallyArena).LevelSet.Begin(start).(*Game)
	var down, up Ball
	down.Vel.Y = 1
	up.Vel.Y = -1
	if g.Paddle.Width <= g.Pair.Paddle.Width || g.Pace(down) >= 1 || g.Pace(up) != 1 {
		t.Errorf("widths %v, %v; paces %v, %v", g.Paddle.Width, g.Pair.Paddle.Width, g.Pace(down), g.Pace(up))
	}
}

func TestEveryMatchEndsEvenIfNobodyPlays(t *testing.T) {
	const longest = mostRounds * (IntroTicks + rallyTicks + RestTicks + 1)
	arenas := begin(t, Versus.Name, 1).LevelSet
	rallies, moving := 0, 0
	for arena := 1; arena <= arenas.Count(); arena++ {
		g := arenas.Begin(game.Start{Seed: 1, Level: arena, Seats: 2}).(*Game)
		if g.Match.IsRally {
			rallies++
		}
		if g.Layout().Moves() {
			moving++
		}
		for g.Outcome == game.Unfinished && g.Tick <= longest {
			g.Step(game.Input{}, game.Input{})
		}
		if g.Outcome == game.Unfinished {
			t.Errorf("%s: %+v", arenas.Name(arena), g.Match)
		}
	}
	if arenas.Count() != 12 || rallies < 3 || rallies > 9 || moving < 11 {
		t.Errorf("%d arenas, of which %d are rallies and %d move", arenas.Count(), rallies, moving)
	}
}

func TestARaceLastsAMinuteAtLeast(t *testing.T) {
	for _, c := range []struct {
		seconds int
		ends    bool
	}{{59, false}, {60, true}} {
		g := beginPair(t, Versus.Name, "bricks 3\nlevel Race\narena\n|r\nend\n")
		g.Match.TicksLeft -= c.seconds * Hz
		hit(g, cellOf(g, level.Plain))
		g.Step(game.Input{}, game.Input{})
		if (g.Match.Rest > 0) != c.ends || (g.mustClear == 0) != c.ends {
			t.Errorf("cleared after %d s: %+v, with %d bricks", c.seconds, g.Match, g.mustClear)
		}
	}
}
