package main

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"

	"breakout/internal/render/atlas"
)

// drawing is the SVG source of one sprite.
type drawing struct {
	name   string
	svg    []byte
	region atlas.Region
}

// svgRoot holds the attributes of the <svg> element that docs/assets.md describes.
type svgRoot struct {
	Width  int    `xml:"width,attr"`
	Height int    `xml:"height,attr"`
	SliceX int    `xml:"data-slice-x,attr"`
	SliceY int    `xml:"data-slice-y,attr"`
	Colors string `xml:"data-colors,attr"`
}

// readDrawings reads a folder's SVG files and text grids. One with data-colors gives a drawing for each colour.
func readDrawings(folder string) ([]drawing, error) {
	paths, err := filepath.Glob(filepath.Join(folder, "*.*"))
	if err != nil {
		return nil, err
	}
	var drawings []drawing
	for _, path := range paths {
		svg, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		if filepath.Ext(path) == ".txt" {
			svg = gridToSVG(svg)
		}
		var root svgRoot
		err = xml.Unmarshal(svg, &root)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", filepath.Base(path), err)
		}
		name := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
		region := atlas.Region{W: root.Width, H: root.Height, SliceX: root.SliceX, SliceY: root.SliceY}
		if root.Colors == "" {
			drawings = append(drawings, drawing{name, svg, region})
		}
		for entry := range strings.FieldsSeq(root.Colors) {
			suffix, color, _ := strings.Cut(entry, "=")
			colored := bytes.ReplaceAll(svg, []byte("currentColor"), []byte(color))
			drawings = append(drawings, drawing{name + "-" + suffix, colored, region})
		}
	}
	return drawings, nil
}

func (d drawing) rasterise(density int) (image.Image, error) {
	command := exec.Command("rsvg-convert", "--zoom", strconv.Itoa(density))
	command.Stdin = bytes.NewReader(d.svg)
	command.Stderr = os.Stderr
	output, err := command.Output()
	if err != nil {
		return nil, fmt.Errorf("%s: rsvg-convert: %w", d.name, err)
	}
	return png.Decode(bytes.NewReader(output))
}
