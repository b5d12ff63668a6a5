package view

import (
	"bytes"
	"image"
	"io/fs"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"breakout/assets"
	"breakout/internal/alloctest"
	"breakout/internal/app"
	"breakout/internal/audio"
	"breakout/internal/audio/device"
	"breakout/internal/bricks/bot"
	"breakout/internal/bricks/perk"
	"breakout/internal/bricks/powerup"
	"breakout/internal/bricks/rules"
	"breakout/internal/game"
	"breakout/internal/input"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/ui"
)

func newTestView(t testing.TB, mode string, level int, speaker *audio.Speaker) *View {
	t.Helper()
	return viewFrom(t, mode, game.Start{Seed: 1, Level: level}, speaker)
}

func viewFrom(t testing.TB, mode string, start game.Start, speaker *audio.Speaker) *View {
	t.Helper()
	canvas, err := render.NewOffscreen(image.Pt(render.Width, render.Height), assets.Files)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(canvas.Close)
	files, _ := assets.Levels("bricks", rules.Rules.LevelFolder(mode))
	playlist, err := rules.Rules.Load(mode, files)
	if err != nil {
		t.Fatal(err)
	}
	g := playlist.Begin(start).(*rules.Game)
	return New(ui.NewContext(canvas.Canvas, speaker, &input.Controls{}), g, app.Audience{})
}

func draw(t testing.TB, v *View, between float64) {
	v.canvas.Begin()
	v.Draw(between)
	if err := v.canvas.End(); err != nil {
		t.Fatal(err)
	}
}

// settled lets the animations finish, and returns the picture.
func settled(t *testing.T, v *View) *image.RGBA {
	t.Helper()
	for range 20 {
		v.Animate(100 * time.Millisecond)
	}
	v.lights.Clear()
	draw(t, v, 1)
	picture, err := v.canvas.Screenshot()
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

func pixel(picture *image.RGBA, at physics.Vec) (r, g, b int) {
	c := picture.RGBAAt(int(at.X), int(at.Y))
	return int(c.R), int(c.G), int(c.B)
}

func TestEveryPowerUpHasALookAndASound(t *testing.T) {
	for _, power := range powerup.All() {
		_, err := fs.Stat(assets.Files, "sounds/power-"+artOf(power)+".flac")
		if err != nil || powerLooks[power].label == "" {
			t.Errorf("%s: %+v, %v", power, powerLooks[power], err)
		}
	}
}

func TestEveryEventSoundsFromWhereItHappened(t *testing.T) {
	mixer := audio.NewMixer()
	speaker, err := device.Load(mixer, assets.Files)
	if err != nil {
		t.Fatal(err)
	}
	v := newTestView(t, "classic", 1, speaker)
	speaker.PlaySong("")
	out := make([]float32, 2*3*audio.SampleRate)
	for _, kind := range rules.EventKinds {
		for _, x := range []float64{40, 760} {
			// Some sounds rest for a while after they have been heard.
			v.Clock += 5
			v.sound(game.Event{Kind: kind, Pos: physics.V(x, 100), Subject: powerup.Sticky.String()})
			mixer.Mix(out)
			var peaks [2]float64
			for i, sample := range out {
				peaks[i%2] = max(peaks[i%2], math.Abs(float64(sample)))
			}
			if near, far := peaks[int(x/400)], peaks[1-int(x/400)]; near < 0.03 || near < 2*far {
				t.Errorf("%s at x %v: peaks of %.3f", kind, x, peaks)
			}
		}
	}
}

func TestEveryPerkIsSeenAndHeard(t *testing.T) {
	mixer := audio.NewMixer()
	speaker, err := device.Load(mixer, assets.Files)
	if err != nil {
		t.Fatal(err)
	}
	v := newTestView(t, "expedition", 1, speaker)
	speaker.PlaySong("")
	out := make([]float32, 2*2*audio.SampleRate)
	for _, kind := range perk.All() {
		v.Clock += 5
		v.sound(game.Event{Kind: rules.PerkActed, Pos: rules.Field.Center(), Subject: kind.String()})
		mixer.Mix(out)
		if slices.Max(out) < 0.03 || !v.canvas.Atlas("perks").Has(kind.String()) {
			t.Errorf("%s has no icon, or its sound peaks at %.3f", kind, slices.Max(out))
		}
	}
}

func TestGameOverHidesTheField(t *testing.T) {
	v := newTestView(t, "classic", 1, &audio.Speaker{})
	brick, paddle := v.ToScreen(v.game.CellBox(31).Center()), v.ToScreen(v.game.Paddle.Box().Center())
	playing := settled(t, v)
	v.game.Outcome = game.Lost
	v.Observe()
	over := settled(t, v)
	for _, place := range []physics.Vec{brick, paddle} {
		_, before, _ := pixel(playing, place)
		if _, after, _ := pixel(over, place); before < 120 || after > 60 {
			t.Errorf("the green at %v went from %d to %d", place, before, after)
		}
	}
}

func TestHeartMultipliesTheBottomByGreen(t *testing.T) {
	v := newTestView(t, "gauntlet", 1, &audio.Speaker{})
	without := settled(t, v)
	v.game.Heart = true
	with, lastRed := settled(t, v), 0
	for _, y := range []float64{688, 650, 610} {
		r0, g0, b0 := pixel(without, physics.V(300, y))
		r, g, b := pixel(with, physics.V(300, y))
		if r >= r0 || b >= b0 || g > g0 || r0-r <= g0-g || r <= lastRed {
			t.Errorf("at y %v the colour went from %d %d %d to %d %d %d", y, r0, g0, b0, r, g, b)
		}
		lastRed = r
	}
}

func TestConfuseFlipsAndInvertsThePicture(t *testing.T) {
	v := newTestView(t, "gauntlet", 1, &audio.Speaker{})
	v.game.Balls = nil
	normal := settled(t, v)
	v.game.Timers = []rules.Timer{{Power: powerup.Confuse, Ticks: 100}}
	confused := settled(t, v)
	for _, place := range []physics.Vec{{X: 640, Y: 127}, {X: 300, Y: 290}, {X: 900, Y: 560}} {
		r0, g0, b0 := pixel(normal, place)
		r, g, b := pixel(confused, physics.V(1279, 719).Sub(place))
		if max(r0+r, g0+g, b0+b) > 262 || min(r0+r, g0+g, b0+b) < 248 {
			t.Errorf("%d %d %d at %v became %d %d %d", r0, g0, b0, place, r, g, b)
		}
	}
}

func TestChaosCirclesInOutlines(t *testing.T) {
	v := newTestView(t, "gauntlet", 1, &audio.Speaker{})
	v.game.Timers = []rules.Timer{{Power: powerup.Chaos, Ticks: 100}}
	picture, first := settled(t, v), v.worldCamera().Offset
	brick := v.boxToScreen(v.game.CellBox(60)).Move(first)
	_, inside, _ := pixel(picture, brick.Center().Add(physics.V(0, 4)))
	edge := 0
	for y := brick.Max.Y - 4; y < brick.Max.Y; y++ {
		_, g, _ := pixel(picture, physics.V(brick.Center().X, y))
		edge = max(edge, g)
	}
	v.Animate(200 * time.Millisecond)
	second := v.worldCamera().Offset
	if inside > 60 || edge < 120 || second.Sub(first).Len() < 10 || math.Abs(first.Len()-second.Len()) > 1 {
		t.Errorf("a brick is %d inside and %d at its edge; the picture moved from %v to %v", inside, edge, first,
			second)
	}
}

func TestBarsStackInTheirColoursAndShowTheTimeLeft(t *testing.T) {
	v := newTestView(t, "gauntlet", 1, &audio.Speaker{})
	v.game.Timers = []rules.Timer{
		{Power: powerup.Sticky, Ticks: 10 * rules.Hz},
		{Power: powerup.PassThrough, Ticks: 10 * rules.Hz},
	}
	picture := settled(t, v)
	pink, _, _ := pixel(picture, physics.V(80, 692))
	spent, _, _ := pixel(picture, physics.V(135, 692))
	red, _, cyan := pixel(picture, physics.V(135, 622))
	if pink < 180 || spent > 60 || red > 80 || cyan < 180 {
		t.Errorf("got %d, %d, %d and %d", pink, spent, red, cyan)
	}
}

func TestSolidBrickShakesTheScreen(t *testing.T) {
	v := newTestView(t, "gauntlet", 1, &audio.Speaker{})
	v.show(game.Event{Kind: rules.SolidHit, Dir: physics.V(0, -300)})
	v.Animate(30 * time.Millisecond)
	if v.Shake.Offset().Y < 4 {
		t.Errorf("the screen moved by %v", v.Shake.Offset())
	}
}

func TestBallIsDrawnBetweenTicks(t *testing.T) {
	v := newTestView(t, "classic", 1, &audio.Speaker{})
	v.game.Step(game.Input{Pointing: true, X: 500 * game.One})
	v.Observe()
	if got := v.ToField(v.ballPlace(v.now.balls[0], 0.25)).X; math.Abs(got-425) > 1e-9 {
		t.Errorf("a quarter of the way from 400 to 500 is %v", got)
	}
}

// botFrames returns a function that plays and draws a sixtieth of a second. Like any game, it has
// been running long enough to have drawn each sprite and digit once.
func botFrames(t testing.TB) func() {
	v := newTestView(t, "gauntlet", 5, &audio.Speaker{})
	playlist, start := v.game.LevelSet, v.game.Start
	player := bot.New(v.game, 0)
	frame := func() {
		v.Animate(time.Second / 60)
		for range 2 {
			v.game.Step(player.Input())
			v.Observe()
		}
		draw(t, v, 0.5)
	}
	for range 360 {
		frame()
	}
	return func() {
		if v.game.Tick >= 720 {
			*v.game = *playlist.Begin(start).(*rules.Game)
			player = bot.New(v.game, 0)
		}
		frame()
	}
}

func TestFramesDoNotAllocate(t *testing.T) {
	frame := botFrames(t)
	// Count warms up with one stretch, in which the game starts over, and counts the next.
	if allocations := alloctest.Count(func() {
		for range 170 {
			frame()
		}
	}); allocations > 0 {
		t.Errorf("%v allocations in 170 frames", allocations)
	}
}

func TestReducedMotionKeepsThePictureStill(t *testing.T) {
	for power, look := range map[powerup.Kind]render.Look{
		powerup.Confuse: render.Inverted, powerup.Chaos: render.Outlined,
	} {
		v := newTestView(t, "gauntlet", 1, &audio.Speaker{})
		v.gui.ReducedMotion, v.game.Timers = true, []rules.Timer{{Power: power, Ticks: 100}}
		first := settled(t, v)
		v.show(game.Event{Kind: rules.SolidHit, Dir: physics.V(0, -300)})
		v.Animate(30 * time.Millisecond)
		if v.worldCamera() != (render.Camera{Look: look}) || v.Shake.Offset().Len() > 0 {
			t.Errorf("%s: the camera is %+v, shaken by %v", power, v.worldCamera(), v.Shake.Offset())
		}
		if !bytes.Equal(first.Pix, settled(t, v).Pix) {
			t.Errorf("%s: the picture moves while the game does not", power)
		}
	}
}

func TestPictureChangesThreeTimesASecondAtMost(t *testing.T) {
	v, changes := newTestView(t, "gauntlet", 1, &audio.Speaker{}), 0
	for frame := range 600 {
		before := v.worldCamera()
		v.game.Timers = []rules.Timer{{Power: powerup.Confuse, Ticks: 100}}[:frame%2]
		v.Animate(time.Second / 60)
		if v.worldCamera() != before {
			changes++
		}
	}
	if changes == 0 || changes > 30 {
		t.Errorf("%d changes in ten seconds", changes)
	}
}

func TestGuideHasEveryPowerUp(t *testing.T) {
	for _, look := range powerLooks {
		if !slices.ContainsFunc(About.Guide, func(c app.Chapter) bool {
			return slices.ContainsFunc(c.Topics, func(topic app.Topic) bool { return topic.Name == look.label })
		}) {
			t.Errorf("%s is missing", look.label)
		}
	}
}

func describe(power powerup.Kind) string { return topicOf(power).Explanation() }

func TestGuideTakesEachDurationFromTheRules(t *testing.T) {
	for _, power := range powerup.All() {
		if timed := powerLooks[power].timedText != ""; timed != (power.Entry().Seconds > 0) {
			t.Errorf("%s lasts %d ticks, and the guide says %q", power, power.Entry().Seconds, describe(power))
		}
	}
	if got := describe(powerup.Gun) + " " + describe(powerup.Freeze); !strings.Contains(got, "For 5 seconds") ||
		!strings.Contains(got, "for 1 second.") {
		t.Errorf("got %q", got)
	}
}

func TestNoChapterOfTheGuideOverflowsItsPage(t *testing.T) {
	for _, chapter := range About.Guide {
		if len(chapter.Topics) > 8 {
			t.Errorf("%q has %d topics", chapter.Title, len(chapter.Topics))
		}
	}
}

func TestMapHasEveryLevelInItsWorld(t *testing.T) {
	levels := newTestView(t, "campaign", 1, &audio.Speaker{}).game.LevelSet.Levels
	for i, l := range levels {
		if len(levels) != About.Demo.Levels || worldNames[l.World] != About.Map.Worlds[i/levelsInAWorld].Name {
			t.Errorf("level %d of %d is in %q", i+1, len(levels), l.World)
		}
	}
}

func TestPromptsNameAKeyUnlessTwoPeoplePlay(t *testing.T) {
	for rival, want := range map[game.Skill]string{"": "Fire launches", game.Novice: "or a click launches"} {
		v := viewFrom(t, "versus", game.Start{Level: 1, Seats: 2, Party: game.Party{1: {Bot: rival}}}, &audio.Speaker{})
		if got := v.prompts().launch; !strings.Contains(got, want) {
			t.Errorf("against %q: %q", rival, got)
		}
	}
}
