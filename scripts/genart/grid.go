package main

import (
	"fmt"
	"strings"
)

const (
	// gridPixel is the size of a grid's pixel, and gridMargin the room round it for the glow, both
	// in logical pixels.
	gridPixel, gridMargin = 3, 9
)

// gridShades are the characters of a grid that are lit. The game tints them.
var gridShades = map[rune]string{'#': "#fff", '+': "#999"}

// gridToSVG turns pixel art, written as rows of text, into a drawing with a phosphor's glow.
func gridToSVG(text []byte) []byte {
	rows := strings.Fields(string(text))
	var pixels strings.Builder
	for y, row := range rows {
		for x, shade := range row {
			if color := gridShades[shade]; color != "" {
				fmt.Fprintf(&pixels, `<rect x="%d" y="%d" width="%[3]d" height="%[3]d" fill="%s"/>`,
					gridMargin+x*gridPixel, gridMargin+y*gridPixel, gridPixel, color)
			}
		}
	}
	return fmt.Appendf(nil, `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d">
		<filter id="glow" filterUnits="userSpaceOnUse" x="0" y="0" width="100%%" height="100%%">
<feGaussianBlur stdDeviation="3.2"/></filter>
		<g filter="url(#glow)" opacity=".6">%[3]s</g>%[3]s</svg>`,
		len(rows[0])*gridPixel+2*gridMargin, len(rows)*gridPixel+2*gridMargin, pixels.String())
}
