package play

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"

	"breakout/internal/app"
	"breakout/internal/game"
	"breakout/internal/lang"
	"breakout/internal/replay"
	"breakout/internal/store"
	"breakout/internal/ui"
)

// Seed returns the seed for a new game: a random number or, in a daily mode, today's date as in 20261231.
func Seed(rules game.Rules, mode string) uint64 {
	year, month, day := time.Now().Date()
	if rules.Mode(mode).Daily {
		return uint64(10000*year + 100*int(month) + day)
	}
	return uint64(rand.Int32())
}

// DateOf returns the date that a daily seed stands for.
func DateOf(seed uint64) string {
	return fmt.Sprintf("%04d-%02d-%02d", seed/10000, seed/100%100, seed%100)
}

// choice is one thing that a player picks for a new game: a number from 0 up to count.
type choice struct {
	profile      *store.Profile
	key          string
	usual, count int
}

func difficulty(profile *store.Profile, rules game.Rules, options game.Mode) choice {
	return choice{
		profile,
		rules.Name + "/difficulty",
		slices.Index(options.Difficulties, options.UsualDifficulty),
		len(options.Difficulties),
	}
}

// company is a number of players who take turns, or of seats.
type company struct{ players, seats int }

// companies returns the choice of who plays a mode, and what each of its values stands for.
func companies(profile *store.Profile, rules game.Rules, options game.Mode) (choice, []company) {
	all := []company{{players: 1}}
	key := rules.Name + "/players"
	for players := 2; players <= options.MostPlayers && options.LeastPlayers < 2; players++ {
		all = append(all, company{players: players})
	}
	if len(all) == 1 {
		key = rules.Name + "/seats"
	}
	if options.MostSeats > max(options.LeastSeats, 1) {
		all = append(all, company{seats: options.MostSeats})
	}
	return choice{profile, key, 0, len(all)}, all
}

func (c company) String() string {
	switch {
	case c.seats > 1:
		return lang.Text("%d together", c.seats)
	case c.players > 1:
		return lang.Text("%d in turn", c.players)
	}
	return "1"
}

// firstArena returns the choice of where a match begins.
func firstArena(profile *store.Profile, module *app.GameModule) choice {
	return choice{profile, module.Rules.Name + "/arena", 0, len(module.About.Arenas())}
}

// unlocked returns a choice among the unlockables that the player has earned, and their places in the list.
func unlocked(profile *store.Profile, rules game.Rules, name string, list []game.Unlockable) (choice, []int) {
	var open []int
	for i, unlockable := range list {
		if profile.Progress.HasDone(rules.Name, unlockable.Deed) {
			open = append(open, i)
		}
	}
	return choice{profile, rules.Name + "/" + name, 0, len(open)}, open
}

func singleLevel(profile *store.Profile, module *app.GameModule) choice {
	return choice{profile, module.Rules.Name + "/level", 0, len(module.About.LevelCards)}
}

func (c choice) value() int {
	if value, made := c.profile.Progress.Choices[c.key]; made && value >= 0 && value < c.count {
		return value
	}
	return c.usual
}

func (c choice) item(label lang.Message, text func(value int) string) ui.Item {
	return ui.Item{
		Label: label, Value: func() string { return text(c.value()) },
		Adjust: func(step int) { c.profile.Prefer(c.key, (c.value()+step+c.count)%c.count) },
	}
}

// tableChoices returns the items that choose the difficulty and the players, as far as a mode has those.
func tableChoices(profile *store.Profile, module *app.GameModule, mode string) (items []ui.Item) {
	rules := module.Rules
	options := rules.Mode(mode)
	if options.HasOptions() {
		name := func(at int) string { return lang.Text(module.About.Difficulties[options.Difficulties[at]]) }
		items = append(items, difficulty(profile, rules, options).item("Difficulty", name))
	}
	players, all := companies(profile, rules, options)
	if len(all) > 1 {
		items = append(items, players.item("Players", func(at int) string { return all[at].String() }))
	}
	return items
}

// Choices returns the items with which a new game of a mode is set up.
func Choices(profile *store.Profile, module *app.GameModule, mode string) []ui.Item {
	rules := module.Rules
	options := rules.Mode(mode)
	items := tableChoices(profile, module, mode)
	about := module.About
	if options.IsMatch {
		arenas := about.Arenas()
		items = append(
			items,
			firstArena(profile, module).item("Arena", func(at int) string { return lang.Content(arenas[at]) }),
		)
	}
	if options.Kits != nil {
		kit, kits := unlocked(profile, rules, "kit", options.Kits)
		item := kit.item("Paddle", func(at int) string { return lang.Text(about.Kits[kits[at]].Name) })
		item.Hint = about.Kits[kits[kit.value()]].Text
		items = append(items, item)
	}
	if options.Ranks != nil {
		rank, ranks := unlocked(profile, rules, "rank", options.Ranks)
		item := rank.item("Rank", func(at int) string { return strconv.Itoa(ranks[at] + 1) })
		item.Hint = about.Ranks[ranks[rank.value()]]
		items = append(items, item)
	}
	if options.PlaysAlone {
		level := singleLevel(profile, module)
		item := level.item("Game##which mini-game", func(at int) string { return lang.Text(about.LevelCards[at].Name) })
		item.Hint = about.LevelCards[level.value()].Text
		items = append(items, item)
	}
	return items
}

// chosenStart returns the start that the player has set up.
func chosenStart(profile *store.Profile, module *app.GameModule, mode string) game.Start {
	rules := module.Rules
	start := game.Start{Seed: Seed(rules, mode), Level: 1, Attended: true}
	options := rules.Mode(mode)
	if options.HasOptions() {
		start.Difficulty = options.Difficulties[difficulty(profile, rules, options).value()]
	}
	players, all := companies(profile, rules, options)
	if len(all) > 1 {
		start.Players = all[players.value()].players
	}
	start.Seats = max(all[players.value()].seats, options.LeastSeats)
	if options.IsMatch {
		start.Level = firstArena(profile, module).value() + 1
	}
	if options.Kits != nil {
		kit, kits := unlocked(profile, rules, "kit", options.Kits)
		start.Kit = options.Kits[kits[kit.value()]].Name
	}
	if options.Ranks != nil {
		rank, ranks := unlocked(profile, rules, "rank", options.Ranks)
		start.Rank = ranks[rank.value()] + 1
	}
	if options.PlaysAlone {
		start.Level = ChosenLevel(profile, module)
	}
	return start
}

// ChosenLevel returns the level that the player has picked in the mode whose levels are each a game, from 1.
func ChosenLevel(profile *store.Profile, module *app.GameModule) int {
	return singleLevel(profile, module).value() + 1
}

// ForPlayer returns a start with what goes by the player's profile: their deeds, and whether they want mini-games.
func ForPlayer(profile *store.Profile, playlist *replay.Playlist, start game.Start) game.Start {
	mode := playlist.Rules.Mode(playlist.Header.Mode)
	isDone := func(deed string) bool { return profile.Progress.HasDone(playlist.Rules.Name, deed) }
	start.Locked = strings.Join(slices.DeleteFunc(slices.Clone(mode.Deeds), isDone), " ")
	start.MiniGames = profile.Settings.MiniGames && mode.HasMiniGames && !playlist.Header.Own
	start.Alone = start.Alone || mode.PlaysAlone
	start.Attended = true
	return start
}
