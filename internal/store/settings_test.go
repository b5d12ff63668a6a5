package store

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/pelletier/go-toml/v2"

	"breakout/internal/input/keymap"
)

func TestDefaultFileIsTOMLAndGivesTheDefaults(t *testing.T) {
	file := formatSettings(DefaultSettings(controls.Actions), controls)
	got, err := parseSettings(file, controls)
	diff := cmp.Diff(DefaultSettings(controls.Actions), got.settings)
	if err != nil || diff != "" || len(got.problems) > 0 || toml.Unmarshal(file, new(any)) != nil {
		t.Errorf("%v, %q\n%s", err, got.problems, diff)
	}
}

func TestWrongValueIsNamedAndTheRestIsKept(t *testing.T) {
	volume := func(typed string) string {
		return "4: sound.music must be a whole number from 0 to 100, not " + typed + "; using 100"
	}
	for line, want := range map[string]string{
		"music = 101": volume("101"), "music = loud": volume("loud"), `music = "50"`: volume(`"50"`),
		"music =": volume("nothing"), "music = 0.5": volume("0.5"),
		"music = [1,":            volume("[1,"),
		"on = 1":                 "4: sound.on must be true or false, not 1; using true",
		"musik = 5":              `4: "sound.musik" is no setting`,
		"\x1b[2J":                `4: "sound.\x1b[2j" is no setting`,
		"MUSIC = 100.0 # remark": "",
	} {
		got, err := parseSettings([]byte("[window]\nwidth = 800\n[sound]\n"+line+"\neffects = 30\n"), controls)
		expected := DefaultSettings(controls.Actions)
		expected.Width, expected.Effects = 800, 30
		diff := cmp.Diff(expected, got.settings)
		var problems string
		for _, problem := range got.problems {
			problems += fmt.Sprintf("%d: %v", problem.Line, problem.Cause)
		}
		if err != nil || diff != "" || problems != want {
			t.Errorf("%q: %v, %q\n%s", line, err, got.problems, diff)
		}
	}
}

func TestOtherWaysToWriteTOML(t *testing.T) {
	got, err := parseSettings([]byte(`
sound.music = 10
window = { width = 800, frame_cap = 2 }
[ Assists ]  # remark
Rewind = TRUE
[keys]
left = [
  "J",  # remark
  "#",
]
right = "L"
up = ["nonsense"]
down = []
`), controls)
	want := DefaultSettings(controls.Actions)
	want.Music = 10
	want.Width = 800
	want.Rewind = true
	want.Keys = want.Keys.With(keymap.Left, []string{"J", "#"})
	want.Keys = want.Keys.With(keymap.Right, []string{"L"})
	if diff := cmp.Diff(want, got.settings); err != nil || diff != "" || len(got.problems) != 3 {
		t.Errorf("%v, %q\n%s", err, got.problems, diff)
	}
}

func TestSavingKeepsWhatAPersonWrote(t *testing.T) {
	folder := t.TempDir()
	h := open(t, folder)
	p := h.Profile(Guest)
	h.Flush()
	path := filepath.Join(folder, "profiles/guest/settings.toml")
	write(t, path, "# mine\n[sound]\nmusic = 10 # quiet\neffects = oops\n[keys]\nleft = [\n\"J\"]\n")
	p.ChangeSettings(func(s *Settings) {
		s.Music = 20
		s.Sound = false
		s.Speed = 60
		s.Keys = s.Keys.With(keymap.Left, []string{"K"})
	})
	h.Flush()
	want := "# mine\n[sound]\non = false\nmusic = 20  # quiet\neffects = oops\n[keys]\nleft = " +
		"[\"K\"]\n\n[assists]\nspeed = 60\n"
	if got, _ := os.ReadFile(path); string(got) != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
	again := open(t, folder)
	again.Profile(Guest)
	notices := again.Notices()
	if len(notices) != 1 || !strings.Contains(notices[0].Text.String(), "sound.effects must be") ||
		!strings.HasSuffix(notices[0].Detail, "settings.toml:5") {
		t.Errorf("told %q", notices)
	}
}

func FuzzSettings(f *testing.F) {
	f.Add(formatSettings(DefaultSettings(controls.Actions), controls))
	f.Add([]byte("sound = {music = 3}\n[keys]\nleft = [\n'a']"))
	f.Fuzz(func(t *testing.T, data []byte) {
		onlyA := func(name string) bool { return name == "A" || name == "a" }
		text, err := parseSettings(data, Controls{controls.Actions, onlyA})
		if err != nil {
			return
		}
		again, err := parseSettings(formatSettings(text.settings, controls), controls)
		if diff := cmp.Diff(text.settings, again.settings); err != nil || diff != "" {
			t.Errorf("%v\n%s", err, diff)
		}
	})
}

func TestNewActionYieldsToAnOldBinding(t *testing.T) {
	text, err := parseSettings([]byte("[keys]\nfire = [\"t\"]\nleft = [\"1\"]\n[controller]\nfire = [\"b\"]"),
		Controls{controls.Actions, func(string) bool { return true }})
	keys, buttons := text.settings.Keys, text.settings.Buttons
	if err != nil || keys["retry"][0] != "2" || keys["zoom"][0] != "Z" || buttons["warp"][0] != "a" {
		t.Errorf("got %v and %v, %v", keys, buttons, err)
	}
}

var controls = Controls{IsKey: isKey, Actions: keymap.NewTable(
	keymap.GameActions{Own: []keymap.Entry{{Action: "coin", Keys: []string{"C"}, Buttons: []string{"y"}}}},
	keymap.GameActions{Own: []keymap.Entry{{Action: "warp", Keys: []string{"W"}, Buttons: []string{"b"}}}},
	keymap.GameActions{Own: []keymap.Entry{
		{Action: "retry", Keys: []string{"T"}, Buttons: []string{"b"}},
		{Action: "zoom", Keys: []string{"Z"}, Buttons: []string{"rightstick"}},
	}},
)}
