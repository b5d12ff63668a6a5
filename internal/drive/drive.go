// Package drive lets another program play: it reads inputs and prints states, as lines of JSON.
// docs/commands.md describes both.
package drive

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"slices"

	"breakout/internal/game"
	"breakout/internal/textfile"
)

// Driven is a game that another program plays.
type Driven struct {
	*Episodes
	Actions Actions
	// Picture writes the screen of a game to a file.
	Picture func(g game.Game, path string) error
}

// printState prints one JSON object with the fields that every game has, the game's own, and the events.
func (d Driven) printState(out io.Writer, events []game.EventKind) error {
	g := d.Game()
	observation := g.Observation()
	parts := []any{
		g.Status(), map[string]int{"hz": d.playlist.Rules.Hz}, observation, observation.Own, game.RankingOf(g),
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
		order, err := parseOrder(next.text, driven.Actions, driven.start.SeatCount())
		err = cmp.Or(next.err, err)
		if err == nil {
			events, err = driven.obey(ctx, order, events[:0])
		}
		if err != nil {
			return textfile.Fault{File: "stdin", Line: next.number, Cause: err}
		}
	}
}

// obey carries an order out, and adds what happens to a list of events.
func (d Driven) obey(ctx context.Context, o order, events []game.EventKind) (_ []game.EventKind, err error) {
	unknown := slices.IndexFunc(o.Until, d.neverHappens)
	switch {
	case unknown >= 0:
		err = fmt.Errorf(`"until" names %.60q, which is no event of %s`, o.Until[unknown], d.playlist.Rules.Name)
	case o.Reset != nil:
		err = d.reset(*o.Reset)
	case o.Load != nil:
		err = d.load(*o.Load)
	}
	if err != nil {
		return nil, err
	}
	events = d.hold(ctx, o, events)
	if o.Save != nil {
		err = d.save(*o.Save)
	}
	if o.Picture != nil && err == nil {
		err = d.Picture(d.Game(), *o.Picture)
	}
	return events, err
}

func (d Driven) neverHappens(kind game.EventKind) bool {
	return !slices.Contains(d.playlist.Rules.EventKinds, kind)
}

// hold plays an order's ticks, up to the first event that it waits for.
func (d Driven) hold(ctx context.Context, o order, events []game.EventKind) []game.EventKind {
	g := d.Game()
	arrived := false
	for tick := 0; tick < o.ticks && !arrived && g.Status().Outcome == game.Unfinished && ctx.Err() == nil; tick++ {
		d.step(o.inputs)
		for _, event := range g.Events() {
			events = append(events, event.Kind)
			o.release(event.Kind, d.Actions)
			arrived = arrived || slices.Contains(o.Until, event.Kind)
		}
	}
	return events
}
