package app

import (
	"time"

	"breakout/internal/game"
	"breakout/internal/input"
	"breakout/internal/input/keymap"
	"breakout/internal/lang"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/ui"
)

// GameModule is one game with all its parts.
type GameModule struct {
	Rules  game.Rules
	NewBot game.NewBot
	// NewFallibleBot is nil for a game that has only a perfect bot.
	NewFallibleBot func(g game.Game, seat int, skill game.Skill) game.Bot
	NewView        func(*ui.Context, game.Game, Audience) View
	// NewController takes the game, and the view that NewView has made for it.
	NewController func(*input.Controls, game.Game, View) Controller
	// Keys are the actions that a player can bind keys and buttons to.
	Keys      keymap.GameActions
	About     About
	Extension Extension
}

// BotOfSkill returns what makes the game's bots of a skill. A game with only a perfect bot has that for any.
func (m *GameModule) BotOfSkill(skill game.Skill) game.NewBot {
	if skill == game.Perfect || m.NewFallibleBot == nil {
		return m.NewBot
	}
	return func(g game.Game, seat int) game.Bot { return m.NewFallibleBot(g, seat, skill) }
}

// Parts are what a game is made of. They work on the game's own types: G of its rules, and V of its view.
type Parts[G game.Game, V View] struct {
	Rules          game.Rules
	NewBot         func(g G, seat int) game.Bot
	NewFallibleBot func(g G, seat int, skill game.Skill) game.Bot
	NewView        func(*ui.Context, G, Audience) V
	NewController  func(*input.Controls, G, V) Controller
	Keys           keymap.GameActions
	About          About
	Extension      Extension
}

// Module hides the game's own types, so that the app can hold all games in one list.
func (p Parts[G, V]) Module() *GameModule {
	module := &GameModule{
		Rules:     p.Rules,
		Keys:      p.Keys,
		About:     p.About,
		Extension: p.Extension,
		NewBot:    func(g game.Game, seat int) game.Bot { return p.NewBot(g.(G), seat) },
		NewView: func(gui *ui.Context, g game.Game, audience Audience) View {
			return p.NewView(gui, g.(G), audience)
		},
		NewController: func(controls *input.Controls, g game.Game, view View) Controller {
			return p.NewController(controls, g.(G), view.(V))
		},
	}
	if p.NewFallibleBot != nil {
		module.NewFallibleBot = func(g game.Game, seat int, skill game.Skill) game.Bot {
			return p.NewFallibleBot(g.(G), seat, skill)
		}
	}
	return module
}

// Audience says who a view is shown to.
type Audience struct {
	// Spectating is set where nobody plays, so that no prompt asks for a press.
	Spectating bool
	// Scoreless is set for a demonstration, whose points are nobody's.
	Scoreless bool
	// Best is the player's highest score in this game.
	Best int
	// LevelBest has their highest score on each of the game's own levels, by its id. It may be nil.
	LevelBest func(id string) int
	// Lacks reports whether the player has still to do a deed. It may be nil.
	Lacks func(deed string) bool
}

// HasDone reports whether a deed would be no news to the audience.
func (a Audience) HasDone(deed string) bool { return a.Lacks == nil || !a.Lacks(deed) }

// PauseNotes is a view that has something to show to either side of the pause menu.
type PauseNotes interface{ DrawBesidePause() }

// View is the look and sound of one game. It reads the game and never changes it.
type View interface {
	// Observe takes in the tick that has just been played: its events become effects and sounds.
	Observe()
	// Jump takes in a game that got to where it is by other means, such as a rewind.
	Jump()
	// Animate moves the effects on. It returns how much of that time should pass in the game, which
	// is less when a big hit freezes the action for a moment.
	Animate(elapsed time.Duration) time.Duration
	// Draw covers the screen with the moment that lies between the last two ticks, from 0 to 1.
	Draw(between float64)
	// ToScreen maps a point in the field to the screen.
	ToScreen(point physics.Vec) physics.Vec
}

// About is what the menus say of a game. Title, Caption, Look, Modes, Demo, Guide and Atlas are needed.
type About struct {
	Title, Caption lang.Message
	// Look is the look of its menus.
	Look Look
	// Modes has a topic for each of the rules' modes, with a picture of 300×170.
	Modes map[string]Topic
	// StarModes names the modes whose progress is counted in levels that have stars.
	StarModes []string
	// Difficulties has what a player calls each of those.
	Difficulties map[string]lang.Message
	// Kits and Ranks describe those of the mode that has them, and LevelCards the levels of the mode whose
	// levels are each a game by itself.
	Kits, LevelCards []Topic
	Ranks            []lang.Message
	// Arenas, for a game that has matches, returns the names of the levels that they are played in.
	Arenas func() []string
	// Demo is what the bot plays on the game's card.
	Demo Demo
	// Map is for a game with a mode that selects its level.
	Map Map
	// LowMessages keeps notices near the bottom, for a game whose targets are at the top.
	LowMessages bool
	// Guide is "How to play", a page for each chapter.
	Guide []Chapter
	// Counters are the events that the statistics show.
	Counters []Counter
	// Atlas holds the sprites that topics name.
	Atlas string
}

// Map says how the map shows a game's own levels.
type Map struct {
	// Worlds divide the levels up, in their order.
	Worlds []World
	// AllOpen lets every level be played from the start.
	AllOpen bool
	// Treasure, if it is set, is the sprite of something that is hidden in some levels. TreasureID returns
	// the id under which a level's is kept as one star, or "" if it has none.
	Treasure   string
	TreasureID func(levels game.Levels, level int) string
	// StarRules says what earns the stars of a level.
	StarRules func(levels game.Levels, level int) string
	// NewThumbnails returns a function that draws a level small. Levels count from 1.
	NewThumbnails func(*ui.Context, game.Levels) func(level int, box physics.Box)
}

// World is one page of the map.
type World struct {
	Name lang.Message
	// Backdrop names an atlas, and Emblem a sprite as a Topic does.
	Backdrop, Emblem string
	// Levels is how many levels it has, up to twelve.
	Levels int
}

// Demo says what the bot plays in a demonstration.
type Demo struct {
	Mode string
	// Levels is how many of the mode's first levels it picks from.
	Levels int
}

// Picture returns a sprite by its name in a topic.
func (a About) Picture(canvas *render.Canvas, name string) *render.Sprite {
	atlas, name := canvas.Find(name, a.Atlas)
	return atlas.Sprite(name)
}

// Chapter is a page of up to eight topics.
type Chapter struct {
	Title  lang.Message
	Topics []Topic
	// Modes names those in which the guide opens at this chapter.
	Modes []string
}

// Topic is one thing, pictured and explained. In a guide, Sprite may name several with spaces
// between, or with + to lay them over each other. One such as "ui/pause" comes from another atlas.
type Topic struct {
	Sprite     string
	Name, Text lang.Message
	// CountedText, if it is set, takes the place of Text, and is about the Count.
	CountedText lang.Counted
	Count       int
	// Tint colours a white sprite.
	Tint render.Color
}

// Explanation returns the topic's text.
func (t Topic) Explanation() string {
	if t.CountedText != "" {
		return lang.Count(t.CountedText, t.Count)
	}
	return lang.Text(t.Text)
}

// Counter gives an event a label in the statistics.
type Counter struct {
	Event game.EventKind
	Label lang.Message
}

// Actions returns the table of the actions that the menus and some games have.
func Actions(games []*GameModule) keymap.Table {
	var declared []keymap.GameActions
	for _, module := range games {
		declared = append(declared, module.Keys)
	}
	return keymap.NewTable(declared...)
}
