package input

import (
	"testing"

	"github.com/veandco/go-sdl2/sdl"
)

func TestKeysAreLabelledInLatinLetters(t *testing.T) {
	type layout = map[sdl.Scancode]sdl.Keycode
	for name, c := range map[string]struct {
		layout layout
		want   string
	}{
		"US":      {layout{sdl.SCANCODE_A: 'a', sdl.SCANCODE_W: 'w'}, "W"},
		"French":  {layout{sdl.SCANCODE_A: 'q', sdl.SCANCODE_W: 'z'}, "Z"},
		"Russian": {layout{sdl.SCANCODE_A: 'ф', sdl.SCANCODE_W: 'ц'}, "W"},
		"Greek":   {layout{sdl.SCANCODE_A: 'α', sdl.SCANCODE_W: 'ς'}, "W"},
	} {
		got := labelIn(func(key sdl.Scancode) sdl.Keycode { return c.layout[key] }, sdl.SCANCODE_W)
		if got != c.want {
			t.Errorf("%s: the key is labelled %q, want %q", name, got, c.want)
		}
	}
}
