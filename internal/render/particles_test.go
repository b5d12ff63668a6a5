package render

import (
	"fmt"
	"math/rand/v2"
	"testing"
)

func TestOldestParticlesGiveWayInACrowd(t *testing.T) {
	c := offscreen(t, 64, 36)
	for scale, want := range map[float64]int{1: 100, 5: 5, 100: 1} {
		pool := NewParticles(100, Over)
		for i := range 100 {
			pool.Add(Particle{Sprite: c.Atlas("test").Sprite("flag"), Scale: scale, Life: float64(1 + i)})
		}
		c.Begin()
		pool.Draw(c)
		if len(pool.live) != want || pool.live[want-1].Life != 100 {
			t.Errorf("at %v times the size, %d are left", scale, len(pool.live))
		}
	}
}

// One op is a frame of small, spinning particles all over the screen.
func BenchmarkTenfold(b *testing.B) {
	for _, count := range []int{200, 2000} {
		b.Run(fmt.Sprint("particles=", count), func(b *testing.B) {
			c := offscreen(b, Width, Height)
			pool := NewParticles(count, Over)
			dice := rand.New(rand.NewPCG(1, 0))
			sprite := c.Atlas("test").Sprite("flag")
			b.ReportAllocs()
			for b.Loop() {
				for len(pool.live) < count {
					pool.Add(Particle{
						Sprite:  sprite,
						Pos:     at(Width*dice.Float64(), Height*dice.Float64()),
						Gravity: 400,
						Spin:    5,
						Scale:   0.3,
						Life:    0.3 + dice.Float64(),
					})
				}
				pool.Update(1.0 / 60)
				c.Begin()
				c.Fill(Screen, Style{Tint: grey})
				pool.Draw(c)
				if c.End() != nil {
					b.Fatal("it cannot draw")
				}
			}
		})
	}
}
