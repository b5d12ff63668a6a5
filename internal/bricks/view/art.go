package view

import (
	"cmp"

	"breakout/internal/bricks/powerup"
	"breakout/internal/render"
	"breakout/internal/ui"
)

// art holds the sprites, looked up once so that a frame need not build their names.
type art struct {
	*Palette
	backdrop, frame, star, crack, ball, chickenHit, feather, reticle, secondChance *render.Sprite
	glow, dot, spark, ring                                                         *render.Sprite

	paddle, shards, chicken [3]*render.Sprite
	boss                    bossArt
	powerSounds             map[powerup.Kind]string
	// campaign looks up what only the campaign and the modes like it have.
	campaign func(name string) *render.Sprite
}

func loadArt(gui *ui.Context) art {
	own := gui.Canvas.Atlas("bricks").Sprite
	shared := gui.Art.Sprite
	a := art{
		Palette:  NewPalette(gui.Canvas),
		campaign: gui.Canvas.Atlas("campaign").Sprite,
		frame:    own("frame"),
		star:     own("special-star"),
		crack:    own("crack"), ball: own("ball"), chickenHit: own("chicken-hit"), feather: own("feather"),
		reticle: own("reticle"), secondChance: own("second-chance"),
		glow: shared("glow"), dot: shared("dot"), spark: shared("spark"), ring: shared("ring"),
		paddle:      [3]*render.Sprite{own("paddle-left"), own("paddle-middle"), own("paddle-right")},
		shards:      [3]*render.Sprite{own("shard-1"), own("shard-2"), own("shard-3")},
		chicken:     [3]*render.Sprite{own("chicken-1"), own("chicken-2"), own("chicken-3")},
		powerSounds: map[powerup.Kind]string{},
	}
	for power := range powerLooks {
		a.powerSounds[power] = "power-" + artOf(power)
	}
	return a
}

func artOf(power powerup.Kind) string { return cmp.Or(powerLooks[power].art, power.String()) }
