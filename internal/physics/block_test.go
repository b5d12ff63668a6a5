package physics

import "testing"

func TestBlockPushesABallOrWaitsForIt(t *testing.T) {
	from := Box{V(100, 100), V(150, 120)}
	for name, c := range map[string]struct {
		ball, step, other Vec
		want              PushResult
		wantPos, wantVel  Vec
	}{
		"clear":             {V(170, 110), V(3, 0), Vec{}, Untouched, V(170, 110), V(-3, -4)},
		"to the right":      {V(156, 110), V(3, 0), Vec{}, Pushed, V(158, 110), V(3, -4)},
		"down":              {V(120, 125), V(1, 2), Vec{}, Pushed, V(120, 127), V(-3, 4)},
		"against a block":   {V(156, 110), V(3, 0), V(169, 110), Squeezed, V(156, 110), V(-3, -4)},
		"against the floor": {V(120, 126), V(0, 9), Vec{}, Squeezed, V(120, 126), V(-3, -4)},
		"from far off":      {V(200, 110), V(70, 0), Vec{}, InTheWay, V(200, 110), V(-3, -4)},
	} {
		arena := Arena{
			Bounds: Box{Max: V(300, 140)}, Grid: &Grid{CellSize: V(1, 1)},
			Blocks: []Block{{Box: from}, {Box: BoxAt(c.other, V(10, 10))}},
		}
		ball := Ball{Pos: c.ball, Vel: V(-3, -4), Size: 10}
		if got, _ := arena.Push(&ball, from, from.Move(c.step)); got != c.want || ball.Pos != c.wantPos ||
			ball.Vel != c.wantVel {
			t.Errorf("%s: got %d and %+v", name, got, ball)
		}
	}
}
