package level

import (
	"slices"

	"breakout/internal/lang"
	"breakout/internal/textfile"
)

// readJoint reads a line that joins things, and reports whether the word begins one.
func (r *nativeReader) readJoint(s *textfile.Statement, word string) bool {
	switch {
	case word == "hang" || word == "float":
		r.readSuspension(s, word)
	case word == "bridge":
		r.readBridge(s)
	case slices.Contains(JointKinds, JointKind(word)):
		r.Joints = append(r.Joints, readPlainJoint(s, JointKind(word)))
	default:
		return false
	}
	return true
}

func readPlainJoint(s *textfile.Statement, kind JointKind) Joint {
	from := readPoint(s)
	joint := NewJoint(kind, from, from)
	if !kind.IsPin() {
		joint.To = readPoint(s)
	}
	if kind == Hinge && s.Take("motor") {
		joint.Motor = s.Number("the degrees a second", -fastestMotor, fastestMotor)
	}
	if kind == Hinge && s.Take("limits") {
		joint.Least = s.Number("the least angle", -360, 0)
		joint.Most = s.Number("the most angle", 0, 360)
	}
	if joint.Strength > 0 && s.Take("strength") {
		joint.Strength = s.Number("the strength", 1, 10000)
	}
	return joint
}

func (r *nativeReader) readSuspension(s *textfile.Statement, word string) {
	length := s.Number("the length", 0.2, 50)
	switch {
	case r.last.Kind == nil || !r.last.Loose():
		s.Fail("%s must follow the line of a piece that can move", textfile.Quote(word))
	case word == "float":
		r.Float(r.last, length)
	case s.Take(string(Chain)):
		r.Hang(r.last, Chain, length)
	case s.Take(string(Spring)):
		r.Hang(r.last, Spring, length)
	default:
		r.Hang(r.last, Rope, length)
	}
}

func (r *nativeReader) readBridge(s *textfile.Statement) {
	from := readPoint(s)
	to := readPoint(s)
	err := CheckBridge(from, to)
	if err != nil {
		s.FailWith(err)
		return
	}
	r.AddBridge(from, to)
}

// warnOfIdleJoints names each joint that ties nothing to anything else.
func (r *nativeReader) warnOfIdleJoints(file string) {
	for i, joint := range r.Joints {
		a, b := r.Holds(joint)
		if a == b {
			warning := textfile.LineFault(file, r.jointLines[i], "this %s joins nothing that can move",
				lang.Message(joint.Kind))
			r.Warnings = append(r.Warnings, warning)
		}
	}
}
