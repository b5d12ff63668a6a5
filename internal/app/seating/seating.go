// Package seating is the page on which the players of a game for several say who they are, and join it.
package seating

import (
	"slices"
	"time"

	"breakout/internal/app"
	"breakout/internal/app/entry"
	"breakout/internal/game"
	"breakout/internal/input"
	"breakout/internal/input/keymap"
	"breakout/internal/lang"
	"breakout/internal/physics"
	"breakout/internal/store"
	"breakout/internal/ui"
)

// Table is a game that players are to be seated at.
type Table struct {
	Mode  game.Mode
	Start game.Start
	// Resumed is set for a saved game, whose players only have to join again.
	Resumed bool
	// Begin gets the players and their sources, as the page closes.
	Begin func(game.Party, input.Seating)
}

type page struct {
	*app.Page
	Table
	party game.Party
	// count is how many play, and atOnce is set unless they take turns.
	count  int
	atOnce bool
	// joinItems has the index of the item by which each player joins, or -1. startItem begins the game.
	joinItems [game.MostPlayers]int
	startItem int
	advice    lang.Message
}

// New makes the page.
func New(application *app.App, table Table) app.Screen {
	s := &page{Table: table, party: table.Start.Party, count: table.Mode.Headcount(table.Start)}
	s.atOnce = table.Start.SeatCount() > 1
	// The controls keep the seating meanwhile, so that a controller that is plugged in again gets its seat back.
	application.Controls.Seating = input.Seating{}
	if table.Resumed {
		application.Controls.Seating = application.LastSeating
	}
	s.Page = app.NewMenuPage(application, "Who is playing?", s.build)
	s.Paint = s.paint
	s.Watch = s.watch
	s.Enter()
	s.focusOnWhatIsNext()
	return s.Page
}

// NeedsJoining reports whether a game has several people at once, who each need a source of their own.
func NeedsJoining(start game.Start) bool { return start.Party.People(start.SeatCount()) > 1 }

// ForOnePerson returns the seating of a game that needs no joining. Whoever is no bot has every source.
func ForOnePerson(start game.Start) input.Seating {
	isPerson := func(player game.Player) bool { return player.Bot == "" }
	return input.Seating{Sole: max(slices.IndexFunc(start.Party[:start.SeatCount()], isPerson), 0)}
}

func (s *page) needsJoining() bool { return s.atOnce && s.party.People(s.count) > 1 }

func (s *page) sourceOf(player int) *input.Source { return &s.Controls.Seating.Sources[player] }

// firstFreeSeat returns the first player who has still to join, or -1.
func (s *page) firstFreeSeat() int {
	for player := 0; player < s.count && s.needsJoining(); player++ {
		source := *s.sourceOf(player)
		if source.Kind == "" || !s.Controls.IsPluggedIn(source) {
			return player
		}
	}
	return -1
}

func (s *page) focusOnWhatIsNext() {
	s.Menu.Focus = s.startItem
	free := s.firstFreeSeat()
	if free >= 0 {
		s.Menu.Focus = s.joinItems[free]
	}
}

func (s *page) build(p *app.Page) {
	// The items that are always there come first, so that the focus keeps its place when the others change.
	s.startItem = len(p.Menu.Items)
	p.Menu.Add(physics.V(1110, app.Footer), physics.V(280, 56), ui.Item{Label: "Start", Choose: s.start})
	for player := 0; player < s.count && !s.Resumed; player++ {
		s.addRow(player, whoRow, s.whoItem(player))
	}
	for player := range s.count {
		if s.Mode.MostHandicap > 0 && !s.Resumed {
			s.addRow(player, handicapRow, s.handicapItem(player))
		}
	}
	for player := range s.count {
		if isFriend(s.party[player]) && !s.Resumed {
			s.addRow(player, nameRow, ui.Item{Label: "Type a name", Small: true, Choose: func() { s.askName(player) }})
		}
		if s.needsJoining() {
			s.joinItems[player] = len(p.Menu.Items)
			box := s.joinBox(player)
			p.Menu.Add(box.Center(), box.Size(), ui.Item{
				Text:   joinIDs[player],
				Choose: func() { s.join(player) },
				Paint:  func(box physics.Box, focused bool) { s.drawJoin(player, box, focused) },
			})
		}
	}
}

// joinIDs name the items by which players join, which show no label.
var joinIDs = [game.MostPlayers]string{"Seat 1", "Seat 2", "Seat 3", "Seat 4"}

// watch lets a controller join wherever the focus is, as another player may be working the page.
func (s *page) watch(time.Duration) bool {
	source := s.Controls.LastSource()
	isNew := source.Kind == input.PadSource && s.Controls.Seating.SeatOf(source) < 0
	onASeat := slices.Contains(joinIDs[:], s.Menu.Focused().ID())
	// Until somebody has joined, the controller is the one that works the page.
	anybodyIn := s.Controls.Seating != input.Seating{}
	if !s.Controls.Pressed(keymap.Confirm) || !isNew || onASeat || !anybodyIn || s.firstFreeSeat() < 0 {
		return false
	}
	s.join(s.firstFreeSeat())
	return true
}

// join gives a seat to the source that has just been pressed.
func (s *page) join(player int) {
	source := s.Controls.LastSource()
	taken := s.Controls.Seating.SeatOf(source)
	if taken >= 0 && taken != player && s.sourceOf(player).Kind == "" {
		s.advice = "Each player needs something of their own. Or pick a bot"
		return
	}
	if taken >= 0 {
		// The two swap seats.
		*s.sourceOf(taken) = *s.sourceOf(player)
	}
	*s.sourceOf(player) = source
	s.advice = ""
	s.UI.Sound("seat-joined")
	s.focusOnWhatIsNext()
}

func (s *page) start() {
	if s.firstFreeSeat() >= 0 {
		s.advice = "Each player must join first"
		s.focusOnWhatIsNext()
		return
	}
	s.unlockFrom(0)
}

// unlockFrom asks for the password of each player from one on who has one, and then begins the game.
func (s *page) unlockFrom(player int) {
	if player == s.count || s.Resumed {
		s.begin()
		return
	}
	account, found := s.App.Home.AccountOf(s.party[player].Profile)
	if !found || account.ID == s.App.Profile.ID {
		account = store.Guest
	}
	entry.Unlock(s.App, account, ui.Item{}, func() { s.unlockFrom(player + 1) })
}

func (s *page) begin() {
	seating := s.Controls.Seating
	if s.needsJoining() {
		s.App.LastSeating = seating
	} else {
		start := s.Start
		start.Party = s.party
		seating = ForOnePerson(start)
	}
	s.Begin(s.party, seating)
	s.App.Screens.Pop()
}
