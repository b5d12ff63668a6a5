package rules

import (
	"slices"
	"testing"

	"breakout/internal/bricks/level"
	"breakout/internal/game"
	"breakout/internal/physics"
)

// fight returns a game against a boss that has just made its entrance.
func fight(t *testing.T, boss string) *Game {
	g := begin(t, Campaign.Name, 1, "bricks 1\nlevel A\nboss "+boss+" 6\nend\n")
	for g.Phase() == BossEntrance {
		g.Step(game.Input{Fire: true})
	}
	if g.Tick != EntranceTicks || g.Balls[0].Hold != Serving {
		t.Fatalf("%s: the entrance ended at tick %d with %+v", boss, g.Tick, g.Balls)
	}
	return g
}

// knock hits a part on one side, and returns how many hits that costs the boss.
func knock(g *Game, part int, side physics.Vec) int {
	park(g, BossGuardTicks+1)
	before := g.Boss.Hits
	g.hitPart(physics.Contact{Hit: physics.Hit{Normal: side}, Cell: part}, physics.Vec{}, physics.Vec{})
	return before - g.Boss.Hits
}

var below, beside = physics.V(0, 1), physics.V(1, 0)

func TestEachBossHasItsOwnWayToBeHurt(t *testing.T) {
	for boss, play := range map[string]func(*Game) []int{
		"crab":    func(g *Game) []int { return []int{knock(g, 0, beside), knock(g, 1, below), knock(g, 0, below)} },
		"furnace": func(g *Game) []int { return []int{knock(g, 0, below), knock(g, 1, below), knock(g, 2, below)} },
		"flytrap": func(g *Game) []int {
			return []int{knock(g, 1, below) + knock(g, 0, below), knock(g, 2, below), knock(g, 0, beside)}
		},
		"phantom": func(g *Game) []int { return []int{knock(g, 1, below), 0, knock(g, 0, beside)} },
		"core":    func(g *Game) []int { return []int{knock(g, 1, below), knock(g, 4, below), knock(g, 0, beside)} },
	} {
		if got := play(fight(t, boss)); !slices.Equal(got, []int{0, 0, 1}) {
			t.Errorf("%s: the hits cost it %v", boss, got)
		}
	}
}

func TestPhantomChangesPlacesAndItsCopiesComeBack(t *testing.T) {
	g := fight(t, "phantom")
	x := g.Boss.Box().Center().X
	knock(g, 1, below)
	knock(g, 0, below)
	park(g, Hz)
	if parts := g.Boss.Fight.Parts; parts[0].Box.Center().X < x+200 || parts[1].Role != Breakable {
		t.Errorf("it was at %v, and is now %+v", x, parts)
	}
}

func TestEveryAttackIsAnnouncedAndNoBossGainsAHit(t *testing.T) {
	for _, boss := range level.Bosses {
		g := fight(t, boss)
		g.Boss.Hits--
		warnedAt, attacks := 0, 0
		for range 40 * Hz {
			throw(g, 20, 450, 0, 1)
			g.Combo.Hits = 9
			g.Step(game.Input{})
			switch {
			case happened(g, BossWarned):
				warnedAt = g.Tick
			case happened(g, BossFired) && g.Tick-warnedAt == WarningTicks:
				attacks++
			case happened(g, BossFired):
				t.Errorf("%s: it attacks at tick %d, and warned at %d", boss, g.Tick, warnedAt)
			}
			if happened(g, PaddleStruck) && g.Combo.Hits > 0 {
				t.Errorf("%s: the combo outlasts a blow", boss)
			}
		}
		if attacks < 5 || g.Boss.Hits != 5 || g.Paddle.Width != g.Mode.LeastWidth ||
			(g.BricksLeft() > 0) != (boss == "flytrap") || g.BricksLeft() > 4 {
			t.Errorf("%s: %d attacks, and then %s", boss, attacks, g.Snapshot()[len(g.Snapshot())-900:])
		}
	}
}

func TestPaddleThatLeavesTheMarkedPlaceIsSpared(t *testing.T) {
	g := fight(t, "furnace")
	for !happened(g, BossFired) {
		throw(g, 20, 450, 0, 1)
		g.Step(game.Input{Move: game.Fixed(min(g.Boss.Fight.Attack.Warning, 1) * 300)})
	}
	if happened(g, PaddleStruck) || g.Boss.Fight.Attack.Beam == 0 {
		t.Errorf("got %+v", g.Events())
	}
}

func TestFightHasThreeStagesAndADeath(t *testing.T) {
	g := fight(t, "crab")
	var stages []int
	for g.Boss.Hits > 0 {
		if knock(g, 0, below) > 0 {
			stages = append(stages, g.Boss.Fight.Stage)
		}
	}
	if ticks := until(t, g, GameWon); !slices.Equal(stages, []int{1, 2, 2, 3, 3, 3}) || ticks != DeathTicks {
		t.Errorf("the stages were %v, and it died for %d ticks", stages, ticks)
	}
}
