package physics

import (
	"math"
	"slices"
	"strings"
	"testing"
)

var field = Box{Max: V(800, 600)}

func paddleAt(x float64) Box { return BoxAt(V(x, 550), V(100, 20)) }

// gridOf makes cells of 100 by 50 from rows such as "#.#".
func gridOf(rows ...string) *Grid {
	grid := &Grid{Columns: len(rows[0]), Rows: len(rows), CellSize: V(100, 50)}
	for _, cell := range strings.Join(rows, "") {
		grid.Filled = append(grid.Filled, cell == '#')
	}
	return grid
}

// fly returns the ball at the end, and the contacts of each bounce.
func fly(ball Ball, arena Arena, seconds float64) (Ball, [][]Contact) {
	var f Mover
	var bounces [][]Contact
	for f.Begin(ball, arena, seconds); f.Advance(); f.Bounce() {
		bounces = append(bounces, slices.Clone(f.Contacts))
	}
	return f.Ball, bounces
}

func near(a, b Vec) bool { return a.Sub(b).Len() < 1e-6 }

func TestOneSensibleBounce(t *testing.T) {
	for _, c := range []struct {
		name             string
		grid             *Grid
		from, vel        Vec
		wantPos, wantVel Vec
		wantTouched      int
	}{
		{"flat side", gridOf(".#."), V(130, 80), V(20, -20), V(170, 80), V(20, 20), 1},
		{"seam of two bricks", gridOf(".##"), V(180, 80), V(20, -20), V(220, 80), V(20, 20), 2},
		{
			"seam, with the second brick's corner just met", gridOf(".##"), V(170, 80), V(20, -20), V(210, 80),
			V(20, 20), 1,
		},
		{"upright seam", gridOf(".#", ".#"), V(70, 70), V(20, -20), V(70, 30), V(-20, -20), 2},
		{"inner corner", gridOf("##", ".#"), V(70, 80), V(20, -20), V(70, 80), V(-20, 20), 2},
		{"inner corner with no brick behind it", gridOf("#.", ".#"), V(70, 80), V(20, -20), V(70, 80), V(-20, 20), 2},
		{"exact corner", gridOf(".#."), V(70, 80), V(20, -20), V(70, 80), V(-20, 20), 1},
		{"corner of the field", gridOf("."), V(30, 30), V(-20, -20), V(30, 30), V(20, 20), 2},
		{"brick against the wall", gridOf("#"), V(30, 80), V(-20, -20), V(30, 80), V(20, 20), 2},
	} {
		ball, bounces := fly(Ball{c.from, c.vel, 20}, Arena{
			Bounds:  field,
			Grid:    c.grid,
			Paddles: []Slider{{Box: paddleAt(400)}},
		}, 2)
		if len(bounces) != 1 || len(bounces[0]) != c.wantTouched || !near(ball.Pos, c.wantPos) ||
			ball.Vel != c.wantVel {
			t.Errorf("%s: ended as %v after %v; want at %v going %v after one bounce off %d things",
				c.name, ball, bounces, c.wantPos, c.wantVel, c.wantTouched)
		}
	}
}

func TestContactsComeInOrderOfTime(t *testing.T) {
	_, bounces := fly(Ball{V(60, 500), V(-50, 250), 20}, Arena{
		Bounds:  field,
		Grid:    gridOf("#"),
		Paddles: []Slider{{Box: paddleAt(50)}},
	},
		2.2)
	var order []Surface
	for _, contacts := range bounces {
		order = append(order, contacts[0].Surface)
	}
	if want := []Surface{Paddle, Wall, Cell}; !slices.Equal(order, want) {
		t.Errorf("met %v, want %v", order, want)
	}
}

func TestPaddleCountsWhereItIsAtTheMomentOfContact(t *testing.T) {
	// The ball reaches the paddle's height halfway through, when the paddle is passing under it.
	arena := Arena{Bounds: field, Grid: gridOf("."), Paddles: []Slider{{paddleAt(100), 600}}}
	ball, _ := fly(Ball{V(400, 520), V(0, 20), 20}, arena, 1)
	if !near(ball.Pos, V(400, 520)) || ball.Vel != V(0, -20) {
		t.Errorf("ended as %v, want back at the start and rising", ball)
	}
}

func TestPaddleShovesTheBallAside(t *testing.T) {
	arena := Arena{Bounds: field, Grid: gridOf("."), Paddles: []Slider{{paddleAt(300), 200}}}
	ball, _ := fly(Ball{V(400, 550), V(-3, 4), 20}, arena, 1)
	if !near(ball.Pos, V(560, 554)) || ball.Vel != V(3, 4) {
		t.Errorf("ended as %v, want just right of the paddle and turned away from it", ball)
	}
}

func TestBallThatOutrunsThePaddleIsNotTakenAlong(t *testing.T) {
	// Off the paddle's side, off the wall, and halfway back.
	arena := Arena{Bounds: field, Grid: gridOf("."), Paddles: []Slider{{paddleAt(600), 10}}}
	ball, bounces := fly(Ball{V(660, 550), V(-130, 1), 20}, arena, 1.5)
	if len(bounces) != 2 || !near(ball.Pos, V(725, 551.5)) {
		t.Errorf("ended as %v after %d bounces", ball, len(bounces))
	}
}

func TestPinnedBallIsSqueezedOut(t *testing.T) {
	for _, c := range []struct{ y, speed, wantY float64 }{{545, -4, 530}, {555, 4, 570}} {
		arena := Arena{Bounds: field, Grid: gridOf("."), Paddles: []Slider{{paddleAt(600), 1500}}}
		ball, _ := fly(Ball{V(700, c.y), V(3, c.speed), 20}, arena, 0.1)
		if math.Abs(ball.Pos.Y-c.wantY) > 0.5 || ball.Box().Overlaps(paddleAt(750)) || ball.Vel.Len() != 5 {
			t.Errorf("from y %v: ended as %v, want clear of the paddle at y %v", c.y, ball, c.wantY)
		}
	}
}

func TestYieldingCellLetsTheBallThrough(t *testing.T) {
	var f Mover
	grid := gridOf("#", "#")
	for f.Begin(Ball{V(50, 150), V(0, -100), 20}, Arena{
		Bounds:  field,
		Grid:    grid,
		Paddles: []Slider{{Box: paddleAt(400)}},
	},
		1); f.Advance(); f.Bounce() {
		if f.Contacts[0].Cell == 1 {
			f.Contacts[0].Yields, grid.Filled[1] = true, false
		}
	}
	if !near(f.Ball.Pos, V(50, 70)) || f.Ball.Vel != V(0, 100) {
		t.Errorf("ended as %v, want through the first cell and back from the second", f.Ball)
	}
}

func TestBallGoesToAndFroBetweenPaddlesThatFaceEachOther(t *testing.T) {
	upper := paddleAt(400).Move(V(0, -400))
	arena := Arena{Bounds: field, Grid: gridOf("."), Paddles: []Slider{{Box: paddleAt(400)}, {Box: upper}}}
	_, bounces := fly(Ball{V(400, 300), V(0, 400), 20}, arena, 3)
	for i, contacts := range bounces {
		if c := contacts[0]; c.Surface != Paddle || c.Slider != i%2 || c.Normal != V(0, float64(2*(i%2)-1)) {
			t.Errorf("bounce %d is %+v", i, c)
		}
	}
	if len(bounces) != 3 {
		t.Errorf("%d bounces", len(bounces))
	}
}

func TestMovingObstacleNeverRunsOverTheBall(t *testing.T) {
	for _, speed := range []float64{-1500, -200, 200, 1500} {
		moving := Slider{Box: BoxAt(V(400-math.Copysign(100, speed), 300), V(100, 60)), Speed: speed}
		still := Slider{Box: BoxAt(V(400, 100), V(50, 20))}
		arena := Arena{Bounds: field, Grid: gridOf("."), Obstacles: []Slider{still, moving}}
		seconds := 440 / math.Abs(speed)
		ball, bounces := fly(Ball{V(400, 300), V(1, 5), 20}, arena, seconds)
		end := moving.Box.Move(V(speed*seconds, 0))
		if depth(ball.Box(), end) > 1e-6 || bounces[0][0].Surface != Obstacle || bounces[0][0].Slider != 1 {
			t.Errorf("at %v the ball ends at %v, and the obstacle at %v", speed, ball.Pos, end)
		}
	}
}
