package render

import (
	"math"
	"slices"

	"breakout/internal/physics"
)

// Particle is a sprite that flies by itself for a moment. Lengths are in logical pixels, and
// times in seconds.
type Particle struct {
	Sprite   *Sprite
	Tint     Color
	Pos, Vel physics.Vec
	// Gravity pulls it down. Drag is the share of its speed that it loses in a second, roughly.
	Gravity, Drag float64
	// Angle is in radians, and Spin in radians a second.
	Angle, Spin float64
	// Scale is its size at first, beside the sprite's. Grow is added over its life: -1 shrinks it away.
	Scale, Grow float64
	// Fade is how faint it starts. It always ends at nothing.
	Fade float64
	Life float64
	age  float64
}

// mostCover is how much the particles of one pool may cover, in logical pixels.
const mostCover = 0.2 * Width * Height

// Particles is a fixed pool of particles that share a blend mode, and so a draw call.
type Particles struct {
	blend Blend
	live  []Particle
}

// NewParticles makes a pool for that many at once.
func NewParticles(most int, blend Blend) *Particles {
	return &Particles{blend: blend, live: make([]Particle, 0, most)}
}

// Add sets a particle off, unless the pool is full.
func (p *Particles) Add(particle Particle) {
	if len(p.live) < cap(p.live) {
		p.live = append(p.live, particle)
	}
}

// Crowded reports whether so many are flying that more would only be clutter.
func (p *Particles) Crowded() bool { return len(p.live) > cap(p.live)/4 }

// Clear removes every particle.
func (p *Particles) Clear() { p.live = p.live[:0] }

// Update moves the particles on, and removes those whose life is over.
func (p *Particles) Update(seconds float64) {
	kept := p.live[:0]
	for _, q := range p.live {
		q.age += seconds
		if q.age < q.Life {
			q.Vel.Y += q.Gravity * seconds
			q.Vel = q.Vel.Scale(1 / (1 + q.Drag*seconds))
			q.Pos = q.Pos.Add(q.Vel.Scale(seconds))
			q.Angle += q.Spin * seconds
			kept = append(kept, q)
		}
	}
	p.live = kept
}

// Draw draws the particles, oldest first.
func (p *Particles) Draw(c *Canvas) { p.DrawThrough(c, Plain) }

// DrawThrough draws particles that live in a world, as seen through a lens.
func (p *Particles) DrawThrough(c *Canvas, lens Lens) {
	p.thinOut(lens)
	for i := range p.live {
		q := &p.live[i]
		scale := lens.Zoom * q.scaleNow()
		spent := q.age / q.Life
		if scale > 0 {
			fade := q.Fade + (1-q.Fade)*spent*spent
			c.Draw(q.Sprite, lens.Apply(q.Pos), Style{
				Tint:  q.Tint,
				Fade:  fade,
				Blend: p.blend,
				Angle: q.Angle,
				Scale: physics.V(scale, scale),
			})
		}
	}
}

// thinOut ends the oldest particles early when all together would cover too much. Blending costs
// by the pixel, and in such a crowd the faintest are not missed.
func (p *Particles) thinOut(lens Lens) {
	room := mostCover
	for i, q := range slices.Backward(p.live) {
		size := q.Sprite.Size().Scale(lens.Zoom * q.scaleNow())
		room -= size.X * size.Y
		if room < 0 {
			p.live = slices.Delete(p.live, 0, i)
			return
		}
	}
}

func (q *Particle) scaleNow() float64 {
	// Growth is quick at first, as a splash is, and shrinking is quick at the end.
	change := q.age / q.Life
	if q.Grow > 0 {
		change = math.Sqrt(change)
	}
	return q.Scale * (1 + q.Grow*change)
}
