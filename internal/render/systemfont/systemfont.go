// Package systemfont draws text that our own fonts cannot, with the fonts of the player's system.
//
// It works on a whole line at once: in Arabic or Devanagari a letter's shape and place depend on
// its neighbours, so the glyph cache, which goes letter by letter, would get them wrong.
package systemfont

import (
	"bytes"
	"cmp"
	"image"
	"io"
	"log"
	"math"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

// fonts finds a font for each letter: ours if that has it, or else the system's.
var fonts = sync.OnceValue(func() *fontscan.FontMap {
	fonts := fontscan.NewFontMap(log.New(io.Discard, "", 0))
	cache, err := os.UserCacheDir()
	if err != nil {
		cache = os.TempDir()
	}
	// Without the system's fonts, missing letters come out as boxes, and nothing worse.
	_ = fonts.UseSystemFonts(filepath.Join(cache, "breakout"))
	_ = fonts.AddFont(bytes.NewReader(gomedium.TTF), "go", "breakout")
	fonts.SetQuery(fontscan.Query{Families: []string{"breakout", fontscan.SansSerif}})
	return fonts
})

// Draw returns a line of white text, in a font of the given size in pixels. The picture is twice
// that high, with the middle of the letters halfway down.
func Draw(text string, size int) *image.NRGBA {
	runs := shape([]rune(text), size)
	width := fixed.I(1)
	for _, run := range runs {
		width += run.Advance
	}
	picture := image.NewNRGBA(image.Rect(0, 0, width.Ceil(), 2*size))
	ink := vector.NewRasterizer(picture.Rect.Dx(), picture.Rect.Dy())
	x := float32(0)
	baseline := 1.37 * float32(size)
	for _, run := range runs {
		scale := float32(size) / float32(run.Face.Upem())
		for _, g := range run.Glyphs {
			outline, _ := run.Face.GlyphDataOutline(g.GlyphID)
			trace(ink, outline, x+pixels(g.XOffset), baseline-pixels(g.YOffset), scale)
			x += pixels(g.Advance)
		}
	}
	ink.Draw(picture, picture.Rect, image.White, image.Point{})
	return picture
}

func pixels(length fixed.Int26_6) float32 { return float32(length) / 64 }

// shape turns letters into placed glyphs, in runs of one font and direction, from left to right.
func shape(letters []rune, size int) []shaping.Output {
	var (
		splitter shaping.Segmenter
		shaper   shaping.HarfbuzzShaper
		wrapper  shaping.LineWrapper
		runs     []shaping.Output
	)
	for _, run := range splitter.Split(shaping.Input{Text: letters, RunEnd: len(letters), Size: fixed.I(size)},
		fonts()) {
		runs = append(runs, shaper.Shape(run))
	}
	// Nothing is wrapped here, but it is the wrapper that works out the order on the screen.
	lines, _ := wrapper.WrapParagraph(shaping.WrapConfig{DisableTrailingWhitespaceTrim: true}, math.MaxInt16, letters,
		shaping.NewSliceIterator(runs))
	if len(lines) == 0 {
		return nil
	}
	slices.SortFunc(lines[0], func(a, b shaping.Output) int { return cmp.Compare(a.VisualIndex, b.VisualIndex) })
	return lines[0]
}

// trace adds a glyph's outline with its origin at x, y. In a font, y points up.
func trace(ink *vector.Rasterizer, outline font.GlyphOutline, x, y, scale float32) {
	for i, segment := range outline.Segments {
		var p [3]opentype.SegmentPoint
		for n, point := range segment.Args {
			p[n] = opentype.SegmentPoint{X: x + point.X*scale, Y: y - point.Y*scale}
		}
		switch segment.Op {
		case opentype.SegmentOpMoveTo:
			if i > 0 {
				ink.ClosePath()
			}
			ink.MoveTo(p[0].X, p[0].Y)
		case opentype.SegmentOpLineTo:
			ink.LineTo(p[0].X, p[0].Y)
		case opentype.SegmentOpQuadTo:
			ink.QuadTo(p[0].X, p[0].Y, p[1].X, p[1].Y)
		case opentype.SegmentOpCubeTo:
			ink.CubeTo(p[0].X, p[0].Y, p[1].X, p[1].Y, p[2].X, p[2].Y)
		}
	}
	ink.ClosePath()
}
