package drive

import (
	"testing"

	"breakout/internal/game"
)

func TestOrders(t *testing.T) {
	for text, want := range map[string]struct {
		in    game.Input
		ticks int
	}{
		`{}`:                            {ticks: 1},
		`{"RETRY": true, "aim": null}`:  {ticks: 1},
		`{"ticks": 0}`:                  {},
		`{"ticks": 1e2, "move": -0.25}`: {game.Input{Move: -250}, 100},
		`{"Move": 7, "MOVE_Y": -7}`:     {game.Input{Move: 1000, MoveY: -1000}, 1},
		`{"x": 0, "fire": true}`:        {game.Input{Pointing: true, Fire: true}, 1},
		`{"x": 1e300, "y": 2.0004}`:     {game.Input{Pointing: true, X: 1e9, Y: 2000}, 1},
		`{"x": null, "warp": true, "aim": [1,1]}`: {
			game.Input{Buttons: game.Button1 | game.Button3, Values: [2]game.Fixed{game.One, game.One}}, 1,
		},
	} {
		got, err := parseOrder(text, actions, 1)
		if err != nil || got.inputs[0] != want.in || got.ticks != want.ticks {
			t.Errorf("%s: got %+v, %v; want %+v", text, got, err, want)
		}
	}
}

func TestBadOrders(t *testing.T) {
	const notAnObject = `expected one JSON object, such as {"ticks": 10, "move": -1}`
	const badTicks = `"ticks" must be a whole number from 0 to 10000000`
	for text, want := range map[string]string{
		`left`: notAnObject, `null`: notAnObject, `{} {}`: notAnObject,
		`{"ticks": -1}`: badTicks, `{"ticks": 1.5}`: badTicks, `{"ticks": 1e18}`: badTicks,
		`{"move": "left"}`: `"move" cannot be this string`,
		`{"retry": 1}`:     `"retry" cannot be this number`,
		`{"aim": [1]}`:     `"aim" must be [angle, power], such as [30, 0]`,
		`{"mvoe": 1}`:      `not valid input: unknown field "mvoe"`,
		`{"move": 1`:       "not valid input: unexpected EOF",
	} {
		if _, err := parseOrder(text, actions, 1); err == nil || err.Error() != want {
			t.Errorf("%s: got %v, want %s", text, err, want)
		}
	}
}

func FuzzOrder(f *testing.F) {
	f.Add(`{"ticks": 3, "move": 0.5, "x": 12, "fire": true, "aim": [45, 1]}`)
	f.Fuzz(func(t *testing.T, text string) {
		o, err := parseOrder(text, actions, 1)
		if err == nil && (o.ticks < 0 || o.ticks > mostTicks || o.inputs[0].Move.Axis() != o.inputs[0].Move.Float()) {
			t.Errorf("got %+v", o)
		}
	})
}

var actions = ActionsFor(
	game.Rules{Actions: Actions{
		"warp": {Button: game.Button1},
		"aim": {Button: game.Button3, Values: []game.Value{
			{Name: "angle", Most: 90, Example: 30}, {Name: "power", Most: 1},
		}},
	}},
	[]game.Rules{{Actions: Actions{"retry": {Button: game.Button2}}}},
)
