package store

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"breakout/assets"
	"breakout/internal/bricks/bot"
	"breakout/internal/bricks/rules"
	"breakout/internal/game"
	"breakout/internal/replay"
)

// endless returns a game of Endless, and a function that plays it on with a pointer that never rests.
func endless() (*replay.Recorder, func(seconds int)) {
	files, _ := assets.Levels("bricks", "endless")
	playlist, _ := replay.NewPlaylist(rules.Rules, "endless", files)
	recorder := playlist.Begin(game.Start{Seed: 1, Level: 1})
	player := bot.New(recorder.Game.(*rules.Game), 0)
	return recorder, func(seconds int) {
		for tick := range seconds * rules.Hz {
			in := player.Input()
			in.Y = game.Fixed(tick / 2)
			recorder.Step(in)
		}
	}
}

func TestAutosavesAppendLittle(t *testing.T) {
	h := open(t, t.TempDir())
	p := h.Profile(Guest)
	recorder, play := endless()
	play(600)
	p.Save(slot, recorder)
	h.Flush()
	path := h.path(p.saveFile(slot).name)
	before := filesIn(h.folder)[path]
	for range 3 {
		play(4)
		p.Save(slot, recorder)
		h.Flush()
	}
	files := filesIn(h.folder)
	written := 2 * (len(files[path]) - len(before))
	if !strings.HasPrefix(files[path], before) || files[path+backup] != files[path] || written > 200_000 {
		t.Errorf("12 seconds have rewritten the save, or added %d bytes", written)
	}
	saved := open(t, h.folder).Profile(Guest).Saved(slot)
	if saved == nil || saved.Result() != recorder.Result() {
		t.Error("it does not resume as it was left")
	}
}

func TestSaveIsWrittenWholeOverAFileThatHasChanged(t *testing.T) {
	for name, change := range map[string]func(h *Home, path string){
		"a torn tail":    func(_ *Home, path string) { _ = appendFile(path, []byte{0x1f, 0x8b, 8}) },
		"a lost backup":  func(_ *Home, path string) { _ = os.Remove(path + backup) },
		"another's save": func(h *Home, _ string) { fill(open(t, h.folder), 50) },
	} {
		h := open(t, t.TempDir())
		p := fill(h, 7)
		recorder := p.Saved(slot)
		path := h.path(p.saveFile(slot).name)
		change(h, path)
		recorder.Step(game.Input{})
		p.Save(slot, recorder)
		h.Flush()
		files := filesIn(h.folder)
		saved := open(t, h.folder).Profile(p.Account).Saved(slot)
		if saved == nil || saved.Result() != recorder.Result() || files[path+backup] != files[path] ||
			len(h.Notices()) > 0 {
			t.Errorf("after %s, the save is not this game's", name)
		}
	}
}

// BenchmarkAutosave measures one autosave of a long game, which is also all that quitting waits for.
func BenchmarkAutosave(b *testing.B) {
	for _, hours := range []int{1, 10} {
		b.Run(fmt.Sprint(hours, "h"), func(b *testing.B) {
			h := open(b, b.TempDir())
			p := h.Profile(Guest)
			recorder, play := endless()
			play(hours * 3600)
			p.Save(slot, recorder)
			h.Flush()
			path := h.path(p.saveFile(slot).name)
			before, _ := os.Stat(path)
			for b.Loop() {
				b.StopTimer()
				play(4)
				b.StartTimer()
				p.Save(slot, recorder)
				h.Flush()
			}
			after, _ := os.Stat(path)
			b.ReportMetric(2*float64(after.Size()-before.Size())/float64(b.N), "written-B/op")
		})
	}
}
