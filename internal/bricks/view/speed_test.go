package view

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"breakout/internal/alloctest"
	"breakout/internal/app"
	"breakout/internal/app/apptest"
	"breakout/internal/audio"
	"breakout/internal/bricks/bot"
	"breakout/internal/bricks/level"
	"breakout/internal/bricks/perk"
	"breakout/internal/bricks/powerup"
	"breakout/internal/bricks/rules"
	"breakout/internal/game"
	"breakout/internal/physics"
)

func botsOf(g *rules.Game) game.Bots {
	return game.SeatBots(g, g.Start, func(_ game.Game, seat int) game.Bot { return bot.New(g, seat) })
}

// looped returns a function that plays and draws the next frame of the bot's five seconds from the
// game as it stands, round and round. They have all been drawn once already.
func looped(t testing.TB, v *View) func() {
	const frames = 300
	g := v.game
	start := v.game.LevelSet.Begin(v.game.Start)
	bots := botsOf(g)
	start.CopyFrom(g)
	var inputs [][]game.Input
	for range 2 * frames {
		inputs = append(inputs, slices.Clone(bots.Inputs()))
		g.Step(inputs[len(inputs)-1]...)
	}
	next := 0
	frame := func() {
		if next == 0 {
			g.CopyFrom(start)
			v.Jump()
		}
		v.Animate(time.Second / 60)
		for range 2 {
			g.Step(inputs[next]...)
			v.Observe()
			next = (next + 1) % len(inputs)
		}
		draw(t, v, 0.5)
	}
	for range frames {
		frame()
	}
	return frame
}

func viewOf(t testing.TB, mode string, file []byte) *View {
	playlist, err := rules.Rules.Load(mode, []game.File{{Name: "busy", Data: file}})
	if err != nil {
		t.Fatal(err)
	}
	return New(newTestView(t, mode, 1, &audio.Speaker{}).gui,
		playlist.Begin(game.Start{Seed: 1, Level: 1}).(*rules.Game), app.Audience{})
}

// storm is a field of explosives and bonuses, with many balls and the gun.
func storm(t testing.TB, balls int) *View {
	l := level.New()
	for cell := range l.Bricks[:14*14] {
		l.Bricks[cell] = level.Brick{
			Kind:  [...]level.Kind{level.Explosive, level.Explosive, level.Growing}[cell%3],
			Bonus: powerup.Kind(cell % 30),
		}
	}
	// This one is walled in, so that the level lasts.
	l.Bricks[0] = level.Sorts[0].Brick
	l.Bricks[1] = level.Brick{Kind: level.Solid}
	l.Bricks[14] = level.Brick{Kind: level.Solid}
	l.Bricks[15] = level.Brick{Kind: level.Solid}
	v := viewOf(t, "campaign", level.Set{Levels: []level.Level{l}}.EncodeNative())
	g := v.game
	g.Mode.HasFinale = false // the finale would free the walled-in brick
	g.Timers = append(g.Timers, rules.Timer{Power: powerup.Floor, Ticks: 9 * rules.Hz},
		rules.Timer{Power: powerup.Gun, Ticks: 9 * rules.Hz})
	for ball := g.Balls[0]; len(g.Balls) < balls; g.Balls = append(g.Balls, ball) {
		share := float64(len(g.Balls)) / float64(balls)
		g.LastID++
		ball.ID = g.LastID
		ball.Hold = rules.Flying
		ball.Pos.X = 20 + 760*share
		ball.Vel = physics.V(1-2*share, -0.7).WithLen(350)
	}
	return v
}

// everyPerk is the last act of an expedition, with every perk at its highest level, on the hard road.
func everyPerk(t testing.TB) *View {
	v := newTestView(t, "expedition", 1, &audio.Speaker{})
	g := v.game
	for _, kind := range perk.All() {
		g.Run.Hand[kind] = kind.TopLevel()
	}
	g.Level = rules.Stops - 2
	g.Run.Choice = rules.Choice{Roads: [2]rules.Road{rules.HardRoad, rules.RestRoad}, Ticks: 1}
	g.Step(rules.Pick(1))
	v.Jump()
	return v
}

// forTwo is a level for two seats, some seconds after it has begun.
func forTwo(t testing.TB, mode string, level, seconds int) *View {
	v := viewFrom(t, mode, game.Start{Seed: 1, Level: level, Seats: 2}, &audio.Speaker{})
	bots := botsOf(v.game)
	for range seconds * rules.Hz {
		v.game.Step(bots.Inputs()...)
	}
	v.Jump()
	return v
}

// busyScenes are ordinary play, and what costs most.
var busyScenes = map[string]func(testing.TB) *View{
	"usual":     func(t testing.TB) *View { return newTestView(t, "campaign", 8, &audio.Speaker{}) },
	"boss":      func(t testing.TB) *View { return newTestView(t, "campaign", 55, &audio.Speaker{}) },
	"moving":    func(t testing.TB) *View { return newTestView(t, "campaign", 54, &audio.Speaker{}) },
	"perks":     everyPerk,
	"mini-game": func(t testing.TB) *View { return newTestView(t, "minigames", 4, &audio.Speaker{}) },
	"co-op":     func(t testing.TB) *View { return forTwo(t, "campaign", 55, 10) },
	"versus":    func(t testing.TB) *View { return forTwo(t, "versus", 9, 10) },
	"storm":     func(t testing.TB) *View { return storm(t, 100) },
	"chaos": func(t testing.TB) *View {
		v := newTestView(t, "gauntlet", 5, &audio.Speaker{})
		v.game.Timers = []rules.Timer{{Power: powerup.Chaos, Ticks: 9 * rules.Hz}}
		return v
	},
}

func BenchmarkFrame(b *testing.B) {
	for name, scene := range busyScenes {
		b.Run(name, func(b *testing.B) { apptest.BenchmarkFrames(b, looped(b, scene(b))) })
	}
}

func BenchmarkTenfold(b *testing.B) {
	for _, balls := range []int{10, 100} {
		b.Run(fmt.Sprint("balls=", balls), func(b *testing.B) {
			apptest.BenchmarkFrames(b, looped(b, storm(b, balls)))
		})
	}
	for _, grid := range [][2]int{{14, 7}, {49, 20}} {
		b.Run(fmt.Sprint("bricks=", grid[0]*grid[1]), func(b *testing.B) {
			apptest.BenchmarkFrames(b, looped(b,
				viewOf(b, "gauntlet", []byte(strings.Repeat(strings.Repeat("2 ", grid[0])+"\n", grid[1])))))
		})
	}
}

func TestBusyScenesDoNotAllocate(t *testing.T) {
	for name, scene := range busyScenes {
		frame := looped(t, scene(t))
		// The first frame starts the scene over. Count then plays one stretch, and counts the next.
		frame()
		allocations := alloctest.Count(func() {
			for range 149 {
				frame()
			}
		})
		if allocations > 0 {
			t.Errorf("%s: %v allocations", name, allocations)
		}
	}
}
