package view

import (
	"breakout/internal/bricks/level"
	"breakout/internal/bricks/rules"
	"breakout/internal/render"
)

// theme is how a mode or a world looks and sounds.
type theme struct {
	// backdrop names the backdrop's atlas, and world is one of level.Worlds if the theme is a world's.
	backdrop, world, song string
	chicken               bool
	// motes is the colour of the specks that drift over the backdrop.
	motes render.Color
}

var themes = map[string]theme{
	rules.Classic.Name:  {backdrop: "world-night", song: "classic", motes: 0x8fb4ff},
	rules.Gauntlet.Name: {song: "gauntlet", motes: 0x8a5a30, chicken: true},

	"harbour": {backdrop: "world-harbour", world: "harbour", song: "harbour", motes: 0x9fd8ff},
	"foundry": {backdrop: "world-foundry", world: "foundry", song: "foundry", motes: 0xff9a4a},
	"jungle":  {backdrop: "world-jungle", world: "jungle", song: "jungle", motes: 0xc8ff7a},
	"manor":   {backdrop: "world-manor", world: "manor", song: "manor", motes: 0xc9a8ff},
	"orbit":   {backdrop: "world-orbit", world: "orbit", song: "orbit", motes: 0xffffff},
}

// farms are Gauntlet's backdrops, a level each.
var farms = [...]string{"farm-1", "farm-2", "farm-3", "farm-4", "farm-5"}

// themeOf returns the theme of a game's level. Levels that name no world tour them all.
func themeOf(g *rules.Game) theme {
	const levelsAWorld = 4
	if !g.Mode.HasWorlds {
		t := themes[g.Mode.Name]
		if t.chicken {
			t.backdrop = farms[(g.Level-1)%len(farms)]
		}
		return t
	}
	t, named := themes[g.Layout().World]
	if !named {
		t = themes[level.Worlds[(g.Level-1)/levelsAWorld%len(level.Worlds)]]
	}
	if g.Layout().Boss != "" {
		t.song = "boss"
	}
	if g.MiniGame.On() {
		t.song = "minigame"
	}
	if g.Mode.IsVersus {
		t.song = "versus"
	}
	return t
}

// brickColors tints the splinters of each look of brick.
var brickColors = map[string]render.Color{
	"blue":      0x3b9dff,
	"green":     0x3fd06a,
	"yellow":    0xffd23f,
	"orange":    0xff8a2b,
	"white":     0xe6edf7,
	"red":       0xff4d5e,
	"magenta":   0xd65cff,
	"grey":      0x6b7488,
	"special":   0xffd23f,
	"solid":     0x8892a8,
	"wall":      0x8892a8,
	"chaotic":   0xb0845a,
	"explosive": 0xff6a2b,
	"growing":   0x6fd0ff,
	"hidden":    0xe6edf7,
	"tough-1":   0xaab6cc,
	"tough-2":   0xaab6cc,
	"tough-3":   0xaab6cc,
	"healing-1": 0x4be37a,
	"healing-2": 0x4be37a,
	"healing-3": 0x4be37a,
}
