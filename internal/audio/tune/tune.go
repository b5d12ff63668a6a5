// Package tune reads the text scores in assets/music. docs/assets.md describes the format.
package tune

// Tune is a piece of music as a list of notes. Time is counted in steps, four to a beat.
type Tune struct {
	StepSeconds float64
	// Steps is the length, after which the tune repeats.
	Steps int
	// EchoSteps is the delay of the echo, and EchoLevel how loud each repeat is beside the last.
	EchoSteps int
	EchoLevel float64
	Tracks    []Track
	// Notes are in order of time.
	Notes []Note
}

// Track is one instrument in a tune.
type Track struct {
	Name string
	// Sound names the recording that is played higher or lower for each note.
	Sound    string
	Decibels float64
	// Pan runs from -1, left, to 1, right.
	Pan float64
	// Release is how many seconds a note takes to fade once it has ended.
	Release float64
	// root is the pitch of the recording, in semitones above C0.
	root int
}

// Note is one sound on one track.
type Note struct {
	Track int
	// Step is when it starts, and Steps how long it is held.
	Step, Steps int
	// Semitones is the pitch above the pitch of the track's recording.
	Semitones int
	// Decibels is below 0 for a soft note.
	Decibels float64
}
