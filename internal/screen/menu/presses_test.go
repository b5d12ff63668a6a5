package menu_test

import (
	"math"
	"testing"

	"breakout/internal/game/sling"
	"breakout/internal/input"
	"breakout/internal/input/keymap"
	"breakout/internal/physics"
	"breakout/internal/screen"
)

// inGame returns a rig in a new game, begun with the mouse.
func inGame(t *testing.T, title string) *rig {
	r := newRig(t, t.TempDir())
	r.Walker.Device = input.Mouse
	r.Until("the main menu", func() bool { return r.Has("Play") })
	r.Choose("Play > Play as Guest > " + title + " > New game")
	return r
}

func TestPaddleStaysWhereItWasLeftThroughAMenu(t *testing.T) {
	for _, title := range []string{"Bricks", "Invaders"} {
		for _, path := range []string{"Resume", "Settings > Back > Resume", "Quit to menu > Resume game > Resume"} {
			r := inGame(t, title)
			paddleX := func() float64 { return r.screen().View().(screen.Follower).RestingPointer().X }
			r.MoveMouse(480, 600)
			r.wait(5)
			left := paddleX()
			r.Press(keymap.Pause)
			r.MoveMouse(700, 340)
			r.Choose(path)
			r.wait(2)
			cursor := r.House.Pen().Start
			if math.Abs(left-480) > 3 || paddleX() != left || cursor.X != left {
				t.Errorf("%s, %s: left at %v, it is at %v with the cursor at %v", title, path, left, paddleX(), cursor.X)
			}
		}
	}
}

func TestPauseCancelsAPullAndKeepsTheBird(t *testing.T) {
	for name, c := range map[string]struct{ pause, resume func(*rig) }{
		"the pause": {func(r *rig) { r.Press(keymap.Pause) }, func(r *rig) { r.Choose("Resume") }},
		"the focus": {func(r *rig) { r.Focus(false) }, func(r *rig) { r.Focus(true) }},
		"a quit":    {func(r *rig) { r.Press(keymap.Pause) }, func(r *rig) { r.Choose("Quit to menu > Resume game > Resume") }},
	} {
		r := inGame(t, "Sling")
		r.skipScene()
		from := r.slingshot()
		to := from.Add(physics.V(-100, 58))
		r.HoldMouse(from)
		r.MoveMouse(int32(to.X), int32(to.Y))
		r.wait(0.2)
		if r.sling().Sling.Grip != sling.ByPointer {
			t.Fatal("the bird is not pulled")
		}
		c.pause(r)
		r.wait(0.2)
		r.ReleaseMouse(to)
		r.MoveMouse(640, 340)
		c.resume(r)
		r.wait(3)
		if g := r.sling(); g.Turn.Thrown != 0 || g.Sling.Grip != sling.Slack {
			t.Errorf("after %s, %d birds are thrown and the slingshot is %+v", name, g.Turn.Thrown, g.Sling)
		}
		r.DragMouse(from, to)
		r.wait(0.1)
		if r.sling().Turn.Thrown != 1 {
			t.Errorf("after %s, the bird cannot be thrown", name)
		}
	}
}
