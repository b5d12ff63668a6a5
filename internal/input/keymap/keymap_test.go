package keymap

import (
	"fmt"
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
		{"jump", 0, "G", "dig", "true [G] [G]"},
		{"jump", 0, "S", Down, "true [S] [Down S]"},
		{"dig", 0, "S", Down, "true [S] [Down]"},
		{"jump", 0, "C", "pay", "false [W] [C]"},
		{Left, 0, "A", Right, "true [A Left] [Right D]"},
	} {
		keys, _ := table.Defaults()
		keys, _, ok := table.Bind(keys, c.action, c.place, c.name)
		if got := fmt.Sprint(ok, keys[c.action], keys[c.other]); got != c.want {
			t.Errorf("%s to %s: got %s, want %s", c.name, c.action, got, c.want)
		}
	}
}

func TestNoRemappingLeavesAnActionWithoutAKeyOfItsOwn(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		keys, _ := table.Defaults()
		var all []string
		for _, entry := range table {
			all = append(all, entry.Keys...)
		}
		for range 40 {
			keys, _, _ = table.Bind(keys, rapid.SampledFrom(table).Draw(t, "action").Action,
				rapid.IntRange(0, 1).Draw(t, "place"), rapid.SampledFrom(all).Draw(t, "key"))
			for _, entry := range table {
				if !table.usable(keys, entry.Action) {
					t.Fatalf("%s is unusable in %v", entry.Action, keys)
				}
			}
		}
	})
}

var table = NewTable(
	GameActions{Own: []Entry{{Action: "jump", Keys: []string{"W"}}}},
	GameActions{Own: []Entry{{Action: "dig", Keys: []string{"G"}}}, Shared: []Action{Down}},
	GameActions{Own: []Entry{{Action: "pay", Scope: Everywhere, Keys: []string{"C"}}}},
)
