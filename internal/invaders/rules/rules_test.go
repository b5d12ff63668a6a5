package rules

import (
	"image"
	"testing"

	"pgregory.net/rapid"

	"breakout/internal/game"
)

var fire = game.Input{Fire: true}

// shootAt puts a shot just under a box.
func shootAt(g *Game, box image.Rectangle) {
	g.Shot = Projectile{ID: g.newID(), Pos: image.Pt((box.Min.X+box.Max.X)/2, box.Max.Y+1)}
}

func shootAlien(g *Game, alien int) {
	shootAt(g, AlienKind(alien).At(g.Player().Rack.Aliens[alien].Pos))
	quiet(g, game.Input{})
}

func bombAt(g *Game, x, y int) {
	g.Turn.Bombs[plungerSlot] = Projectile{ID: g.newID(), Pos: image.Pt(x, y), Steps: 1}
}

func die(t *testing.T, g *Game) int {
	t.Helper()
	bombAt(g, g.Cannon.X+Muzzle, CannonY-8)
	return until(t, g, quiet, CannonHit)
}

func TestCannonStaysInsideAndFiresOnceForEachPress(t *testing.T) {
	g, shots := ready(t, 1), 0
	for _, c := range []struct {
		in   game.Input
		want int
	}{
		{game.Input{Move: game.One, Fire: true}, 185},
		{game.Input{Pointing: true, X: 100 * game.One, Fire: true}, 92},
		{game.Input{Move: -1, Fire: true}, 16},
	} {
		for range 200 {
			quiet(g, c.in)
			if happened(g, ShotFired) {
				shots++
			}
		}
		near(t, "the cannon", g.Cannon.X, c.want, 0)
	}
	near(t, "shots with the button held", shots, 1, 0)
}

func TestShotKillsOneAlienAndStunsTheRack(t *testing.T) {
	for alien, points := range map[int]int{0: 10, 12: 10, 30: 20, 40: 20, 50: 40} {
		g := ready(t, 1)
		shootAlien(g, alien)
		before := g.Player().Rack
		for range 16 {
			if g.CanFire(0) {
				t.Fatal("the cannon can fire during the explosion")
			}
			quiet(g, game.Input{})
		}
		p := g.Player()
		if p.Score != points || p.Rack != before || p.Rack.Alive != 54 || p.Rack.Aliens[alien].HitPoints > 0 ||
			!g.CanFire(0) {
			t.Errorf("alien %d: %d points, %d alive", alien, p.Score, p.Rack.Alive)
		}
	}
}

func TestShotAlwaysMeetsABombInItsWay(t *testing.T) {
	for gap := range 24 {
		for _, alive := range []int{55, 3} {
			g := ready(t, 1)
			keepOnly(g, func(alien int) bool { return alien < alive })
			g.Tick += gap % 3
			bombAt(g, g.Cannon.X+Muzzle-gap%3, 150+gap)
			quiet(g, fire)
			until(t, g, quiet, BombShot)
			if g.Shot.Flying() || g.Turn.Bombs[plungerSlot].Flying() {
				t.Errorf("gap %d: one of them flies on", gap)
			}
		}
	}
}

func TestBombFallsThroughAliensToTheGround(t *testing.T) {
	g := ready(t, 1)
	bombAt(g, 65, 50)
	until(t, g, quiet, WallHit)
	if g.Player().Rack.Alive != 55 || g.Player().Nicks == [7]uint32{} {
		t.Errorf("%d aliens, and the ground is %v", g.Player().Rack.Alive, g.Player().Nicks)
	}
}

func TestShieldsWearAwayFromAboveFromBelowAndUnderAliens(t *testing.T) {
	whole := begin(1, 1).Player().Shields[0]
	g := ready(t, 1)
	bombAt(g, 42, 170)
	until(t, g, quiet, ShieldHit)
	if got := g.Player().Shields[0]; got[0] == whole[0] || got[15] != whole[15] {
		t.Errorf("after a bomb: %b", got)
	}
	g = ready(t, 1)
	g.Cannon.X = 26
	for shots := 1; g.Player().Rack.Alive == 55; quiet(g, game.Input{Fire: g.Tick%2 == 0}) {
		if happened(g, ShieldHit) {
			if got := g.Player().Shields[0]; shots > 6 || shots == 1 && (got[0] != whole[0] || got[15] == whole[15]) {
				t.Fatalf("after %d shots: %b", shots, got)
			}
			shots++
		}
	}
	g = begin(1, 9)
	for g.Player().Rack.Aliens[0].Pos.Y < 200 {
		quiet(g, game.Input{})
	}
	if got := g.Player().Shields[0]; got[4] != 0 || got[13] == 0 {
		t.Errorf("after the aliens: %b", got)
	}
}

func TestEdgeIsMeasuredFromLivingAliensOnly(t *testing.T) {
	g := begin(1, 1)
	keepOnly(g, func(alien int) bool { return alien%Columns < 8 })
	until(t, g, quiet, RackDropped)
	near(t, "the last living column", g.Player().Rack.Aliens[7].Pos.X, 200, 0)
}

func TestRackDropsOnceEvenIfTheEdgeAlienDiesAtThatMoment(t *testing.T) {
	for delay := range 30 {
		g := begin(1, 1)
		keepOnly(g, func(alien int) bool { return alien%Columns < 4 || alien == 10 })
		for !g.Player().Rack.AtEdge {
			quiet(g, game.Input{})
		}
		for range delay {
			quiet(g, game.Input{})
		}
		shootAlien(g, 10)
		for range 300 {
			quiet(g, game.Input{})
		}
		rack := g.Player().Rack
		if rack.Alive != 20 || rack.Aliens[0].Pos.Y != 136 || rack.Aliens[47].Pos.Y != 72 || rack.Direction != -1 {
			t.Errorf("dying %d ticks later: the first alien is at %v, of %d", delay, rack.Aliens[0].Pos, rack.Alive)
		}
	}
}

func TestCannonCannotFireWhileItExplodesAndTheRackWaits(t *testing.T) {
	g := ready(t, 1)
	hit := die(t, g)
	var halted Rack
	for !happened(g, CannonEntered) {
		quiet(g, game.Input{Fire: g.Tick%2 == 0})
		if happened(g, ShotFired) || happened(g, MarchNote) {
			t.Fatalf("at tick %d: %v", g.Tick, g.Events())
		}
		if g.Tick == hit+5 {
			halted = g.Player().Rack
		}
	}
	if g.Tick != hit+60+128 || g.Player().Rack != halted || g.Status().Lives != 2 {
		t.Errorf("back after %d ticks with %d lives", g.Tick-hit, g.Status().Lives)
	}
}

func TestSaucerPaysByTheCountOfShotsAndDoesNotComeStraightBack(t *testing.T) {
	for shot, want := range map[int]int{1: 50, 8: 300, 15: 100, 23: 300} {
		g := begin(1, 1)
		entered := until(t, g, quiet, SaucerEntered)
		g.Turn.Shots, g.Turn.Saucer.Due = shot-1, true
		shootAt(g, Saucer.At(g.Turn.Saucer.Place()))
		hit := until(t, g, quiet, SaucerHit)
		paid := until(t, g, quiet, SaucerPaid)
		if paid != hit+24 || g.Player().Score != want || !g.Turn.Saucer.ShowsPrize() {
			t.Errorf("shot %d: %d points after %d ticks", shot, g.Player().Score, paid-hit)
		}
		near(t, "the next saucer", until(t, g, quiet, SaucerEntered)-entered, 1536, 3)
	}
}

func TestOneExtraLife(t *testing.T) {
	g := ready(t, 1)
	for _, c := range []struct{ score, lives int }{{1480, 3}, {1490, 4}, {2990, 4}} {
		g.Player().Score = c.score
		shootAlien(g, 55-g.Player().Rack.Alive)
		near(t, "lives", g.Status().Lives, c.lives, 0)
	}
}

func TestBombsComeSeveralAtOnceAsTheScoreRises(t *testing.T) {
	for score, want := range map[int]int{0: 1, 3100: 3} {
		g, most := begin(1, 1), 0
		for g.Player().Score = score; g.Tick < 1500; unharmed(g, game.Input{}) {
			flying := 0
			for _, bomb := range g.Turn.Bombs {
				flying += min(bomb.ID, 1)
			}
			most = max(most, flying)
		}
		near(t, "bombs at once", most, want, 0)
	}
}

func TestTwoPlayersTakeTurnsAndKeepTheirOwn(t *testing.T) {
	g := ready(t, 2)
	shootAlien(g, 0)
	g.Player().Shields[1][0], g.Players[1].Lives = 0, 1
	hit := die(t, g)
	near(t, "the change", until(t, g, quiet, PlayerChanged)-hit, 60+128, 0)
	first := g.Players[0]
	near(t, "the entry", until(t, g, quiet, CannonEntered)-hit, 60+128+176, 1)
	if p := g.Player(); g.Current != 1 || p.Score != 0 || p.Rack.Alive != 55 || p.Shields[1][0] == 0 {
		t.Fatalf("the second player has %+v", g.Status())
	}
	die(t, g)
	until(t, g, quiet, PlayerChanged)
	if g.Current != 0 || g.Players[0] != first || first.Score != 10 {
		t.Fatalf("the first player has %+v", g.Status())
	}
	for range 2 {
		until(t, g, quiet, CannonEntered)
		die(t, g)
	}
	until(t, g, quiet, GameLost)
	if g.Status().Score != 10 {
		t.Errorf("at the end: %+v", g.Status())
	}
}

func TestLastAlienAndCannonDieTogether(t *testing.T) {
	g := ready(t, 2)
	keepOnly(g, func(alien int) bool { return alien == 0 })
	die(t, g)
	shootAlien(g, 0)
	until(t, g, quiet, WaveCleared)
	if g.Current != 0 || g.Players[0].Wave != 2 || g.Interlude != HandingOver {
		t.Errorf("player %d, wave %d, %q", g.Current+1, g.Players[0].Wave, g.Interlude)
	}
}

func TestPrizeAtTheLastDeathStillBringsTheExtraLife(t *testing.T) {
	g := ready(t, 1)
	g.Player().Lives, g.Player().Score = 1, 1490
	die(t, g)
	g.Cannon.Exploding, g.Turn.Saucer = 2, SaucerState{Wreck: wreckTicks, Prize: 50}
	until(t, g, quiet, CannonEntered)
	if g.Status().Lives != 1 || g.Status().Score != 1540 {
		t.Errorf("got %+v", g.Status())
	}
}

func TestLandingDuringAnExplosionEndsTheGameWithoutAnother(t *testing.T) {
	g := ready(t, 1)
	hit := die(t, g)
	g.Player().Rack.Landed = true
	near(t, "the end", until(t, g, quiet, GameLost)-hit, 60, 0)
}

func TestOnlyTheVeryLastRowCannotHitTheCannon(t *testing.T) {
	for y, want := range map[int]int{200: 2, 208: 3} {
		g := ready(t, 1)
		bombAt(g, g.Cannon.X+Muzzle, y+10)
		for range 20 {
			quiet(g, game.Input{})
		}
		near(t, "lives", g.Status().Lives, want, 0)
	}
}

func TestEndlessLivesOutlastALanding(t *testing.T) {
	g, landings := begin(1, 9), 0
	for range 20_000 {
		g.Step(game.Input{Assists: game.EndlessLives})
		if happened(g, AliensLanded) {
			landings++
		}
	}
	if status := g.Status(); landings < 2 || status.Outcome != game.Unfinished || status.Lives != 3 {
		t.Errorf("%+v after %d landings", status, landings)
	}
}

func wander(g *Game, hand *game.Rand, ticks int, assists game.Assists) {
	for move := game.Fixed(0); ticks > 0; ticks-- {
		if hand.Intn(30) == 0 {
			move = game.Fixed(hand.Intn(3) - 1)
		}
		g.Step(game.Input{Move: move, Fire: hand.Intn(4) == 0, Assists: assists})
	}
}

func TestAnyPlayCanBeSavedAndRestored(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		players, hand := rapid.IntRange(1, 2).Draw(t, "players"), game.Rand(rapid.Uint64().Draw(t, "hand"))
		g, twin := begin(players, rapid.IntRange(1, 9).Draw(t, "wave")), begin(players, 1)
		for range 30 {
			wander(g, &hand, 333, game.Assists(min(hand.Intn(4), 1)))
			if err := twin.Restore(g.Snapshot()); err != nil || twin.State != g.State {
				t.Fatalf("at tick %d: %v", g.Tick, err)
			}
		}
	})
}

func FuzzRestore(f *testing.F) {
	g, hand := begin(2, 1), game.Rand(1)
	for range 4 {
		f.Add(g.Snapshot())
		wander(g, &hand, 500, 0)
	}
	f.Fuzz(func(t *testing.T, snapshot []byte) {
		if g, hand := begin(2, 1), game.Rand(1); g.Restore(snapshot) == nil {
			wander(g, &hand, 600, 0)
			if len(g.Observation().Objects) > 65 {
				t.Errorf("%d objects", len(g.Observation().Objects))
			}
		}
	})
}
