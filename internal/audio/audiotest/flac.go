// Package audiotest reads our sounds for tests, with a decoder other than the one that the game uses.
package audiotest

import (
	"errors"
	"io"
	"testing"

	"github.com/mewkiz/flac"
)

// Samples returns those of a FLAC file of one channel and 16 bits.
func Samples(t *testing.T, path string) (samples []int32) {
	t.Helper()
	stream, err := flac.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = stream.Close() }()
	for {
		frame, err := stream.ParseNext()
		if errors.Is(err, io.EOF) {
			return samples
		}
		if err != nil {
			t.Fatal(err)
		}
		samples = append(samples, frame.Subframes[0].Samples...)
	}
}
