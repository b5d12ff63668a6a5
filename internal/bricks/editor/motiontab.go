package editor

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"breakout/internal/bricks/level"
	shared "breakout/internal/editor"
	"breakout/internal/lang"
	"breakout/internal/physics"
)

var motionHints = map[level.MotionKind]lang.Message{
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
			Hint: motionHints[kind], Icon: name, Do: func() { e.files.Tell(e.File.AddMotion(kind)) },
		})
	}
	things = append(things,
		shared.Command{
			Hint: "Portal: drag a selection from one mouth to the other, and press this", Icon: "portal",
			Do: func() { e.files.Tell(e.File.AddPortal()) },
		},
		shared.Command{
			Hint: "Gravity well, in the middle of the selection",
			Icon: "well",
			Do:   func() { e.files.Tell(e.File.AddWell()) },
		})
	for i := range things {
		things[i].Chord = strconv.Itoa(i + 1)
	}
	size := physics.V(68, 62)
	commands := slices.Concat(
		shared.InRow(physics.V(1013, 86), size, 73.3, things[:4]),
		shared.InRow(physics.V(1013, 154), size, 73.3, things[4:]))
	for row, s := range e.motionSteppers() {
		commands = append(commands, s.Commands(e.app.UI, 222+50*float64(row))...)
	}
	reverse := func(m *level.Motion) { m.Period = -m.Period }
	return append(commands,
		shared.WideButton(e.app.UI, 492, shared.Fixed("Reverse"), shared.Command{
			Hint: "Run the selected motion the other way", Chord: "V",
			Do: func() { e.files.Tell(e.File.ChangeMotion(reverse)) },
		}),
		shared.WideButton(e.app.UI, 542, shared.Fixed("Remove"), shared.Command{
			Hint: "Remove the motions, portals and wells that the selection touches", Chord: "X",
			Do: func() { e.files.Tell(e.File.RemoveThings()) },
		}),
		shared.WideButton(e.app.UI, 604, shared.Fixed("Preview"), shared.Command{
			Hint: "Set everything moving. Editing goes on at the places of rest", Chord: "G",
			Do: e.togglePreview, On: func() bool { return e.previewing },
		}))
}

func (e *Editor) togglePreview() {
	e.previewing = !e.previewing
	e.previewSeconds = 0
}

// motionStepper returns a stepper for one number of the selected motion.
func (e *Editor) motionStepper(
	s shared.Stepper, value func(level.Motion) float64, step func(*level.Motion, float64),
) shared.Stepper {
	s.Value = func() string {
		m := e.File.SelectedMotion(e.File.Level())
		if m == nil {
			return "–"
		}
		return fmt.Sprintf("%.4g", value(*m))
	}
	s.Step = func(by int) { e.files.Tell(e.File.ChangeMotion(func(m *level.Motion) { step(m, float64(by)) })) }
	return s
}

func (e *Editor) motionSteppers() []shared.Stepper {
	across := shared.Stepper{
		Label: "Across", Hint: "How far the motion goes sideways, in cells",
		Chords: [2]string{"Shift+Left", "Shift+Right"},
	}
	down := shared.Stepper{
		Label: "Down##a distance", Hint: "How far the motion goes down, or the vine's length, in cells",
		Chords: [2]string{"Shift+Up", "Shift+Down"},
	}
	seconds := shared.Stepper{Label: "Seconds", Hint: "How long one round takes", Chords: [2]string{"Shift+T", "T"}}
	start := shared.Stepper{
		Label:  "Start##of a motion",
		Hint:   "How much of a round is done when the level begins",
		Chords: [2]string{"Shift+O", "O"},
	}
	return []shared.Stepper{
		e.motionStepper(across, func(m level.Motion) float64 { return m.Reach.X },
			func(m *level.Motion, by float64) { m.Reach.X += by / 2 }),
		e.motionStepper(down, func(m level.Motion) float64 { return m.Reach.Y },
			func(m *level.Motion, by float64) { m.Reach.Y += by / 2 }),
		e.motionStepper(seconds, func(m level.Motion) float64 { return math.Abs(m.Period) },
			func(m *level.Motion, by float64) { m.Period = math.Copysign(math.Abs(m.Period)+by, m.Period) }),
		e.motionStepper(start, func(m level.Motion) float64 { return m.Start },
			func(m *level.Motion, by float64) { m.Start = math.Mod(m.Start+1+by/8, 1) }),
		{
			Label: "Gravity", Hint: "How hard the selected well pulls", Chords: [2]string{"Shift+U", "U"},
			Value: e.wellStrength, Step: func(by int) { e.files.Tell(e.File.ChangeWell(by)) },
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
