package view

import (
	"cmp"
	"slices"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"

	"breakout/internal/app"
	"breakout/internal/bricks/level"
	"breakout/internal/bricks/rules"
	"breakout/internal/lang"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/ui"
)

// The card names a level until the ball is launched. It stands between the bricks and the paddle.
const (
	// The sizes are in logical pixels.
	cardHeight, cardTextWidth = 128, 720
	// titleSeconds is how long a new world's title has the field to itself.
	titleSeconds = 2.4
)

// card is what the level's card says.
type card struct {
	name, label string
	// line has both of those, for a card that has room for only one line.
	line string
	// lowestBrick is how far down the screen the level's bricks come.
	lowestBrick float64
	// advice is the level's hint or a lesson, and hint is whatever the card shows under the name.
	advice string
	hint   ui.Hint
	// world and worldLabel are set if the level is the first of a world.
	world, worldLabel string
}

// noteCard works out what the level's card says.
func (v *View) noteCard() {
	g := v.game
	l := g.Layout()
	c := card{
		name:  cmp.Or(lang.Content(l.Name), lang.Text("Untitled")),
		label: lang.Text(About.Modes[g.Mode.Name].Name),
	}
	if !l.HasUsualCells() && c.name == l.Name && l.World == "" {
		// Most such levels are named after their files.
		c.name = cases.Title(language.English, cases.NoLower).String(l.Name)
	}
	c.advice = cmp.Or(lang.Content(l.Hint), v.lesson())
	switch {
	case g.MiniGame.On():
		c.label = lang.Text("MINI-GAME")
	case g.Mode.HasPerks:
		c.label = lang.Text("STOP %d OF %d", g.Level, rules.Stops)
	case g.LevelSet.Count() > 1 || g.Mode.Endless || g.Mode.Name == rules.Campaign.Name:
		c.label = lang.Text("LEVEL %d", g.Level)
	}
	if g.Mode.IsVersus {
		c.label = lang.Text("ROUND %d  ·  %s", g.Match.Round, roundGoal(&g.Match))
	}
	if l.Author != "" {
		c.label += "  ·  " + lang.Text("by %s", l.Author)
	}
	c.line = c.name + "  ·  " + c.label
	c.lowestBrick = v.Field().Min.Y + fieldScale*l.Lowest(func(level.Brick) bool { return true })
	if opensAWorld(g) {
		c.world = lang.Text(worldNames[l.World])
		c.worldLabel = lang.Text("WORLD %d", worldNumber(g))
	}
	if g.Mode.HasPerks && g.Level%rules.ActStops == 1 && g.Progress.Ticks == 0 {
		c.world = lang.Text(worldNames[v.theme.world])
		c.worldLabel = lang.Text("ACT %d", g.Act())
	}
	v.card = c
}

// opensAWorld reports whether a level is just beginning, and is the first of its world in a row of levels.
func opensAWorld(g *rules.Game) bool {
	levels := g.LevelSet.Levels
	world := g.Layout().World
	if !g.Mode.HasTally || g.Mode.Endless || g.Mode.HasPerks || g.MiniGame.On() {
		return false
	}
	if len(levels) < 2 || world == "" || g.Progress.Ticks > 0 || g.Start.Alone || g.Player > 1 && g.Level == 1 {
		return false
	}
	return g.Level == 1 || levels[g.Level-2].World != world
}

// worldNumber counts the worlds that the row of levels has been through so far.
func worldNumber(g *rules.Game) int {
	sameWorld := func(a, b level.Level) bool { return a.World == b.World }
	return len(slices.CompactFunc(slices.Clone(g.LevelSet.Levels[:g.Level]), sameWorld))
}

// TitleShows reports whether the world's title is on the screen.
func (v *View) TitleShows() bool {
	return v.card.world != "" && v.launched == ui.Never && v.Clock < v.levelBegan
}

// SkipTitle ends the world's title, and lets the bricks drop in.
func (v *View) SkipTitle() { v.levelBegan = v.Clock }

func (v *View) drawWorldTitle() {
	age := v.Clock - (v.levelBegan - titleSeconds)
	fade := max(1-ui.Progress(age, 0, 0.3), ui.Progress(age, titleSeconds-0.3, titleSeconds))
	name := render.Font{Size: 72, Bold: true, Title: true, Fade: fade, MaxWidth: 860}
	label := ui.Label
	label.Size = 24
	label.Fade = fade
	emblem := v.art.world(v.theme.world)["emblem"]
	v.canvas.Zoomed(emblem, physics.V(app.Middle, 215-50*v.gui.Arrive(age, 0.5)), 1.6, render.Style{Fade: fade})
	v.canvas.Text(v.card.worldLabel, physics.V(app.Middle, 325), label)
	v.canvas.Text(v.card.world, physics.V(app.Middle, 385), name)
}

// drawLevelCard names the level and says how to begin, until the ball is launched.
func (v *View) drawLevelCard() {
	if v.TitleShows() {
		v.drawWorldTitle()
		return
	}
	fade := 1 - ui.Progress(v.Clock, v.levelBegan, v.levelBegan+0.25)
	serving := slices.ContainsFunc(v.game.Balls, func(b rules.Ball) bool { return b.Hold == rules.Serving })
	if serving && v.launched != ui.Never && !v.audience.Spectating && !v.game.MiniGame.On() {
		// After a lost life, the player knows the level.
		v.drawUnderPaddle(v.prompts().launch, 0)
	}
	if !serving || v.launched != ui.Never {
		from := v.launched
		if v.game.IsTogether() && serving {
			// The other player may have launched at once.
			from = max(from, v.levelBegan+rules.WaitTicks/rules.Hz)
		}
		fade = max(fade, ui.Progress(v.Clock, from, from+0.2))
	}
	if v.gui.ShowAim {
		// It would hide the dots.
		fade = max(fade, ui.Progress(v.Clock, v.levelBegan+2, v.levelBegan+2.4))
	}
	if fade == 1 {
		return
	}
	v.card.hint.Set(v.canvas, cmp.Or(v.card.advice, v.prompts().launch), cardTextWidth)
	if v.cardBottom()-cardHeight-v.card.hint.Rise() >= v.card.lowestBrick {
		v.drawWholeCard(fade)
	} else {
		v.drawLowCard(fade)
	}
}

// cardBottom returns how far down the card may come, above the ball on the paddle.
func (v *View) cardBottom() float64 { return 602 - 26*oneIf(v.theme.chicken) }

func (v *View) drawWholeCard(fade float64) {
	c := &v.card
	label := ui.Label
	label.Fade = fade
	label.MaxWidth = cardTextWidth
	name := ui.Figure
	name.Fade = fade
	name.Color = ui.Gold
	name.MaxWidth = cardTextWidth
	hintWidth := c.hint.Size.X * oneIf(!v.audience.Spectating)
	width := max(v.canvas.TextWidth(c.name, name), hintWidth, v.canvas.TextWidth(c.label, label)) + 72
	panel := physics.BoxAt(physics.V(app.Middle, v.cardBottom()-cardHeight/2), physics.V(width, cardHeight))
	if v.audience.Spectating {
		panel.Min.Y += 32
	} else {
		// The card grows upwards, away from the paddle.
		panel.Min.Y -= c.hint.Rise()
	}
	v.gui.Panel(panel, fade)
	v.canvas.Text(c.label, physics.V(app.Middle, panel.Min.Y+24), label)
	v.canvas.Text(c.name, physics.V(app.Middle, panel.Min.Y+60), name)
	if v.audience.Spectating {
		return
	}
	c.hint.Draw(v.canvas, physics.V(app.Middle, v.cardBottom()-28), fade)
	if c.advice != "" && v.game.Phase() != rules.BossEntrance {
		v.drawUnderPaddle(v.prompts().launch, fade)
	}
}

// drawLowCard is for bricks that leave little room. The hint goes under the paddle, a line at a time.
func (v *View) drawLowCard(fade float64) {
	const lineSeconds = 3
	font := ui.Heading
	font.Color = ui.Gold
	font.Fade = fade
	font.MaxWidth = cardTextWidth
	center := physics.V(app.Middle, v.cardBottom()-24)
	v.gui.Panel(physics.BoxAt(center, physics.V(v.canvas.TextWidth(v.card.line, font)+56, 48)), fade)
	v.canvas.Text(v.card.line, center, font)
	if v.audience.Spectating {
		return
	}
	lines := v.card.hint.Lines
	turn := int(v.Clock-max(v.levelBegan, 0)) / lineSeconds % (len(lines) + 1)
	if turn >= 0 && turn < len(lines) {
		v.drawUnderPaddle(lines[turn], fade)
	} else {
		v.drawUnderPaddle(v.prompts().launch, fade)
	}
}

func (v *View) drawUnderPaddle(text string, fade float64) {
	if v.toasts.showing() {
		return
	}
	v.canvas.Text(
		text,
		physics.V(app.Middle, 674),
		render.Font{Size: 20, Shadow: true, Color: ui.Mist, Fade: fade, MaxWidth: 880},
	)
}
