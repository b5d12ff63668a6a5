// Package textfile reads text the way people really save it, and words errors as "file:line: cause".
package textfile

import (
	"bytes"
	"io"
	"os"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Read returns a file's bytes. It refuses a file of more than limit bytes without reading the rest.
func Read(path string, limit int) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, FileError(path, err)
	}
	defer func() { _ = file.Close() }()
	// With room for all of it from the start, a large file is not copied again and again.
	var room int64
	info, err := file.Stat()
	if err == nil {
		room = min(info.Size(), int64(limit))
	}
	data, err := readInto(make([]byte, 0, room+bytes.MinRead), file, limit)
	if err != nil {
		return nil, FileError(path, err)
	}
	return data, nil
}

func readInto(room []byte, r io.Reader, limit int) ([]byte, error) {
	buffer := bytes.NewBuffer(room)
	_, err := buffer.ReadFrom(io.LimitReader(r, int64(limit)+1))
	data := buffer.Bytes()
	if len(data) > limit {
		return nil, tooLarge(limit)
	}
	return data, err
}

// Stream is for text that arrives bit by bit. It follows a byte order mark, and leaves it out.
func Stream(r io.Reader) io.Reader {
	return transform.NewReader(r, unicode.BOMOverride(transform.Nop))
}

// encodingOf guesses how text is encoded, and returns nil for UTF-8.
func encodingOf(data []byte) encoding.Encoding {
	wide := len(data) >= 2
	switch {
	case bytes.HasPrefix(data, []byte{0xff, 0xfe}), wide && data[0] != 0 && data[1] == 0:
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case bytes.HasPrefix(data, []byte{0xfe, 0xff}), wide && data[0] == 0 && data[1] != 0:
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case !utf8.Valid(data):
		return charmap.Windows1252
	}
	return nil
}

// EncodingWarnings names the first stray byte in a file that has letters in UTF-8 too. That byte has
// the whole file read as Latin-1, which garbles them.
func EncodingWarnings(file string, data []byte) []Fault {
	if encodingOf(data) != charmap.Windows1252 {
		return nil
	}
	withoutStrays := bytes.ToValidUTF8(data, []byte(" "))
	if utf8.RuneCount(withoutStrays) == len(withoutStrays) {
		return nil
	}
	line := 1
	for text := range bytes.Lines(data) {
		if !utf8.Valid(text) {
			break
		}
		line++
	}
	const cause = "this line is not UTF-8, so the whole file is read as Latin-1 (Windows-1252), and some " +
		"letters may be wrong"
	return []Fault{LineFault(file, line, cause)}
}
