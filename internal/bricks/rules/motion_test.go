package rules

import (
	"flag"
	"image"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"breakout/internal/bricks/level"
	"breakout/internal/bricks/powerup"
	"breakout/internal/game"
	"breakout/internal/physics"
)

var soakTicks = flag.Int("ticks", 100_000, "how many ticks TestSoakAmongMovingThings plays")

func movingLevel(text string) string { return "bricks 2\nlevel A\n|r\n" + text + "\nend\n" }

func TestMovingBrickIsHitWhereItIsAndNotWhereItWas(t *testing.T) {
	g := begin(t, "campaign", 1, movingLevel("|\n|..r\nraft 3,3 3,3 by 6 0 every 8"))
	home := g.CellBox(middleCell)
	park(g, 4*Hz)
	throw(g, home.Center().X, home.Max.Y+9, 0, -1)
	until(t, g, WallHit)
	if g.BricksLeft() != 2 {
		t.Fatal("it broke at its old place")
	}
	hit(g, middleCell)
	if g.BricksLeft() != 1 || g.Events()[0].Pos.X < 400 {
		t.Errorf("got %+v", g.Events())
	}
}

func TestBlastReachesWhatIsNearAtThatMoment(t *testing.T) {
	for seconds, want := range map[int]int{0: 2, 4: 1} {
		g := begin(t, "campaign", 1, movingLevel("|........r\n|..*\nraft 3,3 3,3 by 6 0 every 8"))
		park(g, seconds*Hz)
		hit(g, middleCell)
		park(g, fuseTicks)
		if g.BricksLeft() != want {
			t.Errorf("after %d s, %d bricks are left", seconds, g.BricksLeft())
		}
	}
}

func TestBallGetsOutFromBetweenTwoPistons(t *testing.T) {
	const jaws = "|\n|.=====\n|\n|\n|.=====\npiston 2,3 6,3 by 0 1 every 2\npiston 2,6 6,6 by 0 -1 every 2"
	for name, walls := range map[string]string{"open at the ends": "", "shut in": "=.....="} {
		text := strings.Replace(jaws, "|\n|\n", "|"+walls+"\n|"+walls+"\n", 1)
		g := begin(t, "campaign", 1, movingLevel(text))
		throw(g, 200, 100, 0, 1)
		recalled := false
		for g.Tick < 3*Hz && math.Abs(g.Balls[0].Pos.X-200) < 155 {
			g.Step(game.Input{})
			recalled = recalled || happened(g, BallRecalled)
			checkBallsAreFree(t, g)
		}
		if g.Tick == 3*Hz || recalled != (walls != "") {
			t.Errorf("%s: at tick %d the ball is %+v", name, g.Tick, g.Balls)
		}
	}
}

func TestPortalKeepsTheBallsVelocityAndTakesItOnce(t *testing.T) {
	g := begin(t, "campaign", 1, movingLevel("portal 3,12 12,6"))
	velocity := throw(g, 143, 330, 0, -1)
	until(t, g, BallTeleported)
	for range 20 {
		g.Step(game.Input{})
	}
	if ball := g.Balls[0]; ball.Vel != velocity || math.Abs(ball.Pos.X-657.14) > 0.01 || ball.Pos.Y > 100 {
		t.Errorf("got %+v", ball)
	}
}

func TestWellBendsTheBallAndLetsItGo(t *testing.T) {
	g := begin(t, "campaign", 1, movingLevel("well 8,10 9"))
	throw(g, 360, 450, 0, -1)
	until(t, g, WallHit)
	if ball := g.Balls[0]; ball.Pos.X < 440 || g.Tick > 2*Hz || math.Abs(ball.Vel.Len()-g.ballSpeed()) > 1e-6 {
		t.Errorf("at tick %d: %+v", g.Tick, ball)
	}
}

func TestLevelSetsTheBallsSpeed(t *testing.T) {
	if got := begin(t, "campaign", 1, movingLevel("speed 150")).ballSpeed(); got != 510 {
		t.Errorf("got %v", got)
	}
}

// machinery returns a game on a random level that is crowded with moving things, most of them solid.
func machinery(t testing.TB, seed uint64) *Game {
	chance, l := game.Rand(seed), level.New()
	cell := func() image.Point { return image.Pt(chance.Intn(l.Columns), chance.Intn(l.Rows)) }
	for i := range l.Bricks {
		if chance.Intn(5) == 0 {
			l.Bricks[i] = level.Sorts[chance.Intn(len(level.Sorts))].Brick
		} else if chance.Intn(7) == 0 {
			l.Bricks[i].Kind = level.Solid
		}
	}
	for len(l.Motions) < 8 {
		corner := cell()
		m := level.Motion{
			Kind:   level.MotionKind(chance.Intn(len(level.MotionNames))),
			Cells:  image.Rect(0, 0, 1+chance.Intn(5), 1+chance.Intn(5)).Add(corner),
			Reach:  physics.V(chance.Between(-5, 5), chance.Between(-5, 5)),
			Period: chance.Sign() * chance.Between(2, 8),
		}
		m.Cells = m.Cells.Intersect(image.Rect(0, 0, l.Columns, l.Rows))
		if !l.TooFast(&m) {
			l.Motions = append(l.Motions, m)
		}
	}
	l.Portals = []level.Portal{{image.Pt(0, chance.Intn(l.Rows)), image.Pt(1+chance.Intn(13), chance.Intn(l.Rows))}}
	l.Wells = []level.Well{{Cell: cell(), Strength: 9}}
	l.Speed = 50 + chance.Intn(151)
	if chance.Intn(3) == 0 {
		l.Boss, l.BossHits = level.Bosses[chance.Intn(len(level.Bosses))], 30
	}
	return begin(t, "campaign", seed, string(level.Set{Levels: []level.Level{l}}.EncodeNative()))
}

type failer interface{ Fatalf(string, ...any) }

func checkBallsAreFree(t failer, g *Game) {
	for _, ball := range g.Balls {
		if !Field.Grow(physics.V(1e-6, 1e-6)).Contains(ball.Box().Min) {
			t.Fatalf("at tick %d, %+v is outside", g.Tick, ball)
		}
		for _, part := range g.Boss.Fight.Parts {
			if part.Role != Absent && g.Boss.Hits > 0 && ball.Box().Overlaps(part.Box) {
				t.Fatalf("at tick %d, %+v is in %+v", g.Tick, ball, part)
			}
		}
		for cell := range g.Bricks {
			if g.CanHit(cell) && ball.Box().Overlaps(g.CellBox(cell)) {
				t.Fatalf("at tick %d, %+v is in cell %d", g.Tick, ball, cell)
			}
		}
	}
}

// playAmongMachinery plays a level for some ticks, and checks the physics' promise at each.
func playAmongMachinery(t failer, g *Game, ticks int) (pushes, waits int) {
	// Each of the four balls may hold things up once.
	const longestWait = 4 * jamTicks
	waited := 0
	for g.Outcome == game.Unfinished && g.Tick < ticks {
		if len(g.Balls) < 4 {
			g.gain(powerup.ExtraBall, physics.Vec{})
		}
		before, clock := slices.Clone(g.Balls), g.Progress.MotionTicks
		in := follow(g)
		in.Assists = game.EndlessLives
		g.Step(in)
		checkBallsAreFree(t, g)
		checkNoBallJumps(t, g, before)
		pushes += len(g.pushes)
		if g.Progress.MotionTicks != clock {
			waited = 0
			continue
		}
		waits++
		waited++
		if waited > longestWait {
			t.Fatalf("at tick %d, everything has stood still for too long", g.Tick)
		}
	}
	return pushes, waits
}

// checkNoBallJumps makes sure that no ball gets to the other side of a solid brick within a tick.
func checkNoBallJumps(t failer, g *Game, before []Ball) {
	if happened(g, BallTeleported) || happened(g, BallRecalled) {
		return
	}
	for _, old := range before {
		at := slices.IndexFunc(g.Balls, func(b Ball) bool { return b.ID == old.ID })
		if at < 0 || old.Hold != Flying || old.Pos.Y > level.LowestMoving {
			continue
		}
		if g.Balls[at].Pos.Sub(old.Pos).Len() >= old.Size+g.Layout().CellSize.Y {
			t.Fatalf("at tick %d, %+v has jumped to %+v", g.Tick, old, g.Balls[at])
		}
	}
}

func TestNoBallPassesThroughEndsInsideOrIsTrapped(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		playAmongMachinery(r, machinery(t, rapid.Uint64().Draw(r, "seed")), 8*Hz)
	})
}

func TestSoakAmongMovingThings(t *testing.T) {
	var ticks, pushes, waits int
	for seed := uint64(0); ticks < *soakTicks; seed++ {
		g := machinery(t, seed)
		morePushes, moreWaits := playAmongMachinery(t, g, 60*Hz)
		ticks += g.Tick
		pushes += morePushes
		waits += moreWaits
	}
	t.Logf("%d ticks, with %d pushes and %d waits", ticks, pushes, waits)
	if pushes == 0 || waits == 0 {
		t.Error("no ball was pushed, or none was squeezed")
	}
}
