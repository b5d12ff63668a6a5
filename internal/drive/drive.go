// Package drive lets another program play: it reads inputs and prints states, as lines of JSON.
// docs/commands.md describes both.
package drive

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"breakout/internal/game"
	"breakout/internal/textfile"
)

// longestLine is the limit for a line of input, in bytes.
const longestLine = 64 << 10

// Driven is a game that another program plays.
type Driven struct {
	Game game.Game
	// Step plays one tick of the game.
	Step func(...game.Input)
	Hz   int
	// Seats is how many play at once.
	Seats   int
	Actions Actions
}

// printState prints one JSON object with the fields that every game has, the game's own, and the events.
func (d Driven) printState(out io.Writer, events []game.EventKind) error {
	observation := d.Game.Observation()
	parts := []any{
		d.Game.Status(), map[string]int{"hz": d.Hz}, observation, observation.Own, game.RankingOf(d.Game),
		map[string][]game.EventKind{"events": events},
	}
	var members [][]byte
	for _, part := range parts {
		object, err := json.Marshal(part)
		if err != nil {
			return err
		}
		if part != nil && len(object) > len("{}") {
			members = append(members, object[1:len(object)-1])
		}
	}
	_, err := fmt.Fprintf(out, "{%s}\n", bytes.Join(members, []byte(",")))
	return err
}

// Serve prints the game's state, and again after each line of input, until the input ends, a line
// is wrong or ctx is done.
func Serve(ctx context.Context, driven Driven, in io.Reader, out io.Writer) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	lines := readLines(ctx, in)
	g := driven.Game
	events := []game.EventKind{}
	for {
		err := driven.printState(out, events)
		if err != nil {
			return err
		}
		var next line
		select {
		case next = <-lines:
		case <-ctx.Done():
		}
		if next.number == 0 {
			return nil
		}
		order, err := parseOrder(next.text, driven.Actions, max(driven.Seats, 1))
		err = cmp.Or(next.err, err)
		if err != nil {
			return textfile.Errorf("stdin", next.number, "%w", err)
		}
		events = events[:0]
		for tick := 0; tick < order.ticks && g.Status().Outcome == game.Unfinished && ctx.Err() == nil; tick++ {
			driven.Step(order.inputs...)
			for _, event := range g.Events() {
				events = append(events, event.Kind)
				order.release(event.Kind, driven.Actions)
			}
		}
	}
}

// line is a line of input, or the reason why it could not be read. The zero value is the end.
type line struct {
	number int
	text   string
	err    error
}

// readLines passes on the lines that are not blank. A read cannot be interrupted, so it has a
// goroutine of its own.
func readLines(ctx context.Context, in io.Reader) <-chan line {
	lines := make(chan line)
	send := func(l line) {
		select {
		case lines <- l:
		case <-ctx.Done():
		}
	}
	go func() {
		defer close(lines)
		scanner := bufio.NewScanner(textfile.Stream(in))
		scanner.Buffer(nil, longestLine)
		number := 1
		for ; ctx.Err() == nil && scanner.Scan(); number++ {
			text := strings.TrimSpace(scanner.Text())
			if text != "" {
				send(line{number: number, text: text})
			}
		}
		err := scanner.Err()
		if errors.Is(err, bufio.ErrTooLong) {
			send(line{number: number, err: fmt.Errorf("the line is longer than the limit of %d KB", longestLine>>10)})
		} else if err != nil {
			send(line{number: number, err: err})
		}
	}()
	return lines
}
