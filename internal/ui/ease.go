package ui

import (
	"math"

	"breakout/internal/physics"
)

// Progress returns how far a time lies between start and end, from 0 to 1.
func Progress(time, start, end float64) float64 {
	return physics.Clamp((time-start)/(end-start), 0, 1)
}

// Overshoot eases a progress from 0 to 1: it starts fast, goes a little too far and settles.
func Overshoot(progress float64) float64 {
	rest := progress - 1
	return 1 + rest*rest*(2.7*rest+1.7)
}

// Approach moves a value towards a target, by half of the way in each halfLife, at any frame rate.
func Approach(value, target, halfLife, seconds float64) float64 {
	if math.Abs(value-target) < 0.002 {
		return target
	}
	return target + (value-target)*math.Exp2(-seconds/halfLife)
}
