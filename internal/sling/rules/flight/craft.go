package flight

import (
	"breakout/internal/game"
	"breakout/internal/physics"
	"breakout/internal/physics/rigid"
	"breakout/internal/sling/level"
)

// The kinds of craft. The last two are what aircraft fire.
const (
	Balloon    = "balloon"
	Biplane    = "biplane"
	Copter     = "copter"
	Rocket     = "rocket"
	Blimp      = "blimp"
	Plume      = "plume"
	Checkpoint = "checkpoint"
	Turnip     = "turnip"
	Bomb       = "bomb"
)

// Sizes has the hit box of each kind.
var Sizes = map[string]physics.Vec{
	Balloon: {X: 1.3, Y: 2.3},
	Biplane: {X: 2.1, Y: 0.9},
	Copter:  {X: 1.3, Y: 1.4},
	Rocket:  {X: 2, Y: 0.6},
	Blimp:   {X: 5, Y: 2},
	Plume:   {X: 1.2, Y: 1.4}, Checkpoint: {X: 1, Y: level.SkyHeight}, Turnip: {X: 0.4, Y: 0.4}, Bomb: {X: 0.5, Y: 0.5},
}

const (
	// Wind is how fast things that stand still in the air go by, in metres a second.
	Wind = 5
	// WarningTicks is how long a pursuer is announced before it enters.
	WarningTicks = 5 * hz / 4
	// mostCrafts is the most at once. Any more are left out.
	mostCrafts = 96
)

// Craft is an aircraft, a shot, a plume or a checkpoint.
type Craft struct {
	ID   int         `json:"id"`
	Kind string      `json:"kind"`
	Pos  physics.Vec `json:"pos"`
	Vel  physics.Vec `json:"vel"`
	// Age is in ticks, and Sortie is the number of the level's line that it comes from.
	Age    int  `json:"age"`
	Sortie int  `json:"sortie"`
	Taken  bool `json:"taken,omitzero"`
}

// Harmful reports whether touching it costs a heart.
func (c Craft) Harmful() bool { return c.Kind != Plume && c.Kind != Checkpoint }

func (c Craft) pursues() bool {
	return c.Kind == Biplane || c.Kind == Copter || c.Kind == Rocket || c.Kind == Blimp
}

func (c Craft) isAircraft() bool { return c.pursues() || c.Kind == Balloon }

// keepUnder keeps an aircraft or a plume out of the top of the sky, if there is a ceiling.
func (c *Craft) keepUnder(ceiling float64) {
	if ceiling > 0 && (c.isAircraft() || c.Kind == Plume) {
		c.Pos.Y = max(c.Pos.Y, ceiling+float64(Sizes[c.Kind].Y/2))
	}
}

// Announced reports whether it is a pursuer that is about to enter from behind.
func (c Craft) Announced() bool { return c.pursues() && c.Age < WarningTicks }

func (c Craft) gone() bool {
	return c.Taken && c.Kind != Checkpoint || !(physics.Box{Max: Field}).Grow(physics.V(5, 3)).Contains(c.Pos)
}

func (s *State) add(c Craft) {
	if len(s.Crafts) < mostCrafts {
		s.LastID++
		c.ID = s.LastID
		s.Crafts = append(s.Crafts, c)
	}
}

// send brings on a sortie: a pursuer from behind, and anything else from ahead.
func (s *State) send(sortie level.Sortie, events []game.Event) []game.Event {
	c := Craft{
		Kind:   sortie.What,
		Pos:    physics.V(Field.X+2, Field.Y-sortie.Height),
		Vel:    physics.V(-Wind, 0),
		Sortie: s.Next,
	}
	if c.pursues() {
		c.Pos.X = -float64(Sizes[c.Kind].X/2) - 1
		c.Vel.X = 0
		events = append(events, game.Event{Kind: CraftSighted, Pos: c.Pos, Subject: c.Kind})
	}
	s.add(c)
	return events
}

// fly moves one craft for a tick.
func (s *State) fly(i int, events []game.Event) []game.Event {
	c := &s.Crafts[i]
	c.Age++
	if c.pursues() && c.Age == WarningTicks {
		events = append(events, game.Event{Kind: CraftEntered, Pos: c.Pos, Subject: c.Kind})
	}
	shot := c.pilot(s.Pos)
	c.Pos = c.Pos.Add(c.Vel.Scale(tickSeconds))
	if shot.Kind != "" {
		shot.Pos = c.Pos
		shot.Sortie = c.Sortie
		events = append(events, game.Event{Kind: CraftFired, Pos: c.Pos, Subject: c.Kind})
		s.add(shot)
	}
	return events
}

// pilot sets the craft's velocity, and returns what it fires in this tick, if anything.
func (c *Craft) pilot(eagle physics.Vec) (shot Craft) {
	flown := c.Age - WarningTicks
	follow := func(fastest float64) float64 { return physics.Clamp(3*(eagle.Y-c.Pos.Y), -fastest, fastest) }
	switch {
	case c.Kind == Rocket && flown < -hz/2:
		// It takes aim, and then leaves half a second to get out of its way.
		c.Vel.Y = follow(8)
	case c.Announced():
		c.Vel.Y = 0
	case c.Kind == Rocket:
		c.Vel.X = 15
	case c.Kind == Balloon:
		c.Vel.Y = float64(0.9 * rigid.Direction(float64(c.Age)*(2*tickSeconds)).X)
	case c.Kind == Bomb:
		c.Vel.Y += 5 * tickSeconds
	case c.Kind == Biplane:
		c.Vel.X = 5.5
		if flown == hz/2 || flown == 3*hz/2 {
			shot = Craft{Kind: Turnip, Vel: physics.V(11, 0)}
		}
	case c.Kind == Blimp:
		c.Vel.X = 2.6
		if flown > hz && flown%(4*hz/5) == 0 {
			shot = Craft{Kind: Bomb, Vel: physics.V(0.5, 1)}
		}
	case c.Kind == Copter && flown < 6*hz:
		c.Vel = physics.V(2*(1.6-c.Pos.X), follow(1.5))
		if flown > 0 && flown%(3*hz/2) == 0 {
			shot = Craft{Kind: Turnip, Vel: eagle.Sub(c.Pos).Add(physics.V(0.001, 0)).WithLen(7)}
		}
	case c.Kind == Copter:
		c.Vel = physics.V(-3, 0)
	}
	return shot
}
