package main

import (
	"cmp"
	"os"

	"github.com/spf13/cobra"

	"breakout/internal/app"
	brickseditor "breakout/internal/bricks/editor"
	editormodel "breakout/internal/bricks/editor/model"
	"breakout/internal/textfile"
)

func editCommand() *cobra.Command {
	var window windowFlags
	var exportTo string
	command := &cobra.Command{
		Use:   "edit FILE",
		Short: "Edit levels for Bricks",
		Args:  exactlyOne("a level file, which need not exist yet"),
	}
	command.RunE = func(command *cobra.Command, args []string) error {
		file, err := editormodel.Open(args[0])
		switch {
		case err != nil:
			return err
		case command.Flags().Changed("export"):
			return exportLevels(command, file, exportTo)
		}
		return window.show(command, openHomeUnasked(), func(application *app.App, openSound func()) app.Screen {
			openSound()
			return brickseditor.New(application, bricksGame, file)
		})
	}
	command.Flags().StringVar(&exportTo, "export", "",
		"write the levels to this `FILE` in LBreakout's format, with no window")
	window.addTo(command)
	return command
}

func exportLevels(command *cobra.Command, file *editormodel.File, path string) error {
	if path == "" {
		return usagef("--export needs a file's name")
	}
	_, err := os.Stat(file.Path)
	if err != nil {
		return textfile.FileError(file.Path, err)
	}
	err = checkOutput(path, file.Path)
	if err != nil {
		return err
	}
	exported, err := file.Export(path)
	if exported.Copy != "" {
		err = cmp.Or(err, printLine(command.OutOrStdout(), "the file that was at %s is kept as %s", path,
			exported.Copy))
	}
	for _, warning := range file.Warnings() {
		err = cmp.Or(err, printLine(command.OutOrStdout(), "warning: %s", warning))
	}
	for _, loss := range exported.Losses {
		err = cmp.Or(err, printLine(command.OutOrStdout(), "left out of %s", loss))
	}
	return err
}
