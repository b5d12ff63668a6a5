// Package powerup describes what each power-up of Bricks does. table.go has one entry for each. How
// a power-up looks is one more entry, in the view's powers.go.
package powerup

import (
	"fmt"
	"slices"
)

// Kind is a kind of power-up. The zero value is none.
type Kind uint8

// Entry is all that the rules and the level files know about a power-up.
type Entry struct {
	// Name is the power-up's word in level files, in saves and in `drive`.
	Name string
	// Letter stands for it in LBreakout's files, if LBreakout has it.
	Letter rune
	// Unlisted keeps it out of level files.
	Unlisted bool
	// A power-up that is neither harmful nor neutral is good.
	Harmful, Neutral bool

	// Points and Gift are given once, when it is caught.
	Points int
	Gift   Gift

	// Seconds is how long it lasts, or 0 if it has no timer.
	Seconds int
	// Effect changes the stats for as long as it lasts. The effects of all that are in force stack.
	Effect func(*Stats)
	// Personal is set if its effect is on one paddle, where there are two.
	Personal bool
	// Restarts makes a second catch start its timer again, even in a mode that adds the times up.
	Restarts bool
	// Rival is a power-up during which this one cannot be gained.
	Rival Kind
	// Group names some power-ups of which the newest ends the others.
	Group string
}

// Gift is what a power-up does at once.
type Gift struct {
	// Width is added to the paddle's width, in field units.
	Width float64
	// Boost, if it is set, multiplies the ball's speed until the life or the level ends.
	Boost        float64
	Lives, Balls int
	// ExtraSeconds are added to every timer that is running.
	ExtraSeconds int
	// Heart lets the ball touch the bottom once.
	Heart bool
	// EndsTimers ends every timed power-up.
	EndsTimers bool
	// GathersDrops gains each good power-up that is falling twice, and sweeps the others away.
	GathersDrops bool
}

// Stats are what the power-ups in force add up to. The rules read these, and never ask for a power-up by name.
type Stats struct {
	// SpeedFactor multiplies the ball's speed.
	SpeedFactor float64
	// TopSpeed puts the ball at the mode's top speed, and StartSpeed at the speed that it started with.
	TopSpeed, StartSpeed bool
	// Pierces sends the ball through the bricks to clear, and BreaksWalls through all but solid ones.
	Pierces, BreaksWalls bool
	// Explosive blows up each brick that the ball hits.
	Explosive bool
	// DudPercent is how many of the ball's hits in a hundred do nothing.
	DudPercent int
	// Scatters sends the ball any way after a bounce.
	Scatters bool
	// Floor keeps balls from being lost.
	Floor bool
	// Sticky holds the ball on the paddle, and Gun lets the paddle shoot.
	Sticky, Gun bool
	// A Frozen paddle cannot move, and a Ghost paddle vanishes while it stands still.
	Frozen, Ghost bool
	// GoldShower makes every brick drop points.
	GoldShower bool
	// DrawsGood and DrawsBad pull such falling power-ups towards the paddle.
	DrawsGood, DrawsBad bool
}

// BaseStats are the stats with no power-up in force.
var BaseStats = Stats{SpeedFactor: 1}

// Entry returns the power-up's entry in the table.
func (k Kind) Entry() *Entry { return &table[k] }

// Good reports whether the power-up is neither harmful nor neutral.
func (k Kind) Good() bool { return !table[k].Harmful && !table[k].Neutral }

// IsAttack reports whether the power-up harms a paddle. In versus, that is the other player's.
func (k Kind) IsAttack() bool {
	return table[k].Harmful && (table[k].Personal || table[k].Gift.Width != 0)
}

func (k Kind) String() string { return table[k].Name }

// Named returns the power-up of a name, or None.
func Named(name string) Kind { return find(func(e *Entry) bool { return e.Name == name }) }

// Lettered returns the power-up that a letter stands for in LBreakout's files, or None.
func Lettered(letter rune) Kind { return find(func(e *Entry) bool { return e.Letter == letter }) }

// find is asked for each cell of a level, so it copies no entry.
func find(matches func(*Entry) bool) Kind {
	for kind := range Count {
		if matches(kind.Entry()) {
			return kind
		}
	}
	return None
}

// All returns every power-up.
func All() (all []Kind) {
	for kind := None + 1; kind < Count; kind++ {
		all = append(all, kind)
	}
	return all
}

// Listed returns the power-ups that a level can hide in a brick.
func Listed() []Kind { return slices.DeleteFunc(All(), func(k Kind) bool { return table[k].Unlisted }) }

// MarshalText stores a power-up by its name.
func (k Kind) MarshalText() ([]byte, error) { return []byte(k.String()), nil }

// UnmarshalText reads a power-up's name.
func (k *Kind) UnmarshalText(text []byte) error {
	*k = Named(string(text))
	if *k == None && len(text) > 0 {
		return fmt.Errorf("no power-up is called %.24q", text)
	}
	return nil
}
