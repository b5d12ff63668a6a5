package main

import (
	"os"
	"strings"
	"testing"
)

func TestEditorPaintsSavesPlaysAndRecovers(t *testing.T) {
	d := newDesktop(t)
	inEditor := func(redCells int) func(picture) bool {
		return func(p picture) bool {
			painted := 0
			for x := 191; x < 961; x += 55 {
				painted += min(p.count(170, x, x+55, red)/20, 1)
			}
			return p.count(66, 985, 1040, red) > 20 && painted == redCells
		}
	}
	saved := func(want string) func(picture) bool {
		return func(picture) bool {
			text, _ := os.ReadFile(d.path("mine.bricks"))
			return strings.Contains(string(text), want)
		}
	}
	d.start("edit", "mine.bricks")
	d.press("the editor", inEditor(0), "sleep 0.3 mousemove 270 166 mousedown 1 mousemove 380 166 mouseup 1")
	d.press("three bricks", inEditor(3), "key ctrl+s")
	d.press("the file, saved", saved("|.rrr..........|"), "key F5")
	d.press("the level in play", func(p picture) bool {
		// A brick is 64 pixels wide, and red between the ropes at its ends.
		isRed := func(left int) bool { return p.count(90, left+16, left+48, red) > 28 }
		return isRed(256) && isRed(320) && isRed(384) && !isRed(448) && !inEditor(3)(p)
	}, "key F5")
	d.press("the editor as it was", inEditor(3), "key Right space")
	d.waitFor("a fourth brick", inEditor(4))
	d.terminate()

	d.start("edit", "mine.bricks")
	d.press("the unsaved brick", inEditor(4), "key ctrl+s")
	d.press("the file, saved again", saved("|.rrrr.........|"), "key Escape")
	d.exits()
}
