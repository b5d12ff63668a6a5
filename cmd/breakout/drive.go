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
	recorder := s.playlist.Begin(s.start)
	r.game = recorder.Game
	if s.recordTo != "" {
		r.recorder = recorder
		r.gauge = replay.NewGauge(recorder)
	}
	var all []game.Rules
	for _, module := range games {
		all = append(all, module.Rules)
	}
	driven := drive.Driven{
		Game: r.game, Step: r.step, Hz: s.Rules.Hz, Seats: s.start.SeatCount(), Actions: drive.ActionsFor(s.Rules, all),
	}
	err := drive.Serve(command.Context(), driven, command.InOrStdin(), command.OutOrStdout())
	if r.recorder != nil {
		s.keep(r.recorder)
	}
	return cmp.Or(err, r.failure)
}

// driveRecorder plays a driven game, and records it for as long as a replay has room.
type driveRecorder struct {
	*session
	stderr io.Writer
	game   game.Game
	// recorder is nil while nothing is being recorded.
	recorder *replay.Recorder
	gauge    *replay.Gauge
	// failure is set once the recording has been cut short.
	failure error
}

func (r *driveRecorder) step(inputs ...game.Input) {
	if r.recorder == nil {
		r.game.Step(inputs...)
		return
	}
	r.recorder.Step(inputs...)
	if !r.gauge.Full() {
		return
	}
	r.keep(r.recorder)
	r.recorder = nil
	r.gauge = nil
	err := r.writeRecording()
	if err != nil {
		report(r.stderr, err)
		r.failure = errReported
	}
}
