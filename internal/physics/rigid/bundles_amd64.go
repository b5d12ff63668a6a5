package rigid

import (
	"math"
	"slices"

	"golang.org/x/sys/cpu"
)

func newContactSolver() contactSolver {
	if cpu.X86.HasAVX {
		return &bundleSolver{}
	}
	return &plainSolver{}
}

// bundleSolver solves four contacts at a time, with instructions that work on four numbers at once (SIMD).
//
// The order of two contacts matters only if they share a body. So it deals the contacts into rounds: each goes in
// the first round after those of its bodies' earlier contacts. No two in a round share a body that moves, and the
// result is exactly that of plainSolver.
type bundleSolver struct {
	bundles []bundle
	// inLanes has the contact in each lane of each bundle, or nil.
	inLanes []*contact
	// nextRound has the first round in which each body is free, and roundOf the round of each contact.
	nextRound, roundOf []uint32
	// rounds has the number of contacts in each round, and later the place of its next free lane.
	rounds []uint32
	// The lanes that are left over hold nobody, a body with no mass.
	nobody mover
}

const lanes = 4

// wide is one number for each lane, and mask has all its bits set in the lanes that count.
type (
	wide [lanes]float64
	mask [lanes]int64
)

// bundle is four contacts, laid out so that one instruction reads the same field of them all.
type bundle struct {
	a, b                                         [lanes]*mover
	invMassA, invMassB, invInertiaA, invInertiaB wide
	normalX, normalY                             wide
	points                                       [2]wideRow
	grip                                         wideRow
	friction, rolling, rollingImpulse            wide
	hasTwoPoints                                 mask
	// mostLoad is the most that the bodies have pushed each other.
	mostLoad wide
}

type wideRow struct{ armA, armB, mass, offset, impulse wide }

// wideSoftness is a softness and the constants that go with it, the same in each lane.
type wideSoftness struct{ rate, massShare, leak, perSubStep, leastBias, signBit wide }

func (s *bundleSolver) makeRoom(bodies, contacts int) {
	s.nextRound = slices.Grow(s.nextRound[:0], bodies)
	s.roundOf = slices.Grow(s.roundOf[:0], contacts)
	s.rounds = slices.Grow(s.rounds[:0], contacts)
	// Few of the contacts touch, and most bundles hold several.
	s.bundles = slices.Grow(s.bundles[:0], contacts/3)
	s.inLanes = slices.Grow(s.inLanes[:0], lanes*cap(s.bundles))
}

func (s *bundleSolver) begin(contacts []*contact, movers []mover) {
	s.dealRounds(contacts, movers)
	s.layOutRounds()
	for i, c := range contacts {
		round := s.roundOf[i]
		s.inLanes[s.rounds[round]] = c
		s.rounds[round]++
	}
	// The bundles are filled in their own order, since those of a large pile do not fit in the processor's cache.
	for place, c := range s.inLanes {
		u := &s.bundles[place/lanes]
		if c == nil {
			u.put(uint(place)%lanes, &contact{}, &s.nobody, &s.nobody)
		} else {
			u.put(uint(place)%lanes, c, &movers[c.a], &movers[c.b])
		}
	}
}

func (s *bundleSolver) dealRounds(contacts []*contact, movers []mover) {
	s.nextRound = slices.Grow(s.nextRound[:0], len(movers))[:len(movers)]
	clear(s.nextRound)
	s.roundOf = s.roundOf[:0]
	s.rounds = s.rounds[:0]
	for _, c := range contacts {
		round := max(s.nextRound[c.a], s.nextRound[c.b])
		if int(round) == len(s.rounds) {
			s.rounds = append(s.rounds, 0)
		}
		s.rounds[round]++
		s.roundOf = append(s.roundOf, round)
		for _, id := range [...]Body{c.a, c.b} {
			if !movers[id].isUnchanging() {
				s.nextRound[id] = round + 1
			}
		}
	}
}

// isUnchanging reports whether no impulse can change a bit of the mover, not even the sign of a zero.
func (m *mover) isUnchanging() bool {
	return m.invMass == 0 && math.Float64bits(m.Vel.X)|math.Float64bits(m.Vel.Y)|math.Float64bits(m.Spin) == 0
}

// layOutRounds gives each round whole bundles of its own.
func (s *bundleSolver) layOutRounds() {
	var bundles uint32
	for round, contacts := range s.rounds {
		s.rounds[round] = bundles * lanes
		bundles += (contacts + lanes - 1) / lanes
	}
	s.bundles = slices.Grow(s.bundles[:0], int(bundles))[:bundles]
	s.inLanes = slices.Grow(s.inLanes[:0], int(bundles*lanes))[:bundles*lanes]
	clear(s.inLanes)
}

func (u *bundle) put(lane uint, c *contact, a, b *mover) {
	u.a[lane] = a
	u.b[lane] = b
	u.invMassA[lane] = a.invMass
	u.invMassB[lane] = b.invMass
	u.invInertiaA[lane] = a.invInertia
	u.invInertiaB[lane] = b.invInertia
	u.normalX[lane] = c.normal.X
	u.normalY[lane] = c.normal.Y
	u.points[0].put(lane, &c.points[0])
	u.points[1].put(lane, &c.points[1])
	u.grip.put(lane, &c.grip)
	u.friction[lane] = c.friction
	u.rolling[lane] = c.rolling
	u.rollingImpulse[lane] = c.rollingImpulse
	u.mostLoad[lane] = 0
	u.hasTwoPoints[lane] = 0
	if c.count == 2 {
		u.hasTwoPoints[lane] = -1
	}
}

func (w *wideRow) put(lane uint, r *row) {
	w.armA[lane] = r.armA
	w.armB[lane] = r.armB
	w.mass[lane] = r.mass
	w.offset[lane] = r.offset
	w.impulse[lane] = r.impulse
}

func (s *bundleSolver) warmStart() { warmStartBundles(s.bundles) }

func (s *bundleSolver) solve(spring softness) {
	all := func(x float64) wide { return wide{x, x, x, x} }
	solveBundles(s.bundles, &wideSoftness{
		rate:       all(spring.rate),
		massShare:  all(spring.massShare),
		leak:       all(spring.leak),
		perSubStep: all(spring.perSubStep),
		leastBias:  all(-fastestPushOut),
		signBit:    all(math.Copysign(0, -1)),
	})
}

func (s *bundleSolver) end() {
	for place, c := range s.inLanes {
		if c == nil {
			continue
		}
		u := &s.bundles[place/lanes]
		lane := place % lanes
		for point := range c.count {
			c.points[point].impulse = u.points[point].impulse[lane]
		}
		c.grip.impulse = u.grip.impulse[lane]
		c.rollingImpulse = u.rollingImpulse[lane]
		c.struck = u.mostLoad[lane] > 0
	}
}

// These two are in bundles_amd64.s. They do what contact.warmStart and contact.solve do.

//go:noescape
func warmStartBundles(bundles []bundle)

//go:noescape
func solveBundles(bundles []bundle, spring *wideSoftness)
