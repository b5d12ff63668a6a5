package main

import (
	"fmt"
	"slices"
	"strings"

	"breakout/internal/app"
	bricksbot "breakout/internal/bricks/bot"
	"breakout/internal/bricks/browser"
	brickseditor "breakout/internal/bricks/editor"
	bricksrules "breakout/internal/bricks/rules"
	bricksview "breakout/internal/bricks/view"
	"breakout/internal/game"
	invadersbot "breakout/internal/invaders/bot"
	invadersrules "breakout/internal/invaders/rules"
	invadersview "breakout/internal/invaders/view"
	slingbot "breakout/internal/sling/bot"
	slingrules "breakout/internal/sling/rules"
	slingview "breakout/internal/sling/view"
	"breakout/internal/textfile"
)

// cabinets lists the games. A new one needs a line here.
var cabinets = []*app.Cabinet{
	app.Wire(bricksrules.Rules, bricksbot.New, bricksview.New, bricksview.About.With(browser.Link, brickseditor.Link)),
	app.Wire(invadersrules.Rules, invadersbot.New, invadersview.New, invadersview.About),
	app.Wire(slingrules.Rules, slingbot.New, slingview.New, slingview.About),
}

// cabinetFor returns the game that a level file is meant for. The first game takes what no other claims.
func cabinetFor(file game.File) *app.Cabinet {
	for _, c := range slices.Backward(cabinets) {
		if c.Rules.Claims != nil && c.Rules.Claims(file.Data) {
			return c
		}
	}
	return cabinets[0]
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
