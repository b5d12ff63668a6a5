package rigid

import (
	"math"
	"slices"
)

// Snapshot is all that changes in a world. Given to a world with the same bodies, it has that go on
// to the last bit as the first one does.
type Snapshot struct {
	Bodies   []bodyState    `json:"bodies,omitempty"`
	Contacts []contactState `json:"contacts,omitempty"`
	Joints   []jointState   `json:"joints,omitempty"`
	SubStep  float64        `json:"sub_step,omitzero"`
}

type bodyState struct {
	Removed bool `json:"removed,omitzero"`
	Asleep  bool `json:"asleep,omitzero"`
	// Now and Placed are x, y and the angle. Speed is how fast those change.
	Now    [3]float64 `json:"now,omitzero"`
	Placed [3]float64 `json:"placed,omitzero"`
	Speed  [3]float64 `json:"speed"`
	Travel float64    `json:"travel,omitzero"`
	Idle   float64    `json:"idle,omitzero"`
}

// contactState is what a contact has learnt: its warm start.
type contactState struct {
	Parts    [2]int     `json:"parts"`
	Impulses [4]float64 `json:"impulses"`
}

type jointState struct {
	Broken   bool                   `json:"broken,omitzero"`
	Impulses [mostJointRows]float64 `json:"impulses,omitzero"`
}

func (c *contact) impulses() [4]*float64 {
	return [...]*float64{&c.points[0].impulse, &c.points[1].impulse, &c.grip.impulse, &c.rollingImpulse}
}

// Snapshot returns the world's state.
func (w *World) Snapshot() Snapshot {
	s := Snapshot{SubStep: w.subStep}
	for i, b := range w.bodies {
		state := bodyState{Removed: true}
		m := w.movers[i]
		if !b.removed {
			state = bodyState{
				Now:    [3]float64{m.Pos.X, m.Pos.Y, m.Angle},
				Placed: [3]float64{b.placed.Pos.X, b.placed.Pos.Y, b.placed.Angle},
				Speed:  [3]float64{m.Vel.X, m.Vel.Y, m.Spin}, Asleep: b.asleep, Travel: b.travel, Idle: b.idle,
			}
		}
		s.Bodies = append(s.Bodies, state)
	}
	for i := range w.contacts {
		if c := &w.contacts[i]; c.count > 0 {
			state := contactState{}
			state.Parts[0], state.Parts[1] = c.pair.parts()
			for k, impulse := range c.impulses() {
				state.Impulses[k] = *impulse
			}
			s.Contacts = append(s.Contacts, state)
		}
	}
	for _, j := range w.joints {
		state := jointState{Broken: j.broken}
		for i, r := range j.rows {
			state.Impulses[i] = r.impulse
		}
		s.Joints = append(s.Joints, state)
	}
	return s
}

// Fits reports whether a snapshot is one that this world could have given.
func (w *World) Fits(s Snapshot) bool {
	absurd := func(numbers ...float64) bool {
		return slices.ContainsFunc(numbers, func(x float64) bool { return math.Abs(x) > 1e7 })
	}
	if len(s.Bodies) != len(w.bodies) || s.SubStep != 0 && (s.SubStep < 1e-30 || s.SubStep > 1) {
		return false
	}
	for i, b := range s.Bodies {
		fixedButMoving := w.bodies[i].Density == 0 && !b.Removed && (!b.Asleep || b.Speed != [3]float64{})
		if fixedButMoving || absurd(b.Now[:]...) || absurd(b.Placed[:]...) || absurd(b.Speed[:]...) ||
			absurd(b.Idle) || b.Travel < 0 || b.Travel > 100 {
			return false
		}
	}
	if len(s.Joints) != len(w.joints) {
		return false
	}
	removed := func(id Body) bool { return id != Fixed && s.Bodies[id].Removed }
	for i, j := range s.Joints {
		holdsNothing := removed(w.joints[i].a) || removed(w.joints[i].b)
		if absurd(j.Impulses[:]...) || holdsNothing && !j.Broken {
			return false
		}
	}
	var last pair
	for _, c := range s.Contacts {
		i := c.Parts[0]
		j := c.Parts[1]
		if i < 0 || i >= j || j >= len(w.parts) || pairOf(i, j) <= last || absurd(c.Impulses[:]...) ||
			!w.mayTouch(&w.parts[i], &w.parts[j]) {
			return false
		}
		last = pairOf(i, j)
	}
	return true
}

// Restore goes back to a snapshot, which must fit.
func (w *World) Restore(s Snapshot) {
	for i, state := range s.Bodies {
		b := &w.bodies[i]
		m := &w.movers[i]
		b.removed = state.Removed
		b.asleep = state.Asleep || state.Removed
		b.travel = state.Travel
		b.idle = state.Idle
		m.Motion = Motion{Pos: Vec{X: state.Placed[0], Y: state.Placed[1]}, Angle: state.Placed[2]}
		w.place(Body(i))
		m.Motion = Motion{
			Vec{X: state.Now[0], Y: state.Now[1]},
			Vec{X: state.Speed[0], Y: state.Speed[1]},
			state.Now[2],
			state.Speed[2],
		}
	}
	for i, state := range s.Joints {
		w.joints[i].broken = state.Broken
		for k, impulse := range state.Impulses {
			w.joints[i].rows[k].impulse = impulse
		}
	}
	w.Snapped = w.Snapped[:0]
	w.contacts = w.contacts[:0]
	w.Impacts = w.Impacts[:0]
	w.subStep = s.SubStep
	w.pairsStale = true
	for _, state := range s.Contacts {
		c := w.newContact(pairOf(state.Parts[0], state.Parts[1]))
		w.rebuild(&c)
		for k, impulse := range c.impulses() {
			*impulse = state.Impulses[k]
		}
		w.contacts = append(w.contacts, c)
	}
}

// CopyFrom makes the world a twin of another. It leaves room for the contacts of a tumbling heap,
// so that neither the next copy nor a step has to allocate.
func (w *World) CopyFrom(other *World) {
	room := max(6*len(other.parts)+32, len(other.contacts))
	*w = World{
		Gravity: other.Gravity, Sleepless: other.Sleepless, pairsStale: other.pairsStale, subStep: other.subStep,
		movers: append(w.movers[:0], other.movers...), bodies: append(w.bodies[:0], other.bodies...),
		parts: append(w.parts[:0], other.parts...), order: append(w.order[:0], other.order...),
		islands:  append(w.islands[:0], other.islands...),
		contacts: append(slices.Grow(w.contacts[:0], room), other.contacts...),
		spare:    slices.Grow(w.spare[:0], room), pairs: slices.Grow(w.pairs[:0], room),
		active: slices.Grow(w.active[:0], room), Impacts: slices.Grow(w.Impacts[:0], room),
		joints:       append(w.joints[:0], other.joints...),
		activeJoints: slices.Grow(w.activeJoints[:0], len(other.joints)),
		Snapped:      slices.Grow(w.Snapped[:0], len(other.joints)),
		pins:         w.pins,
		solver:       w.solver,
	}
	w.pins.makeRoom(w.joints)
	w.contactSolver().makeRoom(len(w.bodies), room)
}
