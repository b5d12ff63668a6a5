package main

import (
	"fmt"
	"strings"

	"breakout/internal/app"
	"breakout/internal/bricks"
	"breakout/internal/game"
	"breakout/internal/invaders"
	"breakout/internal/sling"
	"breakout/internal/textfile"
)

// cabinets lists the games, in the order of the menu. A new one needs a line here.
var cabinets = []*app.Cabinet{
	bricks.Game,
	invaders.Game,
	sling.Game,
}

// cabinetFor returns the game that a level file is meant for. Bricks takes what no game claims.
func cabinetFor(file game.File) *app.Cabinet {
	for _, c := range cabinets {
		if c.Rules.Claims != nil && c.Rules.Claims(file.Data) {
			return c
		}
	}
	return bricks.Game
}

func findCabinet(name string) (*app.Cabinet, error) {
	var names []string
	for _, c := range cabinets {
		if strings.EqualFold(c.Rules.Name, name) {
			return c, nil
		}
		names = append(names, c.Rules.Name)
	}
	return nil, fmt.Errorf("there is no game %s; there is %s", textfile.Quote(name), strings.Join(names, ", "))
}
