package replay

import (
	"bytes"
	"errors"
)

// An autosave appends what is new to the file, as one more gzip member with one line in it. So its
// cost does not grow with the length of the game.

// addition is a line of a file. With Keeps it goes on with the run before it, and without it is a new run.
type addition struct {
	Keeps *kept `json:"keeps,omitempty"`
	Run
}

// kept says how many of a run's inputs and key frames stand. The later ones have been rewound or
// outdated, and the addition's own take their place.
type kept struct {
	Inputs    int `json:"inputs"`
	KeyFrames int `json:"key_frames"`
}

func (r *Recording) add(line addition) error {
	keeps := line.Keeps
	if keeps == nil {
		r.Runs = append(r.Runs, line.Run)
		return nil
	}
	if len(r.Runs) == 0 {
		return errors.New("it has an addition to no run")
	}
	run := &r.Runs[len(r.Runs)-1]
	if min(keeps.Inputs, keeps.KeyFrames) < 0 || keeps.Inputs > run.Inputs.Spans() ||
		keeps.KeyFrames > len(run.KeyFrames) {
		return errors.New("an addition does not fit its run")
	}
	if line.Inputs.Spans() > 0 && line.Inputs.Seats() != run.Start.SeatCount() || !run.fitsSeats() {
		return errSeats
	}
	run.Inputs = run.Inputs.first(keeps.Inputs).append(line.Inputs)
	run.KeyFrames = append(run.KeyFrames[:keeps.KeyFrames], line.KeyFrames...)
	run.Result = line.Result
	return nil
}

// trailerSize is the size of the checksum and the length that end a gzip member, in bytes.
const trailerSize = 8

// SaveFile describes the file that holds a game's last save. The zero value is no file.
type SaveFile struct {
	// Size and Trailer tell the file from any other: it has so many bytes, and ends with these.
	Size    int
	Trailer []byte
	// textSize is its size when unpacked.
	textSize int
	// keeps is the part of it that is still true of the game.
	keeps kept
}

// grown returns the description of the file once some bytes have been appended to it.
func (f SaveFile) grown(data []byte, textSize int, keeps kept) SaveFile {
	return SaveFile{
		Size:     f.Size + len(data),
		Trailer:  bytes.Clone(data[len(data)-trailerSize:]),
		textSize: f.textSize + textSize,
		keeps:    keeps,
	}
}

// lasting returns the part of the game so far that later play leaves as it is, unless it is rewound.
func (r *Recorder) lasting() kept {
	// The last span may still grow.
	return kept{Inputs: max(r.inputs.Spans()-1, 0), KeyFrames: len(r.settled)}
}

// EncodeSave returns a whole save, and the description to put in SaveFile once that is written.
func (r *Recorder) EncodeSave() ([]byte, SaveFile, error) {
	recording := Recording{Header: r.Playlist.Header, Runs: []Run{r.sharedRun()}}
	data, textSize, err := recording.encode(FormatVersion)
	if err != nil {
		return nil, SaveFile{}, err
	}
	return data, SaveFile{}.grown(data, textSize, r.lasting()), nil
}

// EncodeAddition is EncodeSave for the bytes to append to SaveFile. It returns none if the save must be
// written whole: if there is no file yet, or if the file would grow past its limit.
func (r *Recorder) EncodeAddition() ([]byte, SaveFile) {
	if r.SaveFile.Size == 0 {
		return nil, SaveFile{}
	}
	run := r.sharedRun()
	keeps := r.SaveFile.keeps
	keeps.KeyFrames = min(keeps.KeyFrames, len(run.KeyFrames)-1)
	run.Inputs = run.Inputs.from(keeps.Inputs)
	run.KeyFrames = run.KeyFrames[keeps.KeyFrames:]
	data, textSize, err := pack(addition{Keeps: &keeps, Run: run})
	if err != nil || r.SaveFile.textSize+textSize > MaxSize || run.Result.Ticks > MaxTicks {
		return nil, SaveFile{}
	}
	return data, r.SaveFile.grown(data, textSize, r.lasting())
}
