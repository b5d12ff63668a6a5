package game

// Rand is a stream of random numbers (the SplitMix64 method). Its whole state is this one number,
// so it is saved with a snapshot, and no new version of Go can change what it gives.
type Rand uint64

func (r *Rand) next() uint64 {
	*r += 0x9e3779b97f4a7c15
	z := uint64(*r)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Intn returns a whole number from 0 to n-1.
func (r *Rand) Intn(n int) int { return int(r.next() % uint64(n)) }

// Between returns a number from least up to most.
func (r *Rand) Between(least, most float64) float64 {
	share := float64(float64(r.next()>>11) / (1 << 53))
	return least + float64(share*(most-least))
}

// Sign returns -1 or 1.
func (r *Rand) Sign() float64 { return float64(2*r.Intn(2) - 1) }

// Normal returns a number with a mean of 0 and a standard deviation of 1. A sum of twelve even ones
// comes close to a bell curve.
func (r *Rand) Normal() float64 {
	sum := 0.0
	for range 12 {
		sum += r.Between(-0.5, 0.5)
	}
	return sum
}
