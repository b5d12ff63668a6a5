package entry

import (
	"breakout/internal/app"
	"breakout/internal/lang"
	"breakout/internal/store"
	"breakout/internal/ui"
)

// Unlock calls then once the player has given the profile's password, if it has one. The
// page that asks for it also offers instead, unless that is the zero item.
func Unlock(application *app.App, account store.Account, instead ui.Item, then func()) {
	if !account.Locked() {
		then()
		return
	}
	application.Screens.Push(Ask(application, Question{
		Title:   account.Name,
		Prompt:  lang.Text("Type your password"),
		Secret:  true,
		Instead: instead,
		Accept: func(password string) error {
			if !account.Opens(password) {
				return lang.Error("that is not the password")
			}
			application.Screens.Pop()
			then()
			return nil
		},
	}))
}
