package render

import (
	"image"
	"math"
	"unicode"

	"github.com/veandco/go-sdl2/sdl"
	"github.com/veandco/go-sdl2/ttf"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomedium"

	"breakout/internal/render/atlas"
)

type fontKey struct {
	bold   bool
	pixels int
}

type glyphKey struct {
	font   fontKey
	letter rune
}

// glyph is one letter, ready to draw. Its figures are in real pixels.
type glyph struct {
	patch patch
	// offset leads from the pen, which is halfway up the line, to the patch's top left corner.
	offset  image.Point
	advance int
}

// glyphOf returns a letter from the cache, drawing it into there if this is its first use.
func (c *Canvas) glyphOf(font fontKey, letter rune) glyph {
	key := glyphKey{font, letter}
	g, ok := c.cache.glyphs[key]
	if !ok {
		var err error
		g, err = c.bakeGlyph(key)
		c.note(err)
		c.cache.glyphs[key] = g
	}
	return g
}

func (c *Canvas) bakeGlyph(key glyphKey) (glyph, error) {
	font, err := c.openFont(key.font)
	if err != nil || !unicode.IsGraphic(key.letter) {
		return glyph{}, err
	}
	letter := string(key.letter)
	width, _, err := font.SizeUTF8(letter)
	if err != nil || width == 0 {
		return glyph{}, err
	}
	picture, err := takePixels(font.RenderUTF8Blended(letter, sdl.Color{R: 255, G: 255, B: 255, A: 255}))
	if err != nil {
		return glyph{}, err
	}
	g, err := c.storeGlyph(picture, image.Pt(0, font.Height()/2))
	// SDL_ttf has measures only for letters that fit in 16 bits.
	metrics, metricsErr := font.GlyphMetrics(key.letter)
	if metricsErr == nil && key.letter <= math.MaxUint16 {
		g.advance = metrics.Advance
		g.offset.X += min(metrics.MinX, 0)
	}
	return g, err
}

// storeGlyph keeps the visible part of a picture, in which the pen stands at the given point.
func (c *Canvas) storeGlyph(picture *image.NRGBA, pen image.Point) (g glyph, err error) {
	ink := atlas.Trim(picture)
	g.offset = ink.Min.Sub(pen)
	g.advance = picture.Rect.Dx()
	if !ink.Empty() {
		g.patch, err = c.cache.store(atlas.Resize(picture, ink, image.Point{}, ink.Size(), image.Point{}))
	}
	return g, err
}

func (c *Canvas) openFont(key fontKey) (*ttf.Font, error) {
	if font := c.fonts[key]; font != nil {
		return font, nil
	}
	// SDL_ttf goes on reading these bytes. They are part of the program, so Go never frees them.
	file := gomedium.TTF
	if key.bold {
		file = gobold.TTF
	}
	source, err := sdl.RWFromMem(file)
	if err != nil {
		return nil, err
	}
	font, err := ttf.OpenFontRW(source, 1, key.pixels)
	if err != nil {
		return nil, err
	}
	font.SetHinting(ttf.HINTING_LIGHT)
	c.fonts[key] = font
	return font, nil
}
