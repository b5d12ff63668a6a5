package settings

import (
	"breakout/internal/app"
	"breakout/internal/lang"
	"breakout/internal/store"
	"breakout/internal/ui"
)

func languageChoice(application *app.App) ui.Item {
	languages := application.Languages()
	// The empty code follows the system.
	codes := append([]string{""}, languages.Codes()...)
	code := languages.Match(application.Settings().Language)
	return ui.Item{
		Label: "Language",
		Value: func() string { return languageName(code) },
		Adjust: func(step int) {
			code = ui.Cycle(codes, code, step)
			application.Change(func(s *store.Settings) { s.Language = code })
		},
	}
}

// languageName returns what the chosen language calls itself.
func languageName(code string) string {
	switch code {
	case "":
		return lang.Text("Follow the system")
	case lang.Current().Code:
		return lang.Current().Name()
	}
	// Its file is damaged, so English is in use.
	return code
}
