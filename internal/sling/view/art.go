package view

import (
	"fmt"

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
}

// art holds the sprites, looked up once so that a frame need not build their names.
type art struct {
	own, flight func(name string) *render.Sprite
	looks       map[*level.Kind]look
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
	a := art{own: own, flight: air.Sprite, bits: map[string][3]*render.Sprite{}, crafts: map[string][2]*render.Sprite{}}
	a.looks = map[*level.Kind]look{
		level.Rock:        {whole: blocks("rock")},
		level.TNT:         {whole: blocks("tnt")},
		level.LaidEgg:     {whole: own("egg")},
		level.KingTruffle: pig("king"),
	}
	for _, kind := range level.Birds {
		a.looks[kind] = face(kind.Name)
	}
	for _, kind := range level.Pigs {
		a.looks[kind] = pig("pig-" + kind.Name)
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
