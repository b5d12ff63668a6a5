package keymap

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestBind(t *testing.T) {
	for _, c := range []struct {
		action Action
		place  int
		name   string
		other  Action
		want   string
	}{
		{Fire, 0, "J", Confirm, "true [J] [Return Space Keypad Enter]"},
		{Fire, 1, "A", Left, "true [Space A] [Left]"},
		{Left, 0, "F11", Fullscreen, "true [F11 A] [Left]"},
		{Fire, 1, "F11", Fullscreen, "false [Space] [F11]"},
		{Fire, 0, "Return", Confirm, "true [Return] [Return Space Keypad Enter]"},
		{Left, 0, "A", Right, "true [A Left] [Right D]"},
	} {
		keys, _ := Defaults()
		_, ok := keys.Bind(c.action, c.place, c.name)
		if got := fmt.Sprint(ok, keys[c.action], keys[c.other]); got != c.want {
			t.Errorf("%s to %s: got %s, want %s", c.name, c.action.Name(), got, c.want)
		}
	}
}

func TestNoRemappingLeavesAnActionWithoutAKeyOfItsOwn(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		keys, _ := Defaults()
		all := slices.Concat(keys[:]...)
		for range 40 {
			keys.Bind(Action(rapid.IntRange(0, int(Count)-1).Draw(t, "action")), rapid.IntRange(0, 1).Draw(t, "place"),
				rapid.SampledFrom(all).Draw(t, "key"))
			for action := range Count {
				if keys.unusable(action) {
					t.Fatalf("%s is unusable in %v", action.Name(), keys)
				}
			}
		}
	})
}
