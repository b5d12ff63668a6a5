package textfile

import (
	"errors"
	"fmt"
	"io/fs"
	"syscall"

	"breakout/internal/lang"
)

// Fault is something wrong in a file. It is an error if the file is refused for it, and otherwise a warning.
type Fault struct {
	File string
	// Line counts from 1. It is 0 for a fault of the whole file.
	Line  int
	Cause error
}

// LineFault returns a fault of one line.
func LineFault(file string, line int, cause lang.Message, values ...any) Fault {
	return Fault{File: file, Line: line, Cause: lang.Error(cause, values...)}
}

// FileFault returns a fault of a whole file.
func FileFault(file string, cause lang.Message, values ...any) Fault {
	return LineFault(file, 0, cause, values...)
}

// TooLarge returns the fault of a file that has more bytes than a limit.
func TooLarge(file string, limit int) Fault { return Fault{File: file, Cause: tooLarge(limit)} }

func tooLarge(limit int) error { return lang.Error("larger than the limit of %d MB", limit>>20) }

// FileError puts a file's name before an error. One from the operating system loses its own copy of the name.
func FileError(path string, err error) error {
	pathErr, ok := errors.AsType[*fs.PathError](err)
	if ok {
		err = pathErr.Err
	}
	return Fault{File: path, Cause: err}
}

// Error words the fault for the terminal, as "file:line: cause" or "file: cause".
func (f Fault) Error() string {
	if f.Line == 0 {
		return fmt.Sprintf("%s: %v", f.File, f.Cause)
	}
	return fmt.Sprintf("%s:%d: %v", f.File, f.Line, f.Cause)
}

// Unwrap returns the cause.
func (f Fault) Unwrap() error { return f.Cause }

// MarshalText gives JSON the words that the terminal gets.
func (f Fault) MarshalText() ([]byte, error) { return []byte(f.Error()), nil }

// Phrase words the fault for the screen, without the file's name.
func (f Fault) Phrase() lang.Phrase {
	switch {
	case errors.Is(f.Cause, fs.ErrNotExist):
		return lang.Say("there is no such file or folder")
	case errors.Is(f.Cause, fs.ErrPermission), errors.Is(f.Cause, syscall.EROFS):
		return lang.Say("the system does not allow it")
	case errors.Is(f.Cause, syscall.EISDIR):
		return lang.Say("it is a folder")
	case errors.Is(f.Cause, syscall.ENOSPC):
		return lang.Say("the disk is full")
	case f.Line == 0:
		return lang.PhraseOf(f.Cause)
	}
	return lang.Say("line %d: %s", f.Line, lang.PhraseOf(f.Cause))
}
