package menu

import (
	"time"

	"breakout/internal/app"
	"breakout/internal/app/play"
	"breakout/internal/game"
	"breakout/internal/lang"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/store"
	"breakout/internal/ui"
)

// cardArea is the part of a game's menu that the cards of its modes share.
var cardArea = physics.Box{Min: physics.V(20, 100), Max: physics.V(836, 628)}

// mostWideCards is how many modes can each have a whole row. More stand in rows of cardColumns.
const mostWideCards, cardColumns = 3, 3

// modeCard pictures a mode, and says how far the player has got in it.
type modeCard struct {
	topic    app.Topic
	picture  *render.Sprite
	box      physics.Box
	progress string
	// icon, if there is one, goes with the progress.
	icon          *render.Sprite
	isWide, saved bool
}

func (l *lobby) newCard(mode string, place int) modeCard {
	const gap = 9
	count := len(l.module.Rules.Modes)
	c := modeCard{topic: l.module.About.Modes[mode], isWide: count <= mostWideCards}
	c.picture = l.module.About.Picture(l.UI.Canvas, c.topic.Sprite)
	c.saved = play.HasSave(l.App, l.module, mode)
	progress, icon := l.progressIn(l.module.Rules.Mode(mode))
	c.progress = progress
	if icon != "" {
		c.icon = l.Icon(icon)
	}
	columns := cardColumns
	if c.isWide {
		columns = 1
	}
	rows := (count + columns - 1) / columns
	step := physics.V((cardArea.Size().X+gap)/float64(columns), (cardArea.Size().Y+gap)/float64(rows))
	corner := cardArea.Min.Add(physics.V(step.X*float64(place%columns), step.Y*float64(place/columns)))
	c.box = physics.Box{Min: corner, Max: corner.Add(step).Sub(physics.V(gap, gap))}
	return c
}

// starLevelsOf returns the ids of the levels of each mode whose progress is counted in levels.
func starLevelsOf(module *app.GameModule) map[string][]string {
	starLevels := map[string][]string{}
	for _, mode := range module.About.StarModes {
		files := play.OwnFiles(module, mode)
		for _, file := range files {
			starLevels[mode] = append(starLevels[mode], game.LevelID(file.Name))
		}
	}
	return starLevels
}

// progressIn says how far the player has got in a mode, and names an icon to go with that.
func (l *lobby) progressIn(mode game.Mode) (text, icon string) {
	progress := &l.App.Profile.Progress
	gameName := l.module.Rules.Name
	best := bestIn(progress, gameName, mode.Name)
	switch {
	case mode.Daily:
		today := time.Now().Format(time.DateOnly)
		return lang.Text("%s  ·  Streak: %d", today, progress.Streak(gameName, mode.Name).DaysAt(today)), "flame"
	case l.starLevels[mode.Name] != nil:
		return l.starsText(l.starLevels[mode.Name]), "star"
	case mode.IsMatch:
		return lang.Count("%d arena|%d arenas", len(l.module.About.Arenas())), ""
	case mode.Ranks != nil && best > 0:
		return lang.Text("Rank %d of %d", openRanks(progress, gameName, mode), len(mode.Ranks)), "trophy"
	case best > 0:
		return lang.Text("Best: %d", best), "trophy"
	}
	return lang.Text("No score yet"), ""
}

func (l *lobby) starsText(levelIDs []string) string {
	won := 0
	stars := 0
	for _, id := range levelIDs {
		earned := l.App.Profile.Progress.Stars[store.StarKey(l.module.Rules.Name, id)]
		won += min(earned, 1)
		stars += earned
	}
	return lang.Text("%d  ·  Levels: %d of %d##the first is a number of stars", stars, won, len(levelIDs))
}

func openRanks(progress *store.Progress, gameName string, mode game.Mode) (count int) {
	for _, rank := range mode.Ranks {
		if progress.HasDone(gameName, rank.Deed) {
			count++
		}
	}
	return count
}

// bestIn returns the player's own best score on a mode's own levels.
func bestIn(progress *store.Progress, gameName, mode string) (best int) {
	for _, table := range progress.Tables {
		if table.Game == gameName && table.Mode == mode && table.Set == "" && !table.Friends && len(table.Scores) > 0 {
			best = max(best, table.Scores[0].Points)
		}
	}
	return best
}

func (c *modeCard) draw(p *app.Page, chosen, focused bool) {
	p.UI.Key(c.box, chosen)
	name := render.Font{Size: 22, Bold: true, Align: render.Left}
	if chosen {
		name.Color = ui.Gold
	}
	if c.isWide {
		c.drawWide(p, name)
	} else {
		c.drawUpright(p, name)
	}
	if c.saved {
		corner := physics.V(c.box.Max.X-30, c.box.Min.Y+28)
		p.UI.Canvas.Fit(p.UI.Art.Sprite("dot"), physics.BoxAt(corner, physics.V(46, 46)), render.Style{Tint: ui.Night})
		p.UI.Canvas.Draw(p.Icon("save"), corner, render.Style{Tint: ui.Gold})
	}
	if focused {
		p.UI.Canvas.Frame(p.UI.Art.Sprite("focus-ring"), c.box.Grow(physics.V(7, 7)), render.Style{})
	}
}

// pictureOfWidth returns the box of the card's picture, in its top left corner.
func (c *modeCard) pictureOfWidth(width float64) physics.Box {
	const margin = 9
	corner := c.box.Min.Add(physics.V(margin, margin))
	return physics.Box{Min: corner, Max: corner.Add(c.picture.Size().Scale(width / c.picture.Size().X))}
}

// drawUpright lays the name over the foot of the picture.
func (c *modeCard) drawUpright(p *app.Page, name render.Font) {
	picture := c.pictureOfWidth(c.box.Size().X - 18)
	p.UI.Canvas.Fit(c.picture, picture, render.Style{})
	strip := physics.Box{Min: physics.V(picture.Min.X-2, c.box.Max.Y-62), Max: c.box.Max.Sub(physics.V(7, 7))}
	p.UI.Canvas.Fill(strip, render.Style{Tint: ui.Night, Fade: 0.08})
	p.UI.Canvas.Message(c.topic.Name, strip.Min.Add(physics.V(8, 15)), name)
	c.drawProgress(p, strip.Min.Add(physics.V(8, 41)), 18)
}

func (c *modeCard) drawWide(p *app.Page, name render.Font) {
	picture := c.pictureOfWidth((c.box.Size().Y - 18) * c.picture.Size().X / c.picture.Size().Y)
	p.UI.Canvas.Fit(c.picture, picture, render.Style{})
	at := func(y float64) physics.Vec { return physics.V(picture.Max.X+22, c.box.Center().Y+y) }
	name.Size = 38
	name.MaxWidth = c.box.Max.X - at(0).X - 56
	p.UI.Canvas.Message(c.topic.Name, at(-42), name)
	p.UI.Canvas.Message(c.topic.Text, at(2), render.Font{Size: 22, Align: render.Left})
	c.drawProgress(p, at(44), 22)
}

func (c *modeCard) drawProgress(p *app.Page, left physics.Vec, size float64) {
	if c.icon != nil {
		side := size + 2
		p.UI.Canvas.Fit(c.icon, physics.BoxAt(left.Add(physics.V(side/2, 0)), physics.V(side, side)), render.Style{})
		left.X += side + 4
	}
	p.UI.Canvas.Text(c.progress, left, render.Font{Size: size, Color: ui.Mist, Align: render.Left})
}
