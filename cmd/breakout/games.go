package main

import (
	"fmt"
	"strings"

	"breakout/internal/game/bricks"
	bricksbot "breakout/internal/game/bricks/bot"
	"breakout/internal/game/invaders"
	invadersbot "breakout/internal/game/invaders/bot"
	"breakout/internal/screen"
	"breakout/internal/screen/bricksview"
	"breakout/internal/screen/invadersview"
	"breakout/internal/textfile"
)

// cabinets lists the games. A new one needs a line here.
var cabinets = []*screen.Cabinet{
	screen.Wire(bricks.Rules, bricksbot.New, bricksview.New, bricksview.About),
	screen.Wire(invaders.Rules, invadersbot.New, invadersview.New, invadersview.About),
}

func findCabinet(name string) (*screen.Cabinet, error) {
	var names []string
	for _, c := range cabinets {
		if strings.EqualFold(c.Rules.Name, name) {
			return c, nil
		}
		names = append(names, c.Rules.Name)
	}
	return nil, fmt.Errorf("there is no game %s; there is %s", textfile.Quote(name), strings.Join(names, ", "))
}
