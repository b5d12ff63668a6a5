package rules

import (
	"image"
	"slices"
	"strings"
	"testing"

	"breakout/internal/game"
)

func begin(players, wave int) *Game {
	return waves{modes[players-1]}.Begin(game.Start{Level: wave}).(*Game)
}

func happened(g *Game, kind game.EventKind) bool {
	return slices.ContainsFunc(g.Events(), func(e game.Event) bool { return e.Kind == kind })
}

// quiet plays a tick in which no bomb is dropped.
func quiet(g *Game, in game.Input) {
	g.Cannon.Truce = truceTicks
	g.Step(in)
}

// unharmed plays a tick in which the cannon cannot be hit.
func unharmed(g *Game, in game.Input) {
	if g.Cannon.Alive() {
		g.Cannon.HitPoints = 1000
	}
	g.Step(in)
}

// until steps with no input up to an event, and returns the game's tick.
func until(t *testing.T, g *Game, step func(*Game, game.Input), kind game.EventKind) int {
	t.Helper()
	for range 20_000 {
		step(g, game.Input{})
		if happened(g, kind) {
			return g.Tick
		}
	}
	t.Fatalf("no %s", kind)
	return 0
}

// ready returns a game whose cannon has entered.
func ready(t *testing.T, players int) *Game {
	g := begin(players, 1)
	until(t, g, quiet, CannonEntered)
	return g
}

// keepOnly kills all aliens but some.
func keepOnly(g *Game, keep func(alien int) bool) {
	rack := &g.Player().Rack
	for i := range rack.Aliens {
		if !keep(i) && rack.Aliens[i].HitPoints > 0 {
			rack.Aliens[i].HitPoints = 0
			rack.Alive--
		}
	}
}

func near(t *testing.T, what string, got, want, margin int) {
	t.Helper()
	if got < want-margin || got > want+margin {
		t.Errorf("%s: got %d, want %d ± %d", what, got, want, margin)
	}
}

func TestDropsAndLanding(t *testing.T) {
	g := begin(1, 1)
	for drop := range 11 {
		left := 0
		for ; !happened(g, RackDropped) || left == 0; unharmed(g, game.Input{}) {
			left = g.Player().Rack.Aliens[0].Pos.X
		}
		near(t, "the drop's tick", g.Tick, 496+935*drop, 0)
		near(t, "the left column", left, []int{40, 6}[drop%2], 0)
		near(t, "the bottom row", g.Player().Rack.Aliens[0].Pos.Y, 136+8*drop, 0)
	}
	if !happened(g, AliensLanded) || !happened(g, CannonHit) || g.Tick != 9846 {
		t.Fatalf("at tick %d: %v", g.Tick, g.Events())
	}
	near(t, "the end", until(t, g, unharmed, GameLost), 9846+60, 0)
	if status := g.Status(); status.Outcome != game.Lost || status.Lives != 0 {
		t.Errorf("got %+v", status)
	}
}

func TestSaucerTimes(t *testing.T) {
	near(t, "the first saucer, under fire", until(t, begin(1, 1), unharmed, SaucerEntered), 2030+73, 73)
	near(t, "the first saucer of wave 2", until(t, begin(1, 2), quiet, SaucerEntered), 1537, 1)
	for shots, direction := range []int{-1, 1} {
		g := begin(1, 1)
		g.Turn.Shots = shots
		entered := until(t, g, quiet, SaucerEntered)
		near(t, "the first saucer", entered, 2033, 3)
		near(t, "its direction", g.Turn.Saucer.Direction, direction, 0)
		for g.Turn.Saucer.ID > 0 {
			quiet(g, game.Input{})
		}
		near(t, "its crossing", g.Tick-entered, 273, 3)
		near(t, "the next one", until(t, g, quiet, SaucerEntered)-entered, 1536, 0)
	}
}

func TestCannonEntersAndTheFirstBombIsAimedAtIt(t *testing.T) {
	g := begin(1, 1)
	near(t, "the entry", until(t, g, unharmed, CannonEntered), 128, 0)
	near(t, "the first bomb", until(t, g, unharmed, BombDropped), 176, 3)
	bomb := g.Turn.Bombs[aimedSlot]
	if !bomb.Flying() || bomb.Alien != 0 || bomb.Pos != g.Player().Rack.Aliens[0].Pos.Add(image.Pt(7, 10)) {
		t.Errorf("got %+v", g.Turn.Bombs)
	}
}

func TestAMissHoldsTheCannonForASecond(t *testing.T) {
	g := ready(t, 1)
	quiet(g, game.Input{Fire: true})
	fired := g.Tick
	for !g.CanFire(0) {
		quiet(g, game.Input{})
	}
	near(t, "a miss", g.Tick-fired, 60, 2)
}

func TestLastAlienIsQuickerToTheRight(t *testing.T) {
	g := begin(1, 1)
	keepOnly(g, func(alien int) bool { return alien == 44 })
	until(t, g, quiet, RackDropped)
	left := until(t, g, quiet, RackDropped)
	right := until(t, g, quiet, RackDropped)
	near(t, "crossing right", right-left, 66, 2)
	near(t, "crossing left", until(t, g, quiet, RackDropped)-right, 99, 2)
}

func TestEachWaveStartsLowerAndTheyGoRound(t *testing.T) {
	g := begin(1, 1)
	for wave, want := range []int{128, 152, 168, 176, 176, 176, 184, 184, 184, 152, 168} {
		near(t, "the bottom row", g.Player().Rack.Aliens[0].Pos.Y, want, 0)
		if g.Status().Level != wave+1 || g.Player().Shields != begin(1, 1).Player().Shields {
			t.Fatalf("wave %d: %+v, or its shields are not whole", wave+1, g.Status())
		}
		g.Player().Shields[0][3] = 0
		keepOnly(g, func(int) bool { return false })
		until(t, g, quiet, WaveCleared)
		for range 48 {
			quiet(g, game.Input{})
		}
	}
}

func TestMarchFollowsTheRack(t *testing.T) {
	for alive, want := range map[int]int{55: 52, 49: 46, 22: 28, 8: 16, 1: 5} {
		g := begin(1, 1)
		keepOnly(g, func(alien int) bool { return alien < alive })
		first, note := until(t, g, quiet, MarchNote), g.Turn.Note
		near(t, "from note to note", until(t, g, quiet, MarchNote)-first, want, 0)
		near(t, "the next note", g.Turn.Note, (note+1)%4, 0)
	}
}

func TestSizes(t *testing.T) {
	near(t, "a shot's burst", strings.Count(strings.Join(shotBurst.rows, ""), "#"), 38, 0)
	near(t, "a bomb's burst", strings.Count(strings.Join(bombBurst.rows, ""), "#"), 26, 0)
	points := 0
	for _, object := range begin(1, 1).Observation().Objects {
		points += object.Points
	}
	near(t, "a rack's points", points, 1100, 0)
}
