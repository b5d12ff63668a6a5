package rigid

import (
	"testing"

	"breakout/internal/physics"
)

// These scenes, and the pyramids, are also in scripts/peers/box2d-scenes.cpp.

var unitDensity = Material{Density: 1, Friction: 0.6}

func sleeplessField() *World {
	w := &World{Gravity: physics.V(0, -10), Sleepless: true}
	w.Add(physics.V(0, -1), 0, Material{Friction: 0.6}, Box(Vec{}, physics.V(400, 2)))
	return w
}

// fallingHeap is 400 boxes and balls that fall from up to 31 metres.
func fallingHeap() *World {
	w := sleeplessField()
	for i := range 400 {
		place := physics.V(1.6*float64(i/20)+0.3*float64(i%3)-16, 1+1.6*float64(i%20))
		w.Add(place, float64(i), unitDensity, [...]Shape{unitBox, Circle(Vec{}, 0.5)}[i%2])
	}
	return w
}

// loadedBridge is 30 hinged planks, with 20 boxes dropped on them.
func loadedBridge() *World {
	w := sleeplessField()
	last := Fixed
	for i := range 30 {
		plank := w.Add(physics.V(float64(i)-14.5, 10), 0, unitDensity, Box(Vec{}, physics.V(1, 0.25)))
		w.AddHinge(last, plank, physics.V(float64(i)-15, 10), Hinge{})
		last = plank
	}
	w.AddHinge(last, Fixed, physics.V(15, 10), Hinge{})
	for i := range 20 {
		w.Add(physics.V(1.2*float64(i)-11.4, 11), 0, unitDensity, unitBox)
	}
	return w
}

// One op is one step. The scene starts afresh every ten seconds.
func BenchmarkScene(b *testing.B) {
	for name, build := range map[string]func() *World{"heap": fallingHeap, "bridge": loadedBridge} {
		b.Run(name, func(b *testing.B) {
			var w *World
			for step := 0; b.Loop(); step++ {
				if step%600 == 0 {
					w = build()
				}
				w.Step(tick)
			}
		})
	}
}
