package balance

import (
	"flag"
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"breakout/assets"
	"breakout/internal/game"
	"breakout/internal/sling/level"
	"breakout/internal/sling/rules"
)

var targets = flag.Bool("targets", false, "check the levels against their targets")

func own(t *testing.T, mode string) *rules.LevelSet {
	files, _ := assets.Levels("sling", mode)
	levels, err := rules.Rules.Load(mode, files)
	if err != nil {
		t.Fatal(err)
	}
	return levels.(*rules.LevelSet)
}

func TestNothingMovesOrDiesUntouched(t *testing.T) {
	ids := map[string]bool{}
	for mode, count := range map[string]int{rules.Story: 13, rules.Sieges: 48} {
		levels := own(t, mode)
		if levels.Count() != count {
			t.Errorf("%s has %d levels", mode, levels.Count())
		}
		for i, stage := range levels.Stages {
			if stage.Par <= 1 || stage.Hint == "" || len(stage.Warnings) > 0 || ids[stage.ID] {
				t.Errorf("%s lacks a par, a hint or an id of its own, or has warnings: %q", stage.ID, stage.Warnings)
			}
			ids[stage.ID] = true
			if stage.IsFlight() || stage.IsDuel() {
				continue
			}
			// Damage is switched on as it is after a first throw, which here touches nothing.
			settled := BeginSettling(levels, i+1)
			for !settled.Done() {
				settled.Game.Disturbed = settled.Game.Tick >= rules.Hz
				settled.Step()
			}
			if slices.ContainsFunc(settled.Movements, Movement.TooFar) || settled.Game.Score > 0 {
				t.Errorf("in %s something moves, or %d points of damage are done", stage.ID, settled.Game.Score)
			}
		}
	}
}

func TestEachWorldHasItsToyAndItsEggsAndEveryBirdIsThrown(t *testing.T) {
	stages := own(t, rules.Sieges).Stages
	thrown := map[*level.Kind]int{}
	for world, toy := range []*level.Kind{level.Seesaw, level.Weight, level.Windmill, level.Balloon} {
		toys, eggs := 0, 0
		for _, stage := range stages[12*world : 12*world+12] {
			toys += min(stage.Find(toy)+1, 1)
			eggs += min(stage.Find(level.GoldenEgg)+1, 1)
			for _, bird := range stage.Birds {
				thrown[bird]++
			}
			if stage.Setting != stages[12*world].Setting {
				t.Errorf("%s stands in %s", stage.ID, stage.Setting)
			}
		}
		if toys < 6 || eggs == 0 {
			t.Errorf("world %d has its toy in %d levels, and %d eggs", world+1, toys, eggs)
		}
	}
	if len(thrown) != len(level.Birds) {
		t.Errorf("only %d kinds of bird are thrown", len(thrown))
	}
}

func TestBetterSkillWinsMore(t *testing.T) {
	file := game.File{Data: []byte("sling 2\nbirds red\nrock 1 2 12\npig small 12")}
	levels, _ := rules.Rules.Load(rules.Sieges, []game.File{file})
	var shares []float64
	for _, player := range []NewPlayer{Random, OfSkill(game.Novice), OfSkill(game.Average), OfSkill(game.Expert)} {
		shares = append(shares, Play(t.Context(), levels, 1, 150, player).Wins())
	}
	if !slices.IsSorted(shares) || shares[3] < shares[1]+0.2 || shares[0] > 0.1 {
		t.Errorf("from random to expert, they win %v", shares)
	}
}

func TestSuggestedParIsWithinReachOfMoreThanOneBird(t *testing.T) {
	tries := make(Tries, 12)
	copy(tries, Tries{
		{
			Won:    true,
			Thrown: 1,
			Score:  50000,
		},
		{Won: true, Thrown: 2, Score: 36000},
		{Won: true, Thrown: 3, Score: 20000},
		{Won: true, Thrown: 2, Score: 40000},
	})
	if par := tries.SuggestPar(); par != 40000 {
		t.Errorf("got %d", par)
	}
}

func TestLevelsMeetTheirTargets(t *testing.T) {
	if !*targets {
		t.Skip("it takes a quarter of an hour of processor time; make soak passes -targets")
	}
	const seeds = 100
	for mode, worldSize := range map[string]int{rules.Story: 13, rules.Sieges: 12} {
		levels := own(t, mode)
		for i, stage := range levels.Stages {
			place := i % worldSize
			want := 0.9 - 0.6*float64(place)/float64(worldSize-1)
			average := Play(t.Context(), levels, i+1, seeds, OfSkill(game.Average)).Wins()
			random := Play(t.Context(), levels, i+1, seeds, Random).Wins()
			threeStars := Play(t.Context(), levels, i+1, seeds, OfSkill(game.Expert)).ThreeStars()
			if math.Abs(average-want) > 0.15 || average < 0.15 || place >= 2 && random >= 0.25 || threeStars < 0.1 {
				t.Errorf(
					"%s: average %.2f for %.2f, random %.2f, three stars %.2f",
					stage.ID,
					average,
					want,
					random,
					threeStars,
				)
			}
		}
	}
}

func TestBotWinsNearlyAllScienceBirdsSamples(t *testing.T) {
	paths, _ := filepath.Glob("../../../../shared/samples/sciencebirds/*.xml")
	if !*targets || len(paths) == 0 {
		t.Skip("it needs the samples in ../shared, and two minutes of processor time; make soak passes -targets")
	}
	var tries Tries
	for _, path := range paths {
		data, _ := os.ReadFile(path)
		levels, err := rules.Rules.Load(rules.Story, []game.File{{Name: path, Data: data}})
		if err == nil && levels.(*rules.LevelSet).Stages[0].Counts().Pigs > 0 {
			tries = append(tries, Play(t.Context(), levels, 1, 1, Perfect)...)
		}
	}
	t.Logf("it wins %.1f%% of %d", 100*tries.Wins(), len(tries))
	if tries.Wins() < 0.95 {
		t.Fail()
	}
}
