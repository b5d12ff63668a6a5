// Command breakout is a small arcade. docs/commands.md lists what it can do, and loop.go holds the
// main loop.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"strconv"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"breakout/internal/console"
	"breakout/internal/render"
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

// macOS lets only the main thread open windows and read events. Locking during init keeps main,
// from which all such calls come, on that thread.
func init() { runtime.LockOSThread() }

func main() {
	console.Attach()
	// Cobra would refuse to run from Explorer, taking this for a tool for the terminal.
	cobra.MousetrapHelpText = ""
	ctx := watchSignals()
	os.Exit(run(ctx, os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

// run carries out a command line, and returns the exit status.
func run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	root := menuCommand()
	root.AddCommand(playCommand(), checkCommand(), solveCommand(), driveCommand(), replayCommand(), editCommand(),
		versionCommand())
	root.SilenceErrors = true
	root.SilenceUsage = true
	root.DisableSuggestions = true
	root.CompletionOptions.HiddenDefaultCmd = true
	root.SetFlagErrorFunc(func(_ *cobra.Command, err error) error {
		number, ok := errors.AsType[*strconv.NumError](err)
		if ok {
			return errors.New(strings.TrimSuffix(err.Error(), number.Error()) + number.Err.Error())
		}
		return err
	})
	root.SetArgs(append([]string{}, args...))
	root.SetIn(stdin)
	root.SetOut(stdout)
	root.SetErr(stderr)
	// Whatever fails before a command starts is a mistake in the command line.
	started := false
	root.PersistentPreRun = func(*cobra.Command, []string) { started = true }

	command, err := root.ExecuteContextC(ctx)
	if err == nil {
		return exitDone
	}
	status := exitFailed
	_, misused := errors.AsType[usageError](err)
	if misused || !started {
		status = exitUsage
		err = fmt.Errorf("breakout: %w (see '%s --help')", err, command.CommandPath())
	}
	if !errors.Is(err, errReported) && !errors.Is(err, syscall.EPIPE) {
		report(stderr, err)
	}
	if stderr == os.Stderr && wantsWindow(command) && console.Unwatched() {
		render.ShowError(programTitle, oneLine(err))
	}
	return status
}

// report prints an error as one line.
func report(stderr io.Writer, err error) { _, _ = fmt.Fprintln(stderr, oneLine(err)) }

func oneLine(err error) string {
	return textfile.Printable(strings.ReplaceAll(err.Error(), "\n", "; "))
}
