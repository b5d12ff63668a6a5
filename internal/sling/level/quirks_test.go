package level

import (
	"fmt"
	"strings"
	"testing"
)

// Each case is a small file of our own with a habit that real Science Birds files have.
func TestQuirksOfScienceBirdsFiles(t *testing.T) {
	const pig = `<Pig type="BasicSmall" x="9" y="-3.27"/>`
	for quirk, c := range map[string]struct {
		tags string
		// first is the x, the y and the width of the first piece.
		first   [3]float64
		warning string
	}{
		"a decimal comma":     {`<TNT x="1,5" y="-3,17"/>`, [3]float64{1.5, 0.33, 0.66}, ""},
		"crates side by side": {`<TNT x="0" y="-2"/><TNT x="0.5" y="-2"/>`, [3]float64{0, 1.5, 0.5}, ""},
		"a crate in its floor": {
			`<TNT x="0" y="-2.84"/><Block type="SquareSmall" x="0" y="-3.285"/>`, [3]float64{0, 0.66, 0.66}, "",
		},
		"a platform's width": {
			`<Platform type="Platform" x="0" y="0" width="3"/>`, [3]float64{0, 3.5, 0.64},
			"width of Platform is not read",
		},
	} {
		l := parse(t, "<Level><Bird type=\"BirdRed\"/>"+c.tags+pig+"</Level>")
		wantPieces(t, l, c.first)
		if warnings := strings.Trim(fmt.Sprint(l.Warnings), "[]"); !strings.Contains(warnings, c.warning) ||
			(warnings == "") != (c.warning == "") {
			t.Errorf("%s: warned %q", quirk, warnings)
		}
	}
	for tags, want := range map[string]string{
		`<GameObject id="3" x="0" y="0"/>`: "of a dialect that cannot be read",
		`<BirdsAmount>many</BirdsAmount>`:  "BirdsAmount must be a whole number",
	} {
		if _, err := Parse("f", []byte("<Level>"+tags+"</Level>")); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", tags, err)
		}
	}
}
