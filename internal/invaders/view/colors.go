package view

import (
	"breakout/internal/invaders/rules"
	"breakout/internal/render"
)

// colors tint the sprites of each kind.
var colors = map[*rules.Kind]render.Color{
	rules.Cannon: 0xffd23f,
	rules.Shot:   0xffffff,
	rules.Shield: 0xffc04a,
	rules.Saucer: 0xff5d6c,
	rules.Grub:   0x7dff8a,
	rules.Moth:   0x5fe1ff,
	rules.Seer:   0xff7ae0,
	rules.Drip:   0xc4ffca,
	rules.Zig:    0xb8f2ff,
	rules.Spin:   0xffc4f2,
}
