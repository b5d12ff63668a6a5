package game

import (
	"path/filepath"
	"regexp"
	"strings"
)

var (
	orderPrefix = regexp.MustCompile(`^[0-9]+-`)
	separators  = regexp.MustCompile(`[^a-z0-9]+`)
)

// LevelID returns the id of the level in a file: "set-sail" for "101-set-sail.bricks". It stays the
// same when the level is moved in the order, renamed on the screen or translated.
func LevelID(fileName string) string {
	stem := strings.TrimSuffix(filepath.Base(fileName), filepath.Ext(fileName))
	return Slug(orderPrefix.ReplaceAllString(stem, ""))
}

// Slug returns a name in lower case, with hyphens between its words.
func Slug(name string) string {
	plain := strings.ReplaceAll(strings.ToLower(name), "'", "")
	return strings.Trim(separators.ReplaceAllString(plain, "-"), "-")
}
