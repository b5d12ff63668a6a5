package game

// MostSeats is how many players may play at once. Each has a seat, and each seat gives its own Input.
// Players who take turns share one seat.
const MostSeats = 4

// SeatCount returns how many play at once.
func (s Start) SeatCount() int { return max(s.Seats, 1) }

// OwnerNumber returns a seat as an observation has it: from 1, or 0 where there is only one.
func (s Start) OwnerNumber(seat int) int {
	if s.SeatCount() == 1 {
		return 0
	}
	return seat + 1
}

// Bot plays in one seat, with the same inputs that a person has.
type Bot interface {
	// Input returns the bot's choice for the next tick.
	Input() Input
}

// NewBot makes a bot for a seat of a game. Seats count from 0.
type NewBot func(g Game, seat int) Bot

// Bots has a bot in every seat of a game.
type Bots struct {
	bots   []Bot
	inputs []Input
}

// SeatBots puts a bot in each seat.
func SeatBots(g Game, start Start, newBot NewBot) Bots {
	b := Bots{inputs: make([]Input, start.SeatCount())}
	for seat := range b.inputs {
		b.bots = append(b.bots, newBot(g, seat))
	}
	return b
}

// Inputs returns each seat's input for the next tick. The next call reuses the slice.
func (b Bots) Inputs() []Input {
	for seat, bot := range b.bots {
		b.inputs[seat] = bot.Input()
	}
	return b.inputs
}
