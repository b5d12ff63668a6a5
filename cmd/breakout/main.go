// Command breakout is a small arcade. docs/commands.md lists what it can do, and loop.go holds the
// main loop.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"breakout/internal/textfile"
)

// The exit statuses.
const (
	exitDone   = 0
	exitFailed = 1
	exitUsage  = 2
)

// errReported ends a command with exitFailed when it has already said why.
var errReported = errors.New("failed")

// usageError is a mistake on the command line that only shows once a command is under way.
type usageError struct{ error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

func main() {
	// SDL never hears of these signals, as Go takes them first. Commands end early and tidily on the
	// first one, and a second ends the program at once.
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	os.Exit(run(ctx, os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

// run carries out a command line, and returns the exit status.
func run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	root := titleCommand()
	root.AddCommand(playCommand(), checkCommand(), solveCommand(), driveCommand(), replayCommand(), versionCommand())
	root.SilenceErrors, root.SilenceUsage, root.DisableSuggestions = true, true, true
	root.CompletionOptions.HiddenDefaultCmd = true
	root.SetArgs(append([]string{}, args...))
	root.SetIn(stdin)
	root.SetOut(stdout)
	root.SetErr(stderr)
	// Whatever fails before a command starts is a mistake in the command line.
	started := false
	root.PersistentPreRun = func(*cobra.Command, []string) { started = true }

	command, err := root.ExecuteContextC(ctx)
	if _, misused := errors.AsType[usageError](err); misused || err != nil && !started {
		report(stderr, fmt.Errorf("breakout: %w (see '%s --help')", err, command.CommandPath()))
		return exitUsage
	}
	if err == nil {
		return exitDone
	}
	if !errors.Is(err, errReported) {
		report(stderr, err)
	}
	return exitFailed
}

// report prints an error as one line.
func report(stderr io.Writer, err error) {
	_, _ = fmt.Fprintln(stderr, textfile.Printable(strings.ReplaceAll(err.Error(), "\n", "; ")))
}
