package seating

import (
	"fmt"
	"slices"

	"breakout/internal/app"
	"breakout/internal/app/entry"
	"breakout/internal/game"
	"breakout/internal/lang"
	"breakout/internal/store"
	"breakout/internal/ui"
)

// This file has who can take a seat: a profile, a friend who has only a name, or a bot.

// UsualParty returns who played last, with the player in the first seat.
func UsualParty(application *app.App, mode game.Mode, start game.Start) (party game.Party) {
	profile := application.Profile
	for i, last := range profile.Progress.Party[:mode.Headcount(start)] {
		account, hasProfile := application.Home.AccountOf(last.Profile)
		switch {
		case i == 0:
			party[i] = playerOf(profile.Account)
		case hasProfile && account.ID != profile.ID:
			party[i] = playerOf(account)
		case slices.Contains(game.Skills, last.Bot):
			party[i].Bot = last.Bot
		case isFriend(last):
			party[i].Name = last.Name
		}
		party[i].Handicap = min(max(last.Handicap, 0), mode.MostHandicap)
	}
	return party
}

func playerOf(account store.Account) game.Player {
	return game.Player{Name: account.Name, Profile: account.ID}
}

func isFriend(player game.Player) bool { return player.Profile == "" && player.Bot == "" }

// candidates returns all who can take a seat, leaving out the profiles that have another.
func (s *page) candidates(seat int) []game.Player {
	all := []game.Player{{}}
	for _, skill := range slices.Backward(game.Skills) {
		all = append(all, game.Player{Bot: skill})
	}
	for _, account := range s.App.Home.AccountsAndGuest() {
		at := slices.IndexFunc(s.party[:s.count], func(p game.Player) bool { return p.Profile == account.ID })
		if at < 0 || at == seat {
			all = append(all, playerOf(account))
		}
	}
	return all
}

func (s *page) whoItem(seat int) ui.Item {
	return ui.Item{
		Text: fmt.Sprint("Who is ", seat+1),
		Value: func() string {
			if isFriend(s.party[seat]) {
				return lang.Text("A friend")
			}
			return ui.NamesOf(s.party)[seat]
		},
		Adjust: func(step int) {
			present := s.party[seat]
			present.Handicap = 0
			next := ui.Cycle(s.candidates(seat), present, step)
			next.Handicap = s.party[seat].Handicap
			s.party[seat] = next
			s.advice = ""
			s.Enter()
		},
	}
}

var handicapTexts = []lang.Message{"No help", "A little help", "More help", "Most help"}

func (s *page) handicapItem(seat int) ui.Item {
	handicap := &s.party[seat].Handicap
	steps := s.Mode.MostHandicap + 1
	return ui.Item{
		Label:  "Handicap",
		Hint:   "Help is a wider paddle and a slower ball",
		Value:  func() string { return lang.Text(handicapTexts[*handicap]) },
		Adjust: func(step int) { *handicap = (*handicap + step + steps) % steps },
	}
}

func (s *page) askName(seat int) {
	s.App.Screens.Push(entry.Ask(s.App, entry.Question{
		Title:  lang.Text("A friend"),
		Prompt: lang.Text("What is your name?"),
		Text:   s.party[seat].Name,
		Accept: func(name string) error {
			s.party[seat].Name = name
			s.App.Screens.Pop()
			return nil
		},
	}))
}
