package menu_test

import (
	"image"
	"testing"
	"time"

	"breakout/assets"
	"breakout/cmd/breakout/mainloop"
	"breakout/internal/app"
	"breakout/internal/app/apptest"
	"breakout/internal/app/menu"
	"breakout/internal/app/play"
	"breakout/internal/audio"
	"breakout/internal/bricks"
	bricksrules "breakout/internal/bricks/rules"
	"breakout/internal/input/inputtest"
	"breakout/internal/invaders"
	"breakout/internal/render"
	"breakout/internal/sling"
	"breakout/internal/store"
	"breakout/internal/ui"
)

// rig runs the main loop with no window, and with a clock of its own.
type rig struct {
	inputtest.Hands
	*apptest.Walker
	loop    mainloop.Loop
	machine *windowless
	fps     int
}

func newRig(t *testing.T, folder string) *rig {
	canvas, err := render.NewOffscreen(image.Pt(320, 180), assets.Files)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(canvas.Close)
	r := &rig{Hands: inputtest.New(t), fps: 60}
	application := &app.App{
		UI: ui.NewContext(canvas.Canvas, &audio.Speaker{}, r.Controls), Home: app.OpenHome(folder, newGames()),
		Controls: r.Controls,
		Games:    newGames(),
	}
	last, _ := application.Home.Last()
	application.Use(application.Home.Profile(last))
	application.Screens.Push(menu.Loading(application, func() {}))
	t.Cleanup(application.Close)
	r.machine = &windowless{hands: r.Hands, app: application}
	r.loop = mainloop.Loop{App: application, Machine: r.machine}
	r.Walker = &apptest.Walker{T: t, App: application, Frame: r.frame}
	return r
}

// playing returns a rig in a new game of a mode, with some settings changed.
func playing(t *testing.T, mode string, change func(*store.Settings)) *rig {
	r := newRig(t, t.TempDir())
	r.App.Profile.Choose("bricks", mode)
	if change != nil {
		r.App.Change(change)
	}
	r.Until("the main menu", func() bool { return r.Has("Play") })
	r.Choose("Play > Play as Guest > Bricks > New game")
	return r
}

func (r *rig) frame() {
	elapsed := time.Second / time.Duration(r.fps)
	if _, err := r.loop.Frame(elapsed); err != nil {
		r.T.Fatal(err)
	}
	// A test presses its keys between two frames, so the last frame's presses are forgotten here.
	r.BeginFrame(elapsed)
}

// windowless is a machine that draws only after a press or a change of screen, which keeps the tests quick.
type windowless struct {
	hands inputtest.Hands
	app   *app.App
	drawn app.Screen
	// blind keeps it from drawing at all.
	blind bool
}

func (w *windowless) Poll(time.Duration) { w.hands.Poll() }

func (w *windowless) Adapt() bool {
	w.app.CursorLock()
	return false
}

func (w *windowless) Present(alpha float64) error {
	if w.blind || !w.hands.Anything && w.drawn == w.app.Screens.Top() {
		return nil
	}
	w.drawn = w.app.Screens.Top()
	w.app.UI.Canvas.Begin()
	w.app.Draw(alpha)
	return w.app.UI.Canvas.End()
}

func (r *rig) wait(seconds float64) {
	for range max(int(seconds*float64(r.fps)), 1) {
		r.frame()
	}
}

func (r *rig) screen() *play.Play { return r.App.Screens.Top().(*play.Play) }

func (r *rig) game() *bricksrules.Game { return r.screen().Recorder.Game.(*bricksrules.Game) }

// ticksIn returns how many ticks the game makes in some time.
func (r *rig) ticksIn(seconds float64) int {
	before := r.game().Tick
	r.wait(seconds)
	return r.game().Tick - before
}

// follow keeps the paddle under the ball for some frames, with the mouse.
func (r *rig) follow(frames int) {
	for range frames {
		r.MoveMouse(int32(192+1.12*r.game().Balls[0].Pos.X), 0)
		r.frame()
	}
}

// lose launches the ball and runs from it until the game is over.
func (r *rig) lose() {
	r.Type(inputtest.Space)
	r.Until("the game is lost", func() bool {
		if balls := r.game().Balls; len(balls) > 0 && balls[0].Hold == bricksrules.Flying {
			r.MoveMouse(int32(192+1.12*float64((int(balls[0].Pos.X)+400)%800)), 0)
		}
		return r.Has("Play again")
	})
}

func newGames() []*app.GameModule {
	return []*app.GameModule{bricks.Module(), invaders.Module(), sling.Module()}
}
