package main

import (
	"strings"
	"testing"
)

// faults holds small inputs that are easy to get wrong.
const faults = "testdata/faults/"

func TestReplayWithNoVersionOfItsRulesIsRefused(t *testing.T) {
	o := breakout(t, "", "replay", "--verify", faults+"false-score.replay")
	if o.status != 1 || !strings.Contains(o.stderr, "no version of the rules") {
		t.Errorf("got %+v", o)
	}
}
