package rigid

import "slices"

// pinSystem solves the rows of all hinges and welds at once, as a system of linear equations. Solved
// one by one, as contacts are, a chain of light links would stretch like rubber under a heavy load.
type pinSystem struct {
	rows []pinRow
	// lower is the matrix L of the factorisation L D Lᵀ, row after row. The matrix that is factorised
	// says how much speed an impulse in each row gives to each other row.
	lower []float64
}

// pinRow is one equation.
type pinRow struct {
	*jointRow
	a, b *mover
	// first is the first row that shares a body with this one. Its row of L is zero before that, so a
	// chain costs no more for each link however long it is.
	first int
	// pivot is its entry of D, and change the impulse that is being worked out.
	pivot, change float64
}

// makeRoom allocates what some joints can need.
func (s *pinSystem) makeRoom(joints []joint) {
	count := 0
	for i := range joints {
		count += joints[i].pinRows()
	}
	s.rows = slices.Grow(s.rows[:0], count)
	s.lower = slices.Grow(s.lower[:0], count*count)
}

func (s *pinSystem) lowerRow(i int) []float64 { return s.lower[i*len(s.rows):] }

// speedFrom returns the speed along a row that a unit impulse in another row gives.
func (r *pinRow) speedFrom(other *pinRow) (speed float64) {
	through := func(m *mover, arm, otherArm float64) float64 {
		return float64(m.invMass*dot(r.direction, other.direction)) + float64(m.invInertia*arm*otherArm)
	}
	switch r.a {
	case other.a:
		speed += through(r.a, r.armA, other.armA)
	case other.b:
		speed -= through(r.a, r.armA, other.armB)
	}
	switch r.b {
	case other.b:
		speed += through(r.b, r.armB, other.armB)
	case other.a:
		speed -= through(r.b, r.armB, other.armA)
	}
	return speed
}

func (r *pinRow) sharesBodyWith(other *pinRow) bool {
	shared := func(m *mover) bool { return m.invMass > 0 && (m == other.a || m == other.b) }
	return shared(r.a) || shared(r.b)
}

// factorise works out L and D, by Cholesky's method.
func (s *pinSystem) factorise() {
	// Two joints may say the same, as two welds between the same bodies do. A little give keeps the
	// equations solvable.
	const give = 1e-5
	size := len(s.rows) * len(s.rows)
	s.lower = slices.Grow(s.lower[:0], size)[:size]
	for i := range s.rows {
		r := &s.rows[i]
		for r.first < i && !r.sharesBodyWith(&s.rows[r.first]) {
			r.first++
		}
		lower := s.lowerRow(i)
		r.pivot = float64(r.speedFrom(r)*(1+give)) + 1e-12
		for j := r.first; j < i; j++ {
			earlier := s.lowerRow(j)
			entry := r.speedFrom(&s.rows[j])
			for k := max(r.first, s.rows[j].first); k < j; k++ {
				entry -= float64(lower[k] * earlier[k] * s.rows[k].pivot)
			}
			lower[j] = entry / s.rows[j].pivot
			r.pivot -= float64(lower[j] * entry)
		}
	}
}

// solve gives every row the impulse that brings all of them to their wanted speeds.
func (s *pinSystem) solve(correcting float64) {
	for i := range s.rows {
		r := &s.rows[i]
		r.change = r.shortfall(r.a, r.b, correcting)
		for j := r.first; j < i; j++ {
			r.change -= float64(s.lowerRow(i)[j] * s.rows[j].change)
		}
	}
	for i := range s.rows {
		s.rows[i].change /= s.rows[i].pivot
	}
	for i := len(s.rows) - 1; i >= 0; i-- {
		r := &s.rows[i]
		for j := r.first; j < i; j++ {
			s.rows[j].change -= float64(s.lowerRow(i)[j] * r.change)
		}
		r.apply(r.a, r.b, r.change)
		r.impulse += r.change
	}
}
