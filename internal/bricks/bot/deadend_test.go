package bot

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"breakout/assets"
	"breakout/internal/bricks/rules"
	"breakout/internal/game"
	"breakout/internal/replay"
)

func TestOwnLevelsOfClassicAndGauntletGetNoHelp(t *testing.T) {
	for _, mode := range []string{"classic", "gauntlet"} {
		files, _ := assets.Levels("bricks", rules.Rules.LevelFolder(mode))
		levels, err := rules.Rules.Load(mode, files)
		if err != nil {
			t.Fatal(err)
		}
		for number := 1; number <= levels.Count(); number++ {
			if levels.Begin(game.Start{Level: number}).(*rules.Game).Helped() {
				t.Errorf("%s level %d gets help", mode, number)
			}
		}
	}
}

// randomLevel returns a level of some of the given letters.
func randomLevel(chance *rand.Rand, letters string) string {
	columns, rows := 4+chance.IntN(14), 2+chance.IntN(9)
	text := fmt.Sprintf("bricks 1\nlevel\ngrid %d %d 300\n", columns, rows)
	for range rows {
		text += "|"
		for range columns {
			text += string(letters[chance.IntN(len(letters))])
		}
		text += "|\n"
	}
	return text + "end\n"
}

func TestNoLevelIsADeadEndInAnyMode(t *testing.T) {
	levels := []string{
		"2 1 0 0 0 0 0 0\n1 0 0 2 2 0 0 0",
		"2 2 2\n1 1 1",
		"2 0 0 0 0 0\n1 1 1 1 1 0\n0 0 0 0 0 0\n0 1 1 1 1 1\n0 0 0 0 0 0\n1 1 1 1 1 0",
		strings.Repeat("2 ", 100) + "\n" + strings.Repeat("1 ", 50) + "0 " + strings.Repeat("1 ", 49),
		"bricks 1\nlevel\n|rr\n|%%%%%%%%%%%%%%\nend",
		"bricks 1\nlevel\nboss core 30\nend",
	}
	chance := rand.New(rand.NewPCG(1, 2))
	for range 15 {
		for _, letters := range []string{".....rr=", "...r=", ".r=", "....r3?9*+=%@"} {
			levels = append(levels, randomLevel(chance, letters))
		}
	}
	for _, mode := range []string{"classic", "gauntlet", "campaign"} {
		for _, text := range levels {
			playlist, err := replay.NewPlaylist(rules.Rules, mode, []game.File{{Name: "a", Data: []byte(text)}})
			if err != nil {
				t.Fatal(err)
			}
			g := playlist.Levels.Begin(game.Start{Seed: 1, Level: 1}).(*rules.Game)
			player := New(g, 0)
			for g.Outcome == game.Unfinished && g.Tick < 20*60*rules.Hz {
				in := player.Input()
				// A lost ball would end the game, and prove nothing.
				in.Assists = game.EndlessLives
				g.Step(in)
			}
			if g.Outcome != game.Won {
				t.Errorf("%s: %d bricks are left of\n%s", mode, g.BricksLeft(), text)
			}
		}
	}
}
