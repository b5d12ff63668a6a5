package render

import (
	"cmp"
	"image"
	"io/fs"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"
)

// Offscreen is a canvas in memory, drawn by the software renderer. It needs no display.
type Offscreen struct {
	*Canvas
	surface *sdl.Surface
}

// NewOffscreen makes a canvas of that many pixels, which finds its atlases in files.
func NewOffscreen(size image.Point, files fs.FS) (*Offscreen, error) {
	surface, err := sdl.CreateRGBSurfaceWithFormat(0, int32(size.X), int32(size.Y), 32, sdl.PIXELFORMAT_RGB888)
	if err != nil {
		return nil, err
	}
	renderer, err := sdl.CreateSoftwareRenderer(surface)
	if err != nil {
		surface.Free()
		return nil, err
	}
	canvas, err := newCanvas(renderer, func() (*sdl.Surface, error) { return surface, nil }, files)
	return &Offscreen{canvas, surface}, err
}

// Close frees the canvas.
func (o *Offscreen) Close() {
	o.close()
	o.surface.Free()
}

// Shoot draws a frame, and returns its picture.
func (o *Offscreen) Shoot(draw func()) (*image.RGBA, error) {
	o.Begin()
	draw()
	err := o.End()
	picture, shotErr := o.Screenshot()
	return picture, cmp.Or(err, shotErr)
}

// Screenshot returns what has been drawn. Call it after End, and before a window shows the frame.
func (c *Canvas) Screenshot() (*image.RGBA, error) {
	picture := image.NewRGBA(image.Rectangle{Max: c.viewport.pixels})
	err := c.renderer.ReadPixels(nil, uint32(sdl.PIXELFORMAT_RGBA32), unsafe.Pointer(&picture.Pix[0]), picture.Stride)
	for i := 3; i < len(picture.Pix); i += 4 {
		picture.Pix[i] = 255
	}
	return picture, err
}
