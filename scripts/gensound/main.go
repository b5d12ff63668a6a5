// Command gensound turns each recipe in recipes/*.toml into a FLAC file under sounds/.
// It runs in the assets folder, through `go generate ./assets`, and needs the program flac.
package main

import (
	"bytes"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/pelletier/go-toml/v2"

	"breakout/internal/audio"
	"breakout/internal/audio/synth"
)

func main() {
	log.SetFlags(0)
	sounds, err := renderAll("recipes")
	if err != nil {
		log.Fatal(err)
	}
	for name, wav := range sounds {
		err := writeFLAC(filepath.Join("sounds", name+".flac"), wav)
		if err != nil {
			log.Fatal(err)
		}
	}
}

// writeFLAC packs a WAV file, with no loss.
func writeFLAC(path string, wav []byte) error {
	command := exec.Command("flac", "--best", "--silent", "--force", "--no-padding", "--no-seektable", "-o", path, "-")
	command.Stdin = bytes.NewReader(wav)
	command.Stderr = os.Stderr
	return command.Run()
}

// renderAll returns the WAV file for each recipe in a folder, by name.
func renderAll(folder string) (map[string][]byte, error) {
	paths, err := filepath.Glob(filepath.Join(folder, "*.toml"))
	if err != nil {
		return nil, err
	}
	sounds := map[string][]byte{}
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		var recipes map[string]synth.Recipe
		err = toml.NewDecoder(bytes.NewReader(text)).DisallowUnknownFields().Decode(&recipes)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		for name, recipe := range recipes {
			if sounds[name] != nil {
				return nil, fmt.Errorf("%s: another file has a sound called %s", path, name)
			}
			samples, err := recipe.Render()
			if err != nil {
				return nil, fmt.Errorf("%s: %s: %w", path, name, err)
			}
			sounds[name] = audio.AppendPCM(audio.WAVHeader(1, len(samples)), samples)
		}
	}
	return sounds, nil
}
