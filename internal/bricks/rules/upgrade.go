package rules

import "breakout/internal/game"

// upgrades bring old stored states up to date. Add one, and raise Rules.Version, when a field of State
// changes its stored name or its meaning. A new field whose zero value suits old states needs none.
var upgrades = game.Upgrades{}
