package main

import (
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"breakout/assets"
	"breakout/internal/audio"
	"breakout/internal/audio/audiotest"
	"breakout/internal/audio/device"
	"breakout/internal/game"
	"breakout/internal/replay"
)

func orange(r, g, b int) bool { return r > 200 && g > 70 && g < 190 && b < 90 }
func red(r, g, b int) bool    { return r > 170 && g < 110 && b < 120 }
func cream(r, g, b int) bool  { return r > 240 && g > 200 && b > 150 && b < 235 }
func icy(r, g, b int) bool    { return b > 220 && g > 110 && r < 170 }

// paddleAt looks for the paddle's two orange ends on either side of x.
func paddleAt(x int) func(picture) bool {
	return func(p picture) bool {
		return p.count(640, x-67, x-52, orange) > 2 && p.count(640, x+52, x+67, orange) > 2
	}
}

func gameOver(p picture) bool { return p.count(332, 400, 880, red) > 150 }

// paused looks for the title, which stands higher over a menu that has Retry level.
func paused(p picture) bool {
	titleAt := func(y int) bool { return p.count(y, 490, 790, cream) > 100 }
	return titleAt(207) || titleAt(174)
}

func (d *desktop) recording(name string) *replay.Recording {
	d.t.Helper()
	succeed(d.t, "", "replay", "--verify", d.path(name))
	data, _ := os.ReadFile(d.path(name))
	recording, _ := replay.Decode(data)
	return recording
}

// lessMusic checks that the output opens with a song, and returns what is left without that.
func lessMusic(t *testing.T, output []float32, song string) []float32 {
	mixer, music := audio.NewMixer(), make([]float32, len(output))
	speaker, err := device.Load(mixer, assets.Files)
	if err != nil {
		t.Fatal(err)
	}
	speaker.PlaySong(song)
	mixer.Mix(music)
	audible := func(sample float32) bool { return sample > 0.001 }
	rest := slices.Clone(output[slices.IndexFunc(output, audible)-slices.IndexFunc(music, audible):])
	for i := range rest {
		rest[i] -= music[i]
	}
	if slices.ContainsFunc(rest[:audio.SampleRate/5], audible) {
		t.Errorf("the output does not open with the song %s", song)
	}
	return rest
}

// likeness returns how closely the best-fitting stretch of the output follows the start of a
// sound effect, from 0 to 1.
func likeness(t *testing.T, output []float32, name string) float64 {
	samples := audiotest.Samples(t, "../../assets/sounds/"+name+".flac")
	effect, best := make([]float64, 1000), 0.0
	for i := range effect {
		effect[i] = float64(samples[2*i])
	}
	// The mixer starts a sound only on a multiple of 64 frames.
	for start := 0; start+4*len(effect) < len(output); start += 2 * 64 {
		var both, heard, wanted float64
		for i, want := range effect {
			got := float64(output[start+4*i] + output[start+4*i+1])
			both += got * want
			heard += got * got
			wanted += want * want
		}
		best = max(best, both/math.Sqrt(heard*wanted+1e-9))
	}
	return best
}

func TestPlayByKeysInARealWindowWithSound(t *testing.T) {
	d := newDesktop(t)
	// From the left wall, this seed sends the ball to a single brick.
	d.start("play", "bricks", "--mode", "classic", "--seed", "2", "--record", "keys.replay")
	d.waitFor("the paddle", paddleAt(640))
	d.xdotool("keydown Left")
	d.waitFor("the paddle at the left wall", paddleAt(259))
	d.xdotool("keyup Left key space sleep 0.1 keydown d")
	d.waitFor("game over", gameOver)
	d.xdotool("keyup d")
	d.waitFor("a new game after one key", func(p picture) bool {
		if gameOver(p) {
			d.xdotool("key Return")
		}
		return paddleAt(640)(p)
	})
	d.terminate()

	runs := d.recording("keys.replay").Runs
	if len(runs) != 2 || runs[0].Result.Outcome != game.Lost || runs[0].Result.Score == 0 ||
		runs[1].Result.Outcome != game.Unfinished {
		t.Errorf("%d runs, the first being %+v", len(runs), runs[0].Result)
	}
	sound := d.sound()
	if peak := max(slices.Max(sound), -slices.Min(sound)); peak < 0.1 || peak > audio.Ceiling {
		t.Errorf("the sound peaks at %v", peak)
	}
	effects := lessMusic(t, sound, "classic")
	if brick, other := likeness(t, effects, "brick"), likeness(t, effects, "power-chaos"); brick < 0.95 || other > 0.7 {
		t.Errorf("the output is %.2f like a brick breaking, and %.2f like a sound that was not played", brick, other)
	}
}

func TestPlayByMouseOnOpenGLWithNoSoundCard(t *testing.T) {
	d := newDesktop(t)
	d.env = append(d.env, "SDL_RENDER_DRIVER=opengl", "SDL_AUDIODRIVER=alsa", "AUDIODEV=absent")
	d.start()
	d.press("the main menu", mainMenuShown, "mousemove 640 350 click 1")
	d.press("the profiles", focusAt(440, 299), "mousemove 640 300 click 1")
	d.press("the games", cardShown, "mousemove 340 300 click 1")
	d.press("the play menu", focusAt(860, 211), "mousemove 900 212 click 1")
	d.waitFor("the paddle under the pointer", paddleAt(900))
	d.xdotool("mousemove 460 400")
	d.waitFor("the paddle following it", paddleAt(460))
	d.xdotool("click 3")
	d.press("the pause", paused, "mousemove 640 604 click 1")
	d.press("Resume game", func(p picture) bool { return !paused(p) }, "click 3")
	d.press("the games", cardShown, "click 3")
	d.press("the main menu", mainMenuShown, "mousemove 640 424 click 1")
	d.exits()
	got := d.stderr.String()
	if !strings.HasPrefix(got, "breakout: playing without sound") || strings.Count(got, "\n") != 1 {
		t.Errorf("stderr has %q", got)
	}
}

func TestPointerStaysInTheWindowUntilFocusIsLost(t *testing.T) {
	d := newDesktop(t)
	d.start("play", "bricks", "--mode", "classic", "--window", "640x360", "--mute")
	d.waitFor("the field", func(p picture) bool { return p.count(288, 420, 860, icy) > 200 })
	window := strings.TrimSpace(d.xdotool("search --name ^Breakout$"))
	d.xdotool("windowfocus --sync " + window)
	pointerEscapes := func() bool {
		return strings.HasPrefix(d.xdotool("mousemove 640 360 mousemove_relative -- -2000 0 getmouselocation"), "x:0 ")
	}
	d.waitFor("the pointer held", func(picture) bool { return !pointerEscapes() })
	d.xdotool("windowfocus " + strings.TrimSpace(d.xdotool("search --maxdepth 0 --name .*")))
	d.waitFor("the pause", func(p picture) bool {
		return p.count(283, 565, 715, cream) > 50 && p.count(288, 420, 560, icy) == 0
	})
	d.waitFor("the pointer free", func(picture) bool { return pointerEscapes() })
	d.terminate()
}

func TestBackdropFillsTheWindow(t *testing.T) {
	d := newDesktop(t)
	d.start("play", "bricks", "--mute")
	lit := func(r, g, b int) bool { return r+g+b > 0 }
	d.waitFor("the paddle", paddleAt(640))
	d.waitFor("a backdrop with no black in it", func(p picture) bool {
		for y := 0; y < 720; y += 8 {
			if p.count(y, 0, 1280, lit) < 1270 {
				return false
			}
		}
		return true
	})
	d.terminate()
}

func TestPaddleStaysThroughAClickOnResumeAndThenFollowsTheMouse(t *testing.T) {
	d := newDesktop(t)
	d.start("play", "bricks", "--mode", "classic", "--mute")
	d.press("the paddle", paddleAt(640), "mousemove 300 500")
	d.press("the paddle under the pointer", paddleAt(300), "click 3")
	d.press("the pause", paused, "mousemove 700 307 click 1")
	d.waitFor("the cursor back at the paddle", func(picture) bool {
		return strings.HasPrefix(d.xdotool("getmouselocation"), "x:300 ")
	})
	d.press("the paddle where it was left", paddleAt(300), "mousemove 900 400")
	d.waitFor("the paddle following the first motion", paddleAt(900))
	d.terminate()
}
