package app

import (
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/store"
	"breakout/internal/textfile"
	"breakout/internal/ui"
)

// Each notice is shown for noticeSeconds. After leastNoticeSeconds, any press sends it away.
const noticeSeconds, leastNoticeSeconds = 7, 2.5

// notices are shown one at a time. They never stop the game.
type notices struct {
	waiting []store.Notice
	age     float64
	// lines is the first of them, once it has been wrapped to width.
	lines []string
	width float64
}

func (n *notices) update(seconds float64, pressed bool) {
	if len(n.waiting) == 0 {
		return
	}
	n.age += min(seconds, physics.Stall.Seconds())
	if n.age > noticeSeconds || pressed && n.age > leastNoticeSeconds {
		*n = notices{waiting: n.waiting[1:]}
	}
}

func (n *notices) draw(gui *ui.Context, low bool) {
	if len(n.waiting) == 0 {
		return
	}
	const mostLines = 5
	width := 780.0
	if low {
		// It is wider there, so that fewer lines reach up into the game.
		width = 1160
	}
	font := ui.Body
	font.Align = render.Left
	font.MaxWidth = width
	font.Fade = ui.Progress(n.age, noticeSeconds-0.4, noticeSeconds)
	if n.lines == nil || n.width != width {
		n.width = width
		n.lines = gui.Canvas.Wrap(textfile.Printable(n.waiting[0].Text.Text()), font, width)
		n.lines = n.lines[:min(len(n.lines), mostLines)]
	}
	height := float64(len(n.lines))*font.Size*ui.LineSpacing + 28
	box := physics.BoxAt(physics.V(render.Width/2, 10+height/2), physics.V(width+96, height))
	if low {
		box = box.Move(physics.V(0, render.Height+6-box.Max.Y))
	}
	// Twice, since a panel lets a little of what is behind it through.
	gui.Panel(box, font.Fade)
	gui.Panel(box, font.Fade)
	icon := "icon-warning"
	if n.waiting[0].Relief {
		icon = "icon-star"
	}
	gui.Canvas.Draw(gui.Art.Sprite(icon), physics.V(box.Min.X+36, box.Center().Y), render.Style{Fade: font.Fade})
	for i, line := range n.lines {
		gui.Canvas.Text(line, physics.V(box.Min.X+68, box.Min.Y+27+float64(i)*font.Size*ui.LineSpacing), font)
	}
}
