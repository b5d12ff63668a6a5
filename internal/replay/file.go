package replay

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"breakout/internal/lang"
)

const (
	formatName = "breakout-replay"
	// FormatVersion is the newest version of the file, which may have additions (addition.go). Only a
	// save needs those, so a finished replay is written as plainVersion.
	FormatVersion = 2
	plainVersion  = 1
	// MaxSize is the most bytes in a replay, packed or unpacked.
	MaxSize = 128 << 20
	// MaxTicks is the most ticks in all of a replay's runs: over 200 hours of Bricks.
	MaxTicks = 100_000_000
)

// ErrNewer marks a file that a later version of the program made. It is not damaged.
var ErrNewer = lang.Error("made by a newer breakout")

// A player is shown only these words. The details that are added to them are for the terminal.
var (
	errNoReplay       = lang.Error("not a breakout replay")
	errDamaged        = lang.Error("the recording is damaged")
	errUnusableLevels = lang.Error("the levels in the recording cannot be used")
)

// firstLine tells the format and its version before anything that depends on them.
type firstLine struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
}

// Encode returns the bytes of a replay file: lines of JSON, packed by gzip, whose checksum shows
// any damage.
func (r *Recording) Encode() ([]byte, error) {
	file, _, err := r.encode(plainVersion)
	return file, err
}

// encode also returns the size of the text before it was packed.
func (r *Recording) encode(version int) ([]byte, int, error) {
	lines := []any{firstLine{formatName, version}, r.Header}
	for _, run := range r.Runs {
		lines = append(lines, run)
	}
	file, textSize, err := pack(lines...)
	if textSize > MaxSize || r.Ticks() > MaxTicks {
		return nil, 0, fmt.Errorf("the recording is past the limit of %d MB or %d ticks", MaxSize>>20, MaxTicks)
	}
	return file, textSize, err
}

// pack returns values as lines of JSON in one gzip member, and the size of those lines.
func pack(lines ...any) ([]byte, int, error) {
	var member bytes.Buffer
	packer := gzip.NewWriter(&member)
	text := &countingWriter{Writer: packer}
	encoder := json.NewEncoder(text)
	for _, line := range lines {
		err := encoder.Encode(line)
		if err != nil {
			return nil, 0, err
		}
	}
	err := packer.Close()
	return member.Bytes(), text.count, err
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
	text, _, err := unpackMembers(file)
	if err != nil {
		return nil, err
	}
	return decodeText(text)
}

// unpackMembers returns the text in a file's gzip members. The last may be torn, by a kill while it
// was being appended. It is then left out.
func unpackMembers(file []byte) (text []byte, torn bool, err error) {
	rest := bytes.NewReader(file)
	unpacker, err := gzip.NewReader(rest)
	if err != nil {
		return nil, false, fmt.Errorf("%w, or its start is damaged", errNoReplay)
	}
	for err == nil {
		unpacker.Multistream(false)
		var member []byte
		member, err = io.ReadAll(io.LimitReader(unpacker, int64(MaxSize+1-len(text))))
		if err != nil {
			break
		}
		text = append(text, member...)
		if len(text) > MaxSize {
			return nil, false, damaged("larger than the limit of %d MB", MaxSize>>20)
		}
		err = unpacker.Reset(rest)
	}
	switch {
	case errors.Is(err, io.EOF):
		return text, false, nil
	case errors.Is(err, io.ErrUnexpectedEOF) && takesAdditions(text):
		return text, true, nil
	case errors.Is(err, io.ErrUnexpectedEOF):
		return nil, false, damaged("it is cut off")
	}
	return nil, false, damaged("%v", err)
}

// takesAdditions reports whether a file's text is of the version that may be appended to.
func takesAdditions(text []byte) bool {
	var first firstLine
	err := json.NewDecoder(bytes.NewReader(text)).Decode(&first)
	return err == nil && first.Version == FormatVersion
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
	for err == nil && (lines.More() || len(r.Runs) == 0) {
		var line addition
		err = lines.Decode(&line)
		if err == nil {
			err = r.add(line)
		}
	}
	room := MaxTicks
	for _, run := range r.Runs {
		err = cmp.Or(err, run.check(room))
		room -= run.Result.Ticks
	}
	if err != nil {
		return nil, damaged("%v", err)
	}
	return &r, nil
}

// check makes sure that a run's parts agree on its length.
func (r *Run) check(mostTicks int) error {
	if !r.fitsSeats() {
		return errSeats
	}
	ticks := 0
	for _, length := range r.Inputs.Ticks {
		ticks += int(length)
		if length < 1 || ticks > mostTicks {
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

func (r *Run) fitsSeats() bool {
	return r.Inputs.Spans() == 0 || r.Inputs.Seats() == r.Start.SeatCount()
}

func damaged(format string, args ...any) error {
	return fmt.Errorf("%w: %s", errDamaged, fmt.Sprintf(format, args...))
}
