package play

import (
	"breakout/internal/app"
	"breakout/internal/lang"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/store"
	"breakout/internal/ui"
)

func (m *levelMap) drawScenery() {
	backdrop := m.UI.Canvas.Atlas(m.worlds()[m.world].Backdrop).Sprite("backdrop")
	m.UI.Canvas.Fit(backdrop, render.Screen, render.Style{})
}

// paint draws the path, the levels that are still locked, and the total of stars.
func (m *levelMap) paint() {
	first := m.firstLevel(m.world)
	for place := range m.worlds()[m.world].Levels {
		level := first + place
		if place > 0 {
			m.drawPath(mapPlace(place-1), mapPlace(place), level <= m.reached)
		}
	}
	for level := max(first, m.reached+1); level < m.firstLevel(m.world+1); level++ {
		m.drawLocked(level, physics.BoxAt(mapPlace(level-first), mapCardSize))
	}
	end := m.firstLevel(len(m.worlds()))
	total := lang.Text("%d of %d", m.stars(1, end), 3*(end-1))
	m.UI.Panel(physics.BoxAt(physics.V(1120, app.Footer), physics.V(220, 56)), 0)
	m.drawStar(physics.V(1046, app.Footer), 36)
	m.UI.Canvas.Text(total, physics.V(1142, app.Footer), ui.Heading)
}

// drawPath draws stepping stones from one card to the next.
func (m *levelMap) drawPath(from, to physics.Vec, walked bool) {
	const gap = 18
	style := render.Style{}
	if !walked {
		style.Fade = 0.65
	}
	middle := from.Lerp(to, 0.5)
	for _, step := range []float64{0, -gap, gap} {
		if step == 0 || from.Y == to.Y {
			m.UI.Canvas.Draw(m.UI.Canvas.Atlas("motion").Sprite("node"), middle.Add(physics.V(step, 0)), style)
		}
	}
}

func (m *levelMap) drawStar(center physics.Vec, size float64) {
	m.UI.Canvas.Fit(m.UI.Art.Sprite("star-on"), physics.BoxAt(center, physics.V(size, size)), render.Style{})
}

// drawTab draws the button of a world, with its emblem and its stars.
func (m *levelMap) drawTab(world int, box physics.Box, focused bool) {
	m.UI.Key(box, focused)
	font := render.Font{Size: 22, Bold: true, Color: ui.Mist, Align: render.Left}
	if world == m.world {
		font.Color = ui.Gold
		underline := physics.BoxAt(physics.V(box.Center().X, box.Max.Y-5), physics.V(box.Size().X-24, 3))
		m.UI.Canvas.Fill(underline, render.Style{Tint: ui.Gold})
	}
	emblem := m.module.About.Picture(m.UI.Canvas, m.worlds()[world].Emblem)
	at := func(x float64) physics.Vec { return physics.V(box.Min.X+x, box.Center().Y-1) }
	m.UI.Canvas.Fit(emblem, physics.BoxAt(at(32), physics.V(42, 42)), render.Style{})
	if m.firstLevel(world) > m.reached {
		m.UI.Canvas.Draw(m.Icon("lock"), at(100), render.Style{Fade: 0.3})
		return
	}
	m.drawStar(at(80), 24)
	m.UI.Canvas.Number("", m.stars(m.firstLevel(world), m.firstLevel(world+1)), at(98), font)
}

func thumbnailIn(card physics.Box) physics.Box {
	corner := card.Min.Add(physics.V(10, 8))
	return physics.Box{Min: corner, Max: corner.Add(physics.V(220, 90))}
}

func (m *levelMap) drawCard(level int, box physics.Box, focused bool) {
	m.UI.Key(box, focused)
	m.thumbnail(level, thumbnailIn(box))
	m.UI.Canvas.Text(m.titleOf(level), box.Min.Add(physics.V(12, 110)),
		render.Font{Size: 18, Bold: true, Align: render.Left, MaxWidth: box.Size().X - 24})
	m.UI.Stars(box.Min.Add(physics.V(45, 132)), 21, m.stars(level, level+1))
	m.drawBest(level, box.Min.Add(physics.V(box.Size().X-12, 132)), 18)
	m.drawTreasure(level, box.Min.Add(physics.V(box.Size().X-28, 28)))
}

// drawTreasure shows that a level hides a treasure: faintly, until it has been found.
func (m *levelMap) drawTreasure(level int, center physics.Vec) {
	about := m.module.About
	if about.Map.Treasure == "" {
		return
	}
	id := about.Map.TreasureID(m.playlist.Levels, level)
	style := render.Style{}
	if m.App.Profile.Progress.Stars[store.StarKey(m.module.Rules.Name, id)] == 0 {
		style = render.Style{Tint: 0xb0b0c8, Fade: 0.5}
	}
	if id != "" {
		m.UI.Canvas.Zoomed(about.Picture(m.UI.Canvas, about.Map.Treasure), center, 0.5, style)
	}
}

// drawBest writes a level's best score, if it has one, to the left of a point.
func (m *levelMap) drawBest(level int, at physics.Vec, size float64) {
	best := m.App.Profile.Progress.LevelBest[m.key(level)]
	if best > 0 {
		font := render.Font{Size: size, Color: ui.Gold, Align: render.Right, MaxWidth: 8 * size}
		m.UI.Canvas.Message("Best: %d", at, font, best)
	}
}

// drawLocked gives a glimpse of a level that is still to come.
func (m *levelMap) drawLocked(level int, box physics.Box) {
	m.UI.Panel(box, 0.15)
	m.thumbnail(level, thumbnailIn(box))
	m.UI.Canvas.Fill(thumbnailIn(box), render.Style{Tint: ui.Night, Fade: 0.28})
	font := render.Font{Size: 22, Bold: true, Color: ui.Mist}
	m.UI.Canvas.Number("", level, physics.V(box.Center().X, box.Max.Y-27), font)
}
