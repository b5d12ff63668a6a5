package main

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"breakout/internal/game"
	"breakout/internal/textfile"
)

func addJSONFlag(command *cobra.Command, asJSON *bool) {
	command.Flags().BoolVar(asJSON, "json", false, "print one JSON object a line")
}

// printJSON prints a value on one line. It escapes every control character, where encoding/json
// leaves those beyond ASCII as they are.
func printJSON(out io.Writer, value any) error {
	var text, escaped strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(value)
	if err != nil {
		return err
	}
	for _, r := range strings.TrimSuffix(text.String(), "\n") {
		if textfile.IsControl(r) {
			fmt.Fprintf(&escaped, `\u%04x`, r)
		} else {
			escaped.WriteRune(r)
		}
	}
	_, err = fmt.Fprintln(out, escaped.String())
	return err
}

// printLine prints one line for people. Whatever came from a file is made harmless first.
func printLine(out io.Writer, format string, args ...any) error {
	_, err := fmt.Fprintln(out, textfile.Printable(fmt.Sprintf(format, args...)))
	return err
}

func describeResult(r game.Result) string {
	how := ""
	if r.Warped {
		how = " by the warp"
	}
	if r.LivesLost.Value > 0 {
		how += fmt.Sprintf(" (lives lost: %d)", r.LivesLost.Value)
	}
	score := fmt.Sprintf("with %d points", r.Score)
	if r.Scores.Count > 0 {
		score = fmt.Sprintf("with the seats at %d to %d", r.Scores.Of[0], r.Scores.Of[1])
	}
	return fmt.Sprintf("%s level %d: %s%s after %.1f s %s (hash %s)", r.Game, r.Level, r.Outcome, how,
		r.Seconds, score, r.Hash)
}
