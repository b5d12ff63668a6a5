package render

import (
	"image"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/sfnt"

	"breakout/internal/render/systemfont"
	"breakout/internal/textfile"
)

var ownFont = sync.OnceValue(func() *sfnt.Font {
	font, _ := sfnt.Parse(gomedium.TTF)
	return font
})

// foreign reports whether text has a letter that our fonts lack.
func (c *Canvas) foreign(text string) bool {
	for _, letter := range text {
		if letter > unicode.MaxLatin1 && unicode.IsGraphic(letter) {
			index, _ := ownFont().GlyphIndex(&c.fontScratch, letter)
			if index == 0 {
				return true
			}
		}
	}
	return false
}

// lineKey says which line of foreign text is wanted. Its figures are in real pixels.
type lineKey struct {
	text        string
	size, width int
}

// foreignLine returns a whole line as one glyph, cut short if it is wider than a width above 0.
func (c *Canvas) foreignLine(text string, size, width int) glyph {
	g, ok := c.cache.lines[lineKey{text, size, width}]
	if ok {
		return g
	}
	const longest = 200
	// The copy lets the caller's text stay on the stack.
	kept := strings.Clone(text)
	letters := []rune(textfile.Printable(kept))
	letters = letters[:min(len(letters), longest)]
	picture := systemfont.Draw(string(letters), size)
	for width > 0 && picture.Rect.Dx() > width && len(letters) > 1 {
		letters = letters[:min(len(letters)-1, max(len(letters)*width/picture.Rect.Dx(), 1))]
		picture = systemfont.Draw(string(letters)+"…", size)
	}
	g, err := c.storeGlyph(drawnLetter{picture, image.Pt(0, size), picture.Rect.Dx()})
	c.note(err)
	c.cache.lines[lineKey{kept, size, width}] = g
	return g
}
