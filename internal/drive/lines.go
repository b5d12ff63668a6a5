package drive

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"breakout/internal/textfile"
)

// longestLine is the limit for a line of input, in bytes.
const longestLine = 64 << 10

// line is a line of input, or the reason why it could not be read. The zero value is the end.
type line struct {
	number int
	text   string
	err    error
}

// readLines passes on the lines that are not blank. A read cannot be interrupted, so it has a
// goroutine of its own.
func readLines(ctx context.Context, in io.Reader) <-chan line {
	lines := make(chan line)
	send := func(l line) {
		select {
		case lines <- l:
		case <-ctx.Done():
		}
	}
	go func() {
		defer close(lines)
		scanner := bufio.NewScanner(textfile.Stream(in))
		scanner.Buffer(nil, longestLine)
		number := 1
		for ; ctx.Err() == nil && scanner.Scan(); number++ {
			text := strings.TrimSpace(scanner.Text())
			if text != "" {
				send(line{number: number, text: text})
			}
		}
		err := scanner.Err()
		if errors.Is(err, bufio.ErrTooLong) {
			send(line{number: number, err: fmt.Errorf("the line is longer than the limit of %d KB", longestLine>>10)})
		} else if err != nil {
			send(line{number: number, err: err})
		}
	}()
	return lines
}
