package main

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"breakout/internal/lang"
	"breakout/internal/lang/catalog"
)

func (t *template) checkTranslations() error {
	paths, err := filepath.Glob(folder + "/*.po")
	for _, path := range paths {
		err = errors.Join(err, t.checkFile(path))
	}
	return err
}

func (t *template) checkFile(path string) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	language, err := catalog.Parse(path, data)
	if err != nil {
		return err
	}
	for _, e := range t.entries {
		fault := e.faultIn(language)
		if fault != "" {
			err = errors.Join(err, fmt.Errorf("%s: %q %s", path, e.id, fault))
		}
	}
	for _, id := range slices.Sorted(maps.Keys(language.Texts)) {
		if t.byID[id] == nil {
			err = errors.Join(err, fmt.Errorf("%s: %q is not in the template", path, id))
		}
	}
	return err
}

// faultIn says what is wrong with the entry's translation, or returns "".
func (e *entry) faultIn(language *lang.Language) string {
	english, _, _ := strings.Cut(e.id, lang.NoteMark)
	forms := language.Texts[e.id]
	switch {
	case forms == nil:
		return "is not translated"
	case e.plural != "" && len(forms) != int(slices.Max(language.Forms[:]))+1:
		return "has the wrong number of plural forms"
	}
	for _, form := range forms {
		if !slices.Equal(lang.Placeholders(form), lang.Placeholders(english)) {
			return fmt.Sprintf("has other placeholders than %q", form)
		}
	}
	return ""
}
