package store

import (
	"slices"

	"breakout/internal/replay"
)

// Profile is one player's data. Read its fields, and change them through its methods.
type Profile struct {
	Account
	Settings Settings
	Progress Progress

	home *Home
	// folder never changes, so the goroutine that writes may read it.
	folder string
	// saves has the games that were left in this run, and nil for a slot known to be empty.
	saves map[string]*replay.Recorder
	// lastSaveName is the file of the latest save.
	lastSaveName string
}

// Profile returns an account's data, reading it if this is the first time.
func (h *Home) Profile(account Account) *Profile {
	if p := h.profiles[account.ID]; p != nil {
		return p
	}
	p := &Profile{
		Account: account,
		home:    h,
		folder:  "profiles/" + account.ID + "/",
		saves:   map[string]*replay.Recorder{},
	}
	p.loadSettings()
	p.loadProgress()
	h.profiles[account.ID] = p
	return p
}

func (p *Profile) fileName(name string) string { return p.folder + name }

// AccountsAndGuest returns every account, and then the guest's.
func (h *Home) AccountsAndGuest() []Account { return append(slices.Clone(h.Accounts()), Guest) }

// AccountOf returns the account that has an id, if there is one.
func (h *Home) AccountOf(id string) (account Account, found bool) {
	for _, account := range h.AccountsAndGuest() {
		if account.ID == id {
			return account, true
		}
	}
	return Account{}, false
}
