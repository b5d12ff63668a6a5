package textfile

import (
	"slices"
	"strings"
	"testing"
)

func TestLines(t *testing.T) {
	want := []string{"café", "", "end"}
	for _, text := range []string{
		"café\n\nend", "café\n\nend\n", "\ufeffcafé\r\n\r\nend\r\n", "café\r\rend\r", "café\r\r\n\r\r\nend",
		"caf\xe9\n\nend",
		"\xff\xfec\x00a\x00f\x00\xe9\x00\n\x00\n\x00e\x00n\x00d\x00",
	} {
		if got := Lines([]byte(text)); !slices.Equal(got, want) {
			t.Errorf("%q: got %q", text, got)
		}
	}
}

func TestReadingStopsAtTheLimit(t *testing.T) {
	source := strings.NewReader(strings.Repeat("x", 3<<20))
	_, err := readInto(nil, source, 1<<20)
	if err == nil || err.Error() != "larger than the limit of 1 MB" || source.Len() < 1<<20 {
		t.Errorf("got %v with %d bytes unread", err, source.Len())
	}
}

func TestPrintable(t *testing.T) {
	if got := Printable("é\x1b[2J\n\u009b\u202e%s"); got != "é�[2J���%s" {
		t.Errorf("got %q", got)
	}
}
