package rigid

import (
	"encoding/json"
	"math"
	"reflect"
	"testing"

	"breakout/internal/alloctest"
)

func inTheAir() *World { return &World{Gravity: at(0, -10), Sleepless: true} }

// period returns the time between the moments at which a value rises through zero, over ten seconds.
func period(w *World, value func() float64) float64 {
	var crossings []float64
	before := value()
	for i := range 600 {
		w.Step(tick)
		now := value()
		if before < 0 && now >= 0 {
			crossings = append(crossings, (float64(i)+before/(before-now))*tick)
		}
		before = now
	}
	return (crossings[len(crossings)-1] - crossings[0]) / float64(len(crossings)-1)
}

func TestPendulumHasItsPeriod(t *testing.T) {
	const length, swing = 2, 0.1
	bob := at(length*math.Sin(swing), -length*math.Cos(swing))
	for name, c := range map[string]struct {
		join func(*World, Body)
		// inertia is the bob's about the pivot, for each kilogram. On a hinge, the bob turns as it swings.
		inertia float64
	}{
		"rope":  {func(w *World, id Body) { w.AddRope(Fixed, id, Vec{}, bob, length) }, length * length},
		"hinge": {func(w *World, id Body) { w.AddHinge(Fixed, id, Vec{}, Hinge{}) }, length*length + 0.5*0.5/2},
	} {
		w := inTheAir()
		id := w.Add(bob, 0, wood, ball)
		c.join(w, id)
		want := 2 * math.Pi * math.Sqrt(c.inertia/(10*length))
		near(t, name, period(w, func() float64 { return w.Motion(id).Pos.X }), want, 0.003*want)
	}
}

func TestSpringHasItsFrequencyAndItsSag(t *testing.T) {
	for _, stiffness := range []float64{20, 80, 400} {
		w := inTheAir()
		id := w.Add(at(0, -2), 0, Material{Density: 2}, unitBox)
		w.AddSpring(Fixed, id, Vec{}, at(0, -2), Spring{Length: 2, Stiffness: stiffness})
		rest := -2 - 2*10/stiffness
		want := math.Sqrt(stiffness/2) / (2 * math.Pi)
		near(t, "the frequency", 1/period(w, func() float64 { return w.Motion(id).Pos.Y - rest }), want, 0.005*want)

		w.joints[0].spring.Damping = 6
		run(w, 8)
		near(t, "the sag", w.Motion(id).Pos.Y, rest, 0.02)
	}
}

// chain hangs 20 links of a quarter of a metre from the origin, in a direction. The load on its end
// weighs as much as a hundred links.
func chain(angle float64) (w *World, load Body) {
	const links, link = 20, 0.25
	w = inTheAir()
	way := Direction(angle)
	last := Fixed
	for i := range links {
		id := w.Add(way.Scale(link*(float64(i)+0.5)), angle, wood, Box(Vec{}, at(link, 0.08)))
		w.AddHinge(last, id, way.Scale(link*float64(i)), Hinge{})
		last = id
	}
	load = w.Add(way.Scale(links*link+0.5), angle, Material{Density: 100 * link * 0.08}, unitBox)
	w.AddHinge(last, load, way.Scale(links*link), Hinge{})
	return w, load
}

func TestChainHardlyStretchesUnderAHeavyLoad(t *testing.T) {
	for _, degrees := range []float64{-90, -45, 0} {
		w, _ := chain(Radians(degrees))
		worst := 0.0
		for range 600 {
			w.Step(tick)
			stretch := 0.0
			for id := range w.joints {
				a, b := w.Ends(Joint(id))
				stretch += b.Sub(a).Len()
			}
			worst = max(worst, stretch)
		}
		t.Logf("let go at %v°, it stretches by %.2f%%", degrees, 100*worst/5)
		near(t, "the stretch", worst/5, 0, 0.02)
	}
}

func TestMotorKeepsItsSpeedUpToItsTorque(t *testing.T) {
	// The box's moment of inertia is 1/6.
	for torque, want := range map[float64]float64{10: 2, 0.1: 0.6} {
		w := inTheAir()
		id := w.Add(Vec{}, 0, wood, unitBox)
		w.AddHinge(Fixed, id, Vec{}, Hinge{MotorSpeed: 2, MotorTorque: torque})
		run(w, 1)
		near(t, "the spin", w.Motion(id).Spin, want, 1e-6)
	}
}

func TestHingeStopsAtItsLimits(t *testing.T) {
	for side, want := range map[float64]float64{1: -0.3, -1: 0.5} {
		w := inTheAir()
		id := w.Add(at(side, 0), 0, wood, Box(Vec{}, at(2, 0.2)))
		w.AddHinge(Fixed, id, Vec{}, Hinge{Least: -0.3, Most: 0.5})
		run(w, 2)
		near(t, "the angle", w.Motion(id).Angle, want, 0.005)
	}
}

func TestSlackRopeHoldsNothing(t *testing.T) {
	w := inTheAir()
	id := w.Add(at(0, -1), 0, wood, ball)
	w.AddRope(Fixed, id, Vec{}, at(0, -1), 6)
	run(w, 0.5)
	near(t, "the speed", w.Motion(id).Vel.Y, -5, 1e-6)
	run(w, 2)
	near(t, "the depth", w.Motion(id).Pos.Y, -6, 0.01)
}

func TestWeldHoldsUpToItsStrength(t *testing.T) {
	// The beam weighs 10 N, which is 20 N m at its end.
	for strength, breaks := range map[float64]bool{24: false, 18: true} {
		w := inTheAir()
		id := w.Add(at(2, 0), 0, wood, Box(Vec{}, at(4, 0.25)))
		weld := w.AddWeld(Fixed, id, Vec{})
		w.SetStrength(weld, strength)
		snaps := 0
		for range 120 {
			w.Step(tick)
			snaps += len(w.Snapped)
		}
		fallen := w.Motion(id).Pos.Y < -0.01
		if w.Broken(weld) != breaks || fallen != breaks || (snaps == 1) != breaks {
			t.Errorf("a strength of %v: the beam is at %v after %d snaps", strength, w.Motion(id).Pos, snaps)
		}
	}
}

func TestJoinedBodiesSleepAndWakeTogether(t *testing.T) {
	w := onGround()
	top := w.Add(at(0, 6), 0, wood, ball)
	below := w.Add(at(0, 4), 0, wood, ball)
	w.AddRope(Fixed, top, at(0, 8), at(0, 6), 2)
	w.AddRope(top, below, at(0, 6), at(0, 4), 2)
	run(w, 2)
	if !w.Asleep(top) || !w.Asleep(below) {
		t.Fatal("they stay awake")
	}
	w.Remove(top)
	run(w, 2)
	near(t, "the height of the lower one", w.Motion(below).Pos.Y, 0.5, 0.01)
}

func TestBuoyantBodyRisesAtTheSpeedThatDragAllows(t *testing.T) {
	w := inTheAir()
	id := w.Add(Vec{}, 0, Material{Density: 1, Buoyancy: 3, Drag: 4}, ball)
	run(w, 5)
	near(t, "the speed", w.Motion(id).Vel.Y, 2*10/4, 1e-3)
}

func TestSqueezeIsTheWeightOnABody(t *testing.T) {
	w := onGround()
	below := w.Add(at(0, 0.5), 0, wood, unitBox)
	above := w.Add(at(0, 1.5), 0, Material{Density: 3}, unitBox)
	run(w, 3)
	near(t, "the lower box", w.Squeeze(below), 30, 0.3)
	near(t, "the upper box", w.Squeeze(above), 0, 0.3)
}

func TestJointsAreRestoredAndCopiedWithoutAllocating(t *testing.T) {
	w, load := chain(0)
	restored, _ := chain(0)
	copied := &World{}
	run(w, 1)
	w.Break(5)
	var stored Snapshot
	text, _ := json.Marshal(w.Snapshot())
	if json.Unmarshal(text, &stored) != nil || !restored.Fits(stored) {
		t.Fatal("its own snapshot is refused")
	}
	restored.Restore(stored)
	copied.CopyFrom(w)
	for _, each := range []*World{w, restored, copied} {
		run(each, 1)
	}
	if !reflect.DeepEqual(restored.Snapshot(), w.Snapshot()) || !reflect.DeepEqual(copied.Snapshot(), w.Snapshot()) {
		t.Error("they have come apart")
	}
	if count := alloctest.Count(func() { run(copied, 1) }); count > 0 {
		t.Errorf("%d allocations", count)
	}
	stored.Bodies[load] = bodyState{Removed: true}
	if restored.Fits(stored) {
		t.Error("a joint may hold a body that is gone")
	}
}
