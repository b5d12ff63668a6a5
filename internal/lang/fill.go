package lang

import (
	"regexp"
	"slices"
	"strconv"
)

// A translation comes from a file, so it is never given to fmt. This file fills in placeholders, and takes
// all else as plain text.

// fill adds a pattern to a buffer, with values in its placeholders. %2$s takes the second value, and %% is a
// percent sign. A placeholder that has no value stays as it is written.
func (l *Language) fill(buffer []byte, pattern string, values []any) []byte {
	next := 0
	for pattern != "" {
		length, place := placeholderAt(pattern, next)
		switch {
		case length > 0 && place < len(values):
			buffer = l.appendValue(buffer, values[place])
			next = place + 1
		case len(pattern) > 1 && pattern[:2] == "%%":
			buffer = append(buffer, '%')
			length = 2
		default:
			buffer = append(buffer, pattern[0])
			length = 1
		}
		pattern = pattern[length:]
	}
	return buffer
}

// placeholderAt returns the length of the placeholder that a text begins with, or 0, and which value it takes.
func placeholderAt(text string, next int) (length, place int) {
	isVerb := func(at int) bool { return at < len(text) && (text[at] == 's' || text[at] == 'd') }
	switch {
	case text[0] != '%':
		return 0, 0
	case isVerb(1):
		return 2, next
	case isVerb(3) && text[2] == '$' && text[1] >= '1' && text[1] <= '9':
		return 4, int(text[1] - '1')
	}
	return 0, 0
}

func (l *Language) appendValue(buffer []byte, value any) []byte {
	switch value := value.(type) {
	case string:
		return append(buffer, value...)
	case int:
		return l.appendNumber(buffer, value)
	case Message:
		return append(buffer, l.pattern(value)...)
	case Phrase:
		return l.fill(buffer, l.pattern(value.message), value.values)
	case List:
		return l.appendList(buffer, value)
	}
	panic("lang: a value must be a string, an int, a Message, a Phrase or a List")
}

func (l *Language) appendList(buffer []byte, list List) []byte {
	for i, phrase := range list {
		if i > 0 {
			buffer = append(buffer, ", "...)
		}
		buffer = l.fill(buffer, l.pattern(phrase.message), phrase.values)
	}
	return buffer
}

const thousandsMark Message = ",##what stands between thousands, as in 12,500"

func (l *Language) appendNumber(buffer []byte, number int) []byte {
	var room [20]byte
	digits := strconv.AppendInt(room[:0], int64(number), 10)
	for i, digit := range digits {
		if i > 0 && digits[i-1] != '-' && (len(digits)-i)%3 == 0 {
			buffer = append(buffer, l.pattern(thousandsMark)...)
		}
		buffer = append(buffer, digit)
	}
	return buffer
}

// AppendNumber adds a number to a buffer, with its thousands grouped.
func AppendNumber(buffer []byte, number int) []byte { return Current().appendNumber(buffer, number) }

// Number writes a number with its thousands grouped.
func Number(number int) string { return string(AppendNumber(nil, number)) }

var placeholder = regexp.MustCompile(`%%|%([1-9]\$)?[sd]`)

// Placeholders lists those of a pattern in the order of their values, each as in "2$s".
func Placeholders(pattern string) (all []string) {
	next := 0
	for _, written := range placeholder.FindAllString(pattern, -1) {
		length, place := placeholderAt(written, next)
		if length > 0 {
			all = append(all, strconv.Itoa(place+1)+"$"+written[length-1:])
			next = place + 1
		}
	}
	slices.Sort(all)
	return all
}
