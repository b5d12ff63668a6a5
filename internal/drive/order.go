package drive

import (
	"bytes"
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

// order is an input for each seat, the ticks for which to hold them, and what is done before and after.
type order struct {
	lineFields
	inputs []game.Input
	ticks  int
}

// lineFields are the fields of a line as a whole.
type lineFields struct {
	Ticks   float64           `json:"ticks"`
	Players []json.RawMessage `json:"players"`
	Until   []game.EventKind  `json:"until"`
	Reset   *resetFields      `json:"reset"`
	Save    *string           `json:"save"`
	Load    *string           `json:"load"`
	Picture *string           `json:"picture"`
}

// seatFields are the fields of one seat that every game has.
type seatFields struct {
	Move  float64  `json:"move"`
	MoveY float64  `json:"move_y"`
	X     *float64 `json:"x"`
	Y     float64  `json:"y"`
	Fire  bool     `json:"fire"`
}

// The names of those two sorts of field.
var (
	lineFieldNames = []string{"ticks", "players", "until", "reset", "save", "load", "picture"}
	seatFieldNames = []string{"move", "move_y", "x", "y", "fire"}
)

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
func parseOrder(text string, actions Actions, seats int) (order, error) {
	var whole json.RawMessage
	decoder := json.NewDecoder(strings.NewReader(text))
	err := decoder.Decode(&whole)
	switch {
	case !strings.HasPrefix(text, "{") || err == nil && int(decoder.InputOffset()) != len(text):
		return order{}, errors.New(`expected one JSON object, such as {"ticks": 10, "move": -1}`)
	case err != nil:
		return order{}, fmt.Errorf("not valid input: %.80w", err)
	}
	line := lineFields{Ticks: 1}
	err = json.Unmarshal(whole, &line)
	switch {
	case err != nil:
		return order{}, typeError("", err)
	case line.Ticks < 0 || line.Ticks > mostTicks || line.Ticks != math.Floor(line.Ticks):
		return order{}, fmt.Errorf(`"ticks" must be a whole number from 0 to %d`, mostTicks)
	case len(line.Players) > seats:
		return order{}, fmt.Errorf(`"players" has %d entries, and this game takes %d`, len(line.Players), seats)
	case line.Reset != nil && line.Load != nil:
		return order{}, errors.New(`a line cannot have both "reset" and "load"`)
	}
	o := order{lineFields: line, inputs: make([]game.Input, seats), ticks: int(line.Ticks)}
	o.inputs[0], err = parseInput(whole, actions, lineFieldNames)
	for seat, fields := range line.Players {
		var seatErr error
		o.inputs[seat], seatErr = parseInput(fields, actions, nil)
		err = cmp.Or(err, seatErr)
	}
	return o, err
}

// UnmarshalJSON refuses a field that "reset" does not have.
func (r *resetFields) UnmarshalJSON(data []byte) error {
	type plain resetFields
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	err := decoder.Decode((*plain)(r))
	if err != nil {
		return errors.New(`"reset" must be an object of whole numbers, such as {"seed": 7, "level": 2}, or {}`)
	}
	return nil
}

// parseInput reads one seat's input from an object, which may have some other fields too.
func parseInput(object json.RawMessage, actions Actions, otherFields []string) (game.Input, error) {
	var byName map[string]json.RawMessage
	err := json.Unmarshal(object, &byName)
	if err != nil {
		return game.Input{}, errors.New(`"players" must be a list of objects, such as [{"move": 1}, {"fire": true}]`)
	}
	in, err := parseSeatFields(object)
	for _, written := range slices.Sorted(maps.Keys(byName)) {
		name := strings.ToLower(written)
		action, isAction := actions[name]
		switch {
		case isAction:
			err = cmp.Or(err, readAction(&in, name, action, byName[written]))
		case !slices.Contains(seatFieldNames, name) && !slices.Contains(otherFields, name):
			err = cmp.Or(err, fmt.Errorf("not valid input: unknown field %.60q", written))
		}
	}
	return in, err
}

func parseSeatFields(object json.RawMessage) (game.Input, error) {
	var f seatFields
	err := json.Unmarshal(object, &f)
	if err != nil {
		return game.Input{}, typeError("", err)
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
	return in, nil
}

// readAction takes in the field of one of a game's own actions.
func readAction(in *game.Input, name string, action game.Action, field json.RawMessage) error {
	if action.Counts {
		return readCount(in, name, action, field)
	}
	if action.Values == nil {
		var pressed bool
		err := json.Unmarshal(field, &pressed)
		in.Press(action.Button, pressed)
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
	in.Press(action.Button, true)
	for i, value := range action.Values {
		in.Values[i] = game.Quantise(physics.Clamp(numbers[i], value.Least, value.Most))
	}
	return nil
}

// readCount takes in the field of an action that picks one of several things.
func readCount(in *game.Input, name string, action game.Action, field json.RawMessage) error {
	var count *float64
	err := json.Unmarshal(field, &count)
	if err != nil || count == nil {
		return typeError(name, err)
	}
	if *count < 1 || *count != math.Floor(*count) {
		return fmt.Errorf("%q must be a whole number from 1", name)
	}
	if action.Button != 0 {
		in.Press(action.Button, true)
		in.Values[0] = game.Quantise(*count)
	}
	return nil
}

// typeError words an error about the type of a field's value. It passes any other error on, and nil too.
func typeError(name string, err error) error {
	wrongType, isWrongType := errors.AsType[*json.UnmarshalTypeError](err)
	if !isWrongType {
		return err
	}
	if wrongType.Field == "until" {
		return errors.New(`"until" must be a list of events, such as ["level-won"]`)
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
		for seat := range o.inputs {
			if action.Until == event {
				o.inputs[seat].Buttons &^= action.Button
			}
		}
	}
}
