// Package render draws sprites and text through an SDL renderer.
//
// Callers work on a logical screen of 1280×720. Each sprite and glyph is prepared once at the size
// that it has in real pixels, and kept in a shared texture (cache.go). Drawing it then only adds a
// draw command to a list (command.go). At the end of a frame, the list shows which parts of the picture have
// changed (damage.go), and only those are painted (paint.go), in a few draw calls (batch.go).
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
	// Proofreader is nil, except in tests. Those may set TextOnly, which leaves the sprites out and is quick.
	TextOnly    bool
	Proofreader Proofreader

	renderer *sdl.Renderer
	driver   string
	software bool
	// surface returns what the software renderer draws on, and hasPicture says if we can too.
	surface     func() (*sdl.Surface, error)
	hasPicture  bool
	viewport    viewport
	files       fs.FS
	atlases     map[string]*Atlas
	cache       cache
	fonts       map[fontKey]*ttf.Font
	fontScratch sfnt.Buffer
	batch       batch
	commands    []drawCommand
	damage      damage
	painter     painter
	// panes has this frame's panels and buttons, and words is the buffer in which a message is put together.
	panes []image.Rectangle
	words []byte
	// frames counts those that have been drawn.
	frames int
	err    error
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

func newCanvas(renderer *sdl.Renderer, surface func() (*sdl.Surface, error), files fs.FS) (*Canvas, error) {
	info, err := renderer.GetInfo()
	err = cmp.Or(err, ttf.Init())
	if err != nil {
		return nil, err
	}
	c := &Canvas{
		renderer: renderer,
		surface:  surface,
		driver:   info.Name,
		software: info.Flags&sdl.RENDERER_SOFTWARE != 0,
		files:    files,
		atlases:  map[string]*Atlas{}, fonts: map[fontKey]*ttf.Font{},
	}
	c.cache.renderer = renderer
	c.batch.renderer = renderer
	c.cache.pageAccess = sdl.TEXTUREACCESS_STATIC
	if c.software {
		// SDL 3, under sdl2-compat, run-length encodes a whole static texture again after each change of tint.
		c.cache.pageAccess = sdl.TEXTUREACCESS_STREAMING
	}
	c.measure()
	return c, c.err
}

// measure fits the logical screen to the renderer's size in pixels.
func (c *Canvas) measure() {
	width, height, err := c.renderer.GetOutputSize()
	c.note(err)
	viewport := fitViewport(image.Pt(int(width), int(height)))
	hasPicture := c.findPicture().pixels != nil
	if viewport != c.viewport || hasPicture != c.hasPicture {
		c.viewport = viewport
		c.hasPicture = hasPicture
		c.forget()
	}
}

// forget drops all that was prepared for this size and device. It is made again when next drawn.
func (c *Canvas) forget() {
	c.cache.reset(c.viewport.scale, c.direct())
	c.damage.reset(c.viewport.pixels)
	c.commands = c.commands[:0]
	c.painter.kept = false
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
	c.frames++
	if c.cache.crowded(c.software, c.batch.calls) {
		c.forget()
	}
	c.Camera = Camera{}
	c.commands = c.commands[:0]
	c.panes = c.panes[:0]
	c.dropIdlePixels()
	c.dropExcessPixels()
	if whole := (image.Rectangle{Max: c.viewport.pixels}); c.viewport.clip != whole {
		picture := c.viewport.clip
		bar := drawCommand{paint: paint{color: sdl.Color{A: 255}, blend: replace}}
		for _, bar.bounds = range [...]image.Rectangle{
			{Max: image.Pt(whole.Max.X, picture.Min.Y)}, {Max: image.Pt(picture.Min.X, whole.Max.Y)},
			{Min: image.Pt(0, picture.Max.Y), Max: whole.Max}, {Min: image.Pt(picture.Max.X, 0), Max: whole.Max},
		} {
			if !bar.bounds.Empty() {
				c.commands = append(c.commands, bar)
			}
		}
	}
}

// End paints the frame, and returns the first error that drawing has met.
func (c *Canvas) End() error {
	c.batch.calls = 0
	c.paintFrame()
	return c.err
}

// Driver returns SDL's name for what it draws with.
func (c *Canvas) Driver() string { return c.driver }

// CachedPixels returns the size of all the sprites and glyphs that it has prepared.
func (c *Canvas) CachedPixels() int { return c.cache.pixels }

// DrawCalls returns how many batches went to SDL in the last frame.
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
