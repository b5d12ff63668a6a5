package game

import (
	"encoding/json"
	"fmt"
)

// StoredState is a snapshot's fields by their stored names.
type StoredState map[string]json.RawMessage

// Upgrade changes a stored state from one version into the next. It works on the stored names and
// not on today's structs, so those are free to change.
type Upgrade func(StoredState) error

// Upgrades lists a game's upgrades, beginning with the one from version 1.
type Upgrades []Upgrade

// Version returns the version that the last upgrade leads to, which is today's.
func (u Upgrades) Version() int { return 1 + len(u) }

// Apply returns a snapshot in today's version.
func (u Upgrades) Apply(snapshot []byte) ([]byte, error) {
	var stored struct {
		Version int `json:"version"`
	}
	err := json.Unmarshal(snapshot, &stored)
	switch {
	case err != nil:
		return nil, err
	case stored.Version == u.Version():
		return snapshot, nil
	case stored.Version < 1 || stored.Version > u.Version():
		return nil, fmt.Errorf("%d is an impossible version", stored.Version)
	}
	var state StoredState
	err = json.Unmarshal(snapshot, &state)
	if err != nil {
		return nil, err
	}
	for _, upgrade := range u[stored.Version-1:] {
		err = upgrade(state)
		if err != nil {
			return nil, err
		}
	}
	state["version"] = fmt.Append(nil, u.Version())
	return json.Marshal(state)
}
