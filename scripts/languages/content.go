package main

import (
	"cmp"
	"io/fs"
	"path"
	"slices"
	"strings"

	"breakout/assets"
	brickslevel "breakout/internal/bricks/level"
	"breakout/internal/bricks/powerup"
	"breakout/internal/sling/cutscene/story"
	slingeditor "breakout/internal/sling/editor"
	slinglevel "breakout/internal/sling/level"
)

// addContent adds what the program gives to lang.Content: the texts of our levels and scenes, and the words of
// the level formats that the editors show.
func (t *template) addContent() error {
	for _, word := range slices.Concat(brickslevel.Worlds, brickslevel.Bosses, brickslevel.MotionNames) {
		t.add(word, "", "internal/bricks/editor")
	}
	for _, bonus := range powerup.Listed() {
		if bonus.Entry().Letter == 0 {
			t.add(bonus.String(), "", "internal/bricks/level/lbreakoutwrite.go")
		}
	}
	for _, kind := range slinglevel.JointKinds {
		t.add(string(kind), "", "internal/sling/level/sciencewrite.go")
	}
	for _, setting := range slinglevel.Settings {
		t.add(setting, "", "internal/sling/editor")
	}
	// The palette has no slat, but an export names those of a bridge.
	for _, kind := range slices.Concat(slingeditor.Kinds, []*slinglevel.Kind{slinglevel.Slat}) {
		t.add(kind.Words(), "", "internal/sling/editor")
	}
	return fs.WalkDir(assets.Files, ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		texts, err := textsOf(name)
		for _, text := range texts {
			t.add(text, "", path.Join("assets", name))
		}
		return err
	})
}

// textsOf returns what a player reads of a level or a scene. Any other file has none.
func textsOf(name string) (texts []string, err error) {
	ending := path.Ext(name)
	if ending == "" || !strings.HasPrefix(name, "levels/") && ending != ".story" {
		return nil, nil
	}
	data, err := assets.Files.ReadFile(name)
	switch {
	case err != nil:
		return nil, err
	case ending == ".story":
		return sceneTexts(name, data)
	case ending == slinglevel.Ending:
		level, err := slinglevel.Parse(name, data)
		return []string{level.Name, level.Hint}, err
	}
	set, err := brickslevel.Parse(name, data)
	for _, level := range set.Levels {
		texts = append(texts, cmp.Or(level.Name, brickslevel.NameFromFile(name)), level.Hint)
	}
	return texts, err
}

func sceneTexts(name string, data []byte) ([]string, error) {
	script, err := story.Parse(name, data)
	if err != nil {
		return nil, err
	}
	texts := []string{script.Title}
	for _, cue := range script.Cues {
		texts = append(texts, cue.Text)
	}
	return texts, nil
}
