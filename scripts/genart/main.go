// Command genart turns each folder of SVG drawings under art/ into a WebP atlas under atlases/.
// It runs in the assets folder, through `go generate ./assets`, and needs rsvg-convert and cwebp. Given the
// names of some folders, it does only those.
package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"image"
	"image/draw"
	"log"
	"os"
	"path/filepath"
	"slices"

	"breakout/internal/render/atlas"
)

// pageWidth is the least width of an atlas of sprites, in logical pixels.
const pageWidth = 768

func main() {
	log.SetFlags(0)
	folders, err := os.ReadDir("art")
	if err != nil {
		log.Fatal(err)
	}
	for _, folder := range folders {
		if len(os.Args) > 1 && !slices.Contains(os.Args[1:], folder.Name()) {
			continue
		}
		err := buildAtlas(folder.Name())
		if err != nil {
			log.Fatalf("art/%s: %v", folder.Name(), err)
		}
	}
}

func buildAtlas(name string) error {
	folder := filepath.Join("art", name)
	out := filepath.Join("atlases", name)
	drawings, err := readDrawings(folder)
	if err != nil {
		return err
	}
	manifest, size, err := layOut(drawings)
	if err != nil {
		return err
	}
	manifest.Source, err = atlas.HashSources(os.DirFS(folder))
	if err != nil {
		return err
	}
	for density, suffix := range map[int]string{1: ".webp", 2: "@2x.webp"} {
		page := image.NewNRGBA(image.Rectangle{Max: size.Mul(density)})
		for _, d := range drawings {
			picture, err := d.rasterise(density)
			if err != nil {
				return err
			}
			draw.Draw(page, manifest.Sprites[d.name].Bounds(density), picture, image.Point{}, draw.Src)
		}
		manifest.Opaque = len(drawings) == 1 && page.Opaque()
		err := writeWebP(out+suffix, page, density, manifest.Opaque)
		if err != nil {
			return err
		}
	}
	text, err := json.MarshalIndent(manifest, "", "\t")
	if err != nil {
		return err
	}
	return os.WriteFile(out+".json", append(text, '\n'), 0o644)
}

// layOut gives each drawing a place, tallest first, and returns the size of the page.
func layOut(drawings []drawing) (atlas.Manifest, image.Point, error) {
	slices.SortStableFunc(drawings, func(a, b drawing) int { return cmp.Compare(b.region.H, a.region.H) })
	manifest := atlas.Manifest{Sprites: map[string]atlas.Region{}}
	packer := atlas.Packer{Size: image.Pt(pageWidth, 4096)}
	for _, d := range drawings {
		if d.region.W > packer.Size.X || len(drawings) == 1 {
			packer.Size.X = d.region.W
		}
	}
	for _, d := range drawings {
		at, fits := packer.Place(image.Pt(d.region.W, d.region.H))
		if !fits {
			return manifest, image.Point{}, fmt.Errorf("no room for %s", d.name)
		}
		d.region.X = at.X
		d.region.Y = at.Y
		manifest.Sprites[d.name] = d.region
	}
	return manifest, image.Pt(packer.Size.X, packer.Height()), nil
}
