package editor

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"breakout/internal/app/entry"
	shared "breakout/internal/editor"
	"breakout/internal/lang"
	"breakout/internal/physics"
	"breakout/internal/sling/editor/model"
	"breakout/internal/sling/level"
	"breakout/internal/ui"
)

// birdSlots is how many birds the panel has room for.
const birdSlots = 10

// The most letters in a name, and in a hint.
const longestName, longestHint = 60, 200

func (e *Editor) levelCommands() []shared.Command {
	takePar := shared.Command{Hint: "Take the par that the bot suggests", Chord: "B", Do: e.telling(e.takeSuggestedPar)}
	return slices.Concat(
		[]shared.Command{
			e.textCommand(76, "Name", "F2", longestName, func(l *level.Level) *string { return &l.Name }),
			e.textCommand(124, "Hint", "F3", longestHint, func(l *level.Level) *string { return &l.Hint }),
			shared.WideButton(e.app.UI, 316, shared.Fixed("Take the bot's par"), takePar),
		},
		e.stepperRows(172, e.levelSteppers()...),
		inGrid(376, len(level.Birds), 58, e.birdCommands()),
		inGrid(470, birdSlots/2, 58, e.slotCommands()))
}

func (e *Editor) textCommand(
	y float64,
	name lang.Message, chord string,
	longest int,
	field func(*level.Level) *string,
) shared.Command {
	label := func() string { return cmp.Or(*field(e.File.Level()), lang.Text(name)+"…") }
	ask := func() {
		e.app.Screens.Push(entry.Ask(e.app, entry.Question{
			Title:  lang.Text(name),
			Prompt: lang.Text("It is shown as the level begins"),
			Text:   *field(e.File.Level()),
			Limit:  longest,
			Accept: func(text string) error {
				e.app.Screens.Pop()
				e.files.Tell(e.File.Edit(func(l *level.Level) { *field(l) = text }))
				return nil
			},
		}))
	}
	return shared.WideButton(e.app.UI, y, label, shared.Command{Hint: name, Chord: chord, Do: ask})
}

func (e *Editor) levelSteppers() []shared.Stepper {
	editing := func(change func(l *level.Level, by int)) func(int) {
		return func(by int) { e.files.Tell(e.File.Edit(func(l *level.Level) { change(l, by) })) }
	}
	// The last settings are the skies of a flight.
	lands := level.Settings[:slices.Index(level.Settings, "heights")]
	return []shared.Stepper{
		{
			Label: "Setting##a landscape", Hint: "The landscape and the tune", Chords: [2]string{"Shift+O", "O"},
			Value: func() string { return lang.Content(e.File.Level().Setting) },
			Step:  editing(func(l *level.Level, by int) { l.Setting = ui.Cycle(lands, l.Setting, by) }),
		},
		{
			Label:  "Mound",
			Hint:   "How high the slingshot stands",
			Chords: [2]string{"Shift+U", "U"},
			Value:  func() string { return fmt.Sprintf("%.1f m", e.File.Level().Sling.Y-level.SlingHeight) },
			Step: editing(
				func(l *level.Level, by int) { l.Sling.Y = max(l.Sling.Y+0.5*float64(by), level.SlingHeight) },
			),
		},
		{
			Label: "Par", Hint: "70% of it earns two stars, and 90% three", Chords: [2]string{"Shift+A", "A"},
			Value: func() string {
				if e.File.Level().Par == 0 {
					return lang.Text("guessed")
				}
				return strconv.Itoa(e.File.Level().Par)
			},
			Step: editing(func(l *level.Level, by int) { l.Par = max(l.Par+1000*by, 0) }),
		},
	}
}

func (e *Editor) drawBird(kind *level.Kind, box physics.Box) {
	e.app.UI.Key(box, false)
	e.painter.DrawPiece(model.NewPiece(kind), box.Center(), 30/kind.Extent.X)
}

// birdCommands add a bird of each kind to the end of the queue.
func (e *Editor) birdCommands() (commands []shared.Command) {
	for i, kind := range level.Birds {
		commands = append(commands, shared.Command{
			Hint:  "Add this bird. 0 takes the last one away",
			Chord: strconv.Itoa(i + 1),
			Paint: func(box physics.Box) { e.drawBird(kind, box) },
			Do: e.telling(func() error {
				if len(e.File.Level().Birds) >= birdSlots {
					return lang.Error("there is no room for more birds")
				}
				return e.File.Edit(func(l *level.Level) { l.Birds = append(l.Birds, kind) })
			}),
		})
	}
	return commands
}

// slotCommands show the birds in the order of throwing, and take one away.
func (e *Editor) slotCommands() (commands []shared.Command) {
	for slot := range birdSlots {
		commands = append(commands, shared.Command{
			Hint: "Take this bird away",
			Do:   func() { e.removeBird(slot) },
			Paint: func(box physics.Box) {
				birds := e.File.Level().Birds
				if slot < len(birds) {
					e.drawBird(birds[slot], box)
				}
			},
		})
	}
	return commands
}

func (e *Editor) removeBird(slot int) {
	if slot >= 0 && slot < len(e.File.Level().Birds) {
		e.files.Tell(e.File.Edit(func(l *level.Level) { l.Birds = slices.Delete(l.Birds, slot, slot+1) }))
	}
}
