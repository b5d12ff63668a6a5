package bot

import (
	"math"

	"breakout/internal/physics"
	"breakout/internal/physics/rigid"
	"breakout/internal/sling/level"
	"breakout/internal/sling/rules"
)

// imaginedBird is a bird on an arc that the eye follows.
type imaginedBird struct {
	kind     *level.Kind
	pos, vel physics.Vec
	radius   float64
	// ready is set while it has its ability, and stopped once it has met something that holds.
	ready, stopped bool
	worth          float64
}

// imagine follows a throw through all that it would break, and returns what that is worth.
func (e *eye) imagine(t throw) float64 {
	const step, longest = 1.0 / 30, 7
	stage := e.game.Stage()
	kind := e.game.Bird()
	bird := imaginedBird{kind: kind, pos: stage.Rest, vel: t.velocity, radius: stage.SizeOf(kind).X / 2, ready: true}
	clear(e.met)
	clear(e.cut)
	for seconds := 0.0; seconds < longest && !bird.stopped; seconds += step {
		if bird.ready && math.Abs(bird.pos.X-stage.Rest.X) >= t.abilityAt {
			bird.useAbility()
		}
		bird.pos = bird.pos.Add(bird.vel.Scale(step)).Add(physics.V(0, rules.Gravity*step*step/2))
		bird.vel.Y += rules.Gravity * step
		bird.stopped = bird.pos.Y+bird.radius > stage.Field.Y
		e.meetRopes(&bird)
		e.meetBodies(&bird)
		if stage.IsLanding() && bird.kind != level.LaidEgg && stage.Terrace.Contains(bird.pos) {
			return palaceWorth
		}
	}
	if bird.kind == level.Black || bird.kind == level.LaidEgg {
		return bird.worth + e.worthOfBlast(bird.pos)
	}
	return bird.worth
}

func (b *imaginedBird) useAbility() {
	b.ready = false
	switch b.kind {
	case level.Yellow:
		b.vel = b.vel.WithLen(b.vel.Len() + rules.DashSpeed)
	case level.White:
		b.kind = level.LaidEgg
		b.vel = physics.V(0, b.vel.Len())
	}
}

func (e *eye) meetRopes(bird *imaginedBird) {
	for i, worth := range e.ropeWorths {
		if worth == 0 || e.cut[i] {
			continue
		}
		tie := &e.game.Stage().Ties[i]
		from, to := e.game.World.Ends(tie.ID)
		if rigid.DistanceToSegment(bird.pos, from, to) < bird.radius {
			e.cut[i] = true
			bird.worth += worth
		}
	}
}

func (e *eye) meetBodies(bird *imaginedBird) {
	cast := e.game.Stage().Cast
	for i := range cast {
		normal, touches := e.game.World.Touches(rigid.Body(i), bird.pos, bird.radius)
		// Where a windmill's sails will be is a matter of luck.
		if !touches || e.met[i] || bird.stopped || cast[i].Kind == level.Windmill {
			continue
		}
		e.met[i] = true
		if cast[i].Kind == level.Trampoline && bird.kind != level.LaidEgg {
			inward := float64(bird.vel.X*normal.X) + float64(bird.vel.Y*normal.Y)
			bird.vel = bird.vel.Sub(normal.Scale(2 * inward))
		} else {
			e.strike(bird, i)
		}
	}
}

// strike has the bird hit a body. It goes on, more slowly, through one that it breaks.
func (e *eye) strike(bird *imaginedBird, body int) {
	// A bird at goodSpeed, in metres a second, does all that a hit can.
	const goodSpeed = 8
	kind := e.game.Stage().Cast[body].Kind
	life := e.game.Things[body].Life
	damage := float64(bird.vel.Len() * rules.Knack(bird.kind, kind.Stuff))
	bird.worth += float64(e.worths[body] * min(damage/goodSpeed, 1))
	bird.ready = false
	bird.stopped = life == 0 || damage <= life || bird.kind == level.LaidEgg
	if !bird.stopped {
		bird.vel = bird.vel.Scale(min(math.Sqrt(1-life/damage), 0.85))
	}
}

func (e *eye) worthOfBlast(center physics.Vec) (sum float64) {
	for i, worth := range e.worths {
		distance := e.game.World.Motion(rigid.Body(i)).Pos.Sub(center).Len()
		sum += float64(worth * max(1-float64(distance/rules.BlastRadius), 0))
	}
	return sum
}
