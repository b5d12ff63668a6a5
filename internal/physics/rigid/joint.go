package rigid

import "math"

// Joint names a joint in its world.
type Joint int32

// Fixed stands for the world itself, as one of the two bodies of a joint.
const Fixed Body = -1

type jointKind int

const (
	hingeJoint jointKind = iota
	weldJoint
	ropeJoint
	springJoint
)

// Hinge says how two bodies may turn about the pin that joins them. The zero value turns freely.
type Hinge struct {
	// The motor turns the second body at MotorSpeed, in radians a second, with at most MotorTorque,
	// in newton metres. A motor with no speed is friction.
	MotorSpeed, MotorTorque float64
	// Least and Most, if they differ, limit how far the second body turns from where it began, in radians.
	Least, Most float64
}

// Spring says how a spring pulls and pushes.
type Spring struct {
	// Length is the length at which it does neither.
	Length float64
	// Stiffness is in newtons a metre, and Damping in newtons for each metre a second.
	Stiffness, Damping float64
}

// joint ties two bodies together. jointsolve.go solves it.
type joint struct {
	kind jointKind
	a, b Body
	// anchorA and anchorB are its ends, about each body's centre of mass and before that is turned.
	anchorA, anchorB Vec
	// restAngle is the first angle between the bodies.
	restAngle float64
	hinge     Hinge
	// spring has the Length of a rope too.
	spring Spring
	// strength is the force that breaks it, in newtons.
	strength float64
	broken   bool
	rows     [mostJointRows]jointRow
	rowCount int
}

// AddHinge pins two bodies together at a point. They do not collide with each other.
func (w *World) AddHinge(a, b Body, pin Vec, hinge Hinge) Joint {
	return w.addJoint(joint{kind: hingeJoint, a: a, b: b, hinge: hinge}, pin, pin)
}

// AddWeld joins two bodies rigidly at a point. They do not collide with each other.
func (w *World) AddWeld(a, b Body, point Vec) Joint {
	return w.addJoint(joint{kind: weldJoint, a: a, b: b}, point, point)
}

// AddRope keeps a point on each of two bodies from getting further apart than a length.
func (w *World) AddRope(a, b Body, onA, onB Vec, length float64) Joint {
	return w.addJoint(joint{kind: ropeJoint, a: a, b: b, spring: Spring{Length: length}}, onA, onB)
}

// AddSpring puts a spring between a point on each of two bodies.
func (w *World) AddSpring(a, b Body, onA, onB Vec, spring Spring) Joint {
	return w.addJoint(joint{kind: springJoint, a: a, b: b, spring: spring}, onA, onB)
}

func (w *World) addJoint(j joint, onA, onB Vec) Joint {
	a := w.moverOf(j.a)
	b := w.moverOf(j.b)
	j.anchorA = Turn(onA.Sub(a.Pos), Direction(-a.Angle))
	j.anchorB = Turn(onB.Sub(b.Pos), Direction(-b.Angle))
	j.restAngle = b.Angle - a.Angle
	j.strength = math.Inf(1)
	w.joints = append(w.joints, j)
	w.pairsStale = true
	return Joint(len(w.joints) - 1)
}

// SetStrength has a joint break under a force, in newtons. A weld also breaks under a torque of
// as many newton metres.
func (w *World) SetStrength(id Joint, force float64) { w.joints[id].strength = force }

// Break undoes a joint for good, and wakes its bodies.
func (w *World) Break(id Joint) {
	j := &w.joints[id]
	if j.broken {
		return
	}
	j.broken = true
	j.rows = [mostJointRows]jointRow{}
	w.pairsStale = true
	for _, body := range [...]Body{j.a, j.b} {
		if body != Fixed {
			w.bodies[body].idle = 0
		}
	}
}

// Broken reports whether a joint has broken, or has lost one of its bodies.
func (w *World) Broken(id Joint) bool { return w.joints[id].broken }

// Ends returns where a joint holds each of its bodies.
func (w *World) Ends(id Joint) (onA, onB Vec) {
	j := &w.joints[id]
	a := w.moverOf(j.a)
	b := w.moverOf(j.b)
	return a.Pos.Add(Turn(j.anchorA, Direction(a.Angle))), b.Pos.Add(Turn(j.anchorB, Direction(b.Angle)))
}

func (w *World) moverOf(id Body) *mover {
	if id == Fixed {
		return &w.fixed
	}
	return &w.movers[id]
}

// pinned reports whether a hinge or a weld holds two bodies together.
func (w *World) pinned(a, b Body) bool {
	for i := range w.joints {
		j := &w.joints[i]
		joinsThem := j.a == a && j.b == b || j.a == b && j.b == a
		if joinsThem && !j.broken && (j.kind == hingeJoint || j.kind == weldJoint) {
			return true
		}
	}
	return false
}

func (w *World) breakJointsOf(id Body) {
	for i := range w.joints {
		if w.joints[i].a == id || w.joints[i].b == id {
			w.Break(Joint(i))
		}
	}
}
