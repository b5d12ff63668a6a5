package rules

import (
	"fmt"
	"strings"
	"testing"

	"breakout/internal/game"
)

// One op is the first five seconds of a level whose cubes stand in a wall, twenty high.
func BenchmarkStacked(b *testing.B) {
	const height = 20
	for _, bodies := range []int{500, 4980} {
		var text strings.Builder
		text.WriteString("sling 2\nbirds red\npig small 8\n")
		for i := range bodies {
			fmt.Fprintf(&text, "wood cube %.2f\n", 10+0.44*float64(i/height))
		}
		levels, err := Rules.Load(Story, []game.File{{Name: "wall.sling", Data: []byte(text.String())}})
		if err != nil {
			b.Fatal(err)
		}
		b.Run(fmt.Sprint("bodies=", bodies), func(b *testing.B) {
			for b.Loop() {
				g := levels.Begin(game.Start{Level: 1})
				g.Step(throw(20, 1))
				for range 5 * Hz {
					g.Step(game.Input{})
				}
			}
		})
	}
}
