package catalog

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/language"

	"breakout/internal/lang"
	"breakout/internal/textfile"
)

// Catalog is all the languages that a player can have. Each is a file such as de.po or pt-BR.po.
type Catalog struct {
	// Shipped has the folder "languages", with the files that come with the game.
	Shipped fs.FS
	// Folder, if it is set, has the player's own files. One adds a language, or overrides entries of ours.
	Folder string
}

// Normalise returns the usual form of a code such as pt_br.UTF-8, or "" if it names no language.
func Normalise(code string) string {
	code, _, _ = strings.Cut(code, ".")
	code, _, _ = strings.Cut(code, "@")
	tag, err := language.Parse(code)
	if err != nil || tag == language.Und {
		return ""
	}
	return tag.String()
}

// codesIn returns the names of the PO files among some entries of a folder, by their codes.
func codesIn(entries []fs.DirEntry) map[string]string {
	names := map[string]string{}
	for _, entry := range entries {
		code := Normalise(entry.Name())
		if code != "" && strings.EqualFold(filepath.Ext(entry.Name()), ".po") {
			names[code] = entry.Name()
		}
	}
	return names
}

func (c Catalog) shipped() map[string]string {
	entries, _ := fs.ReadDir(c.Shipped, "languages")
	return codesIn(entries)
}

func (c Catalog) own() map[string]string {
	entries, _ := os.ReadDir(c.Folder)
	return codesIn(entries)
}

// Codes lists the languages, with English first.
func (c Catalog) Codes() []string {
	all := c.shipped()
	maps.Copy(all, c.own())
	delete(all, lang.English.Code)
	return append([]string{lang.English.Code}, slices.Sorted(maps.Keys(all))...)
}

// Match returns the code of the first of some wanted languages that there is, or "" if there is none.
// The language of another country will do: de-AT gets de, and pt gets pt-BR.
func (c Catalog) Match(wanted ...string) string {
	codes := c.Codes()
	for _, code := range wanted {
		code = Normalise(code)
		if slices.Contains(codes, code) {
			return code
		}
		at := slices.IndexFunc(codes, func(other string) bool { return baseOf(other) == baseOf(code) })
		if at >= 0 {
			return codes[at]
		}
	}
	return ""
}

func baseOf(code string) string {
	base, _, _ := strings.Cut(code, "-")
	return base
}

// PathOf returns the player's own file for a language, or "".
func (c Catalog) PathOf(code string) string {
	name := c.own()[code]
	if name == "" {
		return ""
	}
	return filepath.Join(c.Folder, name)
}

// Load reads a language. With an error, or for a code that has no file, it returns English.
func (c Catalog) Load(code string) (*lang.Language, error) {
	ours, err := c.loadShipped(code)
	path := c.PathOf(code)
	if err != nil || path == "" {
		return ours, err
	}
	data, err := textfile.Read(path, LargestFile)
	if err != nil {
		return lang.English, err
	}
	theirs, err := Parse(path, data)
	if err != nil {
		return lang.English, err
	}
	theirs.Code = code
	if ours == lang.English {
		return theirs, nil
	}
	maps.Copy(ours.Texts, theirs.Texts)
	return ours, nil
}

func (c Catalog) loadShipped(code string) (*lang.Language, error) {
	name := c.shipped()[code]
	if name == "" {
		return lang.English, nil
	}
	data, err := fs.ReadFile(c.Shipped, "languages/"+name)
	if err != nil {
		return lang.English, err
	}
	ours, err := Parse(name, data)
	if err != nil {
		return lang.English, err
	}
	ours.Code = code
	return ours, nil
}
