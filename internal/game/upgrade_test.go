package game

import (
	"strings"
	"testing"
)

func TestOldStatesAreUpgradedStepByStep(t *testing.T) {
	rename := func(from, to string) Upgrade {
		return func(state StoredState) error {
			state[to] = state[from]
			delete(state, from)
			return nil
		}
	}
	upgrades := Upgrades{rename("spare", "lives"), rename("lives", "hearts")}
	type state struct{ Version, Hearts int }
	for snapshot, refusal := range map[string]string{
		`{"version":1,"spare":4}`:  "",
		`{"version":2,"lives":4}`:  "",
		`{"version":3,"hearts":4}`: "",
		`{"version":4,"hearts":4}`: "4 is an impossible version",
		`{"hearts":4}`:             "0 is an impossible version",
	} {
		got, err := DecodeState([]byte(snapshot), upgrades, func(*state) string { return "" })
		if refusal == "" && (err != nil || got != state{3, 4}) {
			t.Errorf("%s: got %+v, %v", snapshot, got, err)
		}
		if refusal != "" && (err == nil || !strings.Contains(err.Error(), refusal)) {
			t.Errorf("%s: got %v", snapshot, err)
		}
	}
}
