package rigid

import (
	"fmt"
	"testing"

	"breakout/internal/alloctest"
	"breakout/internal/physics"
)

// mostDrift is how far any box may stray in ten seconds, by the number of rows.
var mostDrift = map[int]float64{20: 0.1, 63: 0.57}

// pyramid returns the scene, and a function that tells how far any box has strayed.
func pyramid(rows int) (*World, func() float64) {
	w := &World{Gravity: physics.V(0, -10), Sleepless: true}
	w.Add(physics.V(0, -1), 0, Material{Friction: 0.6}, Box(Vec{}, physics.V(2*float64(rows+20), 2)))
	starts := map[Body]Vec{}
	for row := range rows {
		for i := range rows - row {
			at := physics.V(float64(i)-float64(rows-row-1)/2, float64(row)+0.5)
			starts[w.Add(at, 0, wood, unitBox)] = at
		}
	}
	return w, func() (drift float64) {
		for id, start := range starts {
			drift = max(drift, w.Motion(id).Pos.Sub(start).Len())
		}
		return drift
	}
}

// One op is one step. The scene starts afresh every ten seconds, so the settling is paid for too.
func BenchmarkPyramid(b *testing.B) {
	for _, rows := range []int{20, 63} {
		b.Run(fmt.Sprintf("rows=%d", rows), func(b *testing.B) {
			b.ReportAllocs()
			w, drift := pyramid(rows)
			run(w, 10)
			if drift() > mostDrift[rows] {
				b.Fatalf("a box drifted by %.3f", drift())
			}
			drifted := drift()
			for step := 0; b.Loop(); step++ {
				if step%600 == 0 {
					b.StopTimer()
					w, _ = pyramid(rows)
					b.StartTimer()
				}
				w.Step(tick)
			}
			b.ReportMetric(drifted, "drift")
		})
	}
}

func TestPyramidStandsAndItsStepsDoNotAllocate(t *testing.T) {
	w, drift := pyramid(20)
	if allocations := alloctest.Count(func() { run(w, 5) }); allocations > 0 || drift() > mostDrift[20] {
		t.Errorf("%v allocations, and a drift of %.3f", allocations, drift())
	}
}

// One op is three seconds in which boxes and balls fall into a heap as deep as a tower of Sling.
func BenchmarkTenfold(b *testing.B) {
	for _, bodies := range []int{100, 1000} {
		b.Run(fmt.Sprint("bodies=", bodies), func(b *testing.B) {
			for b.Loop() {
				b.StopTimer()
				w := &World{Gravity: physics.V(0, -10)}
				w.Add(physics.V(0, -1), 0, Material{Friction: 0.6}, Box(Vec{}, physics.V(float64(bodies), 2)))
				for i := range bodies {
					w.Add(physics.V(1.6*float64(i/10)+0.3*float64(i%3), 1+1.6*float64(i%10)), float64(i), wood,
						[...]Shape{unitBox, ball}[i%2])
				}
				b.StartTimer()
				run(w, 3)
			}
		})
	}
}
