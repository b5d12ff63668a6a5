package level

import (
	"testing"

	"breakout/assets"
)

func TestMirroredLevelIsTheMirrorImageAtEveryMoment(t *testing.T) {
	files, _ := assets.Levels("bricks", "expedition")
	for _, file := range files {
		set, err := Read(file)
		if err != nil {
			t.Fatal(err)
		}
		l := &set.Levels[0]
		mirrored := l.Mirrored()
		for cell, brick := range l.Bricks {
			twin := cell - cell%l.Columns + l.Columns - 1 - cell%l.Columns
			for _, seconds := range []float64{0, 1.3, 7.7} {
				here := l.BoxAt(cell, seconds).Center()
				there := mirrored.BoxAt(twin, seconds).Center()
				there.X = FieldWidth - there.X
				if mirrored.Bricks[twin] != brick || here.Sub(there).Len() > 0.01 {
					t.Fatalf("%s, cell %d at %v s: %v and %v", file.Name, cell, seconds, here, there)
				}
			}
		}
	}
}
