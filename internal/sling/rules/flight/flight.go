// Package flight holds the rules of the eagle's escape, which is one stage of Sling. The field is
// the screen: the eagle moves about in it, and the pigs' aircraft pass through.
package flight

import (
	"slices"

	"breakout/internal/game"
	"breakout/internal/physics"
	"breakout/internal/sling/level"
)

const (
	hz          = 60
	tickSeconds = 1.0 / hz
	// Hearts is how many hits the eagle can take from one checkpoint to the next.
	Hearts = 3
	// RollTicks is how long a roll keeps him safe.
	RollTicks = 36
	// RestTicks is the least time from the start of one roll to the next.
	RestTicks = 2 * hz
	// graceTicks is how long he is safe after a hit.
	graceTicks = 3 * hz / 2
	// speed is his fastest, in metres a second, and agility the share of a change that he makes in a tick.
	speed, agility           = 8, 0.2
	plumePoints, heartPoints = 500, 1000
	// A strike reaches talonReach beyond his hit box, and earns strikePoints.
	talonReach, strikePoints = 0.6, 1500
)

var (
	// Field is the size of the sky, in metres.
	Field = physics.V(level.SkyHeight*16.0/9, level.SkyHeight)
	// EagleSize is his hit box, which spares his wings.
	EagleSize = physics.V(1.4, 0.8)
	room      = physics.Box{Max: Field}.Grow(physics.V(-1.4, -0.9))
)

// The events of a flight. Those of an aircraft have its kind as their Subject.
const (
	CraftSighted     game.EventKind = "aircraft-sighted"
	CraftEntered     game.EventKind = "aircraft-entered"
	CraftFired       game.EventKind = "aircraft-fired"
	CraftDowned      game.EventKind = "aircraft-downed"
	EagleRolled      game.EventKind = "eagle-rolled"
	EagleHit         game.EventKind = "eagle-hit"
	PlumeTaken       game.EventKind = "plume-taken"
	CheckpointPassed game.EventKind = "checkpoint-passed"
)

// Edition has what differs between the versions of the rules.
type Edition struct {
	// Talons has a roll bring down the aircraft that it touches.
	Talons bool
	// Ceiling is how much of the top of the sky the eagle and the aircraft keep out of, in metres.
	Ceiling float64
}

// State is a flight under way.
type State struct {
	// Ticks is how far it has come, and Next the first of the level's sorties that is still to enter.
	Ticks  int         `json:"ticks,omitzero"`
	Next   int         `json:"next,omitzero"`
	Points int         `json:"points,omitzero"`
	LastID int         `json:"last_id,omitzero"`
	Pos    physics.Vec `json:"pos"`
	Vel    physics.Vec `json:"vel"`
	Hearts int         `json:"hearts"`
	// Rest counts down from the start of a roll, and Grace from a hit.
	Rest  int `json:"rest,omitzero"`
	Grace int `json:"grace,omitzero"`
	// Struck is set once a roll has brought something down.
	Struck bool    `json:"struck,omitzero"`
	Crafts []Craft `json:"crafts,omitempty"`
	// SavedNext and SavedPoints are Next and Points as of the last checkpoint.
	SavedNext   int `json:"saved_next,omitzero"`
	SavedPoints int `json:"saved_points,omitzero"`
}

// Begin sets the flight at its start.
func (s *State) Begin() {
	*s = State{Pos: physics.V(Field.X*0.45, Field.Y/2), Hearts: Hearts, Crafts: slices.Grow(s.Crafts[:0], mostCrafts)}
}

// Resume goes back to the last checkpoint.
func (s *State) Resume(l *level.Level) {
	next := s.SavedNext
	points := s.SavedPoints
	s.Begin()
	s.Next = next
	s.SavedNext = next
	s.Points = points
	s.SavedPoints = points
	if next > 0 {
		s.Ticks = int(l.Sorties[next-1].Seconds * hz)
	}
}

// CopyFrom takes on another flight's state, without allocating.
func (s *State) CopyFrom(other *State) {
	room := s.Crafts[:0]
	*s = *other
	s.Crafts = slices.Insert(room, 0, other.Crafts...)
}

// Share returns how much of the way is done, from 0 to 1.
func (s *State) Share(l *level.Level) float64 { return min(float64(s.Ticks)/(l.Seconds*hz), 1) }

// Rolling reports whether the eagle is in a roll.
func (s *State) Rolling() bool { return s.Rest > RestTicks-RollTicks }

// Step plays one tick, and appends what happened to events. pressed tells that fire has just gone down.
func (s *State) Step(l *level.Level, edition Edition, in game.Input, pressed bool, events []game.Event) []game.Event {
	s.Ticks++
	s.Rest = max(s.Rest-1, 0)
	s.Grace = max(s.Grace-1, 0)
	if s.Struck && !s.Rolling() {
		s.Struck = false
		s.Rest = 0
	}
	s.moveEagle(in)
	s.Pos.Y = max(s.Pos.Y, edition.Ceiling)
	for ; s.Next < len(l.Sorties) && l.Sorties[s.Next].Seconds*hz <= float64(s.Ticks); s.Next++ {
		events = s.send(l.Sorties[s.Next], events)
	}
	for i := range len(s.Crafts) {
		events = s.fly(i, events)
		s.Crafts[i].keepUnder(edition.Ceiling)
	}
	inDanger := s.Grace == 0 && slices.ContainsFunc(s.Crafts, func(c Craft) bool { return c.Harmful() && s.touches(c) })
	if s.Rest == 0 && (pressed || in.Assists&game.AutoFire != 0 && inDanger) {
		s.Rest = RestTicks
		events = append(events, game.Event{Kind: EagleRolled, Pos: s.Pos})
	}
	if s.Rolling() && edition.Talons {
		events = s.strike(events)
	}
	if inDanger && !s.Rolling() {
		s.Grace = graceTicks
		events = append(events, game.Event{Kind: EagleHit, Pos: s.Pos})
		if in.Assists&game.EndlessLives == 0 {
			s.Hearts--
		}
	}
	events = s.collect(events)
	s.Crafts = slices.DeleteFunc(s.Crafts, Craft.gone)
	return events
}

func (s *State) moveEagle(in game.Input) {
	wish := physics.V(in.Move.Axis(), in.MoveY.Axis())
	if in.Pointing {
		wish = physics.V(in.X.Float(), in.Y.Float()).Sub(s.Pos).Scale(0.8)
	}
	s.Vel = s.Vel.Lerp(wish.WithLen(min(wish.Len(), 1)*speed), agility)
	s.Pos = room.Nearest(s.Pos.Add(s.Vel.Scale(tickSeconds)))
}

func (s *State) touches(c Craft) bool {
	return physics.BoxAt(s.Pos, EagleSize).Overlaps(physics.BoxAt(c.Pos, Sizes[c.Kind]))
}

// strike brings down the aircraft within reach of a roll. After a strike, he can roll again at once.
func (s *State) strike(events []game.Event) []game.Event {
	reach := physics.BoxAt(s.Pos, EagleSize).Grow(physics.V(talonReach, talonReach))
	for i := range s.Crafts {
		c := &s.Crafts[i]
		if c.isAircraft() && !c.Announced() && reach.Overlaps(physics.BoxAt(c.Pos, Sizes[c.Kind])) {
			c.Taken = true
			s.Struck = true
			s.Points += strikePoints
			downed := game.Event{Kind: CraftDowned, Pos: c.Pos, Dir: c.Vel, Subject: c.Kind, Points: strikePoints}
			events = append(events, downed)
		}
	}
	return events
}

// collect takes the plumes that the eagle touches, and the checkpoints that he has passed.
func (s *State) collect(events []game.Event) []game.Event {
	for i := range s.Crafts {
		c := &s.Crafts[i]
		event := game.Event{Pos: s.Crafts[i].Pos}
		switch {
		case c.Taken:
			continue
		case c.Kind == Plume && s.touches(*c):
			event.Kind = PlumeTaken
			event.Points = plumePoints
		case c.Kind == Checkpoint && c.Pos.X <= s.Pos.X && s.Hearts > 0:
			event.Kind = CheckpointPassed
			event.Points = heartPoints * s.Hearts
			s.Hearts = Hearts
			s.SavedNext = c.Sortie + 1
			s.SavedPoints = s.Points + event.Points
		default:
			continue
		}
		c.Taken = true
		s.Points += event.Points
		events = append(events, event)
	}
	return events
}

// Objects describes the eagle, who has the given id, and all that is round him.
func (s *State) Objects(eagleID int) []game.Object {
	objects := []game.Object{game.NewObject(eagleID, "eagle", s.Pos, EagleSize, s.Vel)}
	for _, c := range s.Crafts {
		object := game.NewObject(c.ID, c.Kind, c.Pos, Sizes[c.Kind], c.Vel)
		if c.Kind == Turnip || c.Kind == Bomb {
			object.Kind = "shot"
			object.Type = c.Kind
		} else if c.Harmful() {
			object.Kind = "aircraft"
			object.Type = c.Kind
		}
		objects = append(objects, object)
	}
	for i := range objects {
		objects[i].Rigid = &game.Rigid{}
	}
	return objects
}

// Possible reports whether a stored state is one that a flight through the level could be in.
func (s *State) Possible(l *level.Level) bool {
	impossible := func(c Craft) bool {
		_, known := Sizes[c.Kind]
		return !known || !game.AreCounts(c.Age, c.Sortie) || c.Sortie >= len(l.Sorties) ||
			c.Pos.Len()+c.Vel.Len() > 1000
	}
	return game.AreCounts(s.Ticks, s.Next, s.Points, s.LastID, s.Hearts, s.Rest, s.Grace, s.SavedNext, s.SavedPoints) &&
		max(s.Next, s.SavedNext) <= len(l.Sorties) && s.Hearts <= Hearts && s.Rest <= RestTicks &&
		s.Grace <= graceTicks &&
		room.Contains(s.Pos) && s.Vel.Len() <= 2*speed && len(s.Crafts) <= mostCrafts &&
		!slices.ContainsFunc(s.Crafts, impossible)
}
