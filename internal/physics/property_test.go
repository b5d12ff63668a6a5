package physics

import (
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"pgregory.net/rapid"
)

var soakTicks = flag.Int("ticks", 100_000, "how many ticks TestSoak plays")

const (
	normalSpeed = 400
	tick        = 1.0 / 120
)

// trial is a ball in a random arena, with a paddle that hunts it.
type trial struct {
	rand    *rand.Rand
	arena   Arena
	ball    Ball
	mover   Mover
	beside  int // ticks for which the ball has been at the paddle's height
	bounces int
}

func newTrial(seed uint64, speedFactor float64) *trial {
	r := rand.New(rand.NewPCG(seed, 0))
	grid := &Grid{Columns: 1 + r.IntN(20), Rows: 1 + r.IntN(12)}
	grid.CellSize = V(800/float64(grid.Columns), float64(300/grid.Rows))
	for density := r.Float64(); len(grid.Filled) < grid.Columns*grid.Rows; {
		grid.Filled = append(grid.Filled, r.Float64() < density)
	}
	angle := (15 + 150*r.Float64()) * math.Pi / 180
	ball := Ball{V(20+760*r.Float64(), 400), V(math.Cos(angle), math.Sin(angle)), []float64{12, 16, 20, 25}[r.IntN(4)]}
	if r.IntN(3) == 0 {
		// Round figures and a diagonal path meet seams and corners exactly.
		ball.Pos.X, ball.Vel = 10*math.Round(ball.Pos.X/10), V(1, -1)
	}
	ball.Vel = ball.Vel.WithLen(normalSpeed * speedFactor)
	return &trial{rand: r, arena: Arena{Bounds: field, Grid: grid, Paddles: []Slider{{Box: paddleAt(400)}}}, ball: ball}
}

// step plays one tick, and says what went wrong in it.
func (t *trial) step() error {
	from := t.arena.Paddles[0].Box.Center().X
	to := [...]float64{
		from, t.ball.Pos.X, from + math.Copysign(7, t.ball.Pos.X-from), 0, 800, 800 * t.rand.Float64(),
	}[t.rand.IntN(6)]
	to = Clamp(to, 50, 750)
	t.arena.Paddles[0].Speed = (to - from) / tick

	f := &t.mover
	f.Begin(t.ball, t.arena, tick)
	for more := true; more; {
		start, paddle := f.Ball, f.Sliders[0].Box
		more = f.Advance()
		if err := t.checkPath(start, paddle); err != nil {
			return err
		}
		if more {
			t.bounces++
			f.Bounce()
			if c := f.Contacts[0]; c.Surface == Cell && t.rand.IntN(4) == 0 {
				t.arena.Grid.Filled[c.Cell] = false
			}
		}
	}
	if math.Abs(f.Ball.Vel.X) != math.Abs(t.ball.Vel.X) || math.Abs(f.Ball.Vel.Y) != math.Abs(t.ball.Vel.Y) {
		return fmt.Errorf("the velocity went from %v to %v", t.ball.Vel, f.Ball.Vel)
	}
	t.ball, t.arena.Paddles[0].Box = f.Ball, paddleAt(to)
	if depth(t.ball.Box(), t.arena.Paddles[0].Box) > 1e-6 {
		return fmt.Errorf("%v ended inside the paddle %v", t.ball, t.arena.Paddles[0].Box)
	}
	t.beside++
	if math.Abs(t.ball.Pos.Y-550) >= 10+t.ball.Size/2-1e-6 {
		t.beside = 0
	}
	// Faster balls can be back within a tick. The slowest crosses that band in 53.
	if t.beside > 60 && t.ball.Vel.Len() < 10*normalSpeed {
		return fmt.Errorf("%v is trapped beside the paddle", t.ball)
	}
	return nil
}

// checkPath walks in small steps along the way to where the ball is now, and looks at everything
// in the arena. It shares no code with the sweep or the broad phase.
func (t *trial) checkPath(start Ball, paddle Box) error {
	end, grid := t.mover.Ball, t.arena.Grid
	shift := t.mover.Sliders[0].Box.Min.Sub(paddle.Min)
	// A ball that the paddle has shoved went round a bend, so only its end is known.
	straight := math.Abs(end.Pos.Sub(start.Pos).X*start.Vel.Y-end.Pos.Sub(start.Pos).Y*start.Vel.X) < 1e-3
	steps := 1
	if straight {
		steps += int(max(end.Pos.Sub(start.Pos).Len(), shift.Len()) / 5)
	}
	for i := 1; i <= steps; i++ {
		share := float64(i) / float64(steps)
		box := BoxAt(start.Pos.Lerp(end.Pos, share), V(end.Size, end.Size))
		if roomy := field.Grow(V(1e-6, 1e-6)); !roomy.Contains(box.Min) || !roomy.Contains(box.Max) {
			return fmt.Errorf("from %v the ball went into a wall at %v", start, box)
		}
		if depth(box, paddle.Move(shift.Scale(share))) > 1e-6 {
			return fmt.Errorf("from %v the ball went into the paddle at %v", start, box)
		}
		for cell := 0; cell < len(grid.Filled) && box.Min.Y < 300; cell++ {
			if grid.Filled[cell] && depth(box, grid.Box(cell)) > 1e-6 {
				return fmt.Errorf("from %v the ball went into cell %d at %v", start, cell, box)
			}
		}
	}
	return nil
}

func depth(a, b Box) float64 {
	return min(a.Max.X-b.Min.X, b.Max.X-a.Min.X, a.Max.Y-b.Min.Y, b.Max.Y-a.Min.Y)
}

func TestBallStaysOutOfEverything(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		trial := newTrial(rapid.Uint64().Draw(t, "seed"), rapid.Float64Range(1, 50).Draw(t, "speed"))
		for range 600 {
			if err := trial.step(); err != nil {
				t.Fatal(err)
			}
		}
		if trial.bounces == 0 {
			t.Fatal("the ball met nothing")
		}
	})
}

// `make soak` runs this for ten million ticks.
func TestSoak(t *testing.T) {
	const ticksEach = 2000
	bounces := 0
	for seed := range *soakTicks / ticksEach {
		trial := newTrial(uint64(seed), float64(1+seed%50))
		for range ticksEach {
			if err := trial.step(); err != nil {
				t.Fatalf("seed %d: %v", seed, err)
			}
		}
		bounces += trial.bounces
	}
	t.Logf("%d ticks, %d bounces", *soakTicks, bounces)
}
