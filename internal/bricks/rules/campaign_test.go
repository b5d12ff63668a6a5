package rules

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"breakout/internal/bricks/level"
	"breakout/internal/bricks/powerup"
	"breakout/internal/game"
	"breakout/internal/physics"
)

// rows returns a level in our own format. A brick in its top left corner keeps it from being won.
func rows(text string) string { return "bricks 1\nlevel A\n|r\n|\n" + text + "\nend\n" }

// middleCell is the first of the given rows, in the third column.
const middleCell = 2*level.UsualColumns + 2

// hit sends the ball straight up into a cell, and parks it on the paddle afterwards.
func hit(g *Game, cell int) {
	box := g.CellBox(cell)
	throw(g, box.Center().X, box.Max.Y+g.Mode.BallSize/2+1, 0, -1)
	g.Step(game.Input{})
}

func park(g *Game, ticks int) {
	g.Balls[0].Hold = Serving
	for range ticks {
		g.Step(game.Input{})
	}
}

func TestHitsAndPointsOfEachBrick(t *testing.T) {
	for letter, want := range map[string][2]int{
		"k": {1, 100},
		"1": {1, 100},
		"2": {2, 200},
		"3": {3, 300},
		"?": {4, 400},
		"7": {1, 200},
		"8": {2, 400},
		"9": {3, 600},
		"*": {1, 200}, "+": {1, 200}, "=": {9, 0}, "%": {9, 0}, "@": {9, 0},
	} {
		g, hits := begin(t, "campaign", 1, rows("|.."+letter)), 0
		for ; hits < 9 && g.Bricks[middleCell].Kind != level.Empty; hits++ {
			hit(g, middleCell)
		}
		if got := [2]int{hits, g.Score}; got != want {
			t.Errorf("%s: hits and points %v, want %v", letter, got, want)
		}
	}
}

func TestWhatEachBallDoesToEachBrick(t *testing.T) {
	for _, c := range []struct {
		ball          powerup.Kind
		letter        string
		gone, bounces bool
		score         int
	}{
		{powerup.PassThrough, "3", true, false, 300},
		{powerup.PassThrough, "%", false, true, 0},
		{powerup.Energy, "=", false, true, 0},
		{powerup.Energy, "%", true, false, 1000},
		{powerup.Energy, "@", true, false, 1000},
		{powerup.Energy, "3", true, false, 300},
		{powerup.Blast, "%", false, true, 0},
		{powerup.Blast, "9", true, true, 600},
		{powerup.Blast, "+", true, true, 200},
	} {
		g := begin(t, "campaign", 1, rows("|.."+c.letter))
		catch(g, c.ball)
		hit(g, middleCell)
		gone := g.Bricks[middleCell].Kind == level.Empty
		if gone != c.gone || (g.Balls[0].Vel.Y > 0) != c.bounces || g.Score != c.score || g.BricksLeft() != 1 {
			t.Errorf("%+v: gone is %v, the ball %+v, the score %d", c, gone, g.Balls[0], g.Score)
		}
	}
}

func TestBlastTakesItsNeighboursAndOnlyExplosivesPassItOn(t *testing.T) {
	g := begin(t, "campaign", 1, rows("|.9*3*g\n|.%.*=g"))
	hit(g, middleCell)
	park(g, fuseTicks-1)
	if g.BricksLeft() != 7 {
		t.Fatalf("%d are left before the blast", g.BricksLeft())
	}
	park(g, 1)
	if g.BricksLeft() != 4 {
		t.Errorf("%d are left after the first blast", g.BricksLeft())
	}
	park(g, 2*fuseTicks)
	if g.BricksLeft() != 1 || level.Count(g.Bricks).Bricks != 3 {
		t.Errorf("%+v are left in the end", level.Count(g.Bricks))
	}
}

func TestGrowthSparesTheBallAndTakesUpWaitingBonuses(t *testing.T) {
	g := begin(t, "campaign", 1, rows("|..+=\nbonus life 2,3"))
	hit(g, middleCell)
	if g.BricksLeft() != 1+6 || g.Bricks[middleCell+level.UsualColumns].Kind != level.Empty ||
		g.Bricks[middleCell-1].Bonus.String() != "life" || len(g.Bricks) != 19*14 {
		t.Errorf("%d bricks on %d cells", g.BricksLeft(), len(g.Bricks))
	}
}

func TestHealingGainsAHitEveryFourSecondsFromTheLastOne(t *testing.T) {
	g := begin(t, "campaign", 1, rows("|..7"))
	hits := func() int8 { return g.Bricks[middleCell].Hits }
	park(g, 7*Hz)
	hit(g, middleCell)
	park(g, 4*Hz-20)
	if hits() != 1 {
		t.Errorf("it takes %d hits too soon", hits())
	}
	park(g, 20*Hz)
	if hits() != 3 {
		t.Errorf("it takes %d in the end", hits())
	}
}

func TestWeakAndWildBounces(t *testing.T) {
	g := begin(t, "campaign", 1, rows("|..3.@"))
	harmless := 0
	slants := map[float64]bool{}
	for range 500 {
		g.Bricks[middleCell].Hits, g.Timers = 3, []Timer{{Power: powerup.Weak, Ticks: Hz}}
		hit(g, middleCell)
		if happened(g, BrickResisted) {
			harmless++
		}
		hit(g, middleCell+2)
		if g.Balls[0].Vel.Y > 0.3*g.ballSpeed() {
			slants[g.Balls[0].Vel.X] = true
		}
	}
	if harmless < 170 || harmless > 230 || len(slants) != 500 {
		t.Errorf("%d of 500 hits did nothing, and there were %d ways off the wall", harmless, len(slants))
	}
}

func TestEachBonus(t *testing.T) {
	steer := func(g *Game, ticks int) {
		for range ticks {
			g.Step(game.Input{Move: game.One, Fire: g.Active(powerup.Gun)})
		}
	}
	falling := func(g *Game, power powerup.Kind) float64 {
		g.drop(power, physics.V(100, 100))
		return g.DropVelocity(g.Drops[len(g.Drops)-1]).X
	}
	for power, works := range map[powerup.Kind]func(g *Game) bool{
		powerup.Points5000: func(g *Game) bool { return g.Score == 5000 },
		powerup.Gold:       func(g *Game) bool { hit(g, middleCell); return g.Drops[0].Power == powerup.Points1000 },
		powerup.Wider:      func(g *Game) bool { return g.Paddle.Width == 140 },
		powerup.Narrower: func(g *Game) bool {
			catch(g, powerup.Narrower)
			catch(g, powerup.Narrower)
			return g.Paddle.Width == 65
		},
		powerup.Life: func(g *Game) bool {
			catch(g, powerup.Life)
			catch(g, powerup.Life)
			return g.Status().Lives == 7
		},
		powerup.ExtraBall: func(g *Game) bool { return len(g.Balls) == 2 && g.Balls[1].Vel.Y < 0 },
		powerup.Floor: func(g *Game) bool {
			throw(g, 50, 591, 0, 1)
			g.Step(game.Input{})
			return g.Balls[0].Vel.Y < 0
		},
		powerup.Gun: func(g *Game) bool { steer(g, Hz); return len(g.Shots) == 7 },
		powerup.Rush: func(g *Game) bool {
			fast := g.ballSpeed()
			catch(g, powerup.Calm)
			return fast == 540 && g.ballSpeed() == 340
		},
		powerup.Freeze: func(g *Game) bool {
			catch(g, powerup.Freeze)
			steer(g, Hz-1)
			x := g.Paddle.X
			steer(g, 1)
			return x == 400 && g.Paddle.X > x
		},
		powerup.Ghost: func(g *Game) bool {
			park(g, Hz/5)
			catch(g, powerup.Life)
			return g.Status().Lives == 5 && g.Paddle.Vanished()
		},
		powerup.Magnet: func(g *Game) bool {
			return falling(g, powerup.Wider) > 0 && falling(g, powerup.Narrower) == 0
		},
		powerup.BadMagnet: func(g *Game) bool {
			return falling(g, powerup.Wider) == 0 && falling(g, powerup.Narrower) > 0
		},
		powerup.Energy: func(g *Game) bool {
			catch(g, powerup.Weak)
			return !g.Active(powerup.Energy) && g.Active(powerup.Weak)
		},
		powerup.Sticky: func(g *Game) bool {
			catch(g, powerup.Sticky)
			catch(g, powerup.MoreTime)
			return g.Timers[0].Ticks == 47*Hz-2
		},
		powerup.Darkness: func(g *Game) bool {
			dark := g.Active(powerup.Darkness)
			catch(g, powerup.Reset)
			return dark && len(g.Timers) == 0
		},
		powerup.Calm: func(g *Game) bool { g.SpeedGained = 50; return g.ballSpeed() == 340 },
		powerup.Mystery: func(g *Game) bool {
			last := g.Events()[len(g.Events())-1]
			return last.Kind == PowerGained && last.Subject != "mystery"
		},
		powerup.Joker: func(g *Game) bool {
			falling(g, powerup.Wider)
			falling(g, powerup.Narrower)
			catch(g, powerup.Joker)
			return g.Paddle.Width == 165 && len(g.Drops) == 0
		},
	} {
		g := begin(t, "campaign", 1, rows("|..r"))
		catch(g, power)
		if !works(g) {
			t.Errorf("%s: %s", power, g.Snapshot())
		}
	}
}

func TestShotOnASeamHitsBothBricks(t *testing.T) {
	g := begin(t, "campaign", 1, rows("|......22"))
	catch(g, powerup.Gun)
	g.Step(game.Input{Assists: game.AutoFire})
	until(t, g, BrickHit)
	if len(g.Events()) != 2 || len(g.Shots) != 0 {
		t.Errorf("got %+v", g.Events())
	}
}

func TestKidsGetNoHarmAndMoreTime(t *testing.T) {
	g := begin(t, "campaign", 1, rows("")).LevelSet.Begin(game.Start{Level: 1, Difficulty: "kids"}).(*Game)
	catch(g, powerup.Freeze)
	catch(g, powerup.Points200)
	catch(g, powerup.Gun)
	if len(g.Timers) != 1 || g.Timers[0].Ticks != 20*Hz || g.Score != 100 || g.Status().Lives != 9 {
		t.Errorf("got %s", g.Snapshot())
	}
}

func miss(g *Game) {
	throw(g, 20, 592, 0, 1)
	g.Step(game.Input{})
}

func TestPlayersTakeTurnsAndTheBestStands(t *testing.T) {
	g := begin(t, "campaign", 1, rows("|..rr")).LevelSet.Begin(game.Start{Level: 1, Players: 3}).(*Game)
	var turns []int
	for g.Outcome == game.Unfinished {
		turns = append(turns, g.Player)
		if len(turns) == 2 {
			hit(g, middleCell)
			catch(g, powerup.Life)
			catch(g, powerup.Wider)
		}
		if wantLeft := map[bool]int{true: 2, false: 3}[g.Player == 2]; g.BricksLeft() != wantLeft {
			t.Fatalf("player %d has %d bricks", g.Player, g.BricksLeft())
		}
		miss(g)
		if g.Paddle.Width != 115 {
			t.Fatal("the paddle stays wide")
		}
	}
	if !slices.Equal(turns, append(slices.Repeat([]int{1, 2, 3}, 5), 2)) || g.Player != 2 || g.Score != 100 {
		t.Errorf("the turns were %v, and it ends as %+v", turns, g.Status())
	}
}

func TestWarpIsEarnedOrComesWithAStall(t *testing.T) {
	g := begin(t, "campaign", 1, rows("|rrrrrrrrr"), rows(""))
	for column := range 9 {
		g.Step(game.Input{Buttons: WarpButton})
		if g.Level != 1 {
			t.Fatalf("it warps with %d left", g.BricksLeft())
		}
		hit(g, middleCell-2+column)
	}
	g.Step(game.Input{Buttons: WarpButton})
	if g.Level != 2 || !Rules.Result(g).Warped {
		t.Fatalf("no warp with one of ten left")
	}
	for range StalledTicks {
		throw(g, 400, 520, 0, 1)
		g.Step(game.Input{})
	}
	if !g.Observation().Own.(Observed).Warp {
		t.Error("none after a stall")
	}
}

// A player who only keeps the paddle under the ball gets through each of these.
func TestNoLevelIsADeadEnd(t *testing.T) {
	for name, text := range map[string]string{
		"behind walls":     "|......rr\n|%%%%%%%%%%%%%%\n|@@@@@@@@@@@@@@",
		"in a maze":        "|r\n|=============.\n|\n|.=============\n|\n|=============.\n|\n|.=============",
		"round a corner":   "|r=\n|=",
		"healing in a pit": "|=9=\n|=.=\n|=.=\n|=.=",
		"hidden":           "|?............?",
		"nothing to clear": "|==%%",
	} {
		g := begin(t, "campaign", 1, "bricks 1\nlevel\n"+text+"\nend")
		for g.Outcome == game.Unfinished && g.Tick < 90*Hz {
			in := follow(g)
			in.Assists = game.EndlessLives
			if len(g.Drops) > 0 && g.Drops[0].Pos.Y > PaddleTop-20 && g.Balls[0].Pos.Y < PaddleTop-30 {
				in.X = game.Quantise(g.Drops[0].Pos.X)
			}
			g.Step(in)
		}
		if g.Outcome != game.Won || g.Tick < Hz {
			t.Errorf("%s: %+v", name, g.Status())
		}
	}
}

func TestSealedBrickBringsTheWarpAtOnce(t *testing.T) {
	g := begin(t, "campaign", 1, "bricks 1\nlevel\n|r=\n|==\nend")
	for range 2 * Hz {
		g.Step(follow(g))
	}
	if !g.Progress.Warp {
		t.Error("it is not offered")
	}
}

func TestStars(t *testing.T) {
	for want, play := range map[int]func(*Game){
		3: func(*Game) {},
		2: miss,
		1: func(g *Game) { miss(g); g.Progress.Ticks = 11 * Hz },
	} {
		g := begin(t, "campaign", 1, rows("par 10"))
		play(g)
		hit(g, 0)
		if !slices.ContainsFunc(g.Events(), func(e game.Event) bool { return e.Stars == want && e.Subject == "test" }) {
			t.Errorf("want %d stars in %+v", want, g.Events())
		}
	}
}

func TestDailyLevelFollowsTheDateAndEndlessGoesOn(t *testing.T) {
	today := begin(t, "daily", 20270101)
	again := begin(t, "daily", 20270101)
	tomorrow := begin(t, "daily", 20270102)
	if !slices.Equal(today.Bricks, again.Bricks) || slices.Equal(today.Bricks, tomorrow.Bricks) {
		t.Error("the level does not go by the date")
	}
	g := begin(t, "endless", 1)
	for range 200 {
		g.finishLevel(false)
		if g.BricksLeft() < 40 || g.Outcome != game.Unfinished {
			t.Fatalf("level %d has %d bricks", g.Level, g.BricksLeft())
		}
	}
}

func TestEffectsStack(t *testing.T) {
	g := begin(t, "campaign", 1, rows(""))
	for _, power := range []powerup.Kind{powerup.Fast, powerup.Slow, powerup.Rush, powerup.Gun} {
		catch(g, power)
	}
	if want := 540 * 1.35 * 0.65; math.Abs(g.ballSpeed()-want) > 1e-9 || !g.Stats.Gun {
		t.Errorf("the speed is %v and not %v, with %+v", g.ballSpeed(), want, g.Stats)
	}
}

func TestPointsAreWorthWhatTheirNamesSay(t *testing.T) {
	for power := powerup.Points200; power <= powerup.Points10000; power++ {
		g := begin(t, "campaign", 1, rows(""))
		catch(g, power)
		if fmt.Sprint("points-", g.Score) != power.String() {
			t.Errorf("%s gave %d", power, g.Score)
		}
	}
}
