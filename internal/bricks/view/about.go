package view

import (
	"breakout/internal/app"
	"breakout/internal/bricks/level"
	"breakout/internal/bricks/minigame"
	"breakout/internal/bricks/rules"
	"breakout/internal/lang"
)

// About is what the menus say of Bricks.
var About = app.About{
	Title: "Bricks", Caption: "Break the wall. Keep the ball.", Atlas: "bricks",
	Look:      app.Look{Backdrop: "lobby-bricks", Skin: "skin-bricks", Tune: "menu-bricks"},
	StarModes: []string{rules.Campaign.Name},
	Difficulties: map[string]lang.Message{
		"kids": "Kids##difficulty", "easy": "Easy", "normal": "Normal", "hard": "Hard",
	},
	Demo:        app.Demo{Mode: rules.Campaign.Name, Levels: len(level.Worlds) * levelsInAWorld},
	LowMessages: true,
	Map:         app.Map{Worlds: worlds(), StarRules: starRules, NewThumbnails: newThumbnails},
	Modes: map[string]app.Topic{
		rules.Campaign.Name: {Sprite: "modes/card-campaign", Name: "Campaign", Text: "Five worlds, five bosses"},
		rules.Classic.Name:  {Sprite: "modes/card-classic", Name: "Classic", Text: "One wall, one ball"},
		rules.Gauntlet.Name: {Sprite: "modes/card-gauntlet", Name: "Gauntlet", Text: "Five levels, one chicken"},
		rules.Endless.Name:  {Sprite: "modes/card-endless", Name: "Endless", Text: "As far as your lives go"},
		rules.Daily.Name:    {Sprite: "modes/card-daily", Name: "Daily", Text: "Today's level, the same for all"},
		rules.Expedition.Name: {
			Sprite: "expedition/card-expedition", Name: "Expedition", Text: "One run, with perks that combine",
		},
		rules.DailyExpedition.Name: {
			Sprite: "expedition/card-daily-expedition", Name: "Daily expedition", Text: "Today's run, the same for all",
		},
		rules.MiniGames.Name: {Sprite: "expedition/card-minigames", Name: "Mini-games", Text: "Six tests of skill"},
		rules.Versus.Name:    {Sprite: "seats/card-versus", Name: "Versus", Text: "A paddle at each end"},
	},
	Kits: kitTopics(), Ranks: rules.RankTexts(), LevelCards: miniGameTopics(), Arenas: arenaNames,
	Guide: []app.Chapter{
		{Title: "The game", Topics: []app.Topic{
			{
				Sprite: "paddle-left paddle-middle paddle-right",
				Name:   "The paddle",
				Text:   "The mouse, the arrows or a stick move it. Its ends send the ball off to their side.",
			},
			{
				Sprite: "ball",
				Name:   "The ball",
				Text:   "Losing the last one costs a life. In Classic and Gauntlet, there is only one.",
			},
			{
				Sprite: "chicken-1",
				Name:   "The chicken",
				Text:   "In Gauntlet she is the ball, and has five levels to get through.",
			},
			{
				Sprite: "reticle",
				Name:   "The nudge",
				Text:   "After ten seconds with no brick broken, the ball is turned towards one.",
			},
			{
				Sprite: "campaign/warp",
				Name:   "The warp",
				Text:   "Skips a level, for one star. It is offered near the end, and when a level drags.",
			},
			{
				Sprite: "ui/star-on",
				Name:   "Stars",
				Text:   "One for winning, one for losing no life, and one for keeping to the par.",
			},
			{
				Sprite: "bosses/crab-1",
				Name:   "Bosses",
				Text:   "Each is hurt in its own way. Leave the places that it marks, or the paddle shrinks.",
			},
			{
				Sprite: "ui/pause",
				Name:   "Pausing",
				Text:   "Esc, a controller's Start, a right click, or a tap in the bottom right corner.",
			},
		}},
		{Title: "Playing well", Topics: []app.Topic{
			{
				Sprite: "campaign/drop-points-1000",
				Name:   "The combo",
				Text:   "Every fourth hit raises it, up to ×8. A trip that hits nothing loses it.",
			},
			{
				Sprite: "motion/icon-pull",
				Name:   "Pull",
				Text:   "Hold Down, LB or the left button to bend the ball towards the paddle. Hits fill the meter.",
			},
			{
				Sprite: "motion/icon-turbo",
				Name:   "Turbo",
				Text:   "Hold Up, RB or the right button to hurry a ball that is away.",
			},
			{
				Sprite: "campaign/brick-yellow",
				Name:   "The last bricks",
				Text:   "They shake loose and line up. One hit sets them all off.",
			},
			{
				Sprite: "motion/portal",
				Name:   "Portals",
				Text:   "A ball that flies into one comes out of the other of that colour.",
			},
			{
				Sprite: "motion/well",
				Name:   "Gravity wells",
				Text:   "They bend a ball that comes inside the dotted ring.",
			},
		}},
		{Title: "Expedition", Modes: []string{rules.Expedition.Name, rules.DailyExpedition.Name}, Topics: []app.Topic{
			{Sprite: "expedition/coin-gold-1", Name: "Coins", Text: "A brick spills one for each step of the combo."},
			{
				Sprite: "expedition/purse",
				Name:   "The purse",
				Text:   "When it is full it buys a life. The next costs twice that.",
			},
			{Sprite: "perks/drill", Name: "Perks", Text: "Pick one after each stop. Pause lists those that you hold."},
			{
				Sprite: "campaign/life",
				Name:   "Mastery",
				Text:   "From the sixth perk of one colour on, each gives a life.",
			},
			{Sprite: "expedition/medal-fast", Name: "Fast", Text: "Keep to the par, for one more perk to choose from."},
			{Sprite: "expedition/medal-clean", Name: "Clean", Text: "Lose no life and catch most coins, for another."},
			{Sprite: "perks/hot-left", Name: "Bets", Text: "They pay well. What they mark in red ends the combo."},
			{
				Sprite: "expedition/rank",
				Name:   "Deeds and ranks",
				Text:   "Deeds unlock perks and paddles. A win opens a rank.",
			},
		}},
		{Title: "Mini-games", Modes: []string{rules.MiniGames.Name}, Topics: miniGameTopics()},
		{Title: "Two at once", Modes: []string{rules.Versus.Name}, Topics: []app.Topic{
			{Sprite: "seats/paddle-1", Name: "Together", Text: "A paddle and a ball each. You share your lives."},
			{Sprite: "seats/paddle-2", Name: "Passing", Text: "Return your partner's ball, and the combo grows."},
			{Sprite: "seats/crown", Name: "Versus", Text: "A paddle at each end. Two rounds win the match."},
			{Sprite: "ball", Name: "A rally", Text: "One ball, faster at each return. Five goals win."},
			{Sprite: "campaign/brick-blue", Name: "A race", Text: "Bricks pay whoever sent the ball."},
			{Sprite: "seats/attack", Name: "Attacks", Text: "Catch one to strike the other paddle."},
		}},
		{Title: "Bricks to clear", Topics: []app.Topic{
			brick("blue", level.Plain), brick("tough-3", level.Tough), brick("explosive", level.Explosive),
			brick("growing", level.Growing),
			brick("hidden", level.Hidden), brick("healing-3", level.Healing),
			{
				Sprite: "brick-special",
				Name:   "Special",
				Text:   "In Classic. Pays double, and sets off a power-up at once.",
			},
		}},
		{
			Title: "Walls",
			Topics: []app.Topic{
				brick("solid", level.Solid), brick("wall", level.Wall), brick("chaotic", level.Chaotic),
			},
		},
		chapter("Good bonuses", "campaign/drop", goodChapter),
		chapter("More bonuses", "campaign/drop", moreChapter),
		chapter("Bad bonuses", "campaign/drop", badChapter),
		chapter("Gauntlet's power-ups", "drop", gauntletChapter),
		chapter("Classic's power-ups", "icon", classicChapter),
	},
	Counters: []app.Counter{
		{Event: rules.BrickBroken, Label: "Bricks broken"}, {Event: rules.PaddleHit, Label: "Returns off the paddle"},
		{Event: rules.PowerGained, Label: "Power-ups gained"}, {Event: rules.BallRescued, Label: "Second chances used"},
		{Event: rules.BallLost, Label: "Balls lost"}, {Event: rules.BossBeaten, Label: "Bosses beaten"},
	},
}

// Kinds has the player's name for each kind of brick that a level can have, and what it does.
var Kinds = map[level.Kind]app.Topic{
	level.Plain:     {Name: "Plain", Text: "One hit, whatever its colour."},
	level.Tough:     {Name: "Tough", Text: "Takes a hit for each rivet."},
	level.Explosive: {Name: "Explosive", Text: "Takes its eight neighbours with it."},
	level.Growing:   {Name: "Growing", Text: "Sows new bricks all round itself as it breaks."},
	level.Hidden:    {Name: "Hidden", Text: "Unseen until it is hit, and then takes three more."},
	level.Healing:   {Name: "Healing", Text: "Takes a hit for each leaf, and grows one every four seconds."},
	level.Solid:     {Name: "Solid", Text: "Never breaks, and need not be cleared."},
	level.Wall:      {Name: "Wall", Text: "Need not be cleared. Only an energy ball breaks it."},
	level.Chaotic:   {Name: "Chaotic wall", Text: "A wall that sends the ball off any way."},
}

func brick(look string, kind level.Kind) app.Topic {
	topic := Kinds[kind]
	topic.Sprite = "campaign/brick-" + look
	return topic
}

func chapter(title lang.Message, picture string, which chapters) app.Chapter {
	c := app.Chapter{Title: title}
	for _, look := range powerList {
		if look.chapters&which != 0 {
			sprite := picture + "-" + artOf(look.power)
			topic := topicOf(look.power)
			topic.Sprite = sprite
			c.Topics = append(c.Topics, topic)
		}
	}
	return c
}

func kitTopics() (topics []app.Topic) {
	for _, kit := range rules.Kits {
		topics = append(topics, app.Topic{Sprite: "expedition/paddle-" + kit.Name, Name: kit.Title, Text: kit.Text})
	}
	return topics
}

func miniGameTopics() (topics []app.Topic) {
	for kind := minigame.ShortFuse; int(kind) <= minigame.Count; kind++ {
		entry := kind.Entry()
		topics = append(
			topics,
			app.Topic{Sprite: "minigames/card-" + entry.Name, Name: entry.Title, Text: entry.Lesson},
		)
	}
	return topics
}
