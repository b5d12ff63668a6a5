package screen_test

import (
	"image"
	"testing"
	"time"

	"breakout/assets"
	"breakout/internal/audio"
	"breakout/internal/game"
	"breakout/internal/game/bricks"
	"breakout/internal/input/inputtest"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/replay"
	"breakout/internal/screen"
	"breakout/internal/screen/bricksview"
	"breakout/internal/ui"
)

// rig runs the title screen and what it leads to, as the main loop does but with its own clock.
type rig struct {
	inputtest.Hands
	t       *testing.T
	kit     *ui.Kit
	current screen.Screen
	clock   physics.Clock
	fps     int
	games   []*bricks.Game
}

func newRig(t *testing.T, fps int) *rig {
	canvas, err := render.NewOffscreen(image.Pt(320, 180), assets.Files)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(canvas.Close)
	r := &rig{Hands: inputtest.New(t), t: t, fps: fps}
	r.kit = ui.NewKit(canvas.Canvas, &audio.Speaker{}, r.Controls)
	var choices []screen.Choice
	for _, mode := range bricks.Rules.Modes {
		files, _ := assets.Levels("bricks", mode)
		course, _ := replay.NewCourse(bricks.Rules, mode, files)
		begin := func() *replay.Take {
			take := course.Begin(game.Start{Seed: 1, Level: 1})
			r.games = append(r.games, take.Game.(*bricks.Game))
			return take
		}
		choice := bricksview.Card(r.kit, mode)
		choice.Open = func(back screen.Screen) screen.Screen {
			return screen.NewPlay(r.kit, bricks.Hz, begin, func(k *ui.Kit, g game.Game) screen.View { return bricksview.New(k, g.(*bricks.Game)) }, back)
		}
		choices = append(choices, choice)
	}
	r.current = screen.NewTitle(r.kit, choices)
	return r
}

func (r *rig) frame() {
	if r.current = r.current.Update(time.Second / time.Duration(r.fps)); r.current != nil {
		pace := r.current.Pace()
		for range r.clock.Advance(pace.GameTime, pace.Hz) {
			r.current.Tick()
		}
		r.BeginFrame()
	}
}

func (r *rig) wait(seconds float64) {
	for range max(int(seconds*float64(r.fps)), 1) {
		if r.frame(); r.current == nil {
			return
		}
	}
	r.kit.Canvas.Begin()
	r.current.Draw(r.clock.Between())
	if err := r.kit.Canvas.End(); err != nil {
		r.t.Fatal(err)
	}
}

func (r *rig) keys(keys ...inputtest.Key) {
	for _, key := range keys {
		r.Type(key)
		r.wait(0)
	}
}

func (r *rig) game() *bricks.Game { return r.games[len(r.games)-1] }

// ticksIn returns how many ticks the game makes in some time.
func (r *rig) ticksIn(seconds float64) int {
	before := r.game().Tick
	r.wait(seconds)
	return r.game().Tick - before
}

func TestGameSpeedIsTheSameAtAnyFrameRate(t *testing.T) {
	for _, fps := range []int{30, 60, 144, 240} {
		r := newRig(t, fps)
		r.keys(inputtest.Enter)
		if ticks := r.ticksIn(10); ticks < 1199 || ticks > 1200 {
			t.Errorf("%d ticks in ten seconds at %d frames a second", ticks, fps)
		}
	}
}

func TestTitleStartsEitherModeWithoutLaunching(t *testing.T) {
	for name, choose := range map[string]func(*rig){
		"keys":  func(r *rig) { r.keys(inputtest.Right, inputtest.Space) },
		"mouse": func(r *rig) { r.Click(820, 400) },
		"touch": func(r *rig) { r.Tap(820, 400) },
	} {
		r := newRig(t, 60)
		choose(r)
		if r.wait(1); r.game().Course.Mode.Name != "gauntlet" || r.game().Balls[0].Hold != bricks.Serving {
			t.Errorf("%s: %s, with the ball %q", name, r.game().Course.Mode.Name, r.game().Balls[0].Hold)
		}
	}
	r := newRig(t, 60)
	if r.keys(inputtest.Down, inputtest.Enter); r.current != nil {
		t.Error("Quit did not quit")
	}
}

func TestPauseStopsTheGameAndCountsItBackIn(t *testing.T) {
	for name, c := range map[string]struct{ pause, resume func(*rig) }{
		"Esc":   {func(r *rig) { r.Type(inputtest.Escape) }, func(r *rig) { r.Type(inputtest.Escape) }},
		"P":     {func(r *rig) { r.Type(inputtest.P) }, func(r *rig) { r.Type(inputtest.Enter) }},
		"focus": {func(r *rig) { r.Focus(false) }, func(r *rig) { r.Focus(true) }},
		"touch": {func(r *rig) { r.Tap(1192, 664) }, func(r *rig) { r.Tap(640, 340) }},
	} {
		r := newRig(t, 60)
		r.keys(inputtest.Enter)
		if r.wait(1); r.current.Pace().PointerPen == (physics.Box{}) {
			t.Errorf("%s: the pointer is free during play", name)
		}
		c.pause(r)
		if ticks := r.ticksIn(3); ticks != 0 || r.current.Pace().PointerPen != (physics.Box{}) {
			t.Errorf("%s: %d ticks during the pause, or the pointer is held", name, ticks)
		}
		c.resume(r)
		if counting, playing := r.ticksIn(1.4), r.ticksIn(1); counting != 0 || playing < 100 || r.game().Balls[0].Hold != bricks.Serving {
			t.Errorf("%s: %d ticks during the countdown and %d after it, with the ball %q", name, counting, playing, r.game().Balls[0].Hold)
		}
	}
}

func TestComingBackDoesNotEndAPauseThatWasAskedFor(t *testing.T) {
	r := newRig(t, 60)
	r.keys(inputtest.Enter, inputtest.P)
	r.Focus(false)
	r.wait(1)
	if r.Focus(true); r.ticksIn(5) != 0 {
		t.Error("the game went on")
	}
}

func TestHeldFireDoesNotLaunchTheNextLevel(t *testing.T) {
	r := newRig(t, 60)
	r.keys(inputtest.Right, inputtest.Enter)
	r.Key(inputtest.Space, 1)
	for frames := 0; r.game().Level == 1 && frames < 60*600; frames++ {
		r.MoveMouse(int32(192+1.12*r.game().Balls[0].Pos.X), 0)
		r.frame()
	}
	if r.wait(1); r.game().Level != 2 || r.game().Balls[0].Hold != bricks.Serving {
		t.Errorf("level %d, with the ball %q", r.game().Level, r.game().Balls[0].Hold)
	}
}

func TestRestartAndPlayAgain(t *testing.T) {
	r := newRig(t, 60)
	r.keys(inputtest.Enter, inputtest.Escape, inputtest.Down, inputtest.Enter)
	if len(r.games) != 2 || r.ticksIn(1) == 0 {
		t.Fatalf("%d games after a restart", len(r.games))
	}
	r.keys(inputtest.Space)
	r.MoveMouse(640, 0)
	if r.wait(5); r.game().Outcome != game.Lost {
		t.Fatalf("the game is %s", r.game().Outcome)
	}
	if r.keys(inputtest.Enter); len(r.games) != 3 || r.ticksIn(1) == 0 {
		t.Errorf("%d games after one key", len(r.games))
	}
}
