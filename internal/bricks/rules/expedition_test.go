package rules

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"breakout/internal/alloctest"
	"breakout/internal/bricks/level"
	"breakout/internal/bricks/minigame"
	"breakout/internal/bricks/perk"
	"breakout/internal/game"
	"breakout/internal/physics"
)

// holding starts an expedition at a stop, with some perks at their highest levels.
func holding(t testing.TB, seed uint64, stop int, kinds ...perk.Kind) *Game {
	t.Helper()
	g := begin(t, Expedition.Name, seed)
	for _, kind := range kinds {
		g.Run.Hand[kind] = kind.TopLevel()
	}
	g.beginStop(stop, "")
	return g
}

func named(t testing.TB, name string) perk.Kind {
	t.Helper()
	kind, found := perk.Named(name)
	if !found {
		t.Fatalf("there is no perk %s", name)
	}
	return kind
}

// juggle follows the lowest ball, off centre by an amount that keeps changing, and never runs out of lives.
func juggle(g *Game) game.Input {
	lowest := g.Balls[0].Pos
	for _, ball := range g.Balls {
		if ball.Pos.Y > lowest.Y {
			lowest = ball.Pos
		}
	}
	offset := 0.56 * g.Paddle.Width * math.Sin(float64(g.Tick)/97)
	return game.Input{Pointing: true, X: game.Quantise(lowest.X + offset), Fire: true, Assists: game.EndlessLives}
}

// clearStop breaks all that is left, and plays on until the game waits or is over.
func clearStop(t *testing.T, g *Game) {
	t.Helper()
	for cell, brick := range g.Bricks {
		if brick.MustClear() {
			g.put(cell, level.Brick{})
		}
	}
	if g.Layout().Boss != "" {
		g.Boss.Hits = 0
		g.Boss.Fight.begin(Dead)
	}
	g.MiniGame.Failed = g.MiniGame.On()
	for g.Phase() != Choosing && g.Outcome == game.Unfinished {
		g.Step(game.Input{})
	}
}

func TestAnyPerksKeepTheGameSoundAndEveryLevelEnds(t *testing.T) {
	levelSet := begin(t, Expedition.Name, 1).LevelSet
	rapid.Check(t, func(t *rapid.T) {
		start := game.Start{
			Seed:  rapid.Uint64().Draw(t, "seed"),
			Level: 1,
			Rank:  rapid.IntRange(1, len(ranks)).Draw(t, "rank"),
		}
		g := levelSet.Begin(start).(*Game)
		share := rapid.SampledFrom([]int{10, 30, 60, 100}).Draw(t, "percent of the perks")
		for _, kind := range perk.All() {
			if g.Rand.Intn(100) < share {
				g.Run.Hand[kind] = kind.TopLevel()
			}
		}
		g.beginStop(rapid.IntRange(1, Stops).Draw(t, "stop"), "")
		for g.Phase() != Choosing && g.Outcome == game.Unfinished && g.Tally.Warps == 0 {
			score := g.Score
			stop := g.Level
			g.Step(juggle(g))
			if g.Level != stop {
				break
			}
			if slices.ContainsFunc(g.Balls, impossibleBall) || g.Score < score || g.Tick > 10*60*Hz {
				t.Fatalf("tick %d of %s: %d points, balls %+v", g.Tick, g.Layout().Name, g.Score, g.Balls)
			}
			if g.Tick%Hz == 0 && g.impossiblePart(&g.State) != "" {
				t.Fatalf("tick %d: an impossible %s", g.Tick, g.impossiblePart(&g.State))
			}
		}
	})
}

func TestWholeRunsAllocateNothing(t *testing.T) {
	for seed, share := range []int{0, 30, 60, 100} {
		start := begin(t, Expedition.Name, uint64(seed))
		for _, kind := range perk.All() {
			if start.Rand.Intn(100) < share {
				start.Run.Hand[kind] = kind.TopLevel()
			}
		}
		start.Start.Locked = "crowd skewer"
		g := start.LevelSet.Begin(start.Start).(*Game)
		inputs := make([]game.Input, 1)
		allocations := alloctest.Count(func() {
			g.CopyFrom(start)
			for g.Outcome == game.Unfinished && g.Tick < 6*60*Hz {
				inputs[0] = Pick(1)
				if g.Phase() != Choosing {
					inputs[0] = juggle(g)
				}
				g.Step(inputs...)
			}
		})
		if allocations > 0 || g.Level < 3 {
			t.Errorf("with %d%% of the perks: %d allocations up to stop %d", share, allocations, g.Level)
		}
	}
}

func TestEveryPerkActsAndChangesPlay(t *testing.T) {
	// These give every thing that another perk needs.
	var base []perk.Kind
	for _, name := range []string{"twins", "drill", "powder-kegs", "peashooter"} {
		base = append(base, named(t, name))
	}
	// play takes a perk, plays some stops, and sums up what came of it.
	play := func(seed uint64, kind perk.Kind, takes bool) (result string, acted bool) {
		g := holding(t, seed, 4, slices.DeleteFunc(slices.Clone(base), func(k perk.Kind) bool { return k == kind })...)
		g.Run.Purse = 1700
		if takes {
			g.takePerk(kind)
		}
		g.beginStop(4, "")
		cards := 0
		for g.Level <= ActStops {
			acted = acted ||
				slices.ContainsFunc(g.Events(), func(e game.Event) bool { return e.Subject == kind.String() })
			if g.Phase() == Choosing {
				cards += g.Run.Choice.Count()
				g.beginStop(g.Level+1, "")
			}
			in := juggle(g)
			// For two seconds in every ten, the player lets the balls fall.
			in.Pointing = g.Tick%(10*Hz) >= 2*Hz
			g.Step(in)
		}
		return fmt.Sprint(g.Tick, g.Score, g.SpareLives, g.Run.Purse, cards), acted
	}
	for _, kind := range perk.All() {
		t.Run(kind.String(), func(t *testing.T) {
			for seed := range uint64(8) {
				with, acted := play(seed, kind, true)
				without, _ := play(seed, kind, false)
				if acted && with != without {
					return
				}
			}
			t.Error("it is never seen to act, or play is the same without it")
		})
	}
}

func TestBrickSpillsACoinForEachStepOfTheCombo(t *testing.T) {
	for _, c := range []struct {
		hits  int
		perks []string
		want  int
	}{
		{0, nil, 1}, {8, nil, 3}, {100, nil, 8},
		{0, []string{"mint"}, 5},
		{8, []string{"hot-left"}, 9},
		{8, []string{"hot-left", "miser", "mint"}, 35},
	} {
		var kinds []perk.Kind
		for _, name := range c.perks {
			kinds = append(kinds, named(t, name))
		}
		g := holding(t, 1, 1, kinds...)
		g.Combo.Hits = c.hits
		g.destroy(
			slices.IndexFunc(g.Bricks, func(b level.Brick) bool { return b.Kind == level.Plain }),
			physics.Vec{},
			false,
		)
		worth := 0
		for _, coin := range g.Coins {
			worth += coin.Worth
		}
		if worth != c.want {
			t.Errorf("%d hits with %v spill %d, want %d", c.hits, c.perks, worth, c.want)
		}
	}
}

func TestOnlyCaughtCoinsFillThePurseWhichBuysALife(t *testing.T) {
	g := holding(t, 1, 1)
	price := g.LifePrice()
	g.Coins = append(g.Coins,
		Coin{Pos: physics.V(g.Paddle.X, 500), Worth: price + 5}, Coin{Pos: physics.V(30, 500), Worth: 70})
	until(t, g, LifeBought)
	for len(g.Coins) > 0 {
		g.Step(game.Input{})
	}
	if g.Run.Purse != 5 || g.Status().Lives != g.Mode.Lives+1 || g.LifePrice() != 2*price {
		t.Errorf("a purse of %d, %d lives, and a price of %d", g.Run.Purse, g.Status().Lives, g.LifePrice())
	}
}

func TestWallsEndTheComboOnlyWithTheirBets(t *testing.T) {
	for bet, way := range map[string]physics.Vec{"hot-left": {X: -1}, "hot-right": {X: 1}, "low-roof": {Y: -1}} {
		for _, held := range []string{"hot-left", "hot-right", "low-roof"} {
			g := holding(t, 1, 1, named(t, held))
			g.Combo.Hits = 12
			g.afterWall(&g.Balls[0], way.Scale(-1))
			if (g.Combo.Hits == 0) != (bet == held) {
				t.Errorf("holding %s, the wall of %s leaves %d hits", held, bet, g.Combo.Hits)
			}
		}
	}
}

func TestMedalsEarnMoreCards(t *testing.T) {
	for _, c := range []struct{ seconds, caught, livesLost, cards int }{
		{500, 10, 0, 3}, {5, 10, 0, 4}, {500, 60, 0, 4}, {500, 100, 1, 3}, {5, 60, 0, 5},
	} {
		g := holding(t, 1, 1)
		g.Progress.Ticks = c.seconds * Hz
		g.Progress.LivesLost = c.livesLost
		g.Run.Stop = Counts{Spilled: 100, Caught: c.caught}
		clearStop(t, g)
		if g.Run.Choice.Count() != c.cards {
			t.Errorf("%+v: %d cards", c, g.Run.Choice.Count())
		}
	}
}

func TestChoiceWaitsForAPickThatIsOnOffer(t *testing.T) {
	g := holding(t, 1, 1)
	clearStop(t, g)
	second := g.Run.Choice.Cards.Kinds[1]
	for _, in := range []game.Input{{Fire: true}, Pick(0), Pick(7), Pick(-1), {Buttons: RetryButton | WarpButton}} {
		g.Step(in)
	}
	if g.Phase() != Choosing {
		t.Fatal("the choice has not waited")
	}
	g.Step(Pick(2))
	if g.Level != 2 || !slices.Equal(g.Run.Hand.Held(), []perk.Kind{second}) {
		t.Errorf("at stop %d with %v, after picking %v", g.Level, g.Run.Hand.Held(), second)
	}
}

func TestEveryRouteHasItsBossesAndRoadsAndOffersOnlyWhatIsUnlocked(t *testing.T) {
	levelSet := begin(t, Expedition.Name, 1).LevelSet
	locked := strings.Join(Rules.Mode(Expedition.Name).Deeds, " ")
	seen := map[string]bool{}
	for seed := range uint64(60) {
		g := levelSet.Begin(game.Start{Seed: seed, Level: 1, Locked: locked}).(*Game)
		played := map[string]bool{}
		for g.Outcome == game.Unfinished {
			if played[g.Layout().Name] || IsBoss(g.Level) != (g.Layout().Boss != "") {
				t.Fatalf("seed %d has %s at stop %d", seed, g.Layout().Name, g.Level)
			}
			played[g.Layout().Name] = true
			seen[g.Layout().Name] = true
			clearStop(t, g)
			for g.Phase() == Choosing {
				checkChoice(t, g)
				g.Step(Pick(1 + g.Rand.Intn(g.Run.Choice.Count())))
			}
		}
	}
	if len(levelSet.Levels) < 60 || len(seen) != len(levelSet.Levels)+minigame.Count {
		t.Errorf("%d levels and mini-games came up, of %d levels", len(seen), len(levelSet.Levels))
	}
}

func checkChoice(t *testing.T, g *Game) {
	t.Helper()
	cards := g.Run.Choice.Cards.All()
	for i, kind := range cards {
		if kind.Entry().Deed != "" || slices.Index(cards, kind) != i {
			t.Fatalf("%v are on offer", cards)
		}
	}
	restored := g.LevelSet.Begin(g.Start).(*Game)
	err := restored.Restore(g.Snapshot())
	if err != nil || restored.Run != g.Run || restored.Perks != g.Perks {
		t.Fatalf("a save at the choice after stop %d comes back changed: %v", g.Level, err)
	}
}

func TestRestGivesALifeAndPassesAStop(t *testing.T) {
	g := holding(t, 1, 2)
	g.route[2].Roads = [2]Road{RestRoad, HardRoad}
	clearStop(t, g)
	g.Step(Pick(1))
	lives := g.SpareLives
	g.Step(Pick(1))
	if g.Level != 4 || g.SpareLives != lives+1 {
		t.Errorf("at stop %d with %d spare lives, after %d", g.Level, g.SpareLives, lives)
	}
}

func TestEachRankIsHarderAndAWinOpensTheNext(t *testing.T) {
	mode := Rules.Mode(Expedition.Name)
	levelSet := begin(t, Expedition.Name, 1).LevelSet
	before := Mode{}
	for rank := 1; rank < len(mode.Ranks); rank++ {
		g := levelSet.Begin(game.Start{Level: 1, Rank: rank}).(*Game)
		g.beginStop(Stops, "")
		clearStop(t, g)
		opens := slices.ContainsFunc(g.Events(), func(e game.Event) bool { return e.Deed == mode.Ranks[rank].Deed })
		if !opens || reflect.DeepEqual(g.Mode, before) {
			t.Errorf("rank %d: opens the next: %v; its settings are %+v", rank, opens, g.Mode)
		}
		before = g.Mode
	}
}

func TestEveryUnlockNamesADeedAndEveryDeedUnlocks(t *testing.T) {
	names := []string{}
	for _, kind := range perk.All() {
		names = append(names, kind.Entry().Deed)
	}
	for _, kit := range Kits {
		names = append(names, kit.Deed)
		for _, name := range kit.Perks {
			named(t, name)
		}
	}
	for _, name := range names {
		_, found := DeedNamed(name)
		if name != "" && !found {
			t.Errorf("there is no deed %s", name)
		}
	}
	for _, deed := range Deeds {
		if deed.Unlocks() == nil {
			t.Errorf("%s unlocks nothing", deed.Name)
		}
	}
}

func TestAnyLevelFileMakesAnExpedition(t *testing.T) {
	g := begin(t, Expedition.Name, 1, farBrick)
	for g.Outcome == game.Unfinished {
		clearStop(t, g)
		for g.Phase() == Choosing {
			g.Step(Pick(1))
		}
	}
	if g.Outcome != game.Won || g.Level != Stops {
		t.Errorf("%s at stop %d", g.Outcome, g.Level)
	}
}
