package settings

import (
	"breakout/internal/app"
	"breakout/internal/lang"
	"breakout/internal/store"
	"breakout/internal/ui"
)

// languageList has the codes that the setting can take, and what each language calls itself.
type languageList struct {
	codes []string
	names map[string]string
}

func listLanguages(application *app.App) languageList {
	catalog := application.Languages()
	list := languageList{codes: append([]string{""}, catalog.Codes()...), names: map[string]string{}}
	for _, code := range catalog.Codes() {
		// A damaged file is listed by its code, and is named when it is chosen.
		list.names[code] = code
		language, err := catalog.Load(code)
		if err == nil {
			list.names[code] = language.Name()
		}
	}
	return list
}

func languageChoice(application *app.App, list languageList) ui.Item {
	code := application.Languages().Match(application.Settings().Language)
	return ui.Item{
		Label: "Language",
		Value: func() string {
			if code == "" {
				return lang.Text("Follow the system")
			}
			return list.names[code]
		},
		Adjust: func(step int) {
			code = ui.Cycle(list.codes, code, step)
			application.Change(func(s *store.Settings) { s.Language = code })
		},
	}
}
