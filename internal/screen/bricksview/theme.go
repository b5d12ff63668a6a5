package bricksview

import (
	"breakout/internal/game/bricks"
	"breakout/internal/game/bricks/level"
	"breakout/internal/render"
	"breakout/internal/ui"
)

// theme is how a mode looks and sounds.
type theme struct {
	// world names the backdrop's atlas.
	world, song string
	chicken     bool
	// motes is the colour of the specks that drift over the backdrop.
	motes render.Color
}

var themes = map[string]theme{
	bricks.Classic.Name: {
		world: "world-night", song: "classic", motes: 0x8fb4ff,
	},
	bricks.Gauntlet.Name: {
		world: "world-farm", song: "gauntlet", motes: 0xffc890, chicken: true,
	},
}

// powerLook is how a power-up looks and sounds.
type powerLook struct {
	label string
	color render.Color
	// art completes the names of its sprites, icon-… and drop-…, and of its sound, power-….
	art string
}

var powerLooks = map[bricks.Power]powerLook{
	bricks.Fast:         {"Fast ball", 0xffd23f, "speed"},
	bricks.Slow:         {"Slow ball", 0x7fb2ff, "slow"},
	bricks.Speed:        {"Speed up", 0xffd23f, "speed"},
	bricks.BiggerPaddle: {"Bigger paddle", 0xff9f43, "bigger-paddle"},
	bricks.Sticky:       {"Sticky paddle", 0xff7ad9, "sticky"},
	bricks.PassThrough:  {"Pass-through", 0x35e0ff, "pass-through"},
	bricks.Heart:        {"Second chance", 0x4be37a, "heart"},
	bricks.Confuse:      {"Confuse", 0xb07bff, "confuse"},
	bricks.Chaos:        {"Chaos", 0xff4d5e, "chaos"},
}

// brickColors tints the splinters of each look of brick.
var brickColors = map[string]render.Color{
	string(level.Blue): 0x3b9dff, string(level.Green): 0x3fd06a, string(level.Yellow): 0xffd23f,
	string(level.Orange): 0xff8a2b, string(level.White): 0xe6edf7,
	string(level.Special): 0xffd23f, string(level.Solid): 0x8892a8,
}

// art holds the sprites, looked up once so that a frame need not build their names.
type art struct {
	backdrop, frame, star, crack, ball, chickenHit, feather, reticle, secondChance *render.Sprite
	glow, dot, spark, ring, confetti                                               *render.Sprite

	paddle, shards, chicken [3]*render.Sprite
	bricks                  map[string]*render.Sprite
	icons, drops            map[bricks.Power]*render.Sprite
	powerSounds             map[bricks.Power]string
}

func loadArt(kit *ui.Kit, t theme) art {
	own, shared := kit.Canvas.Atlas("bricks").Sprite, kit.Art.Sprite
	a := art{
		backdrop: kit.Canvas.Atlas(t.world).Sprite("backdrop"), frame: own("frame"), star: own("special-star"),
		crack: own("crack"), ball: own("ball"), chickenHit: own("chicken-hit"), feather: own("feather"),
		reticle: own("reticle"), secondChance: own("second-chance"),
		glow: shared("glow"), dot: shared("dot"), spark: shared("spark"), ring: shared("ring"), confetti: shared("confetti"),
		paddle:  [3]*render.Sprite{own("paddle-left"), own("paddle-middle"), own("paddle-right")},
		shards:  [3]*render.Sprite{own("shard-1"), own("shard-2"), own("shard-3")},
		chicken: [3]*render.Sprite{own("chicken-1"), own("chicken-2"), own("chicken-3")},
		bricks:  map[string]*render.Sprite{}, powerSounds: map[bricks.Power]string{},
		icons: map[bricks.Power]*render.Sprite{}, drops: map[bricks.Power]*render.Sprite{},
	}
	for look := range brickColors {
		a.bricks[look] = own("brick-" + look)
	}
	for power, look := range powerLooks {
		a.icons[power], a.drops[power], a.powerSounds[power] = own("icon-"+look.art), own("drop-"+look.art), "power-"+look.art
	}
	return a
}
