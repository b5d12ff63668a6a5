package main

import (
	"cmp"
	"context"
	"errors"
	"io"

	"github.com/spf13/cobra"

	"breakout/internal/game/bricks/level"
	"breakout/internal/textfile"
)

// fileReport is what `check` says of one file.
type fileReport struct {
	File     string        `json:"file"`
	Format   string        `json:"format,omitempty"`
	Warnings []string      `json:"warnings"`
	Levels   []levelReport `json:"levels,omitempty"`
	Error    string        `json:"error,omitempty"`
}

type levelReport struct {
	Name   string `json:"name"`
	Author string `json:"author"`
	level.Counts
}

func checkCommand() *cobra.Command {
	var asJSON bool
	command := &cobra.Command{
		Use: "check FILE...", Short: "Read level files and report what they hold",
		RunE: func(command *cobra.Command, paths []string) error {
			if len(paths) == 0 {
				return usagef("check takes one or more level files")
			}
			var failure error
			for _, path := range paths {
				r := checkFile(path)
				if r.Error != "" {
					report(command.ErrOrStderr(), errors.New(r.Error))
					failure = errReported
				}
				if err := cmp.Or(r.print(command.OutOrStdout(), asJSON), context.Cause(command.Context())); err != nil {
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
	var set level.Set
	data, err := textfile.Read(path, level.MaxFileSize)
	if err == nil {
		set, err = level.Parse(path, data)
	}
	r := fileReport{File: path, Format: set.Format, Warnings: append([]string{}, set.Warnings...)}
	if err != nil {
		r.Error = err.Error()
	}
	for _, l := range set.Levels {
		r.Levels = append(r.Levels, levelReport{l.Name, l.Author, level.Count(l.Bricks)})
	}
	return r
}

func (r fileReport) print(out io.Writer, asJSON bool) (err error) {
	if asJSON {
		return printJSON(out, r)
	}
	for i, l := range r.Levels {
		err = cmp.Or(err, printLine(out, "%s (%s) level %d: %d bricks, %d to clear, %d bonuses", r.File, r.Format, i+1, l.Bricks, l.MustClear, l.Bonuses))
	}
	for _, warning := range r.Warnings {
		err = cmp.Or(err, printLine(out, "warning: %s", warning))
	}
	return err
}
