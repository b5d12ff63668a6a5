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
	pixels int16
	bold   bool
	layer  layer
}

// A glyphKey has eight bytes in all, which is the kind of key that a map finds soonest.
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

// drawnLetter is the picture of a letter, with the place of the pen in it.
type drawnLetter struct {
	picture *image.NRGBA
	pen     image.Point
	advance int
}

func (c *Canvas) bakeGlyph(key glyphKey) (glyph, error) {
	font, err := c.openFont(fontKey{bold: key.font.bold, pixels: key.font.pixels})
	if err != nil || !unicode.IsGraphic(key.letter) {
		return glyph{}, err
	}
	var letter drawnLetter
	if isDigit(key.letter) {
		letter, err = c.drawNumeral(font, key)
	} else {
		letter, err = drawLetter(font, key.letter)
	}
	if err != nil || letter.picture == nil {
		return glyph{}, err
	}
	return c.storeGlyph(letter.asLayer(key.font))
}

// drawLetter has SDL_ttf draw a letter. One with no width has no picture.
func drawLetter(font *ttf.Font, letter rune) (drawnLetter, error) {
	width, _, err := font.SizeUTF8(string(letter))
	if err != nil || width == 0 {
		return drawnLetter{}, err
	}
	picture, err := asPicture(font.RenderUTF8Blended(string(letter), opaqueWhite))
	if err != nil {
		return drawnLetter{}, err
	}
	defer picture.free()
	drawn := drawnLetter{atlas.Crop(picture.NRGBA, picture.Rect), image.Pt(0, font.Height()/2), width}
	// SDL_ttf has measures only for letters that fit in 16 bits.
	metrics, metricsErr := font.GlyphMetrics(letter)
	if metricsErr == nil && letter <= math.MaxUint16 {
		drawn.advance = metrics.Advance
		drawn.pen.X -= min(metrics.MinX, 0)
	}
	return drawn, nil
}

// storeGlyph keeps the visible part of a letter.
func (c *Canvas) storeGlyph(letter drawnLetter) (g glyph, err error) {
	ink := atlas.Trim(letter.picture)
	g.offset = ink.Min.Sub(letter.pen)
	g.advance = letter.advance
	if !ink.Empty() {
		g.patch, err = c.cache.store(atlas.Crop(letter.picture, ink))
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
	font, err := ttf.OpenFontRW(source, 1, int(key.pixels))
	if err != nil {
		return nil, err
	}
	font.SetHinting(ttf.HINTING_LIGHT)
	c.fonts[key] = font
	return font, nil
}
