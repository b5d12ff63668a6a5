package physics

import "time"

// Stall is the longest gap between frames that the game makes up for. After a longer one it goes
// on from where it stood, since nobody could react to what would happen in a rush.
const Stall = 250 * time.Millisecond

// Clock turns the uneven time between frames into a whole number of equal ticks.
type Clock struct {
	// owed is the time not yet turned into ticks, in billionths of a tick. Whole numbers do not drift.
	owed int64
}

// Advance adds the time that a frame took, and returns how many ticks are due at hz a second.
func (c *Clock) Advance(elapsed time.Duration, hz int) int {
	if elapsed > Stall {
		return 1
	}
	c.owed += int64(elapsed) * int64(hz)
	ticks := c.owed / int64(time.Second)
	c.owed %= int64(time.Second)
	return int(ticks)
}

// Between returns how far the present lies between the last tick and the next, from 0 to 1.
func (c *Clock) Between() float64 { return float64(c.owed) / float64(time.Second) }
