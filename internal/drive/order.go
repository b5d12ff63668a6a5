package drive

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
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

// fields are the fields of a line that every game has.
type fields struct {
	Ticks float64  `json:"ticks"`
	Move  float64  `json:"move"`
	MoveY float64  `json:"move_y"`
	X     *float64 `json:"x"`
	Y     float64  `json:"y"`
	Fire  bool     `json:"fire"`
}

// commonFields are the names of the fields that every game has.
var commonFields = []string{"ticks", "move", "move_y", "x", "y", "fire"}

// Actions are the games' own fields of a line, by their names.
type Actions map[string]game.Action

// ActionsFor returns the actions of one game. It adds the actions of the other games with no button, so
// that their fields are allowed in a line and do nothing.
func ActionsFor(played game.Rules, all []game.Rules) Actions {
	actions := Actions{}
	for _, rules := range all {
		for name, action := range rules.Actions {
			actions[name] = game.Action{Values: action.Values, Counts: action.Counts}
		}
	}
	maps.Copy(actions, played.Actions)
	return actions
}

// parseOrder reads a line.
func parseOrder(text string, actions Actions) (order, error) {
	var byName map[string]json.RawMessage
	decoder := json.NewDecoder(strings.NewReader(text))
	err := decoder.Decode(&byName)
	switch {
	case !strings.HasPrefix(text, "{") || err == nil && int(decoder.InputOffset()) != len(text):
		return order{}, errors.New(`expected one JSON object, such as {"ticks": 10, "move": -1}`)
	case err != nil:
		return order{}, fmt.Errorf("not valid input: %.80w", err)
	}
	o, err := parseCommonFields(text)
	for _, name := range slices.Sorted(maps.Keys(byName)) {
		action, isAction := actions[strings.ToLower(name)]
		switch {
		case isAction:
			err = cmp.Or(err, o.readAction(strings.ToLower(name), action, byName[name]))
		case !slices.Contains(commonFields, strings.ToLower(name)):
			err = cmp.Or(err, fmt.Errorf("not valid input: unknown field %.60q", name))
		}
	}
	return o, err
}

func parseCommonFields(text string) (order, error) {
	f := fields{Ticks: 1}
	err := json.Unmarshal([]byte(text), &f)
	if err != nil {
		return order{}, typeError("", err)
	}
	if f.Ticks < 0 || f.Ticks > mostTicks || f.Ticks != math.Floor(f.Ticks) {
		return order{}, fmt.Errorf(`"ticks" must be a whole number from 0 to %d`, mostTicks)
	}
	in := game.Input{
		Move:  game.Quantise(physics.Clamp(f.Move, -1, 1)),
		MoveY: game.Quantise(physics.Clamp(f.MoveY, -1, 1)),
		Fire:  f.Fire,
	}
	if f.X != nil {
		in.Pointing = true
		in.X = game.Quantise(*f.X)
		in.Y = game.Quantise(f.Y)
	}
	return order{in, int(f.Ticks)}, nil
}

// readAction takes in the field of one of a game's own actions.
func (o *order) readAction(name string, action game.Action, field json.RawMessage) error {
	if action.Counts {
		return o.readCount(name, action, field)
	}
	if action.Values == nil {
		var pressed bool
		err := json.Unmarshal(field, &pressed)
		o.input.Press(action.Button, pressed)
		return typeError(name, err)
	}
	var numbers []float64
	err := json.Unmarshal(field, &numbers)
	if err != nil || numbers == nil {
		return typeError(name, err)
	}
	if len(numbers) != len(action.Values) {
		return listError(name, action.Values)
	}
	o.input.Press(action.Button, true)
	for i, value := range action.Values {
		o.input.Values[i] = game.Quantise(physics.Clamp(numbers[i], value.Least, value.Most))
	}
	return nil
}

// readCount takes in the field of an action that picks one of several things.
func (o *order) readCount(name string, action game.Action, field json.RawMessage) error {
	var count *float64
	err := json.Unmarshal(field, &count)
	if err != nil || count == nil {
		return typeError(name, err)
	}
	if *count < 1 || *count != math.Floor(*count) {
		return fmt.Errorf("%q must be a whole number from 1", name)
	}
	if action.Button != 0 {
		o.input.Press(action.Button, true)
		o.input.Values[0] = game.Quantise(*count)
	}
	return nil
}

// typeError words an error about the type of a field's value. It passes any other error on, and nil too.
func typeError(name string, err error) error {
	wrongType, isWrongType := errors.AsType[*json.UnmarshalTypeError](err)
	if !isWrongType {
		return err
	}
	return fmt.Errorf("%q cannot be this %.40s", cmp.Or(name, wrongType.Field), wrongType.Value)
}

func listError(name string, values []game.Value) error {
	var names, examples []string
	for _, value := range values {
		names = append(names, value.Name)
		examples = append(examples, fmt.Sprint(value.Example))
	}
	return fmt.Errorf("%q must be [%s], such as [%s]", name, strings.Join(names, ", "), strings.Join(examples, ", "))
}

// release lets go of the buttons whose action an event has answered.
func (o *order) release(event game.EventKind, actions Actions) {
	for _, action := range actions {
		if action.Until == event {
			o.input.Buttons &^= action.Button
		}
	}
}
