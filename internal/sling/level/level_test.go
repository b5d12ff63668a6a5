package level

import (
	"fmt"
	"math"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

const (
	native = "sling 1\nname Café #2\nbirds red black\nrock 2 1 5\nwood plank 5 upright # on the rock\npig " +
		"small 5\ntnt 8 at 3\n"
	// As in real files, the declaration lies and two tags are never closed.
	science = `<?xml version="1.0" encoding="utf-16"?>
<Level width ="2">
<Camera x="0" y="0" minWidth="20" maxWidth="30">
<Birds><Bird type="BirdBlue"/></Birds>
<Slingshot x="-8" y="-2.5">
<GameObjects>
<Block type="RectSmall" material="ice" x="2.5E-01" y="-3.075" rotation="90" />
<Pig type="BasicBig" material="" x="3" y="-4" />
<TNT type="" x="5" y="-3.17" />
<Platform type="Platform" x="7" y="0" scaleX="-2" scaleY="0.5" />
<BoundingRect type="RectBig" x="0" y="0" />
</GameObjects>
</Level>`
)

func parse(t *testing.T, text string) Level {
	t.Helper()
	l, err := Parse("f", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func wantPieces(t *testing.T, l Level, want ...[3]float64) {
	t.Helper()
	for i, w := range want {
		if p := l.Pieces[i]; math.Abs(p.Pos.X-w[0])+math.Abs(p.Pos.Y-w[1])+math.Abs(p.Size.X-w[2]) > 1e-6 {
			t.Errorf("%s is at %v and %v wide, want %v", p.Name, p.Pos, p.Size.X, w)
		}
	}
}

func TestNativePiecesLandOnEachOther(t *testing.T) {
	l := parse(t, native)
	wantPieces(t, l, [3]float64{5, 0.5, 2}, [3]float64{5, 1.84, 1.68}, [3]float64{5, 2.91, 0.46},
		[3]float64{8, 3.33, 0.66})
	if got := l.Counts(); got != (Counts{Name: "Café #2", Birds: 2, Pigs: 1, Blocks: 1, Platforms: 1, TNT: 1}) {
		t.Errorf("got %+v", got)
	}
}

func TestScienceBirds(t *testing.T) {
	l := parse(t, science)
	wantPieces(t, l, [3]float64{0.25, 0.425, 0.85}, [3]float64{3, 0.49, 0.98}, [3]float64{5, 0.33, 0.66},
		[3]float64{7, 3.5, 1.28})
	if l.Counts() != (Counts{Birds: 1, Pigs: 1, Blocks: 1, Platforms: 1, TNT: 1}) || l.Right != 17.5 ||
		l.Pieces[0].Stuff != "ice" || len(l.Warnings) > 0 {
		t.Errorf("got %+v", l)
	}
	old := parse(t, `<Level><BirdsAmount>5</BirdsAmount><Pig type="BasicSmall" x="1" y="-2"/>`)
	wantPieces(t, old, [3]float64{1, 1, 0.46})
	if len(old.Birds) != 5 || !strings.Contains(old.Warnings[0].Error(), "cut off") {
		t.Errorf("got %+v", old)
	}
}

func TestWhatIsSqueezedGetsRoom(t *testing.T) {
	l := parse(t, `<Level><Block type="SquareSmall" x="0" y="-3.6"/><Block type="SquareSmall" x="0" y="-3.17"/>
		<Block type="SquareSmall" x="3" y="-3.285"/><TNT x="3.45" y="-3.265"/></Level>`)
	wantPieces(t, l, [3]float64{0, 0.215, 0.43}, [3]float64{0, 0.645, 0.43}, [3]float64{3, 0.215, 0.43},
		[3]float64{3.45, 0.235, 0.47})
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	for _, text := range []string{native, science} {
		wide, _ := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(text)
		for _, form := range []string{
			wide,
			"\ufeff" + text,
			"\n\n" + strings.ReplaceAll(text, "\n", " \r\n\r\n"),
			strings.ReplaceAll(text, "é", "\xe9"),
			strings.ToUpper(text),
		} {
			got, want := parse(t, form), parse(t, text)
			for i := range got.Pieces {
				if strings.EqualFold(fmt.Sprint(got.Pieces[i].Notes), fmt.Sprint(want.Pieces[i].Notes)) {
					got.Pieces[i].Notes = want.Pieces[i].Notes
				}
			}
			if !Claims([]byte(form)) || !strings.EqualFold(got.Name, want.Name) ||
				!reflect.DeepEqual(got.Pieces, want.Pieces) {
				t.Errorf("%q is misread", form)
			}
		}
	}
}

func TestRefusals(t *testing.T) {
	for text, want := range map[string]string{
		"":                                 "f: the file is empty",
		"2 2 2":                            `f:1: the first line must be "sling 1" or "sling 2"`,
		"sling 3":                          "f:1: made by a newer breakout",
		"sling 1\n\ngold cube 1":           `f:3: "gold" is nothing that a level can have`,
		"sling 1\nwood log 1":              `f:2: the shape must be one of stub,`,
		"sling 1\ntnt NaN":                 `f:2: x must be a number from -1000 to 1000, not "nan"`,
		"sling 1\ntnt 1 2":                 `f:2: "2" is one word too many`,
		"sling 1\nbefore ../x":             "f:2: the scene must be a word",
		"sling 1\nrocket 1 1":              `f:2: a rocket needs a line such as "flight 120"`,
		"sling 1\nflight 9\ntnt 1":         "f: a flight can have no birds",
		"<html></html>":                    "f: not a Science Birds level",
		"<Level>\n<TNT x=\"1":              "f:2: not valid XML",
		"<Level>\n<TNT x='Inf' y='0'/>":    "f:2: x of TNT must be a finite number",
		"<Level>\n<TNT x='0' y='1000.1'/>": "f:2: y of TNT must be a finite number",
		"<Level>\n<TNT x='0'/>":            "f:2: y of TNT must be a finite number",

		"<Level>\n<Bird type='Emu'/>" +
			"<Block type='Circle' material='gold' x='0' y='0'/>": `f:2: the format has no type "Emu", "gold"`,

		"<Level><BirdsAmount>5001</BirdsAmount>": "f:1: more than the limit of 5000 bodies",
		"<Level>" + strings.Repeat("<TNT x='0' y='0'/>",
			MaxBodies+1): "f:1: more than the limit of 5000 bodies",
		"<Level>" + strings.Repeat(" ",
			MaxFileSize): "f: larger than the limit of 1 MB",
	} {
		if _, err := Parse("f", []byte(text)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%.60q: got %v, want %s", text, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, text := range []string{native, science, playground, "sling 1\nflight 9\nrocket 1 2\ncheckpoint 3"} {
		f.Add([]byte(text))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		l, err := Parse("f", data)
		if err != nil && !strings.HasPrefix(err.Error(), "f:") {
			t.Errorf("%v does not name the file", err)
		}
		for _, piece := range l.Pieces {
			piece.Shapes()
			if !(piece.Pos.Len() < 1e5 && piece.Size.X > 0 && piece.Size.Y > 0) {
				t.Errorf("got %+v", piece)
			}
		}
	})
}
