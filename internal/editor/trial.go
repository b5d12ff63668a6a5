package editor

import (
	"context"
	"fmt"
	"runtime/debug"
)

// Trial is the bot's try at a level, which runs in the background and gives a report of some type R.
// The zero value is one that has not been asked for.
type Trial[R any] struct {
	// Report is nil until the bot is done.
	Report *R

	// version and at say what it is of. It counts for nothing once that has changed.
	version, at int
	cancel      context.CancelFunc
	pending     chan R
	// faults carries a panic to the main loop, which saves the work before it ends.
	faults chan string
}

// Start has try play a level, which is named by the version of the work and its place in that.
func (t *Trial[R]) Start(version, at int, try func(context.Context) (R, error)) {
	t.Stop()
	ctx, cancel := context.WithCancel(context.Background())
	pending := make(chan R, 1)
	faults := make(chan string, 1)
	*t = Trial[R]{version: version, at: at, cancel: cancel, pending: pending, faults: faults}
	go func() {
		defer func() {
			cause := recover()
			if cause != nil {
				faults <- fmt.Sprintf("%v\n\n%s", cause, debug.Stack())
			}
		}()
		report, err := try(ctx)
		if err == nil {
			pending <- report
		}
	}()
}

// Stop ends the trial, and forgets its report.
func (t *Trial[R]) Stop() {
	if t.cancel != nil {
		t.cancel()
	}
	*t = Trial[R]{}
}

// Asked reports whether the bot is playing, or has its report.
func (t *Trial[R]) Asked() bool { return t.pending != nil }

// Update stops a trial of any other level than the one given. It reports whether a report has just come.
func (t *Trial[R]) Update(version, at int) bool {
	if t.version != version || t.at != at {
		t.Stop()
	}
	select {
	case report := <-t.pending:
		t.Report = &report
		return true
	case fault := <-t.faults:
		panic(fault)
	default:
		return false
	}
}
