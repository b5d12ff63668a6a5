package app

import (
	"cmp"
	"slices"

	"breakout/internal/render"
)

// Look is the picture, the buttons and the tune of some menus.
type Look struct {
	// Backdrop and Skin name atlases. With no skin, the panels and buttons are the usual ones.
	Backdrop, Skin string
	Tune           string
}

// Hall is the look of the menus that belong to no one game.
var Hall = Look{Backdrop: "hall", Tune: "title"}

// Stylist is a screen that gives its look to the pages that are opened from it. It may have none.
type Stylist interface{ Look() Look }

// Underlay is a screen that stays in sight under the pages that are opened from it.
type Underlay interface {
	// DrawUnder draws it with none of its menus, and reports whether it has anything to show.
	DrawUnder() bool
}

// Look returns the look of the topmost screen that has one.
func (a *App) Look() Look {
	for _, screen := range slices.Backward(a.Screens.screens) {
		stylist, isStylist := screen.(Stylist)
		if isStylist && stylist.Look() != (Look{}) {
			return stylist.Look()
		}
	}
	return Hall
}

// UseSkin has panels and buttons drawn in a look's skin, until the frame ends.
func (a *App) UseSkin(look Look) { a.UI.Skin = a.UI.Canvas.Atlas(cmp.Or(look.Skin, "ui")) }

// drawBackground draws the game that a page was opened from or, if there is none, its look's backdrop.
func (a *App) drawBackground() {
	for _, screen := range slices.Backward(a.Screens.screens) {
		underlay, isUnderlay := screen.(Underlay)
		if isUnderlay && underlay.DrawUnder() {
			a.UI.Canvas.Camera = render.Camera{}
			a.UI.Veil(0.8)
			return
		}
		page, isPage := screen.(*Page)
		if isPage && page.hasMusic {
			break
		}
	}
	a.UI.Canvas.Fit(a.UI.Canvas.Atlas(a.Look().Backdrop).Sprite("backdrop"), render.Screen, render.Style{})
}
