package level

import (
	"math"
	"reflect"
	"strings"
	"testing"

	"breakout/internal/physics"
)

const moving = `bricks 2

level Everything
speed 120
|rr............|
raft 1,1 2,1 by 4 0 every 8
piston 5,3 5,4 by 0 2 every 4 from 0.5
swing 8,6 8,6 by 2.1 8 every 4
wander 7,9 7,9 by 2 1 every 8
conveyor 1,10 4,12 every 8 backwards
orbit 10,10 12,12 every 4
portal 1,5 14,5
well 7,14 5
end
`

func TestMovingThingsAreWrittenAsTheyWereRead(t *testing.T) {
	want, err := Parse("f", []byte(moving))
	if got := string(want.EncodeNative()); err != nil || got != moving {
		t.Fatalf("got %s, %v", got, err)
	}
	got, err := Parse("f", []byte("\ufeff"+strings.ReplaceAll(strings.ToUpper(moving), "\n", "\r\n\r\n")))
	got.Levels[0].Name = "Everything"
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("saved another way, it reads as %+v, %v", got, err)
	}
}

func TestWhereEachMotionCarriesItsBricks(t *testing.T) {
	set, _ := Parse("f", []byte(moving))
	l := &set.Levels[0]
	const wide = 800.0 / 14
	for _, c := range []struct {
		column, row int
		seconds     float64
		want        physics.Vec
	}{
		{1, 1, 2, physics.V(2*wide, 0)},
		{2, 1, 4, physics.V(4*wide, 0)},
		{1, 1, 8, physics.V(0, 0)},
		{5, 4, 0, physics.V(0, 50)},
		{5, 4, 3, physics.V(0, 0)},
		{8, 6, 1, physics.V(120, -40)},
		{7, 9, 1, physics.V(math.Sqrt2*wide, 25)},
		{1, 10, 4, physics.V(3*wide, 50)},
		{1, 10, 8 * 25 / (6*wide + 100), physics.V(0, 25)},
		{2, 11, 3, physics.V(0, 0)},
		{12, 11, 1, physics.V(-wide, wide)},
	} {
		cell := (c.row-1)*l.Columns + c.column - 1
		if got := l.BoxAt(cell, c.seconds).Center().Sub(l.Center(l.PointOf(cell))); got.Sub(c.want).Len() > 1e-6 {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}

func TestBadMovingThingsAreRefusedByLine(t *testing.T) {
	for line, want := range map[string]string{
		"raft 1,1 2,1 every 8":          `f:3: expected "by", not "every"`,
		"raft 1,1 99,1 by 1 0 every 8":  `f:3: "99,1" is no cell`,
		"orbit 1,1 2,1 every 0":         "f:3: the seconds must be a number from 2 to 120",
		"piston 1,1 1,1 by 9 0 every 2": "f:3: the piston is faster than the limit",
		"raft 1,1 1,1 by NaN 0 every 2": "f:3: the columns must be",
		"portal 1,1 1,1":                "f:3: a portal's two mouths",
		"well 1,1 10":                   "f:3: the strength must be",
		"well 1,1 1\ngrid 2 2 100":      "f:4: the grid must come before",

		strings.Repeat("orbit 1,1 14,18 every 99\n", 2): "f:4: more than the limit of 400",
		strings.Repeat("well 1,1 1\n", 9):               "f:11: more than the limit of 8",
	} {
		_, err := Parse("f", []byte("bricks 2\nlevel\n"+line+"\nend"))
		if err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%s: got %v", line, err)
		}
	}
}
