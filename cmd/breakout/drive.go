package main

import (
	"cmp"
	"errors"
	"image"
	"time"

	"github.com/spf13/cobra"

	"breakout/assets"
	"breakout/internal/app"
	"breakout/internal/audio"
	"breakout/internal/drive"
	"breakout/internal/game"
	"breakout/internal/input"
	"breakout/internal/render"
	"breakout/internal/replay"
	"breakout/internal/textfile"
	"breakout/internal/ui"
)

func driveCommand() *cobra.Command {
	pictures := windowFlags{size: windowSize{X: render.Width, Y: render.Height}}
	command := gameCommand("drive", "Let another program play, through stdin and stdout",
		func(command *cobra.Command, s *session) error { return runDrive(command, s, pictures) })
	command.Flags().Var(&pictures.size, "picture-size", "the size of each picture")
	command.Flags().StringVar(&pictures.language, "language", "", "the `CODE` of the language in pictures, such as de")
	return command
}

func runDrive(command *cobra.Command, s *session, pictures windowFlags) error {
	err := pictures.useLanguageForPictures()
	if err != nil {
		return err
	}
	var keep func([]*replay.Recorder)
	var failure error
	if s.recordTo != "" {
		keep = func(recorders []*replay.Recorder) { failure = s.writeEpisodes(command, recorders) }
	}
	var all []game.Rules
	for _, module := range games {
		all = append(all, module.Rules)
	}
	camera := camera{session: s, size: image.Point(pictures.size)}
	defer camera.close()
	driven := drive.Driven{
		Episodes: drive.NewEpisodes(s.playlist, s.start, keep),
		Actions:  drive.ActionsFor(s.Rules, all),
		Picture:  camera.shoot,
	}
	err = drive.Serve(command.Context(), driven, command.InOrStdin(), command.OutOrStdout())
	driven.Close()
	return cmp.Or(err, failure)
}

// writeEpisodes writes the recording, and says at once if that fails, as the game may go on for long.
func (s *session) writeEpisodes(command *cobra.Command, recorders []*replay.Recorder) error {
	for _, recorder := range recorders {
		s.keep(recorder)
	}
	err := s.writeRecording()
	if err != nil {
		report(command.ErrOrStderr(), err)
		return errReported
	}
	return nil
}

// camera takes pictures of a driven game. Its canvas is made for the first.
type camera struct {
	*session
	size   image.Point
	canvas *render.Offscreen
}

// shoot draws a game through a new view, so that the same state always gives the same picture.
func (c *camera) shoot(g game.Game, path string) (err error) {
	if path == "" {
		return errors.New(`"picture" needs a file's name`)
	}
	if app.IsReplay(path) {
		return textfile.FileError(path, errors.New("this is a replay, and will not be written over"))
	}
	err = checkRecording(path, c.path)
	if err == nil && c.canvas == nil {
		c.canvas, err = render.NewOffscreen(c.size, assets.Files)
	}
	if err != nil {
		return err
	}
	gui := ui.NewContext(c.canvas.Canvas, &audio.Speaker{}, &input.Controls{})
	view := c.NewView(gui, g, app.Audience{Spectating: true})
	view.Jump()
	for range settleSeconds * 10 {
		view.Animate(time.Second / 10)
	}
	return writePicture(c.canvas, view, path)
}

func (c *camera) close() {
	if c.canvas != nil {
		c.canvas.Close()
	}
}
