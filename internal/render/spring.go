package render

import (
	"math"

	"breakout/internal/physics"
)

// Spring is a point that swings back to the origin after a kick. As the camera's offset, it is
// camera shake.
type Spring struct {
	pos, vel physics.Vec
}

const (
	// springRate is how fast it swings, in radians a second: about seven times to and fro.
	springRate = 44
	// springDecay is how fast the swing dies down: to a twentieth in a third of a second.
	springDecay = 9
	// springReach is the most that it ever strays, and leastSwing the least that shows, in logical pixels.
	springReach, leastSwing = 8, 1
)

// Kick sets the spring swinging about as far as the given offset.
func (s *Spring) Kick(offset physics.Vec) { s.vel = s.vel.Add(offset.Scale(springRate)) }

// Update moves the spring on. It uses the exact solution of a damped spring, so the swing is the
// same at any frame rate.
func (s *Spring) Update(seconds float64) {
	sin, cos := math.Sincos(springRate * seconds)
	decay := math.Exp(-springDecay * seconds)
	swing := s.vel.Add(s.pos.Scale(springDecay)).Scale(1.0 / springRate)
	pos := s.pos.Scale(cos).Add(swing.Scale(sin)).Scale(decay)
	s.vel = swing.Scale(cos).Sub(s.pos.Scale(sin)).Scale(springRate * decay).Sub(pos.Scale(springDecay))
	s.pos = pos
}

// Offset returns where the point is now.
func (s *Spring) Offset() physics.Vec {
	// The last swings would only be stray twitches of one pixel, each of which has the whole field painted again.
	swing := math.Hypot(s.pos.Len(), s.vel.Len()/springRate)
	if swing < leastSwing {
		return physics.Vec{}
	}
	if s.pos.Len() > springReach {
		return s.pos.WithLen(springReach)
	}
	return s.pos
}
