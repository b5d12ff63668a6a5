package level

import (
	"strings"
	"testing"
)

const playground = `sling 2
# Why it is so
name Toys
slingshot 2
birds blue white
earth 4 0  12 0  12 3  8 3  6 1  4 1
crag 16 0  18 0  18 3  16 3
# On the low step
wood cube 5
stone cube 7
seesaw 3 10
pig small helmet 9
bridge 12 3 16 3
wood beam 14 at 6
float 1.5
weight 17 at 5
hang 2 chain
windmill 4 -60 22
trampoline 2 2 turned 20
golden-egg 17.5 at 3
wood plank 26 upright
wood plank 26.73 at 1.68
weld 26 1.68 strength 30
hinge 26 0.1 motor 20 limits -10 40
spring 27.4 1.8 27.4 4
# The end
`

func TestPiecesLandOnGroundOfAnyShape(t *testing.T) {
	wantPieces(t, parse(t, playground),
		[3]float64{8, 1.5, 8}, [3]float64{17, 1.5, 2},
		[3]float64{5, 1.215, 0.43}, [3]float64{7, 2.195 + 0.215, 0.43},
		[3]float64{10, 3.61, 3}, [3]float64{9, 3.72 + 0.23, 0.46})
}

func TestJointsHoldWhatIsAtTheirEnds(t *testing.T) {
	l := parse(t, playground)
	var got []string
	name := func(at int) string {
		if at == NoPiece {
			return "fixed"
		}
		return l.Pieces[at].Name
	}
	for _, joint := range l.Joints {
		a, b := l.Holds(joint)
		got = append(got, string(joint.Kind)+":"+name(a)+"-"+name(b))
	}
	want := "hinge:fixed-slat " + strings.Repeat("hinge:slat-slat ", 7) + "hinge:fixed-slat rope:balloon-beam " +
		"rope:balloon-beam chain:fixed-weight weld:plank-plank hinge:fixed-plank spring:plank-fixed"
	if strings.Join(got, " ") != want || len(l.Warnings) > 0 {
		t.Errorf("got %s, with %q", got, l.Warnings)
	}
	idle := parse(t, "sling 2\nbirds red\npig small 3\n\nrope 9 9 9 5")
	if len(idle.Warnings) != 1 || idle.Warnings[0].Error() != "f:5: this rope joins nothing that can move" {
		t.Errorf("got %q", idle.Warnings)
	}
}

func TestWrittenLevelReadsTheSame(t *testing.T) {
	for _, text := range []string{native, science, playground} {
		first := parse(t, text)
		second := parse(t, string(first.Encode()))
		for i, piece := range first.Pieces {
			other := second.Pieces[i]
			moved := piece.Pos.Sub(first.Sling).Sub(other.Pos.Sub(second.Sling)).Len()
			if moved > 1e-3 || piece.Kind != other.Kind || piece.Size.Sub(other.Size).Len() > 1e-3 {
				t.Errorf("%+v becomes %+v", piece, other)
			}
		}
		written := string(second.Encode())
		if written != string(first.Encode()) || strings.Count(written, "#") != strings.Count(text, "#") {
			t.Errorf("it is written as %s", written)
		}
	}
}

func TestRefusalsOfToysAndGround(t *testing.T) {
	for text, want := range map[string]string{
		"earth 0 0 1 1":              "f:2: ground needs from 3 to 48 corners",
		"earth 0 0 3 2 3 0 0 1":      "f:2: the sides of this ground cross",
		"earth 0 0 3 0 3":            "f:2: y must be a number",
		"hang 2":                     `f:2: "hang" must follow the line of a piece that can move`,
		"rock 1 1 1\nfloat 2":        `f:3: "float" must follow`,
		"bridge 1 1 1 5":             "f:2: a bridge must span from 1 to 15 metres",
		"golden-egg 1\ngolden-egg 2": "f:3: there can be only one golden-egg",
		"palace 9 upright":           "f:2: the palace cannot be turned",

		strings.Repeat("rope 1 1 2 2\n", MaxJoints+1):      "f:122: more than the limit of 120 joints",
		strings.Repeat("crag 0 0 1 0 1 1\n", MaxGrounds+1): "f:62: more than the limit of 60 pieces of ground",
	} {
		_, err := Parse("f", []byte("sling 2\n"+text))
		if err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%.40q: got %v, want %s", text, err, want)
		}
	}
}
