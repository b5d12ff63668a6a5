package systemfont

import (
	"slices"
	"testing"
)

func needFont(t *testing.T, letter rune) {
	t.Helper()
	if _, has := fonts().ResolveFace(letter).NominalGlyph(letter); !has {
		t.Skipf("this system has no font with %c", letter)
	}
}

func TestLettersComeFromASystemFont(t *testing.T) {
	needFont(t, '漢')
	if one, other := Draw("a漢", 30), Draw("a字", 30); slices.Equal(one.Pix, other.Pix) || one.Rect.Dx() < 40 {
		t.Error("two different letters look the same, as boxes would")
	}
}

func TestArabicJoinsAndRunsFromRightToLeft(t *testing.T) {
	needFont(t, 'س')
	alone, word := shape([]rune("س"), 30)[0].Glyphs, shape([]rune("سم"), 30)[0].Glyphs
	if first := word[len(word)-1]; first.TextIndex() != 0 || first.GlyphID == alone[0].GlyphID {
		t.Errorf("the word's glyphs are %+v", word)
	}
}
