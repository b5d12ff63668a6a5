package rigid

import (
	"cmp"
	"math"
	"slices"
)

// pair is two parts, the lower number in the upper half.
type pair uint64

func pairOf(i, j int) pair { return pair(min(i, j))<<32 | pair(max(i, j)) }

func (p pair) parts() (int, int) { return int(p >> 32), int(uint32(p)) }

// findPairs is the broad phase. With the parts sorted from left to right, each need only be compared
// with those that start before it ends. Contacts that were there before keep what they have learnt.
func (w *World) findPairs() {
	slices.SortFunc(w.order, func(a, b int32) int {
		return cmp.Compare(w.parts[a].roomy.Min.X, w.parts[b].roomy.Min.X)
	})
	w.pairs = w.pairs[:0]
	for at, i := range w.order {
		p := &w.parts[i]
		if w.bodies[p.body].removed || w.crowded() {
			continue
		}
		for _, j := range w.order[at+1:] {
			q := &w.parts[j]
			if q.roomy.Min.X > p.roomy.Max.X {
				break
			}
			near := p.roomy.Overlaps(q.roomy) && !w.bodies[q.body].removed
			if near && w.mayTouch(p, q) && !w.pinned(p.body, q.body) {
				w.pairs = append(w.pairs, pairOf(int(i), int(j)))
			}
		}
	}
	slices.Sort(w.pairs)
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
	w.pairsStale = false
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
