package main

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"breakout/internal/lang"
)

// entry is one text to translate.
type entry struct {
	// id has the note of a message too, as the keys of a lang.Language do.
	id string
	// plural is set for a counted message, and places names the files that have it.
	plural string
	places []string
}

// template is all the entries, in the order in which they were found.
type template struct {
	entries []*entry
	byID    map[string]*entry
}

func (t *template) add(id, plural, place string) {
	withoutPlaceholders := strings.NewReplacer("%s", "", "%d", "").Replace(id)
	if !strings.ContainsFunc(withoutPlaceholders, unicode.IsLetter) {
		return
	}
	if t.byID == nil {
		t.byID = map[string]*entry{}
	}
	e := t.byID[id]
	if e == nil {
		e = &entry{id: id, plural: plural}
		t.byID[id] = e
		t.entries = append(t.entries, e)
	}
	if !slices.Contains(e.places, place) {
		e.places = append(e.places, place)
	}
}

const header = `# The template for translators of breakout. It is written by "make languages": do not edit it.
msgid ""
msgstr ""
"Project-Id-Version: breakout\n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Content-Transfer-Encoding: 8bit\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\n"
`

func (t *template) encode() []byte {
	text := []byte(header)
	for _, e := range t.entries {
		english, note, hasNote := strings.Cut(e.id, lang.NoteMark)
		text = append(text, '\n')
		for _, place := range e.places {
			text = fmt.Appendf(text, "#: %s\n", place)
		}
		if hasNote {
			text = fmt.Appendf(text, "msgctxt %q\n", note)
		}
		text = fmt.Appendf(text, "msgid %q\n", english)
		if e.plural == "" {
			text = append(text, "msgstr \"\"\n"...)
		} else {
			text = fmt.Appendf(text, "msgid_plural %q\nmsgstr[0] \"\"\nmsgstr[1] \"\"\n", e.plural)
		}
	}
	return text
}
