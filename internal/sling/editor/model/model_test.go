package model

import (
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"breakout/internal/physics"
	"breakout/internal/sling/balance"
	"breakout/internal/sling/level"
)

func open(t *testing.T, text string) *File {
	t.Helper()
	path := filepath.Join(t.TempDir(), "level")
	err := os.WriteFile(path, []byte(text), 0o644)
	if err != nil {
		t.Fatal(err)
	}
	f, err := Open(path)
	if err != nil {
		t.Fatal(err)
	}
	return f
}

// things returns the lines of the pieces and the joints.
func (f *File) things() string {
	_, lines, _ := strings.Cut(string(f.Level().Encode()), "\n\n")
	return strings.ReplaceAll(strings.TrimSpace(lines), "\n", "; ")
}

func (f *File) selectAt(x, y float64) *File {
	f.Selection = f.At(physics.V(x, y))
	return f
}

func TestEdits(t *testing.T) {
	const start = "sling 2\nrock 2 1 5\nweight 9 at 2\nhang 2"
	const rock, weight, rope = "rock 2 1 5 at 0; ", "weight 9 at 2; ", "rope 9 4.84 9 2.84"
	keg := NewPiece(level.TNT)
	for want, edit := range map[string]func(f *File) error{
		rock + weight + "tnt 5.2 at 1; " + rope:  func(f *File) error { return f.Place(keg, physics.V(5.23, 1.7)) },
		rock + weight + "tnt 5 at 3.67; " + rope: func(f *File) error { return f.Place(keg, physics.V(5, 4)) },
		rock + weight + "tnt 5.23 at 1.37; " + rope: func(f *File) error {
			f.Snap = false
			return f.Place(keg, physics.V(5.23, 1.7))
		},
		rock + "weight 11 at 3; rope 11 5.84 11 3.84": func(f *File) error {
			return f.Edit(f.selectAt(9, 2.3).Moving(physics.V(2.02, 1)))
		},
		rock + "weight 9 at 0; rope 9 2.84 9 0.84":  func(f *File) error { return f.selectAt(9, 2.3).Drop() },
		"rock 2 1 5 upright at 0; " + weight + rope: func(f *File) error { return f.selectAt(5, 0.5).Turn(90) },
		"rock 2 1 5 at 0":                           func(f *File) error { return f.selectAt(9, 2.3).Delete() },
		rock + "weight 9 at 2":                      func(f *File) error { return f.selectAt(9, 4).Delete() },
		rock + weight + "weight 5 at 1; " + rope + "; rope 5 3.84 5 1.84": func(f *File) error {
			return errors.Join(f.selectAt(9, 2.3).Copy(), f.Paste(physics.V(5, 1.6)))
		},
		rock + weight + "weight 10.1 at 2; " + rope + "; rope 10.1 4.84 10.1 2.84": func(f *File) error {
			return errors.Join(f.selectAt(9, 2.3).Copy(), f.Paste(physics.V(9, 2.45)))
		},
		rock + weight + rope + "; chain 9 2.4 5 1": func(f *File) error {
			return f.Join(level.Chain, physics.V(9, 2.4), physics.V(5, 1))
		},
		rock + weight + "earth  1 0  3 0  2 2; " + rope: func(f *File) error {
			err := f.AddGround(level.Earth, []physics.Vec{{X: 1}, {X: 3}, {X: 2, Y: 1}})
			corner := f.selectAt(2, 0.5).CornerAt(physics.V(2, 1), 0.1)
			return errors.Join(err, f.Edit(f.MovingCorner(corner, physics.V(2, 2.02))))
		},
	} {
		f := open(t, start)
		err := edit(f)
		if err != nil || f.things() != want {
			t.Errorf("got %q, %v; want %q", f.things(), err, want)
		}
	}
}

func TestEditsThatAFileCannotHoldAreRefused(t *testing.T) {
	for want, edit := range map[string]func(f *File) error{
		"only one king":   func(f *File) error { return f.Place(NewPiece(level.KingTruffle), physics.V(3, 1)) },
		"one end must be": func(f *File) error { return f.Join(level.Rope, physics.V(1, 5), physics.V(2, 5)) },
		"must span":       func(f *File) error { return f.AddBridge(physics.V(1, 5), physics.V(1, 9)) },
		"cross or touch": func(f *File) error {
			return f.AddGround(level.Crag, []physics.Vec{{}, {X: 3, Y: 2}, {X: 3}, {Y: 1}})
		},
	} {
		f := open(t, "sling 2\nking 15")
		err := edit(f)
		if err == nil || !strings.Contains(err.Error(), want) || f.Changed() {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func editAtRandom(t *rapid.T, f *File) {
	point := func() physics.Vec {
		return physics.V(rapid.Float64Range(3, 8).Draw(t, "x"), rapid.Float64Range(0, 4).Draw(t, "y"))
	}
	names := rapid.OneOf(rapid.String(), rapid.SampledFrom([]string{"a\nbirds blue", "# 3", "\xff\ufeff", " "}))
	solid := slices.DeleteFunc(slices.Clone(level.Placeable), func(k *level.Kind) bool { return k.Extent.X == 0 })
	// An edit that is refused changes nothing, which is all that matters here.
	_ = rapid.SampledFrom([]func() error{
		func() error { return f.Place(NewPiece(rapid.SampledFrom(solid).Draw(t, "kind")), point()) },
		func() error { return f.AddGround(level.Earth, []physics.Vec{point(), point(), point(), point()}) },
		func() error { return f.Join(rapid.SampledFrom(level.JointKinds).Draw(t, "joint"), point(), point()) },
		func() error { return f.AddBridge(point(), point()) },
		func() error { return f.Float(point()) },
		func() error { return f.Edit(f.Moving(point().Sub(point()))) },
		func() error { return f.Turn(rapid.Float64Range(-400, 400).Draw(t, "degrees")) },
		func() error { return f.Paste(point()) },
		func() error { return f.Edit(func(l *level.Level) { l.Name = names.Draw(t, "name") }) },
		func() error { f.SelectIn(physics.Box{Max: point()}); return nil },
		func() error { f.Selection = f.At(point()); return nil },
		func() error { f.Snap = !f.Snap; return nil },
		func() error { f.Undo(); return nil },
		f.Copy, f.Delete, f.Drop,
	}).Draw(t, "edit")()
}

func TestAnyEditsAreUndoneRedoneSavedAndExported(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		f := open(t, rapid.SampledFrom([]string{"", "sling 1\n# why\nwood beam 5\npig small 5"}).Draw(r, "file"))
		original := f.things()
		for range rapid.IntRange(1, 30).Draw(r, "edits") {
			editAtRandom(r, f)
		}
		edited, undone := *f.Level(), 0
		for ; f.Undo(); undone++ {
		}
		if f.things() != original || f.Changed() {
			r.Fatalf("undone, it is %s", f.things())
		}
		for range undone {
			f.Redo()
		}
		_, exportErr := f.Export(f.Path + ".xml")
		saveErr := f.Save()
		saved, openErr := Open(f.Path)
		if err := errors.Join(exportErr, saveErr, openErr); err != nil {
			r.Fatalf("%v: %s", err, f.things())
		}
		samePiece := func(a, b level.Piece) bool { return a.Kind == b.Kind && a.Pos.Sub(b.Pos).Len() < 1e-3 }
		if got := saved.Level(); !slices.EqualFunc(got.Pieces, edited.Pieces, samePiece) || got.Name != edited.Name ||
			!slices.Equal(got.Joints, edited.Joints) {
			r.Fatalf("saved, it is %s", saved.things())
		}
	})
}

func TestScienceBirdsFileIsOpenedKeptAndExported(t *testing.T) {
	const xml = `<Level><Bird type="BirdBlue"/><Slingshot x="-8" y="-2.5"/><Pig type="BasicBig" x="3" y="-3.01"/>` +
		`<Block type="RectSmall" material="ice" x="1" y="-3" rotation="30"/><Platform x="7" y="0" scaleX="2"/></Level>`
	f := open(t, xml)
	before := f.things()
	exported, err := f.Export(f.Path + "2")
	again, openErr := Open(f.Path + "2")
	if errors.Join(err, openErr) != nil || again.things() != before || exported.Losses != nil || f.Save() == nil {
		t.Fatalf("%v, %v: it loses %q", err, openErr, exported.Losses)
	}
	f = open(t, "sling 2\nname A\npig small helmet 4\nweight 9 at 2\nhang 2\nweight 12")
	exported, err = f.Export(f.Path + "2")
	want := "[the level: 1 × helmet (the pig stays), 1 × rope, 2 × weight the level: its name]"
	if err != nil || fmt.Sprint(exported.Losses) != want {
		t.Errorf("%v: it loses %q", err, exported.Losses)
	}
	_, err = f.Export(f.Path)
	if err == nil {
		t.Error("it is exported over its own file")
	}
}

func TestSettlingMarksWhatMovesAndCanBeKept(t *testing.T) {
	f := open(t, "sling 2\nbirds red\npig small 4\nwood cube 6 at 2\nwindmill 3 60 12")
	playlist, _ := Playlist(f.Level())
	settled := balance.Settle(playlist.Levels, 1)
	moves := settled.Movements
	if moves[0].TooFar() || !moves[1].TooFar() || moves[2].TooFar() || f.KeepSettled(settled) != nil ||
		math.Abs(f.Level().Pieces[1].Bounds().Min.Y) > 0.01 {
		t.Errorf("%+v, and it is now %s", moves, f.things())
	}
}

func TestBotSaysWhetherALevelCanBeWon(t *testing.T) {
	won, err := Try(t.Context(), open(t, "sling 2\nbirds red red\npig big 6").Level())
	if err != nil || !won.Won || won.Birds != 1 || won.AverageWins < 0.5 || won.Par < 5000 {
		t.Errorf("got %+v, %v", won, err)
	}
	lost, err := Try(t.Context(), open(t, "sling 2\nbirds red\nrock 1 30 4\npig big 6").Level())
	if err != nil || lost.Won || lost.Par != 0 {
		t.Errorf("got %+v, %v", lost, err)
	}
}
