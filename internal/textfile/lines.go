package textfile

import (
	"bytes"
	"iter"
	"strings"
)

// EachLine goes through the lines of a text, without their ends, and counts them from 0. It accepts UTF-8, UTF-16
// and Latin-1, with or without a byte order mark, and the line ends of Unix, Windows and old Macs. It holds only
// one line at a time, as a file may have millions.
func EachLine(data []byte) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		rest := asUTF8(data)
		for i := 0; ; i++ {
			var line []byte
			line, rest = cutLine(rest)
			if !yield(i, strings.ReplaceAll(string(line), "\ufeff", "")) || len(rest) == 0 {
				return
			}
		}
	}
}

// Lines returns all the lines of a text at once.
func Lines(data []byte) (lines []string) {
	for _, line := range EachLine(data) {
		lines = append(lines, line)
	}
	return lines
}

func asUTF8(data []byte) []byte {
	code := encodingOf(data)
	if code != nil {
		// These decoders replace what they cannot read, and so never fail.
		data, _ = code.NewDecoder().Bytes(data)
	}
	// 0x1A is the end-of-file mark of DOS editors.
	return bytes.TrimSuffix(data, []byte("\x1a"))
}

// cutLine returns the first line of a text, and what follows that line's end.
func cutLine(text []byte) (line, rest []byte) {
	end := bytes.IndexAny(text, "\r\n")
	if end < 0 {
		return text, nil
	}
	// A doubled CR comes from converting twice.
	for _, mark := range [...]string{"\r\r\n", "\r\n"} {
		after, found := bytes.CutPrefix(text[end:], []byte(mark))
		if found {
			return text[:end], after
		}
	}
	return text[:end], text[end+1:]
}
