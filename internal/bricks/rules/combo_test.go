package rules

import (
	"math"
	"strings"
	"testing"

	"breakout/internal/bricks/powerup"
	"breakout/internal/game"
)

const twoRows = "|rrrrrrrrrrrrrr\n|rrrrrrrrrrrrrr"

// breakRow breaks some of the lower row of twoRows.
func breakRow(g *Game, count int) {
	for column := range count {
		hit(g, 3*14+column)
	}
}

func bounceOffThePaddle(g *Game) {
	throw(g, g.Paddle.X, PaddleTop-8, 0, 1)
	g.Step(game.Input{})
}

func TestComboMultipliesPointsAndCanBeLost(t *testing.T) {
	for name, c := range map[string]struct {
		then func(*Game)
		want int
	}{
		"a return":      {bounceOffThePaddle, 3},
		"an empty trip": {func(g *Game) { bounceOffThePaddle(g); bounceOffThePaddle(g) }, 1},
		"a lost life":   {miss, 1},
	} {
		g := begin(t, "campaign", 1, rows(twoRows))
		breakRow(g, 9)
		c.then(g)
		if g.Score != 4*100+4*200+300 || g.Combo.Multiplier() != c.want || g.Progress.BestCombo != 9 {
			t.Errorf("after %s: %d points, and %+v", name, g.Score, g.Combo)
		}
	}
}

func TestPullBendsTheBallToThePaddleWhileTheMeterLasts(t *testing.T) {
	g := begin(t, "campaign", 1, rows(twoRows))
	empty := g.PullMeter
	breakRow(g, 5)
	filled := g.PullMeter
	throw(g, 650, 130, 0.3, 1)
	for g.Balls[0].Pos.Y < 500 {
		g.Step(game.Input{Buttons: PullButton})
	}
	if ball := g.Balls[0]; filled != empty+6*pullPerHit || g.PullMeter >= filled || ball.Pos.X > 520 ||
		math.Abs(ball.Vel.Len()-g.ballSpeed()) > 1e-6 {
		t.Errorf("the meter went from %d to %d and %d, and the ball is %+v", empty, filled, g.PullMeter, ball)
	}
	g.PullMeter = 0
	velocity := throw(g, 650, 130, 0, 1)
	g.Step(game.Input{Buttons: PullButton})
	if g.Balls[0].Vel != velocity {
		t.Error("an empty meter pulls")
	}
}

func TestTurboHurriesTheBallButNotOntoThePaddle(t *testing.T) {
	for _, c := range []struct {
		mode         string
		y, way, want float64
	}{{"campaign", 400, -1, 1.9}, {"campaign", 200, 1, 1.9}, {"campaign", 400, 1, 1}, {"classic", 400, -1, 1}} {
		g := begin(t, c.mode, 1, farBrick)
		velocity := throw(g, 600, c.y, 0, c.way)
		g.Step(game.Input{Buttons: TurboButton})
		if got := (g.Balls[0].Pos.Y - c.y) * Hz / velocity.Y; math.Abs(got-c.want) > 1e-6 {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}

func TestLastBricksLineUpBelowTheWallsAndOneHitEndsThem(t *testing.T) {
	text := strings.Replace(twoRows, "r", "3", 2) + strings.Repeat("\n|", 9) + "\n|=============="
	g := begin(t, "campaign", 1, rows(text))
	for cell := len(g.Bricks) - 1; g.BricksLeft() > FinaleBricks; cell-- {
		if g.Bricks[cell].MustClear() {
			g.destroy(cell, g.Balls[0].Vel, false)
		}
	}
	park(g, gatherTicks+1)
	if row := g.Progress.Finale.Row(); !g.Progress.Finale.Ready() || row.Min.Y < 350 || row.Size().X < 399 {
		t.Fatalf("got %+v", g.Progress.Finale)
	}
	throw(g, 250, 500, 0, -1)
	if ticks := until(t, g, GameWon); ticks > Hz {
		t.Errorf("it took %d ticks", ticks)
	}
}

func TestTallyWaitsForAPersonOnly(t *testing.T) {
	for name, c := range map[string]struct {
		attended bool
		fire     func(tick int) bool
		want     int
	}{
		"a program":      {false, nil, 0},
		"no press":       {true, func(int) bool { return false }, TallyTicks},
		"fire kept down": {true, func(int) bool { return true }, TallyTicks},
		"tapping":        {true, func(tick int) bool { return tick%2 == 1 }, SkipTallyTicks},
	} {
		g := begin(t, "campaign", 1, rows(""), rows(""))
		g.Start.Attended = c.attended
		hit(g, 0)
		ticks := 0
		for ; g.Level == 1; ticks++ {
			g.Step(game.Input{Fire: c.fire(ticks)})
		}
		if ticks != c.want || g.Tally.Stars != 3 {
			t.Errorf("%s: it took %d ticks, with %+v", name, ticks, g.Tally)
		}
	}
}

func TestRetryTakesBackPointsAndGivesNoLives(t *testing.T) {
	g := begin(t, "campaign", 1, rows(""), rows(twoRows))
	hit(g, 0)
	breakRow(g, 3)
	catch(g, powerup.Life)
	g.Step(game.Input{Buttons: RetryButton})
	afterAGift := g.Status()
	miss(g)
	g.Step(game.Input{Buttons: RetryButton})
	if got := g.Status(); afterAGift.Lives != 5 || got.Lives != 4 || got.Score != 100 || got.Level != 2 ||
		g.BricksLeft() != 29 {
		t.Errorf("got %+v, and then %+v", afterAGift, got)
	}
}

func TestRetryInTheTallyTakesItsStarsBack(t *testing.T) {
	g := begin(t, "campaign", 1, rows(""), rows(""))
	g.Start.Attended = true
	hit(g, 0)
	g.Step(game.Input{Buttons: RetryButton})
	if g.Phase() != WaitingToLaunch || g.Level != 1 || g.Tally.Stars != 0 || g.Score != 0 {
		t.Errorf("got %+v and %+v", g.Status(), g.Tally)
	}
}
