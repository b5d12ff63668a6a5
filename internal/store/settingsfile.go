package store

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"breakout/internal/input/keymap"
	"breakout/internal/lang"
	"breakout/internal/textfile"
)

const (
	settingsVersion = 1
	// largestSettings is the limit for the settings file, in bytes, and mostSettingsLines in lines.
	largestSettings   = 1 << 20
	mostSettingsLines = 2000
	// mostProblems is how many mistakes in it are named.
	mostProblems = 10
)

// settingsText is a settings file as it was read.
type settingsText struct {
	settings Settings
	// problems name each line that was not used.
	problems []textfile.Fault
}

func (t *settingsText) noteProblem(line int, cause lang.Message, values ...any) {
	t.problems = append(t.problems, textfile.LineFault("", line, cause, values...))
}

func parseSettings(data []byte, controls Controls) (settingsText, error) {
	text := settingsText{settings: DefaultSettings(controls.Actions)}
	lines := textfile.Lines(data)
	if len(lines) > mostSettingsLines {
		return text, fmt.Errorf("more than the limit of %d lines", mostSettingsLines)
	}
	options := text.settings.options(controls)
	given := map[string]bool{}
	for _, s := range parseStatements(lines) {
		at := slices.IndexFunc(options, func(o option) bool { return o.name == s.name })
		version, _ := s.value.(int64)
		switch {
		case s.name == "version" && version > settingsVersion:
			return text, errNewer
		case s.name == "version":
		case at < 0:
			text.noteProblem(s.first+1, "%s is no setting", textfile.Quote(s.name))
			continue
		case !options[at].set(s.value):
			text.noteProblem(s.first+1, "%s must be %s, not %s; using %s",
				s.name, options[at].wants, typedValue(lines[s.first]), options[at].text())
		}
		given[s.name] = true
	}
	if len(given) == 0 {
		return text, errors.New("there is no setting in it")
	}
	// A file from before an action existed may use that action's default for something else.
	settings := &text.settings
	for _, entry := range controls.Actions.Extras() {
		if !given["keys."+string(entry.Action)] {
			settings.Keys = controls.Actions.Yield(settings.Keys, entry.Action, keymap.SpareKeys)
		}
		if !given["controller."+string(entry.Action)] {
			settings.Buttons = controls.Actions.Yield(settings.Buttons, entry.Action, keymap.SpareButtons)
		}
	}
	return text, nil
}

// typedValue returns what a line has after its equals sign, cut to a readable length.
func typedValue(line string) lang.Phrase {
	_, typed, _ := strings.Cut(line, "=")
	typed = strings.TrimSpace(typed)
	if typed == "" {
		return lang.Say("nothing")
	}
	return lang.Say("%s", textfile.Printable(fmt.Sprintf("%.40s", typed)))
}

// formatSettings writes a whole file, with comments for whoever edits it.
func formatSettings(s Settings, controls Controls) []byte {
	text := fmt.Appendf(nil, "# The settings of breakout. "+
		"A wrong value is named at the start, and its default is used.\nversion = %d\n", settingsVersion)
	table := ""
	wants := ""
	for _, o := range s.options(controls) {
		name, key, _ := strings.Cut(o.name, ".")
		if name != table {
			text = fmt.Appendf(text, "\n[%s]\n", name)
			table = name
			wants = ""
		}
		if o.wants.String() != wants {
			wants = o.wants.String()
			text = fmt.Appendf(text, "# %s\n", wants)
		}
		text = fmt.Appendf(text, "%s = %s\n", key, o.text())
	}
	return text
}

// setLine changes one setting in a file, and leaves every other line as it is.
func setLine(lines []string, name, value string) ([]string, bool) {
	statements := parseStatements(lines)
	for _, s := range slices.Backward(statements) {
		if s.name == name {
			return replaceValue(lines, s, value), !s.shared
		}
	}
	table, key, _ := strings.Cut(name, ".")
	header := slices.IndexFunc(lines, func(line string) bool {
		return strings.HasPrefix(strings.ToLower(strings.TrimSpace(line)), "["+table+"]")
	})
	if header < 0 {
		return append(lines, "", "["+table+"]", key+" = "+value), true
	}
	return slices.Insert(lines, header+1, key+" = "+value), true
}

func (p *Profile) settingsFile() file[settingsText] {
	decode := func(data []byte) (settingsText, error) { return parseSettings(data, p.home.Controls) }
	name := p.fileName("settings.toml")
	return file[settingsText]{home: p.home, name: name, holds: "Your settings", limit: largestSettings, decode: decode}
}

func (p *Profile) loadSettings() {
	f := p.settingsFile()
	text, found, err := f.load()
	p.Settings = text.settings
	if !found {
		p.Settings = DefaultSettings(p.home.Controls.Actions)
	}
	for _, problem := range text.problems[:min(len(text.problems), mostProblems)] {
		cause := lang.PhraseOf(problem.Cause)
		p.home.tell(f.name+problem.Error(), Notice{
			Text:   lang.Say("Line %d of your settings has a mistake: %s. The rest are kept.", problem.Line, cause),
			Detail: fmt.Sprintf("%s:%d", p.home.path(f.name), problem.Line),
		})
	}
	if !found && err == nil {
		// With a file to start from, a person can see what there is to set.
		p.writeSettings(nil)
	}
}

// ChangeSettings changes the settings, and saves those that are now different.
func (p *Profile) ChangeSettings(change func(*Settings)) {
	old := p.Settings
	change(&p.Settings)
	before := old.options(p.home.Controls)
	changed := map[string]string{}
	for i, o := range p.Settings.options(p.home.Controls) {
		if o.text() != before[i].text() {
			changed[o.name] = o.text()
		}
	}
	if len(changed) > 0 {
		p.writeSettings(changed)
	}
}

func (p *Profile) writeSettings(changed map[string]string) {
	f := p.settingsFile()
	whole := p.Settings
	p.home.later(job{file: f.name, run: func() error {
		return f.update(func(_ settingsText, data []byte) ([]byte, error) {
			lines := textfile.Lines(data)
			ok := data != nil
			for _, o := range whole.options(p.home.Controls) {
				value, isChanged := changed[o.name]
				if isChanged && ok {
					lines, ok = setLine(lines, o.name, value)
				}
			}
			if !ok {
				return formatSettings(whole, p.home.Controls), nil
			}
			return []byte(strings.Join(lines, "\n") + "\n"), nil
		})
	}})
}
