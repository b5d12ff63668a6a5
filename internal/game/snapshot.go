package game

import (
	"encoding/json"
	"fmt"
	"slices"
)

// EncodeState returns a game's state as a snapshot.
func EncodeState[S any](state *S) []byte {
	data, err := json.Marshal(state)
	if err != nil {
		// Only a number that is not finite can do this, and that would be a fault in the rules.
		panic(err)
	}
	return data
}

// AreCounts reports whether stored numbers are all such as a game could have counted up to.
func AreCounts(numbers ...int) bool {
	return !slices.ContainsFunc(numbers, func(n int) bool { return n < 0 || n > 1<<40 })
}

// DecodeState reads a snapshot, and upgrades it if it is old. The snapshot is refused if
// impossiblePart names anything in it.
func DecodeState[S any](snapshot []byte, upgrades Upgrades, impossiblePart func(*S) string) (S, error) {
	var state S
	snapshot, err := upgrades.Apply(snapshot)
	if err == nil {
		err = json.Unmarshal(snapshot, &state)
	}
	if err != nil {
		return state, fmt.Errorf("the stored state cannot be read: %w", err)
	}
	part := impossiblePart(&state)
	if part != "" {
		return state, fmt.Errorf("the stored state has an impossible %s", part)
	}
	return state, nil
}
