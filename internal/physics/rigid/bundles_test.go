package rigid

import (
	"fmt"
	"testing"

	"pgregory.net/rapid"
)

// Printing tells -0 from 0, which a stored state does too.
func TestThisProcessorsSolverGivesTheBitsOfThePlainOne(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		quick := heap(rapid.Uint64().Draw(t, "seed"))
		if rapid.Bool().Draw(t, "a pyramid") {
			quick, _ = pyramid(rapid.IntRange(1, 8).Draw(t, "rows"))
		}
		plain := &World{solver: &plainSolver{}}
		plain.CopyFrom(quick)
		state := func(w *World) string { return fmt.Sprint(w.Snapshot(), w.Impacts) }
		for step := range 180 {
			quick.Step(tick)
			plain.Step(tick)
			if step%30 == 29 && state(quick) != state(plain) {
				t.Fatalf("by step %d they differ", step)
			}
		}
	})
}
