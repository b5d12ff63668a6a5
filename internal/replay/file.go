package replay

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"breakout/internal/textfile"
)

const (
	formatName = "breakout-replay"
	// FormatVersion goes up when the layout of the file changes.
	FormatVersion = 1
	// MaxSize is the most bytes in a replay, packed or unpacked.
	MaxSize = 128 << 20
	// MaxTicks is the most ticks in all of a replay's runs: over 200 hours of Bricks.
	MaxTicks = 100_000_000
)

// ErrNewer marks a file that a later version of the program made. It is not damaged.
var ErrNewer = errors.New("made by a newer breakout")

var errNoReplay = errors.New("not a breakout replay")

// firstLine tells the format and its version before anything that depends on them.
type firstLine struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
}

// Encode returns the bytes of a replay file: lines of JSON, packed by gzip, whose checksum shows
// any damage.
func (r *Recording) Encode() ([]byte, error) {
	var file bytes.Buffer
	packer := gzip.NewWriter(&file)
	text := &countingWriter{Writer: packer}
	lines := json.NewEncoder(text)
	err := errors.Join(lines.Encode(firstLine{formatName, FormatVersion}), lines.Encode(r.Header))
	for _, run := range r.Runs {
		err = errors.Join(err, lines.Encode(run))
	}
	if text.count > MaxSize || r.Ticks() > MaxTicks {
		return nil, fmt.Errorf("the recording is past the limit of %d MB or %d ticks", MaxSize>>20, MaxTicks)
	}
	err = errors.Join(err, packer.Close())
	return file.Bytes(), err
}

// countingWriter counts the bytes that pass through it.
type countingWriter struct {
	io.Writer
	count int
}

func (w *countingWriter) Write(data []byte) (int, error) {
	w.count += len(data)
	return w.Writer.Write(data)
}

// Decode reads the bytes of a replay file.
func Decode(file []byte) (*Recording, error) {
	unpacker, err := gzip.NewReader(bytes.NewReader(file))
	if err != nil {
		return nil, fmt.Errorf("%w, or its start is damaged", errNoReplay)
	}
	text, err := textfile.ReadAll(unpacker, MaxSize)
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return nil, damaged("it is cut off")
	} else if err != nil {
		return nil, damaged("%v", err)
	}
	return decodeText(text)
}

func decodeText(text []byte) (*Recording, error) {
	lines := json.NewDecoder(bytes.NewReader(text))
	var first firstLine
	if lines.Decode(&first) != nil || first.Format != formatName || first.Version < 1 {
		return nil, errNoReplay
	}
	if first.Version > FormatVersion {
		return nil, fmt.Errorf("%w (format %d, and this one reads up to %d)", ErrNewer, first.Version, FormatVersion)
	}
	var r Recording
	err := lines.Decode(&r.Header)
	for ticks := 0; err == nil && (lines.More() || len(r.Runs) == 0); {
		var run Run
		err = lines.Decode(&run)
		if err == nil {
			err = run.check(MaxTicks - ticks)
		}
		r.Runs = append(r.Runs, run)
		ticks = ticks + run.Result.Ticks
	}
	if err != nil {
		return nil, damaged("%v", err)
	}
	return &r, nil
}

// check makes sure that a run's parts agree on its length.
func (r *Run) check(mostTicks int) error {
	ticks := 0
	for _, span := range r.Inputs {
		ticks += span.Ticks
		if span.Ticks < 1 || ticks > mostTicks {
			return fmt.Errorf("its length is not between 0 and the limit of %d ticks", MaxTicks)
		}
	}
	last := min(0, ticks-1)
	for _, key := range r.KeyFrames {
		if key.Tick <= last {
			return errors.New("its key frames are out of order")
		}
		last = key.Tick
	}
	if last != ticks || r.Result.Ticks != ticks {
		return errors.New("its inputs, key frames and result differ in length")
	}
	return nil
}

func damaged(format string, args ...any) error {
	return fmt.Errorf("the recording is damaged: "+format, args...)
}
