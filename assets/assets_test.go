package assets

import (
	"encoding/json"
	"os"
	"testing"

	"breakout/internal/render/atlas"
)

func TestCommittedAtlasesMatchTheirDrawings(t *testing.T) {
	folders, err := os.ReadDir("art")
	if err != nil {
		t.Fatal(err)
	}
	for _, folder := range folders {
		var manifest atlas.Manifest
		text, _ := Files.ReadFile("atlases/" + folder.Name() + ".json")
		hash, err := atlas.HashSources(os.DirFS("art/" + folder.Name()))
		if err != nil || json.Unmarshal(text, &manifest) != nil || manifest.Source != hash {
			t.Errorf("the atlas %s is out of date: run make assets (%v)", folder.Name(), err)
		}
	}
}
