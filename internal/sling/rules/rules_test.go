package rules

import (
	"math"
	"testing"

	"breakout/internal/game"
	"breakout/internal/physics"
)

// farPig keeps a level from being won, out of reach of every throw.
const farPig = "\npig small 40\n"

func TestPointerPullsAndThrows(t *testing.T) {
	for name, c := range map[string]struct {
		grab, letGo, want physics.Vec
	}{
		"half a pull":      {letGo: physics.V(-0.8, 0), want: physics.V(5, 0)},
		"past a full pull": {letGo: physics.V(-3, 4), want: physics.V(6, -8)},
		"too short a pull": {letGo: physics.V(-0.2, 0)},
		"a grab far off":   {grab: physics.V(2, 0), letGo: physics.V(-1, 0)},
	} {
		g := stage(t, "birds red"+farPig)
		g.Step(point(g.Stage().Rest.Add(c.grab), true))
		g.Step(point(g.Stage().Rest.Add(c.letGo), false))
		bird := objects(g, "bird")[0]
		if got := physics.V(bird.VX, bird.VY); got.Sub(c.want).Len() > 0.1 {
			t.Errorf("%s: the bird flies at %v, want %v", name, got, c.want)
		}
	}
}

func TestKeysAimFinelyAndKeepTheAim(t *testing.T) {
	g := stage(t, "birds red red"+farPig)
	degrees := func() float64 { return math.Atan2(-g.Sling.Aim.Y, g.Sling.Aim.X) * 180 / math.Pi }
	hold(g, game.Input{MoveY: -game.One, Move: -game.One}, 5)
	if math.Abs(degrees()-30.5) > 1e-6 || math.Abs(g.Sling.Power-0.81) > 1e-6 {
		t.Errorf("a tap gives %v° and %v", degrees(), g.Sling.Power)
	}
	hold(g, game.Input{MoveY: -game.One}, 10)
	before := degrees()
	hold(g, game.Input{MoveY: game.One}, Hz)
	if math.Abs(before-degrees()-45) > 1e-6 {
		t.Errorf("a second turns it by %v°", before-degrees())
	}
	before = degrees()
	g.Step(game.Input{Fire: true})
	until(t, g, BirdLoaded)
	if degrees() != before || g.BirdsLeft() != 1 {
		t.Errorf("the next bird is aimed at %v°", degrees())
	}
}

func TestDamageFollowsTheImpactAndTheStuff(t *testing.T) {
	lost := func(stuff string, power float64) float64 {
		g := stage(t, "birds red\nrock 4 1.2 3\n"+stuff+" frame 1.6\nrock 1 1 2.53 at 1.2"+farPig)
		g.Step(throw(0, power))
		until(t, g, BlockHit)
		return 1 - g.Things[1].Life/g.Stage().Cast[1].Life
	}
	slow := lost("stone", 0.4)
	fast := lost("stone", 0.6)
	wood := lost("wood", 0.4)
	ice := lost("ice", 0.4)
	if !(0 < slow && slow < fast && slow < wood && wood < ice) {
		t.Errorf("stone loses %v and %v, wood %v and ice %v", slow, fast, wood, ice)
	}
}

func TestBirdFliesOnThroughWhatItBreaks(t *testing.T) {
	g := stage(t, "birds red\nice beam 2 upright"+farPig)
	g.Step(throw(0, 1))
	until(t, g, BlockBroken)
	if objects(g, "bird")[0].VX < 7 || len(objects(g, "block")) > 0 || g.Score != 500+120 {
		t.Errorf("the bird is %+v, and the score %d", objects(g, "bird")[0], g.Score)
	}
}

func TestSettlingHurtsNothing(t *testing.T) {
	g := stage(t, "birds red\npig small 9 at 6\ntnt 11 at 6\nice plank 13 at 6\nstone frame 13 at 8")
	g.Step(throw(170, 0.3))
	events := hold(g, game.Input{}, 4*Hz)
	if g.Score != 0 || events[Exploded]+events[PigPopped]+events[BlockBroken] > 0 {
		t.Errorf("the score is %d after %v", g.Score, events)
	}
}

func TestAbilities(t *testing.T) {
	for bird, worked := range map[string]func(birds []game.Object, g *Game) bool{
		"red":    func(b []game.Object, _ *Game) bool { return len(b) == 1 && b[0].VX < 9 },
		"yellow": func(b []game.Object, _ *Game) bool { return b[0].VX > 15 },
		"black":  func(b []game.Object, g *Game) bool { return len(b) == 0 && g.Events()[0].Kind == Exploded },
		"blue": func(b []game.Object, _ *Game) bool {
			return len(b) == 3 && (b[1].VY-b[0].VY)*(b[2].VY-b[0].VY) < -1
		},
		"white": func(b []game.Object, g *Game) bool { return b[0].VY < -7 && objects(g, "egg")[0].VY > 6 },
	} {
		g := stage(t, "birds "+bird+farPig)
		g.Step(throw(30, 1))
		hold(g, game.Input{}, Hz/2)
		g.Step(game.Input{Fire: true})
		if !worked(objects(g, "bird"), g) {
			t.Errorf("%s: got %+v", bird, g.Observation().Objects)
		}
	}
}

func TestBlackBirdGoesOffByHimselfAndTNTChains(t *testing.T) {
	g := stage(t, "birds black\nrock 0.3 3 1.5\ntnt 2.2\ntnt 3.8\npig medium 5 at 0"+farPig)
	g.Step(throw(-60, 0.2))
	if events := hold(g, game.Input{}, 4*Hz); events[Exploded] != 3 || events[PigPopped] != 1 {
		t.Errorf("got %v", events)
	}
}

func TestEveryTurnEnds(t *testing.T) {
	for name, text := range map[string]string{
		"out of the world": "birds red red\npig small -3",
		"rolling on":       "birds red red\nrock 400 1 200 turned -25 at -1\nwood wheel 22 at 168\npig small -3",
	} {
		g := stage(t, text)
		g.Step(throw(45, 1))
		until(t, g, BirdLoaded)
		if g.Tick > longestTurn+1 {
			t.Errorf("%s: it took %d ticks", name, g.Tick)
		}
		g.Step(throw(45, 1))
		until(t, g, GameLost)
		if g.Tick > 2*longestTurn+longestVerdict+2 {
			t.Errorf("%s: the verdict took %d ticks", name, g.Tick)
		}
	}
}

func TestPigThatFallsAfterTheLastBirdIsAWin(t *testing.T) {
	// It is still on its way down when the turn has ended.
	g := stage(t, "birds red\npig small 9 at 250")
	g.Step(throw(170, 1))
	hold(g, game.Input{}, longestTurn+1)
	if g.Phase != Judging || g.PigsLeft() != 1 {
		t.Fatalf("the phase is %s", g.Phase)
	}
	until(t, g, GameWon)
}

func TestLevelWithoutPigsIsNotWon(t *testing.T) {
	g := stage(t, "birds red\nwood cube 5")
	hold(g, game.Input{}, 10*Hz)
	if g.Outcome != game.Unfinished {
		t.Errorf("it is %s", g.Outcome)
	}
}

const sittingDuck = "par 25000\nbirds red red red\nrock 1 1.3 2\npig small 2"

func TestBonusAndStars(t *testing.T) {
	for misses, want := range []struct{ bonus, stars int }{{20000, 3}, {10000, 1}, {0, 1}} {
		g := stage(t, sittingDuck)
		for range misses {
			g.Step(throw(170, 1))
			until(t, g, BirdLoaded)
		}
		g.Step(throw(0, 1))
		won := until(t, g, LevelWon)
		if won.Points != want.bonus || won.Stars != want.stars || g.Score != want.bonus+5100 {
			t.Errorf("after %d misses: %+v, and a score of %d", misses, won, g.Score)
		}
	}
}

func TestStoryGoesOnlyForwardAndRetryCostsTheStagesScore(t *testing.T) {
	g := begin(t, game.Start{Attended: true}, sittingDuck, "birds red"+farPig, sittingDuck)
	g.Step(throw(0, 1))
	until(t, g, LevelWon)
	hold(g, game.Input{}, 10*Hz)
	if g.Level != 1 {
		t.Fatal("it did not wait for the player")
	}
	g.Step(game.Input{Buttons: RetryButton})
	if g.Score != 0 || g.BirdsLeft() != 3 || g.PigsLeft() != 1 {
		t.Fatalf("a retry gives %+v", g.Status())
	}
	g.Step(throw(0, 1))
	until(t, g, LevelWon)
	hold(g, game.Input{}, Hz)
	g.Step(game.Input{Fire: true})
	g.Step(throw(170, 1))
	until(t, g, LevelFailed)
	hold(g, game.Input{}, Hz)
	g.Step(game.Input{Fire: true})
	if g.Level != 2 || g.Phase != Aiming || g.Score != 25100 {
		t.Errorf("after a defeat: %+v", g.Status())
	}
}

func TestAssists(t *testing.T) {
	g := stage(t, "birds yellow\nwood frame 10\npig small -3")
	in := throw(5, 1)
	in.Assists = game.EndlessLives | game.AutoFire
	if events := hold(g, in, 30*Hz); events[BirdThrown] < 3 || events[BirdDashed] == 0 || g.Outcome != game.Unfinished {
		t.Errorf("got %v", events)
	}
}

func TestPreviewIsWhereTheBirdGoes(t *testing.T) {
	g := stage(t, "birds red\nrock 1 9 8"+farPig)
	path := g.Preview(g.Twin(), nil, 100)
	g.Step(game.Input{Fire: true})
	hold(g, game.Input{}, 5*len(path)-1)
	bird, airborne := g.Airborne()
	if len(path) < 10 || !airborne || bird.Pos != path[len(path)-1] || hold(g, game.Input{}, 6)[BirdHit] == 0 {
		t.Errorf("the bird is at %v, and the path is %v", bird.Pos, path)
	}
}
