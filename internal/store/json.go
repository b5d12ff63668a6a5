package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"breakout/internal/lang"
	"breakout/internal/textfile"
)

// jsonVersion is the version of each JSON file. It goes up with any new field, or a new meaning of one.
const jsonVersion = 6

// envelope is the outside of every JSON file.
type envelope[T any] struct {
	Version int `json:"version"`
	Data    T   `json:"data"`
}

// checker is stored data that can tell whether it makes sense.
type checker interface{ check() error }

func jsonFile[T checker](h *Home, name string, holds lang.Message) file[T] {
	return file[T]{home: h, name: name, holds: holds, limit: largestText, decode: decodeJSON[T]}
}

func decodeJSON[T checker](data []byte) (T, error) {
	var outside envelope[json.RawMessage]
	var value T
	text := strings.Join(textfile.Lines(data), "\n")
	err := json.Unmarshal([]byte(text), &outside)
	if err != nil {
		return value, withLine(err, text, 0)
	}
	if outside.Version > jsonVersion {
		return value, errNewer
	} else if outside.Version < 1 {
		return value, errors.New("it has no version")
	}
	inside := json.NewDecoder(strings.NewReader(string(outside.Data)))
	inside.DisallowUnknownFields()
	err = inside.Decode(&value)
	if err != nil {
		return value, withLine(err, text, strings.Index(text, string(outside.Data)))
	}
	old, upgrades := any(&value).(upgrader)
	if upgrades {
		old.upgradeFrom(outside.Version)
	}
	return value, value.check()
}

// withLine adds the line to an error from reading a text from some byte on, if the error has a place.
func withLine(err error, text string, start int) error {
	var offset int64
	syntax, isSyntax := errors.AsType[*json.SyntaxError](err)
	mismatch, isMismatch := errors.AsType[*json.UnmarshalTypeError](err)
	switch {
	case isSyntax:
		offset = syntax.Offset
	case isMismatch:
		offset = mismatch.Offset
	default:
		return err
	}
	before := text[:min(start+int(offset), len(text))]
	return fmt.Errorf("line %d: %w", 1+strings.Count(before, "\n"), err)
}

func encodeJSON[T checker](value T) ([]byte, error) {
	data, err := json.MarshalIndent(envelope[T]{jsonVersion, value}, "", "\t")
	return append(data, '\n'), err
}

// editJSON changes a JSON file. The caller holds the lock.
func editJSON[T checker](f file[T], change func(*T)) error {
	return f.update(func(value T, _ []byte) ([]byte, error) {
		change(&value)
		return encodeJSON(value)
	})
}

// replaceJSON queues a new value for a JSON file.
func replaceJSON[T checker](f file[T], value T) {
	f.home.later(job{file: f.name, whole: true, run: func() error {
		return editJSON(f, func(old *T) { *old = value })
	}})
}
