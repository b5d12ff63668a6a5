package editor

import (
	"fmt"
	"slices"

	shared "breakout/internal/editor"
	"breakout/internal/lang"
	"breakout/internal/physics"
	"breakout/internal/sling/editor/model"
	"breakout/internal/sling/level"
)

// joiner is one way to join things.
type joiner struct {
	name, hint lang.Message
	// spans is set for one that goes from one point to another.
	spans bool
	join  func(f *model.File, from, to physics.Vec) error
}

func plainJoiner(name lang.Message, kind level.JointKind, hint lang.Message) *joiner {
	join := func(f *model.File, from, to physics.Vec) error { return f.Join(kind, from, to) }
	return &joiner{name: name, hint: hint, spans: !kind.IsPin(), join: join}
}

var joiners = []*joiner{
	plainJoiner("Rope", level.Rope, "Drag from a piece to another, or to a fixed point. A bird cuts it"),
	plainJoiner("Chain", level.Chain, "Drag from a piece to another, or to a fixed point. Nothing cuts it"),
	plainJoiner("Spring", level.Spring, "Drag from a piece to another, or to a fixed point"),
	plainJoiner("Hinge", level.Hinge, "Click where two pieces meet, or on one to pin it to the world"),
	plainJoiner("Weld", level.Weld, "Click where two pieces meet. It breaks under a hard blow"),
	{name: "Bridge", hint: "Drag from one edge to the other", spans: true, join: (*model.File).AddBridge},
	{
		name: "Balloons", hint: "Click a piece to hang it from balloons",
		join: func(f *model.File, at, _ physics.Vec) error { return f.Float(at) },
	},
}

func (e *Editor) takeJoiner(j *joiner) {
	e.take(joinTool)
	e.joiner = j
	e.showTab(joinTab)
}

func (e *Editor) joinCommands() []shared.Command {
	var commands []shared.Command
	for _, j := range joiners {
		commands = append(commands, shared.Command{
			Hint: j.hint,
			Do:   func() { e.takeJoiner(j) },
			Paint: func(box physics.Box) {
				shared.DrawButton(e.app.UI, box, lang.Text(j.name), e.tool == joinTool && e.joiner == j)
			},
		})
	}
	motor := func(j *level.Joint) *float64 { return ofHinge(j, &j.Motor) }
	least := func(j *level.Joint) *float64 { return ofHinge(j, &j.Least) }
	most := func(j *level.Joint) *float64 { return ofHinge(j, &j.Most) }
	return slices.Concat(inGrid(52, 2, 52, commands), e.stepperRows(330,
		e.jointStepper("Motor", "M", "A hinge's degrees a second, anticlockwise", 15, motor),
		e.jointStepper("Least", "K", "How far a hinge turns clockwise. With both at 0, it turns freely", 15, least),
		e.jointStepper("Most", "L", "How far a hinge turns anticlockwise", 15, most),
		e.jointStepper("Strength", "N", "A weld's or a spring's, in newtons", 10, strengthOf)))
}

func ofHinge(j *level.Joint, number *float64) *float64 {
	if j.Kind == level.Hinge {
		return number
	}
	return nil
}

func strengthOf(j *level.Joint) *float64 {
	if j.Strength > 0 {
		return &j.Strength
	}
	return nil
}

// jointStepper changes a number of the selected joint. number returns nil if its kind has none such.
func (e *Editor) jointStepper(
	label lang.Message, key string, hint lang.Message,
	step float64,
	number func(*level.Joint) *float64,
) shared.Stepper {
	numberIn := func(l *level.Level) *float64 {
		if e.File.Selection.Joint == model.NoJoint {
			return nil
		}
		return number(&l.Joints[e.File.Selection.Joint])
	}
	return shared.Stepper{
		Label:  label,
		Hint:   hint,
		Chords: [2]string{"Shift+" + key, key},
		Value: func() string {
			if numberIn(e.File.Level()) == nil {
				return "–"
			}
			return fmt.Sprintf("%.4g", *numberIn(e.File.Level()))
		},
		Step: func(by int) {
			if numberIn(e.File.Level()) == nil {
				e.files.Tell(lang.Error("select a joint that has this first"))
				return
			}
			e.files.Tell(e.File.Edit(func(l *level.Level) { *numberIn(l) += step * float64(by) }))
		},
	}
}
