package assets

import (
	"encoding/json"
	"image"
	"math"
	"os"
	"slices"
	"testing"

	"github.com/veandco/go-sdl2/img"
	"github.com/veandco/go-sdl2/sdl"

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

func TestEverySpriteIsDrawnInBothPicturesOfItsAtlas(t *testing.T) {
	folders, _ := os.ReadDir("art")
	for _, folder := range folders {
		var manifest atlas.Manifest
		name := "atlases/" + folder.Name()
		text, _ := Files.ReadFile(name + ".json")
		_ = json.Unmarshal(text, &manifest)
		small := decode(t, name+".webp")
		large := decode(t, name+"@2x.webp")
		for sprite, region := range manifest.Sprites {
			if !region.Bounds(1).In(small.Bounds()) || !region.Bounds(2).In(large.Bounds()) {
				t.Errorf("%s/%s lies outside its picture", name, sprite)
				continue
			}
			one := meanColor(small, region.Bounds(1))
			two := meanColor(large, region.Bounds(2))
			for channel := range one {
				if one[3] == 0 || math.Abs(one[channel]-two[channel]) > 0.05 {
					t.Errorf("%s/%s is blank, or differs between its pictures: %.2f and %.2f", name, sprite, one, two)
					break
				}
			}
		}
	}
}

// decode reads a picture as the game does.
func decode(t *testing.T, name string) image.RGBA64Image {
	loaded, err := img.Load(name)
	if err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	defer loaded.Free()
	surface, err := loaded.ConvertFormat(uint32(sdl.PIXELFORMAT_RGBA32), 0)
	if err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	defer surface.Free()
	return &image.NRGBA{Pix: slices.Clone(surface.Pixels()), Stride: int(surface.Pitch), Rect: surface.Bounds()}
}

// meanColor returns the mean red, green, blue and alpha of a part of a picture, from 0 to 1.
func meanColor(picture image.RGBA64Image, part image.Rectangle) (mean [4]float64) {
	whole := float64(part.Dx()*part.Dy()) * math.MaxUint16
	for y := part.Min.Y; y < part.Max.Y; y++ {
		for x := part.Min.X; x < part.Max.X; x++ {
			c := picture.RGBA64At(x, y)
			for channel, value := range [4]uint16{c.R, c.G, c.B, c.A} {
				mean[channel] += float64(value) / whole
			}
		}
	}
	return mean
}
