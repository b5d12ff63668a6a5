package view

import (
	"strconv"
	"strings"

	"breakout/internal/bricks/level"
	"breakout/internal/bricks/rules"
	"breakout/internal/render"
)

// bossArt holds the sprites of the level's boss. Most have one for each stage.
type bossArt struct {
	// simple has a simple boss's two poses, and the pose for being hit.
	simple [3]*render.Sprite

	body, warn, hurt, open, part [rules.Stages]*render.Sprite
	// shutPart is a part while it is armour, for the boss whose parts open and shut.
	dead, bolt, beam, scrap, joint, shutPart *render.Sprite
}

// partNames has the sprite of each boss's parts. %d is the stage.
var partNames = map[string]string{
	"crab": "claw-%d", "furnace": "hatch-open", "flytrap": "pod", "phantom": "decoy-%d", "core": "plate-%d",
}

func loadBossArt(canvas *render.Canvas, g *rules.Game) (art bossArt) {
	name := g.Layout().Boss
	if name == "" {
		return art
	}
	if !g.Mode.HasFights {
		sprite := canvas.Atlas("bosses").Sprite
		art.simple = [...]*render.Sprite{sprite(name + "-1"), sprite(name + "-2"), sprite(name + "-hit")}
		art.bolt = sprite(name + "-bolt")
		return art
	}
	atlas := canvas.Atlas("boss-" + name)
	// optional returns nil for a sprite that this boss does not have.
	optional := func(pattern string, stage int) *render.Sprite {
		name := strings.ReplaceAll(pattern, "%d", strconv.Itoa(stage+1))
		if !atlas.Has(name) {
			return nil
		}
		return atlas.Sprite(name)
	}
	for stage := range rules.Stages {
		art.body[stage] = optional("body-%d", stage)
		art.warn[stage] = optional("warn-%d", stage)
		art.hurt[stage] = optional("hurt-%d", stage)
		art.open[stage] = optional("open-%d", stage)
		art.part[stage] = optional(partNames[name], stage)
	}
	art.dead = atlas.Sprite("dead")
	art.bolt = atlas.Sprite("bolt")
	art.beam = atlas.Sprite("beam")
	art.scrap = atlas.Sprite("scrap")
	art.joint = optional("joint", 0)
	art.shutPart = optional("hatch-shut", 0)
	return art
}

// isRightClaw reports whether a part is drawn mirrored, since the crab's one picture is of its left claw.
func isRightClaw(l *level.Level, parts rules.Parts, part rules.Part) bool {
	return l.Boss == "crab" && part.Box.Center().X > parts[0].Box.Center().X
}
