package tune

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

const score = `version 1
tempo 120   # a comment
echo 3 0.25
track lead bell C4 -6 0.5 0.1
track drum kick C4 0 0 1
pattern tune
lead C#4 - | . Bb3+E4?
pattern beat
drum x .
play tune+beat beat
`

func TestParse(t *testing.T) {
	want := &Tune{
		StepSeconds: 0.125, Steps: 6, EchoSteps: 3, EchoLevel: 0.25,
		Tracks: []Track{
			{Name: "lead", Sound: "bell", Decibels: -6, Pan: 0.5, Release: 0.1},
			{Name: "drum", Sound: "kick", Release: 1},
		},
		Notes: []Note{
			{Step: 0, Steps: 2, Semitones: 1}, {Track: 1, Step: 0, Steps: 1}, {Track: 1, Step: 2, Steps: 1},
			{Step: 3, Steps: 1, Semitones: -2, Decibels: -7},
			{Step: 3, Steps: 1, Semitones: 4, Decibels: -7},
			{Track: 1, Step: 4, Steps: 1},
		},
	}
	for _, text := range []string{score, "\ufeff" + strings.ReplaceAll(strings.ToUpper(score), "\n", "\r\n\r\n")} {
		got, err := Parse("a.tune", []byte(text))
		if diff := cmp.Diff(want, got, cmpopts.IgnoreUnexported(Track{})); err != nil || diff != "" {
			t.Errorf("%v\n%s", err, diff)
		}
	}
}

func TestRefusals(t *testing.T) {
	for _, c := range [][3]string{
		{"version 1", "version 2", `a.tune:1: the version is "2", not a number from 1 to 1`},
		{"tempo 120", "tempo nan", `a.tune:2: the tempo is "nan", not a number from 20 to 400`},
		{"echo 3 0.25", "echo 3", "a.tune:3: the level is missing"},
		{"C#4", "H4", `a.tune:7: "h4" is not a note such as C4, F#3 or Bb5`},
		{"drum x .", "bass x .", `a.tune:9: "bass" is neither a keyword nor a track inside a pattern`},
		{"drum x .", "drum x . .", `a.tune:10: track "drum" has 3 steps, which do not fill 4 evenly`},
		{"tune+beat", "tune+boot", `a.tune:10: there is no pattern called "boot"`},
		{"tune+beat", strings.Repeat("tune ", 40_000), "a.tune:10: the tune has more than 100000 steps or notes"},
		{"play", "# play", "a.tune: a tune needs a tempo line and a play line"},
	} {
		if _, err := Parse("a.tune", []byte(strings.Replace(score, c[0], c[1], 1))); err == nil || err.Error() != c[2] {
			t.Errorf("got %v, want %s", err, c[2])
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add([]byte(score))
	f.Fuzz(func(t *testing.T, data []byte) {
		tune, err := Parse("a.tune", data)
		if err != nil {
			return
		}
		for _, note := range tune.Notes {
			if note.Track >= len(tune.Tracks) || note.Step+note.Steps > tune.Steps {
				t.Errorf("%+v lies outside the tune", note)
			}
		}
	})
}
