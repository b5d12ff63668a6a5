package main

import (
	"cmp"
	"io"

	"github.com/spf13/cobra"

	"breakout/internal/drive"
	"breakout/internal/game"
	"breakout/internal/replay"
)

func driveCommand() *cobra.Command {
	return gameCommand("drive", "Let another program play, through stdin and stdout", runDrive)
}

func runDrive(command *cobra.Command, s *session) error {
	r := driveRecorder{session: s, stderr: command.ErrOrStderr()}
	take := s.course.Begin(s.start)
	r.game = take.Game
	if s.recordTo != "" {
		r.take = take
		r.gauge = replay.NewGauge(take)
	}
	err := drive.Serve(command.Context(), r.game, r.step, s.Rules.Hz, command.InOrStdin(), command.OutOrStdout())
	if r.take != nil {
		s.keep(r.take)
	}
	return cmp.Or(err, r.failure)
}

// driveRecorder plays a driven game, and records it for as long as a replay has room.
type driveRecorder struct {
	*session
	stderr io.Writer
	game   game.Game
	// take is nil while nothing is being recorded.
	take  *replay.Take
	gauge *replay.Gauge
	// failure is set once the recording has been cut short.
	failure error
}

func (r *driveRecorder) step(in game.Input) {
	if r.take == nil {
		r.game.Step(in)
		return
	}
	r.take.Step(in)
	if !r.gauge.Full() {
		return
	}
	r.keep(r.take)
	r.take = nil
	r.gauge = nil
	err := r.writeRecording()
	if err != nil {
		report(r.stderr, err)
		r.failure = errReported
	}
}
