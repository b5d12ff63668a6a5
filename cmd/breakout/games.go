package main

import (
	"fmt"
	"strings"

	"breakout/internal/game"
	"breakout/internal/game/bricks"
	bricksbot "breakout/internal/game/bricks/bot"
	"breakout/internal/screen"
	"breakout/internal/screen/bricksview"
	"breakout/internal/textfile"
	"breakout/internal/ui"
)

// cabinets lists the games. A new one needs a line here.
var cabinets = []cabinet{
	wire(bricks.Rules, bricksbot.New, bricksview.New, bricksview.Card),
}

// cabinet is one game with all its parts.
type cabinet struct {
	rules   game.Rules
	newBot  func(game.Game) game.Bot
	newView screen.NewView
	card    func(kit *ui.Kit, mode string) screen.Choice
}

// wire joins rules to a bot and a view, which both work on the rules' own type of game.
func wire[G game.Game](
	rules game.Rules, newBot func(G) game.Bot, newView func(*ui.Kit, G) screen.View, card func(*ui.Kit, string) screen.Choice,
) cabinet {
	return cabinet{
		rules:   rules,
		newBot:  func(g game.Game) game.Bot { return newBot(g.(G)) },
		newView: func(kit *ui.Kit, g game.Game) screen.View { return newView(kit, g.(G)) },
		card:    card,
	}
}

func findCabinet(name string) (cabinet, error) {
	var names []string
	for _, c := range cabinets {
		if strings.EqualFold(c.rules.Name, name) {
			return c, nil
		}
		names = append(names, c.rules.Name)
	}
	return cabinet{}, fmt.Errorf("there is no game %s; there is %s", textfile.Quote(name), strings.Join(names, ", "))
}
