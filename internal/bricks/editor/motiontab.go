package editor

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"breakout/internal/bricks/level"
	shared "breakout/internal/editor"
	"breakout/internal/physics"
)

var motionHints = map[level.MotionKind]string{
	level.Raft:     "Raft: the selected cells drift to a place and back",
	level.Piston:   "Piston: the selected cells shoot out and draw back",
	level.Swing:    "Swing: the selected cells hang from a vine",
	level.Wander:   "Wander: the selected bricks become creatures that roam",
	level.Conveyor: "Conveyor: the bricks on the selection's edge travel round it",
	level.Orbit:    "Orbit: the selected bricks turn round their middle",
}

func (e *Editor) motionCommands() []shared.Command {
	var things []shared.Command
	for i, name := range level.MotionNames {
		kind := level.MotionKind(i)
		things = append(things, shared.Command{
			Hint: motionHints[kind], Icon: name, Do: func() { e.tell(e.File.AddMotion(kind)) },
		})
	}
	things = append(things,
		shared.Command{
			Hint: "Portal: drag a selection from one mouth to the other, and press this", Icon: "portal",
			Do: func() { e.tell(e.File.AddPortal()) },
		},
		shared.Command{
			Hint: "Gravity well, in the middle of the selection", Icon: "well", Do: func() { e.tell(e.File.AddWell()) },
		})
	for i := range things {
		things[i].Chord = strconv.Itoa(i + 1)
	}
	size := physics.V(68, 62)
	commands := slices.Concat(
		shared.InRow(physics.V(1013, 86), size, 73.3, things[:4]),
		shared.InRow(physics.V(1013, 154), size, 73.3, things[4:]))
	for row, s := range e.motionSteppers() {
		commands = append(commands, e.stepperCommands(222+50*float64(row), s)...)
	}
	reverse := func(m *level.Motion) { m.Period = -m.Period }
	return append(commands,
		e.wideButton(492, fixed("Reverse"), shared.Command{
			Hint: "Run the selected motion the other way", Chord: "V",
			Do: func() { e.tell(e.File.ChangeMotion(reverse)) },
		}),
		e.wideButton(542, fixed("Remove"), shared.Command{
			Hint: "Remove the motions, portals and wells that the selection touches", Chord: "X",
			Do: func() { e.tell(e.File.RemoveThings()) },
		}),
		e.wideButton(604, fixed("Preview"), shared.Command{
			Hint: "Set everything moving. Editing goes on at the places of rest", Chord: "G",
			Do: e.togglePreview, On: func() bool { return e.previewing },
		}))
}

func (e *Editor) togglePreview() {
	e.previewing = !e.previewing
	e.previewSeconds = 0
}

// motionStepper returns a stepper for one number of the selected motion.
func (e *Editor) motionStepper(s stepper, value func(level.Motion) float64, step func(*level.Motion, float64)) stepper {
	s.value = func() string {
		m := e.File.SelectedMotion(e.File.Level())
		if m == nil {
			return "–"
		}
		return fmt.Sprintf("%.4g", value(*m))
	}
	s.step = func(by int) { e.tell(e.File.ChangeMotion(func(m *level.Motion) { step(m, float64(by)) })) }
	return s
}

func (e *Editor) motionSteppers() []stepper {
	across := stepper{
		label: "Across", hint: "How far the motion goes sideways, in cells",
		chords: [2]string{"Shift+Left", "Shift+Right"},
	}
	down := stepper{
		label: "Down", hint: "How far the motion goes down, or the vine's length, in cells",
		chords: [2]string{"Shift+Up", "Shift+Down"},
	}
	seconds := stepper{label: "Seconds", hint: "How long one round takes", chords: [2]string{"Shift+T", "T"}}
	start := stepper{
		label: "Start", hint: "How much of a round is done when the level begins", chords: [2]string{"Shift+O", "O"},
	}
	return []stepper{
		e.motionStepper(across, func(m level.Motion) float64 { return m.Reach.X },
			func(m *level.Motion, by float64) { m.Reach.X += by / 2 }),
		e.motionStepper(down, func(m level.Motion) float64 { return m.Reach.Y },
			func(m *level.Motion, by float64) { m.Reach.Y += by / 2 }),
		e.motionStepper(seconds, func(m level.Motion) float64 { return math.Abs(m.Period) },
			func(m *level.Motion, by float64) { m.Period = math.Copysign(math.Abs(m.Period)+by, m.Period) }),
		e.motionStepper(start, func(m level.Motion) float64 { return m.Start },
			func(m *level.Motion, by float64) { m.Start = math.Mod(m.Start+1+by/8, 1) }),
		{
			label: "Gravity", hint: "How hard the selected well pulls", chords: [2]string{"Shift+U", "U"},
			value: e.wellStrength, step: func(by int) { e.tell(e.File.ChangeWell(by)) },
		},
	}
}

func (e *Editor) wellStrength() string {
	well := e.File.SelectedWell(e.File.Level())
	if well == nil {
		return "–"
	}
	return strconv.Itoa(well.Strength)
}
