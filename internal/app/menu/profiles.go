package menu

import (
	"slices"

	"breakout/internal/app"
	"breakout/internal/app/entry"
	"breakout/internal/lang"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/store"
	"breakout/internal/ui"
)

const profilesAtOnce = 6

// profiles is the page to log in or sign up on.
func profiles(application *app.App) app.Screen {
	last, _ := application.Home.Last()
	sheet := max(slices.Index(application.Home.Accounts(), last), 0) / profilesAtOnce
	return app.NewMenuPage(application, "Who is playing?", func(p *app.Page) {
		sheets := slices.Collect(slices.Chunk(application.Home.Accounts(), profilesAtOnce))
		guest := ui.Item{
			Label:  "Play as Guest",
			Icon:   avatar(application, store.Guest),
			Choose: func() { enter(application, store.Guest) },
		}
		if len(sheets) == 0 {
			p.Menu.Column(physics.V(app.Middle, 300), physics.V(400, 68), guest, p.Link("Sign up", "plus", signUp))
			return
		}
		top := 380 - 36*float64(max(len(sheets[0]), 2))
		p.Menu.Column(physics.V(940, top), physics.V(340, 62), guest, p.Link("Sign up", "plus", signUp))
		sheet = min(sheet, len(sheets)-1)
		for i, account := range sheets[sheet] {
			y := top + 72*float64(i)
			p.Menu.Add(physics.V(410, y), physics.V(480, 62), ui.Item{
				Text: account.Name, Choose: func() { logIn(application, account) },
				Paint: func(box physics.Box, focused bool) { drawAccount(p, account, box, focused) },
			})
			p.Menu.Add(physics.V(693, y), physics.V(62, 62), ui.Item{
				Text: "Edit " + account.Name, Small: true, IconOnly: true, Icon: p.Icon("edit"),
				Hint: "Rename or delete this profile",
				Choose: func() {
					entry.Unlock(application, account, ui.Item{}, func() {
						application.Screens.Push(editProfile(application, account.ID))
					})
				},
			})
		}
		if len(sheets) > 1 {
			p.Menu.Add(physics.V(940, top+144), physics.V(340, 62), ui.Item{
				Label: "More", Text: lang.Text("More (%d of %d)", sheet+1, len(sheets)), Choose: func() {
					sheet = (sheet + 1) % len(sheets)
					p.Enter()
					p.Menu.Focus = len(p.Menu.Items) - 2
				},
			})
		}
	})
}

func avatar(application *app.App, account store.Account) *render.Sprite {
	name := "avatar-guest"
	if account.ID != store.Guest.ID {
		name = "avatar-" + string('a'+rune(account.ID[0]+account.ID[1])%6)
	}
	return application.UI.Canvas.Atlas("menu").Sprite(name)
}

func drawAccount(p *app.Page, account store.Account, box physics.Box, focused bool) {
	y := box.Center().Y
	font := ui.Heading
	font.Align = render.Left
	font.MaxWidth = box.Size().X - 130
	p.UI.Key(box, focused)
	p.UI.Canvas.Draw(avatar(p.App, account), physics.V(box.Min.X+38, y), render.Style{})
	p.UI.Canvas.Text(account.Name, physics.V(box.Min.X+76, y), font)
	if account.Locked() {
		p.UI.Canvas.Draw(p.Icon("lock"), physics.V(box.Max.X-30, y), render.Style{})
	}
}

// enter goes from the list of profiles, which must be on top, to the games.
func enter(application *app.App, account store.Account) {
	application.Home.Remember(account)
	application.Use(application.Home.Profile(account))
	application.Admitted = true
	// The last player's page of games may lie below the list.
	application.Screens.CloseAbove(1)
	application.Screens.Push(chooseGame(application))
}

func logIn(application *app.App, account store.Account) {
	asGuest := ui.Item{Label: "Play as Guest", Choose: func() {
		application.Screens.Pop()
		enter(application, store.Guest)
	}}
	entry.Unlock(application, account, asGuest, func() { enter(application, account) })
}

func askNewPassword(application *app.App, then func(password string)) app.Screen {
	return entry.Ask(application, entry.Question{
		Title:  lang.Text("Password"),
		Prompt: lang.Text("Choose a password, or leave it empty for none"),
		Secret: true,
		Accept: func(first string) error {
			if first == "" {
				application.Screens.Pop()
				then("")
				return nil
			}
			application.Screens.Replace(entry.Ask(application, entry.Question{
				Title:  lang.Text("Password"),
				Prompt: lang.Text("Type it once more"),
				Secret: true,
				Accept: func(second string) error {
					if second != first {
						return lang.Error("that is not the same")
					}
					application.Screens.Pop()
					then(first)
					return nil
				},
			}))
			return nil
		},
	})
}

func signUp(application *app.App) app.Screen {
	return entry.Ask(application, entry.Question{
		Title:  lang.Text("Sign up"),
		Prompt: lang.Text("What is your name?"),
		Accept: func(name string) error {
			name, err := application.Home.FreeName(name, "")
			if err != nil {
				return err
			}
			application.Screens.Replace(askNewPassword(application, func(password string) {
				account, err := application.Home.SignUp(name, password)
				if err != nil {
					application.Tell("%s", lang.Explain(err))
				} else {
					// The window and the language stay as they are.
					now := application.Profile.Settings
					application.Home.Profile(account).ChangeSettings(func(s *store.Settings) {
						s.Width = now.Width
						s.Height = now.Height
						s.Fullscreen = now.Fullscreen
						s.VSync = now.VSync
						s.FrameCap = now.FrameCap
						s.Language = now.Language
					})
					enter(application, account)
				}
			}))
			return nil
		},
	})
}

func editProfile(application *app.App, id string) app.Screen {
	home := application.Home
	return app.NewMenuPage(application, "", func(p *app.Page) {
		accounts := home.Accounts()
		p.Heading = accounts[slices.IndexFunc(accounts, func(a store.Account) bool { return a.ID == id })].Name
		rename := entry.Question{
			Title:  lang.Text("Rename"),
			Prompt: lang.Text("What is your name?"),
			Text:   p.Heading,
			Accept: func(name string) error {
				err := home.Rename(id, name)
				if err == nil {
					application.Screens.Pop()
				}
				return err
			},
		}
		remove := func() {
			home.Delete(id)
			if application.Profile.ID == id {
				application.Use(home.Profile(store.Guest))
			}
			application.Screens.Pop()
		}
		p.Menu.Column(physics.V(app.Middle, 270), physics.V(400, 56),
			p.Link("Rename", "edit", func(application *app.App) app.Screen { return entry.Ask(application, rename) }),
			p.Link("Change password", "lock", func(application *app.App) app.Screen {
				return askNewPassword(application, func(password string) { home.SetPassword(id, password) })
			}),
			p.Link("Delete", "warning", func(application *app.App) app.Screen {
				return app.Ask(application, "Delete this profile?",
					lang.Text("The scores, replays, saved games and settings of %s will be gone for good.", p.Heading),
					"Delete it", remove)
			}))
	})
}
