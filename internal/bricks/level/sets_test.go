package level

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

const native = `bricks 1
revision 1.02
level Café #1
author Bonus:
|.r 3?*+|  # a note
|=%@789
bonus gun 2,1 1,3
end

level
|k
end
`

// lbreakout is the same as native, but for the note.
var lbreakout = "Version: 1.02\n" + lbreakoutLevel("Bonus:", "Café #1", ".d.cv*!.......\nE#@xyz........\n",
	".p............\n..............\np.............\n") +
	lbreakoutLevel("", "", "k.............\n", "")

func lbreakoutLevel(author, name, bricks, bonuses string) string {
	pad := func(rows string) string {
		return rows + strings.Repeat("..............\n", 18-strings.Count(rows, "\n"))
	}
	return "Level:\n" + author + "\n" + name + "\nBricks:\n" + pad(bricks) + "Bonus:\n" + pad(bonuses)
}

func mustParse(t *testing.T, text string) Set {
	t.Helper()
	set, err := Parse("f", []byte(text))
	if err != nil {
		t.Fatalf("%v in %.200q", err, text)
	}
	return set
}

func TestBothFormatsHoldTheSame(t *testing.T) {
	ours, theirs := mustParse(t, native), mustParse(t, lbreakout)
	l := theirs.Levels[0]
	if Count(l.Bricks) != (Counts{11, 8, 1}) || l.Name != "Café #1" || l.Author != "Bonus:" ||
		theirs.Format != LBreakout {
		t.Errorf("got %+v", l)
	}
	again := mustParse(t, string(ours.EncodeNative()))
	if !reflect.DeepEqual(again, ours) || ours.Levels[0].Comments != "a note\n" {
		t.Errorf("saved, it is %s", ours.EncodeNative())
	}
	if exported, losses := ours.EncodeLBreakout(); string(exported) != lbreakout || losses != nil {
		t.Errorf("exported, it is %s, without %v", exported, losses)
	}
}

func TestSetsAsPeopleSaveThem(t *testing.T) {
	for _, text := range []string{native, lbreakout} {
		wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
		for _, form := range []string{
			wide, "\ufeff" + text, "\n\n" + text + "\n \n", strings.TrimSpace(text),
			strings.ReplaceAll(text, "é", "\xe9"),
			strings.ReplaceAll(text, "\n", "\r\n"), strings.ReplaceAll(text, "\n", "\n\n"),
			strings.ReplaceAll(text, "\n", " \n"),
			strings.NewReplacer("Level:", "LEVEL:", "Bricks:", "bricks:", "bonus gun", "Bonus GUN", "|k",
				"|K").Replace(text),
		} {
			if got := mustParse(t, form); !reflect.DeepEqual(got, mustParse(t, text)) {
				t.Errorf("%.80q is misread, with the warnings %v", form, got.Warnings)
			}
		}
	}
}

func TestFileCutAnywhereInALevelKeepsTheOnesBefore(t *testing.T) {
	for text, second := range map[string]string{native: "level\n", lbreakout: "Level:\n\n"} {
		for end := strings.Index(text, second) + 1; end < len(text)-1; end++ {
			got := mustParse(t, text[:end])
			if len(got.Levels) != 1 || len(got.Warnings) != 1 || !strings.HasPrefix(got.Warnings[0].Error(), "f:") {
				t.Fatalf("cut at %d: %d levels, and the warnings %q", end, len(got.Levels), got.Warnings)
			}
		}
	}
}

func TestSetRefusals(t *testing.T) {
	for text, want := range map[string]string{
		"Dear Ann,":                       `f:1: not a level file`,
		"bricks 4":                        "f:1: made by a newer breakout",
		"bricks 1":                        "f: there is no level in it",
		"bricks 1\nlevel\n|rx\nend":       `f:3: 'x' in column 2 is no brick`,
		"bricks 1\nlevel\nbonus gun 15,1": `f:3: "15,1" is no cell from 1,1 to 14,18`,
		"bricks 1\nlevel\nlevel\nend":     `f:3: the level that starts on line 2 has no "end"`,
		"Level:\nAnn\nOne\nBricks:\n..": "f:5: the file is cut off in the level that starts on line 1, and " +
			"there is no whole level",
		"bricks 1\n" + strings.Repeat("level\nend\n",
			MaxLevels+1): "f:20002: more than the limit of 10000 levels",
		"bricks 1\n" + strings.Repeat("level\ngrid 256 256 300\nend\n",
			99): "f:186: more than the limit of 4000000 cells",
		strings.Repeat(lbreakoutLevel("", "", "", ""),
			MaxLevels+1): "f:410001: more than the limit of 10000 levels",
	} {
		if _, err := Parse("f", []byte(text)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%.40q: got %v, want %s", text, err, want)
		}
	}
}

func TestExportNamesWhatIsLost(t *testing.T) {
	_, losses := mustParse(t,
		"bricks 1\nlevel\nend\nlevel\nboss crab 3\ngrid 20 2 50\nbonus heart 1,1\nend").EncodeLBreakout()
	if len(losses) != 1 || losses[0].String() != "level 2: its boss, its grid of 20×2, the bonus heart" {
		t.Errorf("got %q", losses)
	}
}

func TestDebiansSetsOpenAndComeBackTheSame(t *testing.T) {
	paths, _ := filepath.Glob("/usr/share/games/lbreakouthd/levels/*")
	if len(paths) != 135 {
		t.Skip("the 135 sets of Debian 12's lbreakouthd-data are not installed")
	}
	var sum [4]int
	for _, path := range paths {
		data, _ := os.ReadFile(path)
		set := mustParse(t, string(data))
		exported, losses := mustParse(t, string(set.EncodeNative())).EncodeLBreakout()
		if !reflect.DeepEqual(mustParse(t, string(exported)), set) || len(losses)+len(set.Warnings) > 0 {
			t.Errorf("%s has changed, or has %v and %v", path, losses, set.Warnings)
		}
		for _, l := range set.Levels {
			counts := Count(l.Bricks)
			sum = [4]int{sum[0] + 1, sum[1] + counts.Bricks, sum[2] + counts.MustClear, sum[3] + counts.Bonuses}
		}
	}
	if sum != [4]int{3420, 456_350, 368_720, 197_481} {
		t.Errorf("the levels, bricks, those to clear and bonuses are %v", sum)
	}
}

func FuzzSets(f *testing.F) {
	f.Add([]byte(native))
	f.Add([]byte(lbreakout))
	f.Add([]byte(moving))
	f.Fuzz(func(t *testing.T, data []byte) {
		set, err := Parse("f", data)
		if err != nil {
			return
		}
		exported, _ := set.EncodeLBreakout()
		for _, text := range [][]byte{set.EncodeNative(), exported} {
			if again, err := Parse("f", text); err != nil || len(again.Levels) != len(set.Levels) ||
				len(again.Warnings) > 0 {
				t.Errorf("written as %q, it gives %v, %v", text, again.Warnings, err)
			}
		}
	})
}
