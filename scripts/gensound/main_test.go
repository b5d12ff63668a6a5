package main

import (
	"encoding/binary"
	"os"
	"path/filepath"
	"testing"
)

func TestCommittedSoundsMatchTheirRecipes(t *testing.T) {
	sounds, err := renderAll("../../assets/recipes")
	files, _ := filepath.Glob("../../assets/sounds/*.wav")
	if err != nil || len(files) != len(sounds) {
		t.Fatalf("%d files for %d recipes: %v", len(files), len(sounds), err)
	}
	for name, want := range sounds {
		got, err := os.ReadFile("../../assets/sounds/" + name + ".wav")
		if err != nil || len(got) != len(want) {
			t.Fatalf("%s is out of date: run make assets (%v)", name, err)
		}
		for i := 0; i < len(got); i += 2 {
			// Processors may round the last bit of a sample differently.
			gap := int16(binary.LittleEndian.Uint16(got[i:]) - binary.LittleEndian.Uint16(want[i:]))
			if gap < -1 || gap > 1 {
				t.Fatalf("%s is out of date: run make assets", name)
			}
		}
	}
}
