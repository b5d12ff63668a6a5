package main

import (
	"context"
	"os"
	"os/signal"
	"slices"
	"syscall"
	"time"
)

// echoTime is how long a second SIGTERM is taken for an echo of the first. Tools such as timeout
// send one to the program and one to its group.
const echoTime = 2 * time.Second

// watchSignals returns a context that is done when the program is asked to end. Commands then end
// early and tidily. SDL never hears of these signals, as Go takes them first.
func watchSignals() context.Context {
	// A reader that goes away then makes a write fail, and does not kill the program with its recording.
	signal.Ignore(syscall.SIGPIPE)
	endings := slices.DeleteFunc([]os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP}, signal.Ignored)
	ctx, stop := signal.NotifyContext(context.Background(), endings...)
	context.AfterFunc(ctx, func() {
		// A terminal that closes sends SIGHUP more than once, so that never cuts the tidying short.
		signal.Ignore(syscall.SIGHUP)
		// A person who asks again means it, and the program ends at once.
		signal.Reset(os.Interrupt)
		time.AfterFunc(echoTime, stop)
	})
	return ctx
}
