package main

import (
	"cmp"
	"os"

	"github.com/spf13/cobra"

	"breakout/internal/app"
	"breakout/internal/app/play"
	brickseditor "breakout/internal/bricks/editor"
	bricksmodel "breakout/internal/bricks/editor/model"
	"breakout/internal/editor"
	slingeditor "breakout/internal/sling/editor"
	slingmodel "breakout/internal/sling/editor/model"
	"breakout/internal/textfile"
)

func editCommand() *cobra.Command {
	var window windowFlags
	var exportTo string
	command := &cobra.Command{
		Use:   "edit FILE",
		Short: "Edit levels for Bricks or Sling",
		Args:  exactlyOne("a level file, which need not exist yet"),
	}
	command.RunE = func(command *cobra.Command, args []string) error {
		work, newScreen, err := openForEditing(args[0])
		switch {
		case err != nil:
			return err
		case command.Flags().Changed("export"):
			return exportLevels(command, work, exportTo)
		}
		return window.show(command, openHomeUnasked(), func(application *app.App, openSound func()) app.Screen {
			openSound()
			return newScreen(application)
		})
	}
	command.Flags().StringVar(&exportTo, "export", "",
		"write the levels to this `FILE` in the format of LBreakout or Science Birds, with no window")
	window.addTo(command)
	return command
}

// openForEditing reads a file for the editor of the game whose file it is, and returns the way to that editor.
func openForEditing(path string) (editor.Work, func(*app.App) app.Screen, error) {
	if play.GameOf(games, path) == slingGame {
		file, err := slingmodel.Open(path)
		return file, func(application *app.App) app.Screen { return slingeditor.New(application, slingGame, file) }, err
	}
	file, err := bricksmodel.Open(path)
	return file, func(application *app.App) app.Screen { return brickseditor.New(application, bricksGame, file) }, err
}

func exportLevels(command *cobra.Command, file editor.Work, path string) error {
	if path == "" {
		return usagef("--export needs a file's name")
	}
	_, err := os.Stat(file.Origin().Path)
	if err != nil {
		return textfile.FileError(file.Origin().Path, err)
	}
	err = checkOutput(path, file.Origin().Path)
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
