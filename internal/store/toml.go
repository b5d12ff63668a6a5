package store

import (
	"maps"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
)

// statement is one assignment in a TOML file. Each is parsed by itself, so that a mistake in one
// costs no other, and so that one can be replaced while the lines round it stay as they were typed.
type statement struct {
	// It takes up the lines from first up to end, counted from 0.
	first, end int
	// name is "table.key" in lower case.
	name string
	// value is nil if it is not valid TOML.
	value any
	// shared is set where one statement gives several values, as an inline table does.
	shared bool
}

// longestStatement is the most lines that one value may be spread over.
const longestStatement = 20

func parseStatements(lines []string) []statement {
	var statements []statement
	table := ""
	for first := 0; first < len(lines); first++ {
		line, _, _ := strings.Cut(strings.TrimSpace(lines[first]), "#")
		line = strings.ToLower(strings.TrimSpace(line))
		if line == "" {
			continue
		}
		if line[0] == '[' {
			table = strings.Trim(line, "[] \t\"'") + "."
			continue
		}
		key, _, _ := strings.Cut(line, "=")
		found := []statement{{first: first, end: first + 1, name: table + strings.TrimSpace(key)}}
		values, end := parseFrom(lines, first)
		if values != nil {
			found = flatten(nil, values, table, statement{first: first, end: end, shared: strings.Contains(line, "{")})
			first = end - 1
		}
		statements = append(statements, found...)
	}
	return statements
}

// parseFrom reads the assignment that starts at a line, and returns the line after it.
func parseFrom(lines []string, first int) (values map[string]any, end int) {
	for end = first + 1; end <= min(first+longestStatement, len(lines)); end++ {
		text := strings.Join(lines[first:end], "\n")
		// In lower case, TRUE and False are TOML too.
		for _, form := range []string{text, strings.ToLower(text)} {
			values = nil
			if toml.Unmarshal([]byte(form), &values) == nil {
				return values, end
			}
		}
		if !strings.Contains(lines[first], "[") {
			break
		}
	}
	return nil, 0
}

func flatten(statements []statement, values map[string]any, prefix string, model statement) []statement {
	for _, key := range slices.Sorted(maps.Keys(values)) {
		model.name = prefix + strings.ToLower(key)
		model.value = values[key]
		if table, ok := model.value.(map[string]any); ok {
			statements = flatten(statements, table, model.name+".", model)
		} else {
			statements = append(statements, model)
		}
	}
	return statements
}

// replaceValue returns the lines with a statement's value replaced, and its comment kept.
func replaceValue(lines []string, s statement, value string) []string {
	key, _, _ := strings.Cut(lines[s.first], "=")
	line := strings.TrimRight(key, " \t") + " = " + value
	last := lines[s.end-1]
	// A # between quotes is the name of a key on the keyboard.
	for at, letter := range last {
		if letter == '#' && strings.Count(last[:at], `"`)%2 == 0 {
			line += "  " + last[at:]
			break
		}
	}
	return slices.Replace(lines, s.first, s.end, line)
}
