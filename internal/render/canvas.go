// Package render draws sprites and text through an SDL renderer.
//
// Callers work on a logical screen of 1280×720. Each sprite and glyph is prepared once at the size
// that it has in real pixels, and kept in a shared texture (cache.go). Drawing it then only adds a
// quad to a batch (batch.go). That keeps draw calls few on a GPU, and spares SDL's software
// renderer the scaling that it does badly. A sprite that is turned or scaled goes by turn.go.
package render

import (
	"cmp"
	"image"
	"io/fs"
	"math"

	"github.com/veandco/go-sdl2/sdl"
	"github.com/veandco/go-sdl2/ttf"
	"golang.org/x/image/font/sfnt"

	"breakout/internal/physics"
)

// The size of the logical screen.
const (
	Width  = 1280
	Height = 720
)

// Screen is the whole logical screen.
var Screen = physics.Box{Max: physics.V(Width, Height)}

// Canvas is what a frame is drawn on. Its drawing methods return no errors: it keeps the first
// one, and End returns it.
type Canvas struct {
	// Camera applies to all that is drawn until it is changed. Begin resets it.
	Camera Camera

	renderer    *sdl.Renderer
	software    bool
	viewport    viewport
	files       fs.FS
	atlases     map[string]*Atlas
	cache       cache
	fonts       map[fontKey]*ttf.Font
	fontScratch sfnt.Buffer
	batch       batch
	tile        tile
	err         error
}

// Camera moves and restyles the picture.
type Camera struct {
	// Offset shifts the picture, in logical pixels.
	Offset physics.Vec
	// Flipped turns it upside down about the screen's centre.
	Flipped bool
	Look    Look
}

// Look is a way to restyle the whole picture.
type Look int

// The looks.
const (
	Normal Look = iota
	Inverted
	Outlined
)

func newCanvas(renderer *sdl.Renderer, files fs.FS) (*Canvas, error) {
	info, err := renderer.GetInfo()
	if err = cmp.Or(err, ttf.Init()); err != nil {
		return nil, err
	}
	c := &Canvas{
		renderer: renderer, software: info.Flags&sdl.RENDERER_SOFTWARE != 0, files: files,
		atlases: map[string]*Atlas{}, fonts: map[fontKey]*ttf.Font{},
	}
	c.cache.renderer, c.batch.renderer = renderer, renderer
	c.measure()
	return c, c.err
}

// measure fits the logical screen to the renderer's size in pixels.
func (c *Canvas) measure() {
	width, height, err := c.renderer.GetOutputSize()
	c.note(err)
	before := c.viewport.scale
	c.viewport = fitViewport(image.Pt(int(width), int(height)))
	if c.viewport.scale != before {
		c.forget()
	}
}

// forget drops all that was prepared for this size and device. It is made again when next drawn.
func (c *Canvas) forget() {
	c.cache.reset(c.viewport.scale)
	for _, font := range c.fonts {
		font.Close()
	}
	clear(c.fonts)
}

func (c *Canvas) close() {
	c.forget()
	ttf.Quit()
	_ = c.renderer.Destroy()
}

func (c *Canvas) note(err error) {
	if c.err == nil {
		c.err = err
	}
}

// Begin starts a frame. The caller must cover the whole logical screen: clearing it first would
// cost the software renderer a pass over every pixel.
func (c *Canvas) Begin() {
	c.Camera, c.batch.calls = Camera{}, 0
	if c.cache.crowded() {
		c.forget()
	}
	if c.viewport.letterboxed() {
		c.note(cmp.Or(c.renderer.SetDrawColor(0, 0, 0, 255), c.renderer.Clear()))
	}
	c.look(c.viewport)
}

// End finishes a frame, and returns the first error that drawing has met.
func (c *Canvas) End() error {
	c.note(c.batch.flush())
	return c.err
}

// DrawCalls returns how many batches went to SDL since Begin.
func (c *Canvas) DrawCalls() int { return c.batch.calls }

// toPixels maps a logical point through the camera to real pixels. The camera's offset moves by
// whole pixels, so that a shaking picture does not shimmer.
func (c *Canvas) toPixels(p physics.Vec) physics.Vec {
	if c.Camera.Flipped {
		p = Screen.Max.Sub(p)
	}
	shift := c.Camera.Offset.Scale(c.viewport.scale)
	return c.viewport.toPixels(p).Add(physics.V(math.Round(shift.X), math.Round(shift.Y)))
}

// pixelRect maps a logical box to whole pixels. Boxes that share an edge still do afterwards.
func (c *Canvas) pixelRect(box physics.Box) image.Rectangle {
	return image.Rectangle{Min: round(c.toPixels(box.Min)), Max: round(c.toPixels(box.Max))}.Canon()
}

// pixelSize returns how many whole pixels a logical size covers.
func (c *Canvas) pixelSize(size physics.Vec) image.Point { return round(size.Scale(c.viewport.scale)) }

func round(v physics.Vec) image.Point {
	return image.Pt(int(math.Floor(v.X+0.5)), int(math.Floor(v.Y+0.5)))
}

func vec(p image.Point) physics.Vec { return physics.V(float64(p.X), float64(p.Y)) }
