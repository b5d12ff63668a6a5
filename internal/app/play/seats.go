package play

import (
	"breakout/internal/app/seating"
	"breakout/internal/game"
	"breakout/internal/input"
)

// This file seats the players and the bots of a game for several.

// seats is how far the seating of a game has come.
type seats struct {
	// asked is set once the page for it has been opened, and taken once the game can go on.
	asked, taken bool
	seating      input.Seating
	// bots has the bot of each player who is one.
	bots [game.MostPlayers]game.Bot
}

func (p *Play) mode() game.Mode { return p.Module.Rules.Mode(p.Recorder.Playlist.Header.Mode) }

func (p *Play) isForSeveral() bool { return p.mode().Headcount(p.Recorder.Start) > 1 }

// needsSeating reports whether the players must be asked who they are, or which sources they have.
func (p *Play) needsSeating() bool {
	return seating.NeedsJoining(p.Recorder.Start) || p.isForSeveral() && !p.Resumed && !p.PartyIsSet
}

// Enter has the players seated first. If they back out of that, there is no game.
func (p *Play) Enter() {
	switch {
	case p.seats.taken:
	case p.seats.asked:
		p.app.Screens.Pop()
	default:
		p.seats.asked = true
		table := seating.Table{Mode: p.mode(), Start: p.Recorder.Start, Resumed: p.Resumed, Begin: p.takeSeats}
		if !p.Resumed && !p.PartyIsSet {
			table.Start.Party = seating.UsualParty(p.app, table.Mode, table.Start)
		}
		p.app.Screens.Push(seating.New(p.app, table))
	}
}

func (p *Play) takeSeats(party game.Party, chosen input.Seating) {
	p.seats.taken = true
	p.seats.seating = chosen
	if !p.Resumed {
		p.app.Profile.NoteParty(party)
		start := p.Recorder.Start
		start.Party = party
		p.Recorder = p.Recorder.Playlist.Begin(start)
	}
	p.open()
}

func (p *Play) seatBots() {
	start := p.Recorder.Start
	for player := range p.mode().Headcount(start) {
		p.seats.bots[player] = nil
		skill := start.Party[player].Bot
		if skill != "" {
			// Players who take turns share the first seat.
			p.seats.bots[player] = p.Module.BotOfSkill(skill)(p.Recorder.Game, player%start.SeatCount())
		}
	}
}

// playerAt returns who has a seat at this moment, from 0.
func playerAt(g game.Game, seat int) int {
	turns, takesTurns := g.(game.TurnTaker)
	if !takesTurns {
		return seat
	}
	_, current := turns.Turns()
	return max(seat, current-1)
}

// inputOf returns what the person or the bot in a seat does in the next tick.
func (p *Play) inputOf(seat int, assists game.Assists) game.Input {
	bot := p.seats.bots[playerAt(p.Recorder.Game, seat)]
	if bot == nil {
		return p.controller.Input(p.app.Controls.Seat(seat), assists)
	}
	in := bot.Input()
	// The bot plays by the same rules as the people do.
	in.Assists = assists
	if p.Recorder.Start.SeatCount() == 1 {
		// What is pressed during its turn must not begin the next player's.
		p.app.Controls.DropPresses()
	}
	return in
}
