package model

import (
	"errors"
	"image"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"breakout/internal/bricks/level"
	"breakout/internal/bricks/powerup"
	"breakout/internal/game"
)

func open(t *testing.T, text string) *File {
	t.Helper()
	path := filepath.Join(t.TempDir(), "set")
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	f, err := Open(path)
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func (d *Desk) strokeOver(tool Tool, x0, y0, x1, y1 int) {
	d.Press(tool, image.Pt(x0, y0))
	d.Drag(image.Pt(x1, y1))
	d.Release()
}

// picture returns the level's rows and bonuses on one line, with no empty cells at the end of a row.
func (d *Desk) picture() string {
	lines := strings.Split(string(level.Set{Levels: []level.Level{*d.Level()}}.EncodeNative()), "\n")
	for i, line := range lines {
		lines[i] = strings.TrimRight(line, ".|")
	}
	return strings.Join(lines[3:len(lines)-2], " ")
}

func TestTools(t *testing.T) {
	gun := Brush{Bonus: powerup.Named("gun")}
	for want, edit := range map[string]func(d *Desk){
		"|gg |grr |...r bonus life 1,1": func(d *Desk) {
			d.strokeOver(Pencil, 1, 1, 2, 1)
			d.strokeOver(Pencil, 3, 2, 3, 2)
		},
		"|gg |gr |..rr |....r bonus life 1,1": func(d *Desk) { d.strokeOver(Line, 1, 1, 4, 3) },
		"|grr |grr bonus life 1,1":            func(d *Desk) { d.strokeOver(Rectangle, 2, 1, 1, 0) },
		"|rr |r bonus life 1,1":               func(d *Desk) { d.strokeOver(Fill, 1, 0, 1, 0) },
		"|.g |g":                              func(d *Desk) { d.strokeOver(Eraser, 0, 0, 0, 0) },
		"|gg |g":                              func(d *Desk) { d.Brush = gun; d.strokeOver(Eraser, 0, 0, 1, 0) },
		"|gg |g bonus life 1,1 bonus gun 2,1": func(d *Desk) { d.Brush = gun; d.strokeOver(Fill, 1, 0, 1, 0) },
		"|gg |gg bonus life 1,1": func(d *Desk) {
			d.strokeOver(Pick, 0, 0, 0, 0)
			d.strokeOver(Pencil, 1, 1, 1, 1)
		},
		"|gg |gr..........r bonus life 1,1": func(d *Desk) { d.Mirror(); d.strokeOver(Pencil, 1, 1, 1, 1) },
		"|gg |.g bonus life 2,1":            func(d *Desk) { d.strokeOver(Select, 0, 0, 1, 1); d.Mirror() },
		" |g...........gg bonus life 13,2": func(d *Desk) {
			d.strokeOver(Select, 0, 0, 1, 0)
			d.strokeOver(Select, 0, 0, 99, 1)
		},
		"|gg |g.gg |..g bonus life 1,1 3,2": func(d *Desk) {
			d.strokeOver(Select, 0, 0, 1, 1)
			d.Copy()
			d.Paste(image.Pt(2, 1))
		},
		"|gg |g bonus life 1,1": func(d *Desk) { d.Press(Fill, image.Pt(5, 5)); d.Cancel(); d.Release() },
	} {
		f := open(t, "bricks 1\nlevel\n|gg\n|g\nbonus life 1,1\nend")
		edit(&f.Desk)
		if f.picture() != want {
			t.Errorf("got %q, want %q", f.picture(), want)
		}
	}
}

func editAtRandom(t *rapid.T, d *Desk) {
	cell := func() int { return rapid.IntRange(-2, 20).Draw(t, "cell") }
	names := rapid.OneOf(rapid.String(), rapid.SampledFrom([]string{
		"a\nend\nlevel b", "Bricks:", "Level:", "end", "|rr|", "# 3", "x\r", "\xff\ufeff\x1a",
	}))
	rapid.SampledFrom([]func(){
		func() {
			d.strokeOver(Tool(rapid.IntRange(0, int(Select)).Draw(t, "tool")), cell(), cell(), cell(), cell())
		},
		func() { d.strokeOver(Select, cell(), cell(), cell(), cell()) },
		func() { d.Brush = rapid.SampledFrom(level.Sorts).Draw(t, "brick").Brick },
		func() { d.Brush = Brush{Bonus: powerup.Kind(rapid.IntRange(1, int(powerup.Chaos)).Draw(t, "bonus"))} },
		func() {
			d.Edit(func(l *level.Level) { l.Name, l.Author = names.Draw(t, "name"), names.Draw(t, "author") })
		},
		func() { d.Copy() }, func() { d.Paste(image.Pt(cell(), cell())) }, func() { d.Undo() }, func() { d.Redo() },
		func() { d.Go(cell()) }, func() { d.Shift(1) }, func() { d.Shift(-1) },
		func() { _ = d.AddMotion(level.MotionKind(rapid.IntRange(0, int(level.Orbit)).Draw(t, "motion"))) },
		func() { _ = d.ChangeMotion(func(m *level.Motion) { m.Reach.X += float64(cell()) }) },
		func() { _ = d.AddPortal() }, func() { _ = d.AddWell() }, func() { _ = d.ChangeWell(cell()) },
		func() { _ = d.RemoveThings() },
		d.Mirror, d.Clear, d.Add, d.Duplicate, d.Delete,
	}).Draw(t, "edit")()
}

func TestAnyEditsAreUndoneRedoneAndSaved(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		f := open(t, rapid.SampledFrom([]string{
			"", "2 3 1\n0 4\n5\n6\n2\n2\n2", "bricks 1\nlevel A\n# why\n|r3\nend\nlevel B\nboss crab 9\nend",
		}).Draw(r, "file"))
		original := string(f.Set.EncodeNative())
		for range rapid.IntRange(1, 60).Draw(r, "edits") {
			editAtRandom(r, &f.Desk)
		}
		edited, undone := slices.Clone(f.Set.Levels), 0
		for ; f.Undo(); undone++ {
		}
		if string(f.Set.EncodeNative()) != original || f.Changed() {
			r.Fatalf("undone, it is %s", f.Set.EncodeNative())
		}
		for range undone {
			f.Redo()
		}
		_, exportErr := f.Export(f.Path + "-lb")
		exported, _ := Open(f.Path + "-lb")
		saveErr := f.SaveAs(f.Path)
		saved, _ := Open(f.Path)
		sameName := func(a, b level.Level) bool { return a.Name == b.Name && a.Author == b.Author }
		if saveErr != nil || exportErr != nil || !reflect.DeepEqual(saved.Set.Levels, edited) ||
			!slices.EqualFunc(exported.Set.Levels, edited, sameName) {
			r.Fatalf("%v, %v: saved, it is %s", saveErr, exportErr, f.Set.EncodeNative())
		}
	})
}

func TestSaveNeverDestroysWhatItShouldNot(t *testing.T) {
	const whole = "bricks 1\nlevel\nend\n"
	for want, c := range map[string]struct {
		text  string
		spoil func(path string) error
	}{
		"the original stays": {"2 2", func(string) error { return nil }},
		"original stays as":  {whole + "level\n|rr", func(string) error { return nil }},
		"read-only":          {whole, func(path string) error { return os.Chmod(path, 0o444) }},
		"another program":    {whole, func(path string) error { return os.WriteFile(path, []byte("theirs"), 0o644) }},
	} {
		f := open(t, c.text)
		spoilErr := c.spoil(f.Path)
		before, _ := os.ReadFile(f.Path)
		f.Add()
		err := f.Save()
		after, _ := os.ReadFile(f.Path)
		if spoilErr != nil || err == nil || !strings.Contains(err.Error(), want) || string(after) != string(before) ||
			!f.Changed() {
			t.Errorf("got %v, want %s", err, want)
		}
		if f.SaveAs(f.Path+Ending) != nil || f.Changed() || f.Save() != nil {
			t.Errorf("%s: it cannot be saved elsewhere", want)
		}
	}
}

func TestTrialNamesTheBricksThatWentLastOrNever(t *testing.T) {
	won, err := Try(t.Context(), *open(t, "bricks 1\nlevel\n|rrrrrrrr\nend").Level())
	if err != nil || won.Outcome != game.Won || won.Warped || len(won.Last) != 5 || len(won.Never) != 0 ||
		won.Average.MedianSeconds() <= won.Seconds || won.Tail <= 0 || won.Tail >= won.Seconds {
		t.Errorf("got %+v, %v", won, err)
	}
	sealed, err := Try(t.Context(), *open(t, "bricks 1\nlevel\n|=r=..r\n|===\nend").Level())
	if err != nil || !sealed.Warped || !slices.Equal(sealed.Never, []int{1}) {
		t.Errorf("got %+v, %v", sealed, err)
	}
}

func TestMovingThingsArePlacedChangedAndRemoved(t *testing.T) {
	d := &open(t, "bricks 1\nlevel\n|gg\nend").Desk
	if d.AddMotion(level.Raft) == nil {
		t.Error("a motion without cells")
	}
	d.strokeOver(Select, 0, 0, 1, 0)
	err := errors.Join(d.AddMotion(level.Orbit), d.AddMotion(level.Raft),
		d.ChangeMotion(func(m *level.Motion) { m.Reach.X++ }))
	tooFast := d.ChangeMotion(func(m *level.Motion) { m.Reach.X = 200 })
	d.strokeOver(Select, 8, 4, 4, 8)
	err = errors.Join(err, d.AddPortal(), d.AddWell(), d.ChangeWell(1))
	const want = "|gg raft 1,1 2,1 by 3 0 every 8 portal 9,5 5,9 well 7,7 6"
	if d.picture() != want || err != nil || !strings.HasPrefix(tooFast.Error(), "the raft is faster") {
		t.Errorf("got %q, %v, %v", d.picture(), err, tooFast)
	}
	if err := d.RemoveThings(); err != nil || d.picture() != "|gg raft 1,1 2,1 by 3 0 every 8" {
		t.Errorf("got %q, %v", d.picture(), err)
	}
}

func TestTheChangeThatWasCheckedIsTheOneThatIsMade(t *testing.T) {
	d := &open(t, "bricks 2\nlevel\n|gg\nraft 1,1 2,1 by 2 0 every 8\nend").Desk
	d.strokeOver(Select, 0, 0, 1, 0)
	calls := 0.0
	err := d.ChangeMotion(func(m *level.Motion) {
		calls++
		m.Reach.X = calls
	})
	if reach := d.Level().Motions[0].Reach.X; err != nil || reach != 1 {
		t.Errorf("the reach is %v: %v", reach, err)
	}
}
