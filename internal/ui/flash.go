package ui

// FlashLimiter keeps flashes to three a second, which is safe for players who are sensitive to
// light. The zero value is ready to use.
type FlashLimiter struct{ quietUntil float64 }

// Allow reports whether there may be a flash at a time, in seconds, and counts it if so.
func (f *FlashLimiter) Allow(now float64) bool {
	const gap = 0.34
	if now < f.quietUntil {
		return false
	}
	f.quietUntil = now + gap
	return true
}
