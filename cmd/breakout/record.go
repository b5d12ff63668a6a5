package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"breakout/internal/app"
	"breakout/internal/replay"
	"breakout/internal/store"
	"breakout/internal/textfile"
)

// levelEndings mark a level file, even one that has a mistake in it.
var levelEndings = []string{".bricks", ".lvl", ".sling"}

// checkRecording makes sure that a replay or a picture can be written, and would destroy no levels.
func checkRecording(path, levels string) error {
	if holdsLevels(path) {
		return textfile.FileError(path, errors.New("this is a level file, and will not be written over"))
	}
	return checkOutput(path, levels)
}

func holdsLevels(path string) bool {
	info, err := os.Stat(path)
	// Reading a pipe or a terminal would wait for ever.
	if err != nil || !info.Mode().IsRegular() || info.Size() == 0 {
		return false
	}
	file, err := readLevelFile(path)
	if err != nil || app.IsReplay(path) {
		return false
	}
	_, err = gameFor(file).Rules.Inspect(file)
	return err == nil || slices.Contains(levelEndings, strings.ToLower(filepath.Ext(path)))
}

// keep adds a game to the recording, if there is one.
func (s *session) keep(recorder *replay.Recorder) {
	if s.recordTo != "" {
		s.runs = append(s.runs, recorder.Run())
	}
}

// writeRecording writes the runs so far, or as much of them as a replay holds.
func (s *session) writeRecording() error {
	if len(s.runs) == 0 {
		return nil
	}
	recording := replay.Recording{Header: s.playlist.Header, Runs: s.runs}
	s.runs = nil
	trimmed := recording.Trim(s.playlist)
	data, err := recording.Encode()
	if err != nil {
		return textfile.FileError(s.recordTo, err)
	}
	err = store.WriteFile(s.recordTo, data)
	if err == nil && trimmed {
		return fmt.Errorf("%s: the recording has reached the limit of %d MB or %d ticks; its first %d ticks are kept",
			s.recordTo, replay.MaxSize>>20, replay.MaxTicks, recording.Ticks())
	}
	return err
}
