package app

import (
	"cmp"

	"breakout/assets"
	"breakout/internal/input"
	"breakout/internal/lang"
	"breakout/internal/lang/catalog"
)

// Languages returns all that the player can have: ours, and those in their own folder.
func (a *App) Languages() catalog.Catalog {
	return catalog.Catalog{Shipped: assets.Files, Folder: a.Home.LanguagesFolder()}
}

// WantedLanguage returns the code of the language that a setting asks for. With none, it is the system's.
func WantedLanguage(languages catalog.Catalog, setting string) string {
	return cmp.Or(languages.Match(setting), languages.Match(input.SystemLanguages()...), lang.English.Code)
}

// useLanguage loads the language that a setting asks for, if that is another than the last.
func (a *App) useLanguage(setting string) {
	if a.hasLanguage && setting == a.languageSetting {
		return
	}
	a.hasLanguage = true
	a.languageSetting = setting
	code := WantedLanguage(a.Languages(), setting)
	language, err := a.Languages().Load(code)
	lang.Use(language)
	if err != nil {
		a.TellOfFile(a.Languages().PathOf(code), "“%s” is damaged, so English is used: %s", err)
	}
}
