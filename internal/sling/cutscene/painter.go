// Package cutscene plays story scenes from their scripts, and draws the landscapes that they share
// with Sling.
package cutscene

import (
	"math"
	"strings"

	"breakout/internal/lang"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/sling/cutscene/story"
	"breakout/internal/ui"
)

// groundY is where the ground is in a script.
const groundY = 630

// Painter draws any moment of a script.
type Painter struct {
	gui        *ui.Context
	script     *story.Script
	frame      story.Frame
	landscapes map[string]Landscape
	// sprites has each sprite that the script names, and blinks its twin with shut eyes, if it has one.
	sprites, blinks map[string]*render.Sprite
}

// NewPainter looks up all that a script needs. What is missing makes the next frame fail.
func NewPainter(gui *ui.Context, script *story.Script) *Painter {
	s := &Painter{
		gui:        gui,
		script:     script,
		landscapes: map[string]Landscape{},
		sprites:    map[string]*render.Sprite{},
		blinks:     map[string]*render.Sprite{},
	}
	for _, cue := range script.Cues {
		if cue.Verb == story.Setting {
			s.landscapes[cue.Name] = NewLandscape(gui.Canvas, cue.Name)
		}
		for _, word := range cue.Sprites {
			art, name := gui.Canvas.Find(word, "story")
			s.sprites[word] = art.Sprite(name)
			who, standing := strings.CutSuffix(name, "-stand")
			if standing && art.Has(who+"-blink") {
				s.blinks[word] = art.Sprite(who + "-blink")
			}
		}
	}
	return s
}

// Draw covers the screen with the scene at a time.
func (s *Painter) Draw(seconds float64) {
	f := &s.frame
	canvas := s.gui.Canvas
	s.script.At(seconds, f)
	// The camera stays high enough for the ground to reach the bottom of the screen.
	f.Center.Y = min(f.Center.Y, groundY+groundDepth-(render.Height/2+8)/f.Zoom)
	lens := render.Lens{Zoom: f.Zoom, Shift: render.Screen.Center().Sub(f.Center.Scale(f.Zoom))}
	if land, ok := s.landscapes[f.Setting]; ok {
		ground := lens.Apply(physics.V(0, groundY))
		land.DrawDistance(canvas, ground.Y, f.Center.X)
		land.DrawGround(canvas, ground, f.Zoom)
	} else {
		s.gui.Veil(1)
	}
	for i := range f.Actors {
		s.drawActor(&f.Actors[i], lens, seconds+1.3*float64(i))
	}
	s.gui.Veil(f.Dark)
	caption := lang.Content(f.Caption)
	if caption != "" {
		font := render.Font{Size: 28, Bold: true, Fade: f.CaptionFade, MaxWidth: 1160}
		center := physics.V(render.Width/2, 58)
		s.gui.Panel(physics.BoxAt(center, physics.V(canvas.TextWidth(caption, font)+64, 64)), f.CaptionFade)
		canvas.Text(caption, center, font)
	}
}

func (s *Painter) drawActor(a *story.Actor, lens render.Lens, clock float64) {
	const blinkEvery, blinkSeconds = 3.4, 0.13
	sprite := s.sprites[a.Sprite]
	if blink := s.blinks[a.Sprite]; blink != nil && math.Mod(clock, blinkEvery) < blinkSeconds {
		sprite = blink
	}
	sin, cos := math.Sincos(a.Lean)
	center := a.Feet.Add(physics.V(sin, -cos).Scale(a.Stretch.Y * sprite.Size().Y / 2))
	s.gui.Canvas.Zoomed(sprite, lens.Apply(center), lens.Zoom,
		render.Style{Angle: a.Lean, Scale: a.Stretch, Fade: a.Fade})
}
