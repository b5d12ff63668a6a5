package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"runtime/debug"

	"github.com/spf13/cobra"

	"breakout/internal/game"
	"breakout/internal/sling/cutscene"
	"breakout/internal/textfile"
)

// fileReport is what `check` says of one file.
type fileReport struct {
	File string `json:"file"`
	game.Report
	Error string `json:"error,omitempty"`
}

func checkCommand() *cobra.Command {
	var asJSON bool
	command := &cobra.Command{
		Use: "check FILE...", Short: "Read level files and report what they hold",
		RunE: func(command *cobra.Command, paths []string) error {
			if len(paths) == 0 {
				return usagef("check takes one or more level files")
			}
			// A large file leaves much garbage, which need not pile up.
			debug.SetGCPercent(8)
			var failure error
			for _, path := range paths {
				r := checkFile(path)
				if r.Error != "" {
					report(command.ErrOrStderr(), errors.New(r.Error))
					failure = errReported
				}
				err := cmp.Or(r.print(command.OutOrStdout(), asJSON), context.Cause(command.Context()))
				if err != nil {
					return err
				}
			}
			return failure
		},
	}
	addJSONFlag(command, &asJSON)
	return command
}

func checkFile(path string) fileReport {
	r := fileReport{File: path}
	file, err := readLevelFile(path)
	if err == nil {
		r.Report, err = gameFor(file).Rules.Inspect(file)
	}
	if err != nil {
		r.Error = err.Error()
	}
	// JSON must have an empty list, and not null.
	r.Warnings = append([]textfile.Fault{}, r.Warnings...)
	for _, scene := range r.Cutscenes {
		_, err = cutscene.Load(scene)
		if err != nil {
			cause := fmt.Errorf("the scene %s does not exist, and will be left out", textfile.Quote(scene))
			r.Warnings = append(r.Warnings, textfile.Fault{File: path, Cause: cause})
		}
	}
	return r
}

func (r fileReport) print(out io.Writer, asJSON bool) (err error) {
	if asJSON {
		return printJSON(out, r)
	}
	for i, l := range r.Levels {
		err = cmp.Or(err, printLine(out, "%s (%s) level %d: %s", r.File, r.Format, i+1, l))
	}
	for _, warning := range r.Warnings {
		err = cmp.Or(err, printLine(out, "warning: %s", warning))
	}
	return err
}
