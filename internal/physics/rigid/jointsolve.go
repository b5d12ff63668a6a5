package rigid

import "math"

const (
	// A hinge has the most rows: two for its pin, one for its motor and two for its limits.
	mostJointRows = 5
	// jointPasses is how often the joints are solved in each pass over the contacts.
	jointPasses = 2
	// jointPull is the share of a joint's error that is undone in one sub-step.
	jointPull = 0.2
)

// jointRow is one way in which a joint holds its bodies: along a direction, or by their angle.
type jointRow struct {
	row
	// direction is zero for a row that only turns the bodies.
	direction Vec
	// speed is the speed along the row that is wanted, and correction what more would undo its error.
	speed, correction float64
	// least and most bound the impulse.
	least, most float64
}

// gatherJoints lists the joints to solve.
func (w *World) gatherJoints(subStep float64) {
	w.activeJoints = w.activeJoints[:0]
	for i := range w.joints {
		j := &w.joints[i]
		if subStep != w.subStep && w.subStep > 0 {
			for k := range j.rows {
				j.rows[k].impulse = float64(j.rows[k].impulse * (subStep / w.subStep))
			}
		}
		if !j.broken && (w.awake(j.a) || w.awake(j.b)) {
			w.activeJoints = append(w.activeJoints, Joint(i))
		}
	}
}

func (w *World) awake(id Body) bool { return id != Fixed && !w.bodies[id].asleep }

// startJoints begins a sub-step: it works the rows out, and pushes with their last impulses.
func (w *World) startJoints(subStep float64) {
	w.pins.rows = w.pins.rows[:0]
	for _, id := range w.activeJoints {
		j := &w.joints[id]
		a := w.moverOf(j.a)
		b := w.moverOf(j.b)
		j.layOutRows(a, b, subStep)
		for i := range j.rowCount {
			r := &j.rows[i]
			r.impulse = min(max(r.impulse, r.least), r.most)
			r.apply(a, b, r.impulse)
		}
		for i := range j.pinRows() {
			w.pins.rows = append(w.pins.rows, pinRow{jointRow: &j.rows[i], a: a, b: b})
		}
	}
	w.pins.factorise()
}

// solveJoints corrects the joints' impulses. correcting is 1 to undo their errors, or 0 to take back
// the speed which that has added.
func (w *World) solveJoints(correcting float64) {
	for range jointPasses {
		for _, id := range w.activeJoints {
			j := &w.joints[id]
			for i := j.pinRows(); i < j.rowCount; i++ {
				j.rows[i].solve(w.moverOf(j.a), w.moverOf(j.b), correcting)
			}
		}
		w.pins.solve(correcting)
	}
}

// pinRows returns how many of the joint's first rows have no bounds. pins.go solves those.
func (j *joint) pinRows() int {
	switch j.kind {
	case hingeJoint:
		return 2
	case weldJoint:
		return 3
	default:
		return 0
	}
}

// shortfall returns how much faster the bodies should move along the row.
func (r *jointRow) shortfall(a, b *mover, correcting float64) float64 {
	return r.speed + float64(correcting*r.correction) - r.parting(a, b, r.direction)
}

func (r *jointRow) solve(a, b *mover, correcting float64) {
	impulse := r.impulse + float64(r.mass*r.shortfall(a, b, correcting))
	impulse = min(max(impulse, r.least), r.most)
	r.apply(a, b, impulse-r.impulse)
	r.impulse = impulse
}

func (r *jointRow) apply(a, b *mover, impulse float64) {
	push(a, b, r.direction.Scale(impulse), float64(impulse*r.armA), float64(impulse*r.armB))
}

// layOutRows works out the joint's rows from where its bodies are now.
func (j *joint) layOutRows(a, b *mover, subStep float64) {
	leverA := Turn(j.anchorA, Direction(a.Angle))
	leverB := Turn(j.anchorB, Direction(b.Angle))
	gap := b.Pos.Add(leverB).Sub(a.Pos.Add(leverA))
	angle := b.Angle - a.Angle - j.restAngle
	along := func(direction Vec) *jointRow {
		return j.nextRow(a, b, direction, cross(leverA, direction), cross(leverB, direction))
	}
	turning := func(sign float64) *jointRow { return j.nextRow(a, b, Vec{}, sign, sign) }

	j.rowCount = 0
	switch j.kind {
	case ropeJoint:
		along(gap.WithLen(-1)).keepAbove(j.spring.Length-gap.Len(), subStep)
	case springJoint:
		along(gap.WithLen(1)).actAsSpring(a, b, j.spring, gap.Len(), subStep)
	default:
		along(Vec{X: 1}).keepAt(gap.X, subStep)
		along(Vec{Y: 1}).keepAt(gap.Y, subStep)
	}
	if j.kind == weldJoint {
		turning(1).keepAt(angle, subStep)
	}
	if j.hinge.MotorTorque > 0 {
		turning(1).drive(j.hinge.MotorSpeed, float64(j.hinge.MotorTorque*subStep))
	}
	if j.hinge.Least != j.hinge.Most {
		turning(1).keepAbove(angle-j.hinge.Least, subStep)
		turning(-1).keepAbove(j.hinge.Most-angle, subStep)
	}
}

// nextRow sets the joint's next row up, with no bounds. The row keeps its impulse.
func (j *joint) nextRow(a, b *mover, direction Vec, armA, armB float64) *jointRow {
	r := &j.rows[j.rowCount]
	j.rowCount++
	*r = jointRow{
		row:       row{armA: armA, armB: armB, impulse: r.impulse},
		direction: direction,
		least:     math.Inf(-1),
		most:      math.Inf(1),
	}
	inverseMass := float64((a.invMass+b.invMass)*dot(direction, direction)) +
		float64(a.invInertia*armA*armA) + float64(b.invInertia*armB*armB)
	if inverseMass > 0 {
		r.mass = 1 / inverseMass
	}
	return r
}

// keepAt has the row bring an offset back to zero.
func (r *jointRow) keepAt(offset, subStep float64) {
	r.correction = within(-jointPull*offset/subStep, fastestPushOut)
}

// keepAbove has the row keep some room from falling below zero. Like a contact, it acts one way only.
func (r *jointRow) keepAbove(room, subStep float64) {
	r.least = 0
	if room > 0 {
		r.speed = -room / subStep
	} else {
		r.keepAt(room, subStep)
	}
}

// drive has the row seek a speed, with a limited impulse.
func (r *jointRow) drive(speed, mostImpulse float64) {
	r.speed = speed
	r.least = -mostImpulse
	r.most = mostImpulse
}

// actAsSpring fixes the row's impulse by Hooke's law. A spring too stiff for the sub-step would
// overshoot further each time, so it is softened to what the sub-step can follow.
func (r *jointRow) actAsSpring(a, b *mover, spring Spring, length, subStep float64) {
	stiffness := min(spring.Stiffness, r.mass/float64(4*subStep*subStep))
	damping := min(spring.Damping, r.mass/float64(4*subStep))
	force := float64(stiffness*(length-spring.Length)) + float64(damping*r.parting(a, b, r.direction))
	r.least = -float64(force * subStep)
	r.most = r.least
}

// breakOverloaded breaks the joints that bear more than their strength.
func (w *World) breakOverloaded(subStep float64) {
	holding := w.activeJoints[:0]
	for _, id := range w.activeJoints {
		j := &w.joints[id]
		load := Vec{X: j.rows[0].impulse, Y: j.rows[1].impulse}.Len()
		if j.kind == weldJoint {
			load = max(load, math.Abs(j.rows[2].impulse))
		}
		if load > j.strength*subStep {
			w.Break(id)
			w.Snapped = append(w.Snapped, id)
		} else {
			holding = append(holding, id)
		}
	}
	w.activeJoints = holding
}
