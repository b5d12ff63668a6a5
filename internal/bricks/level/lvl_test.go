package level

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"breakout/internal/game"
	"breakout/internal/physics"
)

const clean = "1 0 2\n3 4 5\n6 10 0\n"

func TestLVL(t *testing.T) {
	plain := func(c Color) Brick { return Brick{Kind: Plain, Color: c} }
	want := Set{Format: "lvl", Levels: []Level{{
		Columns: 3, Rows: 3, CellSize: physics.V(800.0/3, 100),
		Bricks: []Brick{
			{Kind: Solid},
			{}, plain(Blue), plain(Green), plain(Yellow), plain(Orange), plain(White), plain(White),
			{},
		},
	}}}
	utf16 := func(order unicode.Endianness, bom unicode.BOMPolicy) string {
		text, _ := unicode.UTF16(order, bom).NewEncoder().String(clean)
		return text
	}
	for name, text := range map[string]string{
		"clean":              clean,
		"CRLF":               strings.ReplaceAll(clean, "\n", "\r\n"),
		"CR":                 strings.ReplaceAll(clean, "\n", "\r"),
		"BOM":                "\ufeff" + clean,
		"tabs and blanks":    "\n \n1\t0  2 \t\n\n 3 4 5\n6 10 0\n\n\n",
		"short row, no end":  "1 0 2\n3 4 5\n6 10",
		"Latin-1 hard space": strings.ReplaceAll(clean, " ", "\xa0"),
		"commas":             "1,0,2\n3,4,5\n6,10,0\n",
		"a size line":        "15:30\n1, 0, 2,\n3, 4, 5,\n6, 10, 0,\n",
		"semicolons":         "sep=;\r\n1;;2\r\n3;4;5\r\n6;10;\r\n",
		"quotes":             `"1","","2"` + "\n" + `"3", "4", "5"` + "\n" + `"6","10",""`,
		"decimals":           "1.0,,2.0\n3.0,4.0,5.0\n6.0,10.0,\n",
		"empty cells":        "1\t\t2\n3\t4\t5\t\n\t\n6\t10\t\n",
		"DOS end mark":       clean + "\x1a",
		"huge, padded":       "01 00 2\n3 4 5\n6 99999999999999999999999 0",
		"UTF-16 LE":          utf16(unicode.LittleEndian, unicode.UseBOM),
		"UTF-16 BE":          utf16(unicode.BigEndian, unicode.UseBOM),
		"UTF-16, no BOM":     utf16(unicode.LittleEndian, unicode.IgnoreBOM),
	} {
		got, err := Parse("a.lvl", []byte(text))
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Errorf("%s: %v\n%s", name, err, diff)
		}
	}
}

func TestSpreadsheetKeepsItsEmptyRowsAndColumns(t *testing.T) {
	want, _ := Parse("a.lvl", []byte("0 0 0\n0 2 0\n0 0 0\n0 0 3"))
	for _, separator := range []string{",", ";", "\t"} {
		got, err := Parse("a.lvl", []byte(strings.ReplaceAll(",,\n,2,\n,,\n,,3\n", ",", separator)))
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Errorf("with %q: %v\n%s", separator, err, diff)
		}
	}
}

func TestLVLRefusals(t *testing.T) {
	for text, want := range map[string]string{
		"":                "a.lvl: the file is empty",
		"\ufeff \r\n\t\n": "a.lvl: the file is empty",
		"1 2\r\n\r\n2 x":  `a.lvl:3: "x" is not a whole number from 0 up`,
		"2,2\n2,x":        `a.lvl:2: "x" is not a whole number from 0 up`,
		",,\n":            "a.lvl: the file is empty",
		"2 -1":            `a.lvl:1: "-1" is not a whole number from 0 up`,
		"2\n2.5":          `a.lvl:2: "2.5" is not a whole number from 0 up`,
		"2 \x1b[2J%s":     `a.lvl:1: "\x1b[2J%s" is not a whole number from 0 up`,
		strings.Repeat("x", 99): `a.lvl:1: not a level file: the first line must be "bricks 1", "sling 1", ` +
			`"Level:", "<Level>" or a row of numbers, not "xxxxxxxxxxxxxxxxxxxxxxxx…"`,
		strings.Repeat("2 ", 257):    "a.lvl:1: more than the limit of 256 columns",
		strings.Repeat("2\n\n", 257): "a.lvl:513: more than the limit of 256 rows",
	} {
		if _, err := Parse("a.lvl", []byte(text)); err == nil || err.Error() != want {
			t.Errorf("%.20q: got %v, want %s", text, err, want)
		}
	}
}

func TestLargestLVL(t *testing.T) {
	set, err := Parse("a.lvl", []byte(strings.Repeat(strings.Repeat("2 ", 256)+"\n", 256)))
	if err != nil || Count(set.Levels[0].Bricks).MustClear != 65536 || set.Levels[0].CellSize != physics.V(3.125, 1) {
		t.Errorf("got %v", err)
	}
}

func TestWarnings(t *testing.T) {
	const sealed = "solid bricks seal in 1 of the bricks to clear, so no ball can reach them"
	native := "bricks 1\nlevel\n|r\nend\nlevel\n|r=\n|=r\nend"
	set, _ := Parse("a", []byte(native))
	exported, _ := set.EncodeLBreakout()
	for text, want := range map[string]string{
		"1 0":                            "a: there is nothing to clear, so the level is passed at once",
		"2 1 2\n1 0 2":                   "a: " + sealed,
		"2 2 2\n1 1 2":                   "",
		native:                           "a: level 2: " + sealed,
		string(exported):                 "a: level 2: " + sealed,
		"bricks 1\nlevel\n|r=\n|=*\nend": "",
		"bricks 1\nlevel\n|r%\n|%r\nend": "",
	} {
		report, err := Inspect(game.File{Name: "a", Data: []byte(text)})
		if err != nil || fmt.Sprint(report.Warnings) != "["+want+"]" {
			t.Errorf("%q: got %q, %v; want %q", text, report.Warnings, err, want)
		}
	}
}

func TestSharedSamples(t *testing.T) {
	folder := "../../../../shared/samples/lvl"
	if _, err := os.Stat(folder); err != nil {
		t.Skip("there is no ../shared/samples/lvl beside the checkout")
	}
	for name, want := range map[string]Counts{
		"conking98-one.lvl": {Bricks: 16, MustClear: 10}, "dcord2-five.lvl": {Bricks: 55, MustClear: 34},
		"flecart-two.lvl": {Bricks: 100, MustClear: 63}, "guibayer-one.lvl": {Bricks: 92, MustClear: 92},
	} {
		data, err := os.ReadFile(filepath.Join(folder, name))
		if err != nil {
			t.Fatal(err)
		}
		if set, err := Parse(name, data); err != nil || len(set.Warnings) > 0 || Count(set.Levels[0].Bricks) != want {
			t.Errorf("%s: got %+v, %v; want %+v", name, set, err, want)
		}
	}
}

func TestNameFromFile(t *testing.T) {
	for file, want := range map[string]string{
		"2-hen-house.lvl": "hen house",
		"my/old_one.lvl":  "old one",
		"2048.lvl":        "2048",
	} {
		if got := NameFromFile(file); got != want {
			t.Errorf("%s: got %q, want %q", file, got, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add([]byte(clean))
	f.Add([]byte("3:2\n\"2\",,3\n1\t\t2\n;;"))
	f.Add([]byte("\xff\xfe2\x00 \x001\x00"))
	f.Fuzz(func(t *testing.T, data []byte) {
		set, err := Parse("a.lvl", data)
		if err != nil && (!strings.HasPrefix(err.Error(), "a.lvl:") || strings.ContainsAny(err.Error(), "\n\x1b")) {
			t.Errorf("an unclear error: %q", err)
		}
		for _, l := range set.Levels {
			if len(l.Bricks) != l.Columns*l.Rows || l.CellSize.Y < 1 {
				t.Errorf("a malformed level: %+v", l)
			}
		}
	})
}
