package balance

import (
	"slices"
	"sync"

	"breakout/internal/bricks/bot"
	"breakout/internal/bricks/level"
	"breakout/internal/bricks/perk"
	"breakout/internal/bricks/rules"
	"breakout/internal/game"
)

// Trip is one expedition, played by the average bot with the lives of the run.
type Trip struct {
	Won     bool
	Seconds float64
	// Stops has each stop that was finished.
	Stops []StopPlayed
	// Offered has the perks that were on offer at any time, and Taken those that were taken at their first offer.
	Offered, Taken [perk.Count]bool
	// Deeds has a bit for each of the rules' deeds that was done.
	Deeds                  uint32
	LivesLost, LivesBought int
}

// StopPlayed is how one stop of an expedition went.
type StopPlayed struct {
	Act    int
	Layout *level.Level
	// Seconds is the whole time, and ClockSeconds the time that the par is for.
	Seconds, ClockSeconds float64
	MiniGame, Fast, Clean bool
	CaughtPercent         int
}

// Travel has the average bot play one expedition, and pick for a style.
func Travel(levels game.Levels, start game.Start, style perk.Style) Trip {
	g := levels.Begin(start).(*rules.Game)
	players := game.SeatBots(g, start, func(_ game.Game, seat int) game.Bot {
		return bot.Picking(bot.NewFallible(g, seat, game.Average), g, style)
	})
	var trip Trip
	var offeredNow []perk.Kind
	began := 0
	for g.Outcome == game.Unfinished {
		g.Step(players.Inputs()...)
		for _, event := range g.Events() {
			switch event.Kind {
			case rules.LevelWon, rules.GameWon:
				trip.Stops = append(trip.Stops, stopPlayed(g, began))
			case rules.ChoiceOffered:
				offeredNow = trip.noteOffer(g.Run.Choice.Cards.All())
			case rules.ChoiceMade:
				began = g.Tick
				kind, isPerk := perk.Named(event.Subject)
				if isPerk && slices.Contains(offeredNow, kind) {
					trip.Taken[kind] = true
				}
			}
		}
	}
	trip.Won = g.Outcome == game.Won
	trip.Seconds = float64(g.Tick) / rules.Hz
	trip.Deeds = g.Run.Deeds
	trip.LivesLost = g.Tally.LivesLost
	trip.LivesBought = g.Run.LivesBought
	return trip
}

// noteOffer marks some perks as offered, and returns those for which that is the first time.
func (t *Trip) noteOffer(cards []perk.Kind) (firsts []perk.Kind) {
	for _, kind := range cards {
		if !t.Offered[kind] {
			firsts = append(firsts, kind)
		}
		t.Offered[kind] = true
	}
	return firsts
}

func stopPlayed(g *rules.Game, began int) StopPlayed {
	return StopPlayed{
		Act:           g.Act(),
		Layout:        g.Layout(),
		Seconds:       float64(g.Tick-began) / rules.Hz,
		ClockSeconds:  float64(g.Progress.Ticks) / rules.Hz,
		MiniGame:      g.MiniGame.On(),
		Fast:          g.WasFast(),
		Clean:         g.WasClean(),
		CaughtPercent: g.CaughtPercent(),
	}
}

// Trips is some expeditions.
type Trips []Trip

// TravelSeeds plays an expedition with each of some seeds, on every core. start has the first of them.
func TravelSeeds(levels game.Levels, start game.Start, style perk.Style, seeds int) Trips {
	trips := make(Trips, seeds)
	var group sync.WaitGroup
	for i := range trips {
		seeded := start
		seeded.Seed += uint64(i)
		group.Go(func() { trips[i] = Travel(levels, seeded, style) })
	}
	group.Wait()
	return trips
}

// Where returns the trips for which something holds.
func (t Trips) Where(holds func(Trip) bool) Trips {
	return slices.DeleteFunc(slices.Clone(t), func(trip Trip) bool { return !holds(trip) })
}

// Won returns the trips that were won.
func (t Trips) Won() Trips { return t.Where(func(trip Trip) bool { return trip.Won }) }

// WinShare returns the share of the trips that were won, from 0 to 1.
func (t Trips) WinShare() float64 { return float64(len(t.Won())) / float64(max(len(t), 1)) }

// Effect returns by how much taking a perk at its first offer moves the share of wins, beside passing it
// over. Among trips that pick at random, that is a fair trial of the perk.
func (t Trips) Effect(kind perk.Kind) float64 {
	taken := t.Where(func(trip Trip) bool { return trip.Taken[kind] })
	passed := t.Where(func(trip Trip) bool { return trip.Offered[kind] && !trip.Taken[kind] })
	return taken.WinShare() - passed.WinShare()
}

// Stops returns the finished stops of all the trips.
func (t Trips) Stops() (stops []StopPlayed) {
	for _, trip := range t {
		stops = append(stops, trip.Stops...)
	}
	return stops
}

// Quantile returns the figure that a share of some things stay under, or 0 if there are none.
func Quantile[T any](things []T, share float64, figure func(T) float64) float64 {
	if len(things) == 0 {
		return 0
	}
	var values []float64
	for _, thing := range things {
		values = append(values, figure(thing))
	}
	slices.Sort(values)
	return values[int(share*float64(len(values)-1))]
}
