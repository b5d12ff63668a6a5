package main

import (
	"encoding/binary"
	"path/filepath"
	"testing"

	"breakout/internal/audio"
	"breakout/internal/audio/audiotest"
)

func TestCommittedSoundsMatchTheirRecipes(t *testing.T) {
	sounds, err := renderAll("../../assets/recipes")
	files, _ := filepath.Glob("../../assets/sounds/*.flac")
	if err != nil || len(files) != len(sounds) {
		t.Fatalf("%d files for %d recipes: %v", len(files), len(sounds), err)
	}
	for name, wav := range sounds {
		want := wav[len(audio.WAVHeader(1, 0)):]
		got := audiotest.Samples(t, "../../assets/sounds/"+name+".flac")
		if 2*len(got) != len(want) {
			t.Fatalf("%s is out of date: run make assets", name)
		}
		for i, sample := range got {
			// Processors may round the last bit of a sample differently.
			gap := int16(sample) - int16(binary.LittleEndian.Uint16(want[2*i:]))
			if gap < -1 || gap > 1 {
				t.Fatalf("%s is out of date: run make assets", name)
			}
		}
	}
}
