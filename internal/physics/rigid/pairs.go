package rigid

import (
	"cmp"
	"math"
	"slices"

	"breakout/internal/physics"
)

// pair is two parts, the lower number in the upper half.
type pair uint64

func pairOf(i, j int) pair { return pair(min(i, j))<<32 | pair(max(i, j)) }

func (p pair) parts() (int, int) { return int(p >> 32), int(uint32(p)) }

// sweptPart is what the broad phase needs of a part. It is small, so that many fit in the processor's cache.
type sweptPart struct {
	roomy physics.Box
	part  int
}

// findPairs is the broad phase. With the parts sorted from left to right, each need only be compared
// with those that start before it ends.
func (w *World) findPairs() {
	for i, swept := range w.order {
		w.order[i].roomy = w.parts[swept.part].roomy
	}
	slices.SortFunc(w.order, func(a, b sweptPart) int { return cmp.Compare(a.roomy.Min.X, b.roomy.Min.X) })
	w.pairs = w.pairs[:0]
	for at, swept := range w.order {
		if !w.bodies[w.parts[swept.part].body].removed && !w.crowded() {
			w.pairWith(swept, w.order[at+1:])
		}
	}
	slices.Sort(w.pairs)
	w.matchContacts()
	w.pairsStale = false
}

// pairWith pairs a part with each that is near it, among those that start to its right.
func (w *World) pairWith(swept sweptPart, others []sweptPart) {
	p := &w.parts[swept.part]
	for i := 0; i < len(others) && others[i].roomy.Min.X <= swept.roomy.Max.X; i++ {
		if !swept.roomy.Overlaps(others[i].roomy) {
			continue
		}
		q := &w.parts[others[i].part]
		if !w.bodies[q.body].removed && w.mayTouch(p, q) && !w.pinned(p.body, q.body) {
			w.pairs = append(w.pairs, pairOf(swept.part, others[i].part))
		}
	}
}

// matchContacts gives each pair a contact. Those that were there before keep what they have learnt.
func (w *World) matchContacts() {
	old := w.contacts
	contacts := w.spare[:0]
	for _, p := range w.pairs {
		for len(old) > 0 && old[0].pair < p {
			old = old[1:]
		}
		if len(old) > 0 && old[0].pair == p {
			contacts = append(contacts, old[0])
		} else {
			contacts = append(contacts, w.newContact(p))
		}
	}
	w.spare = w.contacts
	w.contacts = contacts
}

func (w *World) mayTouch(p, q *part) bool {
	return p.body != q.body && w.movers[p.body].invMass+w.movers[q.body].invMass > 0
}

// Crowded reports whether so many bodies lie in one another that some pairs are left out. The
// limit keeps the cost of a step in line with the number of bodies.
func (w *World) Crowded() bool {
	w.findPairs()
	return w.crowded()
}

func (w *World) crowded() bool { return len(w.pairs) > 2000+10*len(w.parts) }

func (w *World) newContact(p pair) contact {
	i, j := p.parts()
	first := &w.parts[i]
	second := &w.parts[j]
	a := &w.bodies[first.body]
	b := &w.bodies[second.body]
	return contact{
		pair: p, a: first.body, b: second.body, fresh: true,
		friction: math.Sqrt(a.Friction * b.Friction), restitution: max(a.Restitution, b.Restitution),
		rolling: max(a.Rolling*first.local.radius, b.Rolling*second.local.radius),
	}
}
