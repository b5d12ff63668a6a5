package replay

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math"

	"breakout/internal/game"
)

// In a file, a span is a list of numbers: its ticks, and then for each seat move, move_y, x, y, the
// buttons and the two values. A span with one seat leaves out values that are both 0.
const numbersPerSeat = 7

// The bits of a stored input's buttons.
const (
	pointingBit = 1
	fireBit     = 2
	// The game's own buttons follow those two, and then come the assists.
	ownShift    = 2
	ownMask     = 0b111111
	assistShift = 8
)

// MarshalJSON writes the log as a list of spans.
func (l InputLog) MarshalJSON() ([]byte, error) {
	text := []byte{'['}
	for span := range l.Spans() {
		if span > 0 {
			text = append(text, ',')
		}
		text = l.appendSpan(text, span)
	}
	return append(text, ']'), nil
}

func (l InputLog) appendSpan(text []byte, span int) []byte {
	text = fmt.Appendf(text, "[%d", l.Ticks[span])
	for _, in := range l.At(span) {
		buttons := int(in.Buttons)<<ownShift | int(in.Assists)<<assistShift
		if in.Pointing {
			buttons |= pointingBit
		}
		if in.Fire {
			buttons |= fireBit
		}
		text = fmt.Appendf(text, ",%d,%d,%d,%d,%d", in.Move, in.MoveY, in.X, in.Y, buttons)
		if in.Values != [2]game.Fixed{} || l.Seats() > 1 {
			text = fmt.Appendf(text, ",%d,%d", in.Values[0], in.Values[1])
		}
	}
	return append(text, ']')
}

// storedSize returns the bytes that a span takes in a file, before the file is packed.
func (l InputLog) storedSize(span int) int { return len(l.appendSpan(nil, span)) + len(",") }

// UnmarshalJSON reads what MarshalJSON writes. It takes one span at a time, since a log can be huge.
func (l *InputLog) UnmarshalJSON(data []byte) error {
	*l = InputLog{}
	decoder := json.NewDecoder(bytes.NewReader(data))
	opening, err := decoder.Token()
	if err != nil || opening != nil && opening != json.Delim('[') {
		return errors.New("its inputs are not a list")
	}
	var numbers []game.Fixed
	for decoder.More() {
		err = decoder.Decode(&numbers)
		if err != nil || len(numbers) == 0 {
			return fmt.Errorf("an input is not a list of whole numbers up to %d", math.MaxInt32)
		}
		seats := max((len(numbers)-1)/numbersPerSeat, 1)
		if seats > game.MostSeats || l.Spans() > 0 && seats != l.Seats() {
			return errSeats
		}
		l.Ticks = append(l.Ticks, int32(numbers[0]))
		for seat := range seats {
			l.Inputs = append(l.Inputs, decodeInput(numbers[1+seat*numbersPerSeat:]))
		}
	}
	return nil
}

var errSeats = errors.New("its inputs do not fit its seats")

func decodeInput(numbers []game.Fixed) game.Input {
	var n [numbersPerSeat]game.Fixed
	copy(n[:], numbers)
	buttons := n[4]
	return game.Input{
		Move:     n[0],
		MoveY:    n[1],
		X:        n[2],
		Y:        n[3],
		Pointing: buttons&pointingBit != 0,
		Fire:     buttons&fireBit != 0,
		Buttons:  game.Buttons(buttons >> ownShift & ownMask),
		Values:   [2]game.Fixed{n[5], n[6]},
		Assists:  game.Assists(buttons >> assistShift),
	}
}
