package rigid

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"breakout/internal/game"
	"breakout/internal/physics"
)

const tick = 1.0 / 60

var (
	at      = physics.V
	wood    = Material{Density: 1, Friction: 0.6}
	unitBox = Box(Vec{}, at(1, 1))
	ball    = Circle(Vec{}, 0.5)
)

func run(w *World, seconds float64) {
	for range int(math.Round(seconds / tick)) {
		w.Step(tick)
	}
}

func onGround() *World {
	w := &World{Gravity: at(0, -10)}
	w.Add(at(0, -1), 0, Material{Friction: 0.6}, Box(Vec{}, at(400, 2)))
	return w
}

func near(t *testing.T, what string, got, want, margin float64) {
	t.Helper()
	if !(math.Abs(got-want) <= margin) {
		t.Errorf("%s: got %v, want %v ± %v", what, got, want, margin)
	}
}

func TestDirection(t *testing.T) {
	for angle := -50.0; angle < 50; angle += 0.37 {
		near(t, "the error", Direction(angle).Sub(at(math.Cos(angle), math.Sin(angle))).Len(), 0, 1e-13)
	}
}

func TestProjectileRange(t *testing.T) {
	w := onGround()
	id := w.Add(at(0, 0.5), 0, wood, ball)
	w.Throw(id, Direction(math.Pi/6).Scale(20), 0)
	for steps := 0; len(w.Impacts) == 0 && steps < 600; steps++ {
		w.Step(tick)
	}
	near(t, "the range", w.Impacts[0].Point.X, 40*math.Sin(math.Pi/3), 0.35)
	near(t, "the speed of the landing", w.Impacts[0].Speed, 10, 0.2)
}

func TestCollisionKeepsMomentumAndObeysRestitution(t *testing.T) {
	for _, shape := range []Shape{ball, unitBox} {
		for _, e := range []float64{0, 0.5, 1} {
			w := &World{}
			light, heavy := w.Add(at(0, 0), 0, Material{Density: 1, Restitution: e}, shape), w.Add(at(3, 0), 0,
				Material{Density: 3}, shape)
			w.Throw(light, at(8, 0), 0)
			run(w, 1)
			a, b := w.Motion(light).Vel.X, w.Motion(heavy).Vel.X
			near(t, "the momentum", a+3*b, 8, 1e-9)
			near(t, "the parting speed", b-a, 8*e, 0.25)
		}
	}
}

func TestBlockStartsToSlideAtTheAngleOfFriction(t *testing.T) {
	for _, beyond := range []float64{-0.01, 0.01, 0.2} {
		w, slope := onGround(), math.Atan(0.6)+beyond
		w.Gravity = at(math.Sin(slope), -math.Cos(slope)).Scale(10)
		id := w.Add(at(0, 0.25), 0, wood, Box(Vec{}, at(2, 0.5)))
		run(w, 3)
		near(t, "its speed", w.Motion(id).Vel.X, max(30*(math.Sin(slope)-0.6*math.Cos(slope)), 0), 0.03)
	}
}

func TestRollingResistanceStopsABall(t *testing.T) {
	for rolling, want := range map[float64]float64{0: 12, 0.1: 3} {
		w := onGround()
		id := w.Add(at(0, 0.5), 0, Material{Density: 1, Friction: 0.6, Rolling: rolling}, ball)
		w.Throw(id, at(2, 0), -4)
		run(w, 6)
		near(t, "how far it rolled", w.Motion(id).Pos.X, want, 0.1)
	}
}

func TestTowerStandsSleepsAndWakes(t *testing.T) {
	w := onGround()
	var boxes []Body
	for i := range 20 {
		boxes = append(boxes, w.Add(at(0, 0.5+float64(i)), 0, wood, unitBox))
	}
	aside, top := w.Add(at(9, 0.5), 0, wood, unitBox), boxes[19]
	run(w, 10)
	near(t, "the top's drift", w.Motion(top).Pos.Sub(at(0, 19.5)).Len(), 0, 0.1)
	if !w.Asleep(top) {
		t.Errorf("it is awake: %+v", w.Motion(top))
	}
	w.Remove(boxes[0])
	run(w, 1)
	if w.Motion(top).Pos.Y > 18.6 || !w.Asleep(aside) {
		t.Errorf("with the bottom gone, the top is at %v", w.Motion(top).Pos)
	}
}

func TestHeavyBlockRestsOnALightOne(t *testing.T) {
	w := onGround()
	w.Add(at(0, 0.5), 0, wood, unitBox)
	heavy := w.Add(at(0, 1.5), 0, Material{Density: 50, Friction: 0.6}, unitBox)
	run(w, 10)
	near(t, "its drift", w.Motion(heavy).Pos.Sub(at(0, 1.5)).Len(), 0, 0.03)
	if !w.Asleep(heavy) {
		t.Errorf("it is awake: %+v", w.Motion(heavy))
	}
}

func TestCompoundHasOneCentreOfMassAndRestsOnItsFeet(t *testing.T) {
	w := onGround()
	table := w.Add(at(0, 0.3), 0, wood, Box(at(0, 1.25), at(4, 0.5)), Box(at(-1.5, 0.5), at(1, 1)),
		Box(at(1.5, 0.5), at(1, 1)))
	run(w, 3)
	near(t, "its centre's height", w.Motion(table).Pos.Y, 0.875, 0.01)
}

func TestFastBodiesNeverPassThroughThinOnes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := &World{}
		w.Add(at(5, 0), 0, Material{Density: rapid.SampledFrom([]float64{0, 1e4}).Draw(t, "wall")},
			Box(Vec{}, at(0.1, 400)))
		id := w.Add(at(rapid.Float64Range(0, 3).Draw(t, "x"), 0), 0, wood,
			rapid.SampledFrom([]Shape{Circle(Vec{}, 0.1), Box(Vec{}, at(1, 0.2))}).Draw(t, "shape"))
		w.Throw(id, Direction(rapid.Float64Range(-1, 1).Draw(t, "angle")).Scale(rapid.Float64Range(10, 1000).Draw(t,
			"speed")), rapid.Float64Range(-30, 30).Draw(t, "spin"))
		run(w, 0.3)
		if w.Motion(id).Pos.X > w.Motion(0).Pos.X {
			t.Fatalf("it is at %v", w.Motion(id).Pos)
		}
	})
}

// heap drops bodies of every kind onto each other.
func heap(seed uint64) *World {
	w, chance := onGround(), game.Rand(seed)
	shapes := [][]Shape{
		{ball},
		{unitBox},
		{Polygon(at(0, 0.6), at(0.6, -0.4), at(-0.6, -0.4))},
		{Box(Vec{}, at(1.4, 0.3)), Circle(at(0.5, 0), 0.3)},
	}
	for i := range 24 {
		material := Material{
			Density:     chance.Between(0.5, 3),
			Friction:    0.5,
			Restitution: chance.Between(0, 0.4),
			Rolling:     0.1,
		}
		w.Add(at(float64(i%4*2)+chance.Between(0, 0.2), float64(1+i/4*2)), chance.Between(0, 6), material,
			shapes[chance.Intn(4)]...)
	}
	return w
}

func energy(w *World) (sum float64) {
	for _, m := range w.movers[1:] {
		sum += (dot(m.Vel, m.Vel)/2-dot(w.Gravity, m.Pos))/m.invMass + m.Spin*m.Spin/2/m.invInertia
	}
	return sum
}

func TestEnergyNeverGrows(t *testing.T) {
	for seed := range uint64(20) {
		w := heap(seed)
		start := energy(w)
		least := start
		for step := range 600 {
			w.Step(tick)
			// The contacts' springs hold a little that is not counted here.
			least = min(least, energy(w))
			if energy(w) > least+start/1000 {
				t.Fatalf("seed %d, step %d: it rose from %.2f to %.2f, of %.2f at first", seed, step, least, energy(w),
					start)
			}
		}
	}
}
