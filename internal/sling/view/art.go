package view

import (
	"fmt"
	"slices"

	"breakout/internal/render"
	"breakout/internal/sling/level"
	"breakout/internal/sling/rules/flight"
	"breakout/internal/ui"
)

// artScale is how many pixels of a drawing stand for a metre.
const artScale = 100

// look is the sprites of one kind of thing. Those that it has no use for are nil.
type look struct {
	whole *render.Sprite
	// worn are laid over it when it is under two thirds and under one third of its life.
	worn [2]*render.Sprite
	// These are laid over a face.
	pupils, blink, wince, grin *render.Sprite
	// gear is what a pig wears, whole and dented. outline goes behind a bird.
	gear    [2]*render.Sprite
	outline *render.Sprite
}

// art holds the sprites, looked up once so that a frame need not build their names.
type art struct {
	own, toys, flight func(name string) *render.Sprite
	looks             map[*level.Kind]look
	// bits are the splinters of each stuff, and crafts the two frames of each thing in the flight.
	bits   map[string][3]*render.Sprite
	crafts map[string][2]*render.Sprite
	eagle  [4]*render.Sprite
}

// feathers has the colour of each bird's feathers.
var feathers = map[string]render.Color{
	"red":    0xe8353f,
	"yellow": 0xffd23f,
	"black":  0x55526b,
	"blue":   0x3b9dff,
	"white":  0xffffff,
}

func loadArt(gui *ui.Context) art {
	own := gui.Canvas.Atlas("sling").Sprite
	blocks := gui.Canvas.Atlas("blocks").Sprite
	air := gui.Canvas.Atlas("flight")
	face := func(name string) look {
		return look{
			whole:  own(name),
			pupils: own(name + "-pupils"),
			blink:  own(name + "-blink"),
			wince:  own(name + "-wince"),
		}
	}
	pig := func(name string) look {
		l := face(name)
		l.worn = [2]*render.Sprite{own(name + "-bruise-1"), own(name + "-bruise-2")}
		l.grin = own(name + "-grin")
		return l
	}
	toys := gui.Canvas.Atlas("toys").Sprite
	a := art{own: own, toys: toys, flight: air.Sprite}
	a.bits = map[string][3]*render.Sprite{}
	a.crafts = map[string][2]*render.Sprite{}
	a.looks = map[*level.Kind]look{
		level.Seesaw:     {whole: toys("seesaw")},
		level.Windmill:   {whole: toys("windmill-sails")},
		level.Weight:     {whole: toys("weight")},
		level.Balloon:    {whole: toys("balloon-1")},
		level.Trampoline: {whole: toys("trampoline")},
		level.Slat:       {whole: toys("slat")},
		level.GoldenEgg:  {whole: toys("golden-egg")},
		level.Palace:     {whole: toys("palace")},
		level.Target: {
			whole: toys("target"),
			worn:  [2]*render.Sprite{toys("target-worn-1"), toys("target-worn-2")},
		},
		level.TNT:         {whole: blocks("tnt")},
		level.LaidEgg:     {whole: own("egg")},
		level.KingTruffle: pig("king"),
	}
	for _, kind := range level.Birds {
		l := face(kind.Name)
		l.outline = toys(kind.Name + "-outline")
		a.looks[kind] = l
	}
	for _, kind := range slices.Concat(level.Pigs, level.HelmetedPigs, level.MaskedPigs) {
		l := pig("pig-" + kind.Name)
		switch kind.Gear {
		case level.Helmet:
			l.gear = [2]*render.Sprite{toys("helmet-" + kind.Name), toys("helmet-dented-" + kind.Name)}
		case level.Mask:
			l.gear = [2]*render.Sprite{toys("mask-" + kind.Name), toys("mask-" + kind.Name)}
		}
		a.looks[kind] = l
	}
	for _, kind := range level.Blocks {
		a.looks[kind] = look{
			whole: blocks(kind.Stuff + "-" + kind.Name),
			worn:  [2]*render.Sprite{blocks("crack-1-" + kind.Name), blocks("crack-2-" + kind.Name)},
		}
		a.bits[kind.Stuff] = [3]*render.Sprite{
			blocks(kind.Stuff + "-bit-1"), blocks(kind.Stuff + "-bit-2"), blocks(kind.Stuff + "-bit-3"),
		}
	}
	for kind := range flight.Sizes {
		if air.Has(kind) {
			a.crafts[kind] = [2]*render.Sprite{air.Sprite(kind), air.Sprite(kind)}
		} else {
			a.crafts[kind] = [2]*render.Sprite{air.Sprite(kind + "-1"), air.Sprite(kind + "-2")}
		}
	}
	for i := range a.eagle {
		a.eagle[i] = air.Sprite(fmt.Sprint("eagle-", i+1))
	}
	return a
}
