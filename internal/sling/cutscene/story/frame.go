package story

import (
	"math"
	"slices"

	"breakout/internal/physics"
)

// Frame is one moment of a scene.
type Frame struct {
	Setting, Music string
	// Caption is what is being said. CaptionFade and Dark run from 0 to 1.
	Caption           string
	CaptionFade, Dark float64
	// Center is the point in the middle of the picture.
	Center physics.Vec
	Zoom   float64
	// Actors are in order from back to front.
	Actors []Actor
}

// Actor is a character or a prop.
type Actor struct {
	Sprite string
	// Feet is the middle of the sprite's bottom edge, about which it is stretched and leant.
	Feet, Stretch physics.Vec
	Lean, Fade    float64

	name    string
	sprites []string
	journey journey
	left    bool
	idle    int
	// These are the times at which it popped up, took its pose and was hidden.
	popped, posed, hidden float64
}

// journey is a change of place and scale over some time.
type journey struct {
	from, to           physics.Vec
	fromScale, toScale float64
	start, seconds     float64
	gait               int
}

// The gaits and the ways to idle, in the order of their words.
const (
	glide, steady, walk, hop, leap                = 0, 1, 2, 3, 4
	still, breathe, bounce, dance, tremble, float = 0, 1, 2, 3, 4, 5
)

func progress(now, start, seconds float64) float64 {
	if now >= start+seconds {
		return 1
	}
	return max((now-start)/seconds, 0)
}

func (j journey) at(now float64) (place physics.Vec, scale float64) {
	done := progress(now, j.start, j.seconds)
	if j.gait == glide {
		done = done * done * (3 - 2*done)
	}
	return j.from.Lerp(j.to, done), j.fromScale + (j.toScale-j.fromScale)*done
}

// turn sets off from wherever the journey has got to.
func (j *journey) turn(c *Cue) {
	j.from, j.fromScale = j.at(c.At)
	j.to = c.Pos
	j.start = c.At
	j.seconds = c.Seconds
	j.gait = c.Choice
	if c.Scale > 0 {
		j.toScale = c.Scale
	}
}

// At fills in a frame with a moment of the scene. It keeps nothing from one call to the next, so any
// moment can be had at any time.
func (script *Script) At(now float64, f *Frame) {
	const captionFade = 0.3
	*f = Frame{Actors: f.Actors[:0]}
	home := journey{to: physics.V(640, 360), toScale: 1}
	camera := home
	for i := 0; i < len(script.Cues) && script.Cues[i].At <= now; i++ {
		switch c := &script.Cues[i]; c.Verb {
		case Setting:
			f.Setting = c.Name
			f.Actors = f.Actors[:0]
			camera = home
		case Music:
			f.Music = c.Name
		case Say:
			f.Caption = c.Text
			f.CaptionFade = max(1-progress(now, c.At, captionFade),
				progress(now, c.At+c.Seconds-captionFade, captionFade))
		case Fade:
			f.Dark = math.Abs(float64(1-c.Choice) - progress(now, c.At, c.Seconds))
		case Camera:
			// With the width of the view changing evenly, each edge of it moves evenly too.
			wide := *c
			wide.Scale = 1 / c.Scale
			camera.turn(&wide)
		case Sound, End:
		default:
			f.direct(c)
		}
	}
	center, width := camera.at(now)
	f.Center = center
	f.Zoom = 1 / width
	for i := range f.Actors {
		f.Actors[i].act(now, float64(i))
	}
}

// direct gives an actor a cue.
func (f *Frame) direct(c *Cue) {
	at := slices.IndexFunc(f.Actors, func(a Actor) bool { return a.name == c.Name })
	if c.Verb == Show {
		actor := Actor{
			name:    c.Name,
			sprites: c.Sprites,
			journey: journey{to: c.Pos, toScale: c.Scale},
			popped:  -longest,
			posed:   -longest,
			hidden:  longest,
		}
		if c.Choice == 1 {
			actor.popped = c.At
		}
		if at >= 0 {
			f.Actors = slices.Delete(f.Actors, at, at+1)
		}
		f.Actors = append(f.Actors, actor)
	}
	if at < 0 {
		return
	}
	switch a := &f.Actors[at]; c.Verb {
	case Hide:
		a.hidden = c.At
	case Pose:
		a.sprites = c.Sprites
		a.posed = c.At
	case Face:
		a.left = c.Choice == 1
	case Move:
		a.journey.turn(c)
	case Idle:
		a.idle = c.Choice
	default:
	}
}

// act works out how the actor looks. The offset keeps several from moving in step.
func (a *Actor) act(now, offset float64) {
	const posesASecond = 4
	var scale float64
	a.Feet, scale = a.journey.at(now)
	a.Sprite = a.sprites[int(now*posesASecond)%len(a.sprites)]
	a.Fade = progress(now, a.hidden, 0.25)
	rise, squash := a.stir(now, offset)
	// A new pose lands with a little bounce.
	squash += 0.08 * math.Sin(math.Pi*progress(now, a.posed, 0.2))
	a.Feet.Y -= rise * scale
	grown := progress(now, a.popped, 0.3)
	scale *= max(grown+0.6*math.Sin(math.Pi*grown), 0.01)
	a.Stretch = physics.V(1+squash, 1-squash).Scale(scale)
	if a.left {
		a.Stretch.X = -a.Stretch.X
		a.Lean = -a.Lean
	}
}

// stir leans the actor as its gait or its way to idle asks, and returns how far it is off the
// ground and how much it is squashed.
func (a *Actor) stir(now, offset float64) (rise, squash float64) {
	j := a.journey
	done := progress(now, j.start, j.seconds)
	if done < 1 && j.gait >= walk {
		// A whole number of steps brings it down just as it arrives.
		needs := [...]float64{walk: 4, hop: 2.2, leap: 0}[j.gait]
		height := [...]float64{walk: 9, hop: 42, leap: 170}[j.gait]
		wave := math.Sin(math.Pi * done * max(math.Round(j.seconds*needs), 1))
		a.Lean = 0.07 * wave
		return height * math.Abs(wave), 0.06 - 0.1*math.Abs(wave)
	}
	wave := func(rate float64) float64 { return math.Sin(rate*now + 1.7*offset) }
	switch a.idle {
	case breathe:
		squash = 0.015 * wave(2.6)
	case bounce:
		rise = 26 * math.Abs(wave(6))
		squash = 0.05 - 0.09*math.Abs(wave(6))
	case dance:
		rise = 12 * math.Abs(wave(6.5))
		a.Lean = 0.16 * wave(6.5)
	case tremble:
		a.Lean = 0.035 * wave(34)
	case float:
		// Those who share a boat must rise and fall together.
		rise = 7 * math.Sin(1.8*now)
	case still:
	}
	return rise, squash
}
