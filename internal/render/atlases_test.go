package render

import (
	"encoding/json"
	"image"
	"math"
	"os"
	"testing"

	"breakout/assets"
	"breakout/internal/render/atlas"
)

func TestEverySpriteIsDrawnInBothPicturesOfItsAtlas(t *testing.T) {
	folders, err := os.ReadDir("../../assets/art")
	if err != nil {
		t.Fatal(err)
	}
	for _, folder := range folders {
		var manifest atlas.Manifest
		name := "atlases/" + folder.Name()
		text, _ := assets.Files.ReadFile(name + ".json")
		_ = json.Unmarshal(text, &manifest)
		canvas, err := NewOffscreen(image.Pt(16, 9), assets.Files)
		if err != nil {
			t.Fatal(err)
		}
		small := load(t, canvas.Atlas(folder.Name()), 1)
		large := load(t, canvas.Atlas(folder.Name()), 2)
		canvas.Close()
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

func load(t *testing.T, pictures *Atlas, density int) *image.NRGBA {
	picture, err := pictures.decode(density)
	if err != nil {
		t.Fatal(err)
	}
	defer picture.free()
	return atlas.Crop(picture.NRGBA, picture.Rect)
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
