package story

import (
	"math"
	"strings"
	"testing"

	"breakout/internal/physics"
)

const sample = `story 1
title A test
0 setting meadow
0 show tom red-stand 100 630
0 fade in 2
4 move tom 0 630 1 steady   # turns back half way
2 move tom 500 630 4 steady
1 say 3 Number #1, at last
2 camera 300 400 2 2
6 show egg egg-1,egg-2 0 0 size 2
8 setting dawn
9 end next-one
`

func TestMoments(t *testing.T) {
	script, err := Parse("f", []byte(sample))
	if err != nil || script.Title != "A test" || script.Seconds != 9 || script.Next != "next-one" {
		t.Fatalf("got %+v, %v", script, err)
	}
	var f Frame
	for now, holds := range map[float64]func() bool{
		0.5: func() bool { return f.Dark == 0.75 && f.Caption == "" && f.Setting == "meadow" },
		3: func() bool {
			return f.Actors[0].Feet.X == 200 && f.Caption == "Number #1, at last" && f.CaptionFade == 0 &&
				f.Zoom == 1/0.75
		},
		4.5:  func() bool { return f.Actors[0].Feet.X == 150 && f.CaptionFade == 1 && f.Center == physics.V(300, 400) },
		6.25: func() bool { return f.Actors[1].Sprite == "egg-2" && math.Abs(f.Actors[1].Stretch.Y-2) < 1e-9 },
		8:    func() bool { return len(f.Actors) == 0 && f.Zoom == 1 },
	} {
		script.At(now, &f)
		if !holds() {
			t.Errorf("at %v: %+v", now, f)
		}
	}
}

func TestRefusals(t *testing.T) {
	for text, want := range map[string]string{
		"story 1\n0 setting dawn":                               `f: it has no line such as "30 end"`,
		"story 1\n1 jump tom":                                   "f:2: the verb must be one of",
		"story 1\n1 hide tom":                                   `f:2: no line before this one shows "tom"`,
		"story 1\n1 camera 0 0 0 1":                             "f:2: the zoom must be a number from 0.05",
		"story 1\n1 show tom a,,b 0 0":                          "f:2: expected a sprite",
		"story 1\n" + strings.Repeat("1 sound a\n", mostCues+1): "f:2002: more than the limit",
	} {
		if _, err := Parse("f", []byte(text)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%.40q: got %v, want %s", text, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add([]byte(sample), 3.0)
	f.Fuzz(func(t *testing.T, data []byte, now float64) {
		if script, err := Parse("f", data); err == nil && now >= 0 && now <= script.Seconds {
			var frame Frame
			script.At(now, &frame)
			if !(frame.Zoom > 0 && frame.Dark >= 0 && frame.Dark <= 1) {
				t.Errorf("got %+v", frame)
			}
		}
	})
}
