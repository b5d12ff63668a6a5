package store

import (
	"bytes"
	"cmp"
	"io"
	"os"
)

// appendFile adds bytes to the end of a file, and waits until they are on the disk.
func appendFile(path string, data []byte) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		return err
	}
	_, writeErr := file.Write(data)
	syncErr := file.Sync()
	closeErr := file.Close()
	return cmp.Or(writeErr, syncErr, closeErr)
}

// endsWith reports whether a file has a size, and some last bytes.
func endsWith(path string, size int, ending []byte) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer func() { _ = file.Close() }()
	// One byte more shows whether the file is longer.
	tail := io.NewSectionReader(file, int64(size-len(ending)), int64(len(ending)+1))
	found, err := io.ReadAll(tail)
	return err == nil && size > 0 && bytes.Equal(found, ending)
}
