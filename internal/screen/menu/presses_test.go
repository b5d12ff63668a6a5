package menu_test

import (
	"math"
	"testing"

	"breakout/internal/input"
	"breakout/internal/input/keymap"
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
