package balance

import (
	"testing"

	"breakout/assets"
	"breakout/internal/bricks/bot"
	"breakout/internal/bricks/rules"
	"breakout/internal/game"
)

func expeditionLevels(t testing.TB) game.Levels {
	t.Helper()
	files, err := assets.Levels(rules.Rules.Name, rules.Expedition.Name)
	if err != nil {
		t.Fatal(err)
	}
	levels, err := rules.Rules.Load(rules.Expedition.Name, files)
	if err != nil {
		t.Fatal(err)
	}
	return levels
}

func BenchmarkAnExpedition(b *testing.B) {
	levels := expeditionLevels(b)
	start := game.Start{Level: 1}
	for b.Loop() {
		start.Seed++
		Travel(levels, start, bot.AtRandom)
	}
}
