package drive

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"strings"

	"breakout/internal/game"
	"breakout/internal/physics"
)

// mostTicks is the longest that one line may hold its input.
const mostTicks = 10_000_000

// order is an input and the ticks for which to hold it.
type order struct {
	input game.Input
	ticks int
}

// fields is a line of input as it is written.
type fields struct {
	Ticks float64   `json:"ticks"`
	Move  float64   `json:"move"`
	MoveY float64   `json:"move_y"`
	X     *float64  `json:"x"`
	Y     float64   `json:"y"`
	Fire  bool      `json:"fire"`
	Warp  bool      `json:"warp"`
	Retry bool      `json:"retry"`
	Aim   []float64 `json:"aim"`
}

// parseOrder reads a line. The fields that a game has no action for do nothing.
func parseOrder(text string, actions map[string]game.Action) (order, error) {
	f := fields{Ticks: 1}
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(&f)
	wrongType, isWrongType := errors.AsType[*json.UnmarshalTypeError](err)
	switch {
	case !strings.HasPrefix(text, "{") || err == nil && int(decoder.InputOffset()) != len(text):
		return order{}, errors.New(`expected one JSON object, such as {"ticks": 10, "move": -1}`)
	case isWrongType:
		return order{}, fmt.Errorf("%q cannot be this %.40s", wrongType.Field, wrongType.Value)
	case err != nil:
		return order{}, fmt.Errorf("not valid input: %.80s", strings.TrimPrefix(err.Error(), "json: "))
	case f.Ticks < 0 || f.Ticks > mostTicks || f.Ticks != math.Floor(f.Ticks):
		return order{}, fmt.Errorf(`"ticks" must be a whole number from 0 to %d`, mostTicks)
	case f.Aim != nil && len(f.Aim) != 2:
		return order{}, errors.New(`"aim" must be [degrees, power], such as [30, 0.8]`)
	}
	in := game.Input{
		Move: game.Quantise(physics.Clamp(f.Move, -1, 1)), MoveY: game.Quantise(physics.Clamp(f.MoveY, -1, 1)),
		Fire: f.Fire,
	}
	in.Press(actions["warp"].Button, f.Warp)
	in.Press(actions["retry"].Button, f.Retry)
	if f.Aim != nil {
		in.Buttons |= actions["aim"].Button
		in.Values[0] = game.Quantise(f.Aim[0])
		in.Values[1] = game.Quantise(physics.Clamp(f.Aim[1], 0, 1))
	}
	if f.X != nil {
		in.Pointing = true
		in.X = game.Quantise(*f.X)
		in.Y = game.Quantise(f.Y)
	}
	return order{in, int(f.Ticks)}, nil
}

// release lets go of the buttons whose action an event has answered.
func (o *order) release(event game.EventKind, actions map[string]game.Action) {
	for _, action := range actions {
		if action.Until == event {
			o.input.Buttons &^= action.Button
		}
	}
}
