// Command testreport runs `go test` with its arguments. It shows progress while the tests run, and at
// the end names each test that was skipped, with its reason.
package main

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
)

// slowSeconds is the time from which a test that passes gets a line of its own.
const slowSeconds = 3

// event is a line of `go test -json`.
type event struct {
	Action, Package, Test, Output string
	Elapsed                       float64
}

func main() {
	err := run(os.Args[1:])
	if err != nil {
		fmt.Fprintln(os.Stderr, "go test:", err)
		os.Exit(1)
	}
}

func run(args []string) error {
	tests := exec.Command("go", append([]string{"test", "-json"}, args...)...)
	tests.Stderr = os.Stderr
	events, err := tests.StdoutPipe()
	if err != nil {
		return err
	}
	err = tests.Start()
	if err != nil {
		return err
	}
	err = report(events, func(text string) { fmt.Print(text) })
	if err != nil {
		return err
	}
	return tests.Wait()
}

// report passes on what a person wants to know of a stream of events.
func report(events io.Reader, show func(text string)) error {
	// outputs holds what each test has printed, until it is known whether that matters.
	outputs := map[string]string{}
	skipped := ""
	for decoder := json.NewDecoder(events); decoder.More(); {
		var e event
		err := decoder.Decode(&e)
		if err != nil {
			return err
		}
		name := strings.TrimSpace(e.Package + " " + e.Test)
		switch {
		case e.Action == "build-output":
			show(e.Output)
		case e.Action == "output" && !strings.HasPrefix(e.Output, "=== "):
			outputs[name] += e.Output
		case e.Action == "fail":
			show(unfinishedOutput(outputs, e) + outputs[name])
		case e.Action == "skip" && e.Test != "":
			skipped += outputs[name]
		case e.Action == "pass" && (e.Test == "" || e.Elapsed >= slowSeconds):
			show(fmt.Sprintf("ok  %5.1f s  %s\n", e.Elapsed, name))
		}
		if e.Action == "pass" || e.Action == "skip" || e.Action == "fail" {
			delete(outputs, name)
		}
	}
	if skipped != "" {
		show("\nSkipped:\n" + skipped)
	}
	return nil
}

// unfinishedOutput returns what the tests of a failed package printed that never ended, as at a timeout.
func unfinishedOutput(outputs map[string]string, failure event) string {
	text := ""
	for name, output := range outputs {
		if failure.Test == "" && strings.HasPrefix(name, failure.Package+" ") {
			text += output
		}
	}
	return text
}
