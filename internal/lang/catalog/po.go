// Package catalog reads translations from gettext's PO files, and picks the one that suits the player.
package catalog

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/leonelquinteros/gotext"
	"github.com/leonelquinteros/gotext/plurals"

	"breakout/internal/lang"
	"breakout/internal/textfile"
)

// The limits of a PO file, of its header and of one translation, in bytes.
const (
	LargestFile   = 1 << 20
	largestHeader = 2000
	longestText   = 1000
)

// mostForms is how many plural forms Arabic has, and no language has more.
const mostForms = 6

// statement matches a line that is no comment: perhaps a keyword, and then text in quotes.
var statement = regexp.MustCompile(`(?i)^(msgctxt|msgid|msgid_plural|msgstr|msgstr\[[0-5]\]|)\s*(".*")$`)

// Parse reads a PO file. Entries that are empty or marked as fuzzy are left out, and so stay in English.
func Parse(name string, data []byte) (*lang.Language, error) {
	if len(data) > LargestFile {
		return nil, textfile.TooLarge(name, LargestFile)
	}
	statements, err := statementsOf(name, data)
	if err != nil {
		return nil, err
	}
	language, err := languageOf(statements)
	if err != nil {
		return nil, textfile.FileError(name, err)
	}
	return language, nil
}

// statementsOf checks each line, since gotext passes over any that is wrong. It leaves out the comments, and
// the translations of fuzzy entries.
func statementsOf(name string, data []byte) ([]byte, error) {
	var kept []byte
	// fuzzyNext is set from a comment that marks an entry until that entry begins.
	var fuzzyNext, fuzzy, inTranslation bool
	entries := 0
	for i, line := range textfile.EachLine(data) {
		line = strings.TrimSpace(line)
		if line == "" || line[0] == '#' {
			fuzzyNext = fuzzyNext && !strings.HasPrefix(line, "#~") || isFuzzyMark(line)
			continue
		}
		keyword, text, err := splitStatement(line)
		if err != nil {
			return nil, textfile.Fault{File: name, Line: i + 1, Cause: err}
		}
		if keyword == "msgid" {
			entries++
			// The first entry is the header, which editors often leave marked.
			fuzzy = fuzzyNext && entries > 1
			fuzzyNext = false
		}
		if keyword != "" {
			inTranslation = strings.HasPrefix(keyword, "msgstr")
		}
		if !fuzzy || !inTranslation {
			kept = append(kept, strings.TrimSpace(keyword+" "+text)+"\n"...)
		}
		if entries == 1 && len(kept) > largestHeader {
			return nil, textfile.LineFault(name, i+1, "the header is longer than the limit of %d bytes", largestHeader)
		}
	}
	return kept, nil
}

func isFuzzyMark(comment string) bool {
	return strings.HasPrefix(comment, "#,") && strings.Contains(comment, "fuzzy")
}

// splitStatement returns a line's keyword and its text in quotes. A line that goes on with a text has no keyword.
func splitStatement(line string) (keyword, text string, err error) {
	parts := statement.FindStringSubmatch(line)
	if parts == nil {
		return "", "", lang.Error("expected msgid, msgstr or text in quotes, not %s", textfile.Quote(line))
	}
	_, err = strconv.Unquote(parts[2])
	if err != nil {
		return "", "", lang.Error(`a quote or a backslash inside a text needs a \ before it`)
	}
	return strings.ToLower(parts[1]), parts[2], nil
}

func languageOf(statements []byte) (language *lang.Language, err error) {
	// gotext panics at some formulas for plurals.
	defer func() {
		if recover() != nil {
			language, err = nil, errWrongFormula
		}
	}()
	po := gotext.NewPo()
	po.Parse(statements)
	language = &lang.Language{Texts: map[string][]string{}}
	for id, entry := range po.GetDomain().GetTranslations() {
		addEntry(language, id, entry)
	}
	for note, entries := range po.GetDomain().GetCtxTranslations() {
		for id, entry := range entries {
			addEntry(language, id+lang.NoteMark+note, entry)
		}
	}
	if len(language.Texts) == 0 {
		return nil, lang.Error("there is no translation in it")
	}
	return language, setForms(language, po.PluralForms)
}

func addEntry(language *lang.Language, id string, entry *gotext.Translation) {
	var forms []string
	for form := range len(entry.Trs) {
		if entry.ID == "" || !entry.IsTranslatedN(form) || len(entry.Trs[form]) > longestText {
			return
		}
		forms = append(forms, textfile.Printable(breaksToSpaces.Replace(entry.Trs[form])))
	}
	if forms != nil {
		language.Texts[id] = forms
	}
}

// breaksToSpaces mends a text that its translator has broken into lines. The game wraps text by itself.
var breaksToSpaces = strings.NewReplacer("\n", " ", "\t", " ")

var (
	formula         = regexp.MustCompile(`plural\s*=([^;]*)`)
	errWrongFormula = lang.Error("the formula in its Plural-Forms cannot be worked out")
)

// setForms works a header's formula out for each number. A file with none has plurals as English does.
func setForms(language *lang.Language, header string) error {
	source := "n != 1"
	found := formula.FindStringSubmatch(header)
	if found != nil {
		source = found[1]
	}
	expression, err := plurals.Compile(source)
	if err != nil {
		return errWrongFormula
	}
	for number := range language.Forms {
		form := expression.Eval(uint32(number))
		if form < 0 || form >= mostForms {
			return errWrongFormula
		}
		language.Forms[number] = uint8(form)
	}
	return nil
}
