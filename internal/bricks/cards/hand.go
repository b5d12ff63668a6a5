package cards

import (
	"math"

	"breakout/internal/bricks/perk"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/ui"
)

// Hand shows the perks that are held.
type Hand struct {
	held []heldPerk
}

type heldPerk struct {
	kind  perk.Kind
	level int
	// lines say what it does, wrapped for the list.
	lines []string
	font  render.Font
}

// listWidth is the width of each of the list's two columns, in logical pixels.
const listWidth = 420

var listFont = render.Font{Size: 18, Align: render.Left, MaxWidth: listWidth - 72}

// NewHand works out what is shown of some perks.
func NewHand(canvas *render.Canvas, levels *perk.Hand) (h Hand) {
	for _, kind := range levels.Held() {
		lines, font := canvas.WrapInto(Describe(kind, levels[kind]), listFont, listFont.MaxWidth, 2)
		h.held = append(h.held, heldPerk{kind, levels[kind], lines, font})
	}
	return h
}

// DrawGrid draws the icons on a panel of some width, below a point. Each hops for a moment after it has acted.
func (h *Hand) DrawGrid(gui *ui.Context, top physics.Vec, width float64, age func(perk.Kind) float64) {
	const mostLarge = 28
	if len(h.held) == 0 {
		return
	}
	columns := 4
	if len(h.held) > mostLarge {
		columns = 6
	}
	step := math.Floor((width - 12) / float64(columns))
	rows := (len(h.held) + columns - 1) / columns
	height := step*float64(rows) + 14
	gui.Panel(physics.BoxAt(top.Add(physics.V(0, height/2)), physics.V(width, height)), 0)
	for i, held := range h.held {
		center := top.Add(physics.V(step*(float64(i%columns)-float64(columns-1)/2), 7+step*(float64(i/columns)+0.5)))
		spent := ui.Progress(age(held.kind), 0, 0.4)
		if spent < 1 {
			gui.Canvas.Fit(gui.Art.Sprite("dot"), square(center, step+6), render.Style{Fade: 0.3 + 0.7*spent})
		}
		if !gui.ReducedMotion {
			center.Y -= math.Round(5 * math.Sin(math.Pi*spent))
		}
		DrawIcon(gui.Canvas, held.kind, held.level, center, step-3)
	}
}

// DrawRow draws the icons side by side, round a point.
func (h *Hand) DrawRow(canvas *render.Canvas, center physics.Vec, width float64) {
	step := math.Floor(min(46, width/float64(max(len(h.held), 1))))
	for i, held := range h.held {
		x := step * (float64(i) - float64(len(h.held)-1)/2)
		DrawIcon(canvas, held.kind, held.level, center.Add(physics.V(math.Round(x), 0)), step-4)
	}
}

// DrawList names each perk and says what it does, to either side of the pause menu. The more there are,
// the less is said of each.
func (h *Hand) DrawList(gui *ui.Context) {
	const room, fullHeight, lineHeight = render.Height - 36, 72, 20
	perColumn := max((len(h.held)+1)/2, 1)
	height := min(fullHeight, math.Floor(room/float64(perColumn)))
	for column := range 2 {
		part := h.held[min(column*perColumn, len(h.held)):min((column+1)*perColumn, len(h.held))]
		if len(part) == 0 {
			continue
		}
		x := [...]float64{10 + listWidth/2, render.Width - 10 - listWidth/2}[column]
		panel := physics.BoxAt(physics.V(x, render.Height/2), physics.V(listWidth, height*float64(len(part))+20))
		gui.Panel(panel, 0)
		gui.Panel(panel, 0)
		for row, held := range part {
			middle := panel.Min.Add(physics.V(34, 10+height*(float64(row)+0.5)))
			lines := held.lines[:min(len(held.lines), max(int(height/lineHeight)-1, 0))]
			at := middle.Add(physics.V(30, -lineHeight*float64(len(lines))/2))
			title := listFont
			title.Bold = true
			title.Color = Color(held.kind)
			DrawIcon(gui.Canvas, held.kind, held.level, middle, min(height-2, 44))
			gui.Canvas.Message(held.kind.Entry().Title, at, title)
			for i, line := range lines {
				gui.Canvas.Text(line, at.Add(physics.V(0, lineHeight*float64(i+1))), held.font)
			}
		}
	}
}
