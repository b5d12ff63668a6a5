package main

import (
	"strings"

	"breakout/internal/app"
	"breakout/internal/bricks"
	"breakout/internal/game"
	"breakout/internal/invaders"
	"breakout/internal/lang"
	"breakout/internal/sling"
	"breakout/internal/textfile"
)

// These two have editors. Bricks reads any level file that no other game claims.
var (
	bricksGame = bricks.Module()
	slingGame  = sling.Module()
)

// games lists the games, in the order of the menu. A new one needs a line here.
var games = []*app.GameModule{
	bricksGame,
	invaders.Module(),
	slingGame,
}

// gameFor returns the game that a level file is meant for. Bricks takes what no game claims.
func gameFor(file game.File) *app.GameModule {
	for _, c := range games {
		if c.Rules.Claims != nil && c.Rules.Claims(file.Data) {
			return c
		}
	}
	return bricksGame
}

func findGame(name string) (*app.GameModule, error) {
	var names []string
	for _, c := range games {
		if strings.EqualFold(c.Rules.Name, name) {
			return c, nil
		}
		names = append(names, c.Rules.Name)
	}
	return nil, lang.Error("there is no game %s; there is %s", textfile.Quote(name), strings.Join(names, ", "))
}
