package rules

import (
	"math"
	"strings"
	"testing"

	"breakout/internal/game"
	"breakout/internal/physics"
	"breakout/internal/physics/rigid"
	"breakout/internal/sling/level"
)

// fort is three storeys of two rooms, in some stuff. Its first six pieces are the lowest storey.
func fort(stuff string) string {
	storey := "plank 9.27 upright\nplank 10.73 upright\nplank 11.07 upright\nplank 12.53 upright\n" +
		"plank 10\nplank 11.8\n"
	text := strings.Repeat(storey, 3) + "cube 9.5\ncube 10.5\nframe 11.8\nroof 11.8\n"
	return strings.NewReplacer("plank", stuff+" plank", "cube", stuff+" cube", "frame", stuff+" frame", "roof",
		stuff+" roof").Replace(text)
}

func TestWhatOnlyFallsStaysAsRubble(t *testing.T) {
	for stuff, least := range map[string]float64{"stone": 0.85, "wood": 0.6} {
		for _, knockedOut := range [][]rigid.Body{{0, 2}, {1, 3}, {0, 1, 2}} {
			g := stage(t, "birds red\n"+fort(stuff)+farPig)
			hold(g, game.Input{}, Hz)
			g.Disturbed = true
			for _, post := range knockedOut {
				g.World.Remove(post)
			}
			hold(g, game.Input{}, 10*Hz)
			fell, left := 0.0, 0.0
			for i, piece := range g.Stage().Pieces {
				body := rigid.Body(i)
				if i >= 4 && (g.World.Removed(body) || g.World.Origin(body).Y > g.Stage().Cast[i].Pos.Y+0.5) {
					fell++
					if !g.World.Removed(body) && piece.Role == level.Block {
						left++
					}
				}
			}
			t.Logf("%s: %v of %v are left", stuff, left, fell)
			if fell < 12 || left/fell < least {
				t.Errorf("of %v blocks of %s that fell, %v are left", fell, stuff, left)
			}
		}
	}
}

func TestBeamThatTipsOverIsUnhurt(t *testing.T) {
	g := stage(t, "birds red\nstone beam 9 turned 75"+farPig)
	g.Disturbed = true
	if events := hold(g, game.Input{}, 4*Hz); events[BlockHit] == 0 || g.Things[0].Life < 10 {
		t.Errorf("it has %v of its life after %v", g.Things[0].Life, events)
	}
}

func TestWhatIsStruckStillBreaks(t *testing.T) {
	for bird, stuff := range map[string]string{"red": "wood", "blue": "ice", "black": "stone", "yellow": "wood"} {
		g := stage(t, "birds "+bird+"\n"+stuff+" beam 2 upright"+farPig)
		g.Step(throw(0, 1))
		if hold(g, game.Input{}, Hz/2)[BlockBroken] != 1 {
			t.Errorf("%s leaves %s whole", bird, stuff)
		}
	}
}

func TestSlowHeavyThingCrushesAPig(t *testing.T) {
	for _, c := range []struct {
		pig, block string
		crushed    bool
	}{
		{"small", "stone beam", true}, {"big", "stone frame", true},
		{"small", "wood beam", false}, {"big helmet", "stone frame", false},
	} {
		g := stage(t, "birds red\npig "+c.pig+" 9\n"+c.block+" 9"+farPig)
		g.Disturbed = true
		events := hold(g, game.Input{}, 3*Hz)
		if (events[PigPopped] == 1) != c.crushed || c.crushed && events[PigSqueezed] == 0 || events[PigHit] > 0 {
			t.Errorf("%+v: %v", c, events)
		}
	}
}

func TestPigBearsWhatItWasBuiltToCarry(t *testing.T) {
	g := stage(t, "birds red red\npig small 9\nstone frame 9")
	hold(g, game.Input{}, Hz)
	g.Step(throw(170, 1))
	hold(g, game.Input{}, 12*Hz)
	if !g.Disturbed || g.Things[0].Life < 2 {
		t.Errorf("the pig has a life of %v", g.Things[0].Life)
	}
}

func TestKegsGoOffInARipple(t *testing.T) {
	g := stage(t, "birds black\ntnt 1\ntnt 1.7\ntnt 2.4\ntnt 1.35\ntnt 2.05"+farPig)
	g.Step(throw(-30, 0.3))
	var ticks []int
	for g.Phase == Flying {
		if hold(g, game.Input{}, 1)[Exploded] > 0 {
			ticks = append(ticks, g.Tick)
		}
	}
	// The bird goes off too.
	for i := 1; i < len(ticks); i++ {
		if len(ticks) != 6 || ticks[i]-ticks[i-1] < Hz/4 && i < 5 {
			t.Fatalf("the blasts come at %v", ticks)
		}
	}
}

func TestToys(t *testing.T) {
	for name, c := range map[string]struct {
		text           string
		degrees, power float64
		want           []game.EventKind
	}{
		"a cut rope drops its weight": {
			"pig medium helmet 4\nweight 4 at 3\nhang 3", 48, 1, []game.EventKind{RopeCut, PigPopped},
		},
		"a popped balloon drops its pig": {
			"pig small 4 at 3\nfloat 1.5", 47, 1, []game.EventKind{ToyBroken, PigPopped},
		},
		"a trampoline sends a bird on": {
			"trampoline 3 3\nrock 1 1.6 6\npig small 6", -22, 0.9, []game.EventKind{Bounced, PigPopped},
		},
		"a seesaw throws its pig": {
			"seesaw 5 6 turned -12 at 0\npig small 8\nweight 4 at 5\nhang 2.5",
			62, 1, []game.EventKind{RopeCut, PigPopped},
		},
		"a weld gives way": {
			"stone beam 3 upright at 0.4\nweld 3 0.45 strength 20", 5, 1, []game.EventKind{WeldBroken},
		},
		"a windmill stops a bird": {"windmill 3 90 3 at 0.3", 5, 1, []game.EventKind{ToyHit, BirdHit}},
		"a golden egg is found":   {"rock 1 1.4 3\ngolden-egg 3", 4, 1, []game.EventKind{GoldenEggFound}},
	} {
		g := stage(t, "birds red\n"+c.text+farPig)
		untouched := hold(g, game.Input{}, 2*Hz)
		g.Step(throw(c.degrees, c.power))
		events := hold(g, game.Input{}, 8*Hz)
		for _, kind := range c.want {
			if events[kind] == 0 || untouched[kind] > 0 {
				t.Errorf("%s: no %s in %v", name, kind, events)
			}
		}
	}
}

func TestBridgeCarriesAPigUntilASlatBreaks(t *testing.T) {
	g := stage(t, "birds red\ncrag 3 0 4 0 4 4 3 4\ncrag 9 0 10 0 10 4 9 4\nbridge 4 4 9 4\npig medium 6.5"+farPig)
	pig := rigid.Body(g.Stage().Find(level.Pigs[1]))
	hold(g, game.Input{}, 10*Hz)
	sag := g.World.Origin(pig).Sub(g.Stage().Cast[pig].Pos).Len()
	if sag > 0.15 || !g.World.Asleep(pig) {
		t.Errorf("the pig has moved by %v, and is asleep: %v", sag, g.World.Asleep(pig))
	}
	g.Disturbed = true
	g.Things[4].Life = 0
	until(t, g, PigPopped)
}

func TestWindmillKeepsItsSpeedAndHoldsNoTurnUp(t *testing.T) {
	g := stage(t, "birds red red\nwindmill 4 60 12"+farPig)
	g.Step(throw(170, 1))
	until(t, g, TurnEnded)
	if angle := objects(g, "toy")[0].Angle; g.Tick > 3*Hz || math.Abs(angle-float64(g.Tick)) > 1 {
		t.Errorf("after %d ticks it has turned by %v°", g.Tick, angle)
	}
}

func TestLandingIsWonOnTheTerraceAlone(t *testing.T) {
	for degrees, want := range map[float64]game.EventKind{20: GameLost, 72: GameWon} {
		g := stage(t, "birds red\npalace 10.5\npig small 3")
		g.World.Remove(1)
		g.Step(throw(degrees, 1))
		until(t, g, want)
	}
}

func TestNoSingleThrowRepeatedBeatsTheKing(t *testing.T) {
	for degrees := 10.0; degrees < 75; degrees += 10 {
		g := stage(t, duel)
		in := throw(degrees, 1)
		in.Assists = game.EndlessLives
		events := hold(g, in, 90*Hz)
		if events[KingHit] > 1 || events[BirdThrown] < 10 {
			t.Errorf("at %v°: %v", degrees, events)
		}
	}
}

func TestBirdThatMeetsTheShieldCannotHurtTheKing(t *testing.T) {
	for degrees := 10.0; degrees < 75; degrees += 2 {
		g := stage(t, duel)
		g.beginRound(InCart)
		hold(g, game.Input{}, rageTicks)
		g.Step(throw(degrees, 1))
		shielded := false
		for g.Phase == Flying {
			events := hold(g, game.Input{}, 1)
			if shielded && events[KingHit] > 0 {
				t.Errorf("at %v° it goes through", degrees)
			}
			shielded = shielded || events[ShieldHit] > 0
		}
	}
}

func TestEagleBringsAnAircraftDownAndKeepsUnderTheFigures(t *testing.T) {
	g := stage(t, "flight 20\nballoon 0 6\nblimp 0 12\nrocket 8 12")
	downed := 0
	for g.Outcome == game.Unfinished {
		in := game.Input{Assists: game.AutoFire}
		if g.Tick > 6*Hz {
			in = point(physics.V(10, 0), false)
		}
		downed += hold(g, in, 1)["aircraft-downed"]
		for _, o := range objects(g, "aircraft") {
			if o.Y-o.H/2 < 2 {
				t.Fatalf("at the top: %+v", o)
			}
		}
	}
	if downed != 1 {
		t.Errorf("%d were brought down", downed)
	}
}
