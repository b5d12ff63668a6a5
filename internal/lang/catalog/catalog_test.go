package catalog

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"

	"breakout/assets"
	"breakout/internal/lang"
)

const sample = `msgid ""
msgstr "Plural-Forms: nplurals=2; plural=n>1;\n"

msgid "Back"
msgstr ""
"Zur"
"ück"

#, fuzzy
msgid "Exit"
msgstr "Unsure"

msgid "Empty"
msgstr ""

msgctxt "a replay"
msgid "Play"
msgstr "Ab\x1b"

msgid "%d life"
msgid_plural "%d lives"
msgstr[0] "one"
msgstr[1] "more"
`

func TestFilesAsPeopleSaveThem(t *testing.T) {
	latin1, _ := charmap.ISO8859_1.NewEncoder().String(sample)
	want := map[string][]string{"Back": {"Zurück"}, "Play##a replay": {"Ab\ufffd"}, "%d life": {"one", "more"}}
	for _, text := range []string{
		sample, latin1, "\ufeff" + sample, strings.ReplaceAll(sample, "\n", " \r\n\r\n"),
		strings.ReplaceAll(sample, "msgid", "MSGID"),
	} {
		language, err := Parse("de.po", []byte(text))
		if err != nil || !reflect.DeepEqual(language.Texts, want) || language.Forms[0] != 0 || language.Forms[2] != 1 {
			t.Errorf("%q gives %+v, %v", text, language, err)
		}
	}
}

func TestDamagedFilesAreRefusedByName(t *testing.T) {
	withFormula := func(formula string) string { return strings.Replace(sample, "n>1", formula, 1) }
	for text, want := range map[string]string{
		"":                                     "de.po: there is no translation",
		"msgid \"a\"\nmsgstr \"b":              "de.po:2: expected",
		"msgid \"a\"\n\nmsgstr \"b\"c\"":       "de.po:3: a quote",
		withFormula("n%0==1"):                  "de.po: the formula",
		withFormula("(((n"):                    "de.po: the formula",
		withFormula("99"):                      "de.po: the formula",
		withFormula(strings.Repeat("(", 3000)): "de.po:2: the header is longer",
		strings.Repeat(" ", LargestFile+1):     "de.po: larger than the limit",
	} {
		_, err := Parse("de.po", []byte(text))
		if err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%.60q gives %v, want %s", text, err, want)
		}
	}
}

func ownFiles(t *testing.T, files map[string]string) Catalog {
	c := Catalog{Shipped: assets.Files, Folder: t.TempDir()}
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(c.Folder, name), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return c
}

func TestMatch(t *testing.T) {
	c := ownFiles(t, map[string]string{"pt_PT.PO": sample, "notes.txt": ""})
	for wanted, want := range map[string]string{
		"de_AT.UTF-8": "de", "pt": "pt-BR", "PT-pt": "pt-PT", "ja ru": "ru", "en_GB de": "en", "sv_SE@euro": "sv",
		"ja": "", "C": "", "../de": "",
	} {
		if got := c.Match(strings.Fields(wanted)...); got != want {
			t.Errorf("%s gets %q, want %q", wanted, got, want)
		}
	}
}

func TestOwnFileAddsOrOverridesALanguage(t *testing.T) {
	c := ownFiles(t, map[string]string{"nl.po": sample, "fr.po": sample, "de.po": "damaged"})
	added, _ := c.Load("nl")
	overridden, _ := c.Load("fr")
	if added.Texts["Back"][0] != "Zurück" || added.Texts["Exit"] != nil || added.Name() != "nl" {
		t.Errorf("the added language is %+v", added.Texts)
	}
	if overridden.Texts["Back"][0] != "Zurück" || overridden.Texts["Exit"] == nil || overridden.Name() != "Français" {
		t.Errorf("the overridden language has %v and %v", overridden.Texts["Back"], overridden.Texts["Exit"])
	}
	damaged, err := c.Load("de")
	if damaged != lang.English || err == nil || !strings.Contains(err.Error(), "de.po:1:") {
		t.Errorf("a damaged file gives %s, %v", damaged.Code, err)
	}
}

func TestRussianHasThreeForms(t *testing.T) {
	russian, err := Catalog{Shipped: assets.Files}.Load("ru")
	for number, want := range map[int]uint8{1: 0, 2: 1, 5: 2, 11: 2, 12: 2, 21: 0, 22: 1, 111: 2, 0: 2} {
		if err != nil || russian.Forms[number] != want {
			t.Errorf("%d takes form %d, %v", number, russian.Forms[number], err)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add([]byte(sample))
	f.Fuzz(func(t *testing.T, data []byte) {
		language, err := Parse("f", data)
		if err != nil {
			if !strings.HasPrefix(err.Error(), "f:") {
				t.Errorf("the error names no file: %v", err)
			}
			return
		}
		for id, forms := range language.Texts {
			if len(forms) == 0 || strings.ContainsAny(strings.Join(forms, ""), "\n\x1b") {
				t.Errorf("%q is %q", id, forms)
			}
		}
	})
}

func TestLineBreaksInATranslationBecomeSpaces(t *testing.T) {
	language, err := Parse("de.po", []byte("msgid \"New game\"\nmsgstr \"Neues\\nSpiel\"\n"))
	if err != nil || language.Texts["New game"][0] != "Neues Spiel" {
		t.Errorf("got %+v, %v", language, err)
	}
}
