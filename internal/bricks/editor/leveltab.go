package editor

import (
	"cmp"
	"fmt"
	"strconv"

	"breakout/internal/bricks/level"
	shared "breakout/internal/editor"
	"breakout/internal/lang"
	"breakout/internal/textfile"
	"breakout/internal/ui"
)

// usualBossHits is what a boss takes when it is first placed.
const usualBossHits = 9

// factCommands returns the commands that set a level's facts.
func (e *Editor) factCommands() []shared.Command {
	commands := []shared.Command{
		e.textCommand(76, "Name", "What is the level called?", longestName,
			func(l *level.Level) *string { return &l.Name }),
		e.textCommand(126, "Author", "Who made it?", longestName, func(l *level.Level) *string { return &l.Author }),
		e.textCommand(176, "Hint", "What should the player be told?", longestHint,
			func(l *level.Level) *string { return &l.Hint }),
	}
	for i, chord := range []string{"F2", "F4", "H"} {
		commands[i].Chord = chord
	}
	for row, s := range e.factSteppers() {
		commands = append(commands, s.Commands(e.app.UI, 246+50*float64(row))...)
	}
	return commands
}

func (e *Editor) textCommand(
	y float64, name, prompt lang.Message, longest int, field func(*level.Level) *string,
) shared.Command {
	label := func() string {
		const mostLetters = 16
		letters := []rune(textfile.Printable(cmp.Or(*field(e.File.Level()), "–")))
		if len(letters) > mostLetters {
			letters = append(letters[:mostLetters], '…')
		}
		return lang.Text(name) + ": " + string(letters)
	}
	ask := func() { e.askFor(prompt, longest, field) }
	return shared.WideButton(e.app.UI, y, label, shared.Command{Hint: prompt, Do: ask})
}

// editBy returns a stepper's function that changes the level.
func (e *Editor) editBy(change func(l *level.Level, by int)) func(int) {
	return func(by int) { e.File.Edit(func(l *level.Level) { change(l, by) }) }
}

func (e *Editor) factSteppers() []shared.Stepper {
	return []shared.Stepper{
		{
			Label: "World", Hint: "The backdrop, the bricks and the music", Chords: [2]string{"Shift+W", "W"},
			Value: func() string { return worldText(e.File.Level()) }, Step: e.editBy(stepWorld),
		},
		{
			Label: "Boss", Hint: "With a boss, only the boss has to go", Chords: [2]string{"Shift+B", "B"},
			Value: func() string { return cmp.Or(lang.Content(e.File.Level().Boss), "–") }, Step: e.editBy(stepBoss),
		},
		{
			Label: "Its hits", Hint: "How many hits the boss takes", Chords: [2]string{"Shift+N", "N"},
			Value: func() string { return strconv.Itoa(e.File.Level().BossHits) }, Step: e.editBy(stepBossHits),
		},
		{
			Label: "Par", Hint: "The time within which a star is earned", Chords: [2]string{"Shift+A", "A"},
			Value: e.parText, Step: e.editBy(stepPar),
		},
		{
			Label: "Speed", Hint: "The ball's speed", Chords: [2]string{"Shift+D", "D"},
			Value: func() string { return fmt.Sprint(cmp.Or(e.File.Level().Speed, 100), "%") },
			Step:  e.editBy(stepSpeed),
		},
		{
			Label: "Arena", Hint: "For versus. Its top half is mirrored below", Chords: [2]string{"Shift+Z", "Z"},
			Value: e.arenaText, Step: e.editBy(func(l *level.Level, _ int) { l.Arena = !l.Arena }),
		},
	}
}

func worldText(l *level.Level) string { return cmp.Or(lang.Content(l.World), lang.Text("any##world")) }

func (e *Editor) parText() string {
	if e.File.Level().Par == 0 {
		return "–"
	}
	return ui.Minutes(float64(e.File.Level().Par))
}

func (e *Editor) arenaText() string {
	if e.File.Level().Arena {
		return lang.Text("yes")
	}
	return lang.Text("no")
}

func stepWorld(l *level.Level, by int) {
	l.World = ui.Cycle(append([]string{""}, level.Worlds...), l.World, by)
}

func stepBoss(l *level.Level, by int) {
	l.Boss = ui.Cycle(append([]string{""}, level.Bosses...), l.Boss, by)
	l.BossHits = cmp.Or(l.BossHits, usualBossHits)
	if l.Boss == "" {
		l.BossHits = 0
	}
}

func stepBossHits(l *level.Level, by int) {
	if l.Boss != "" {
		l.BossHits = min(max(l.BossHits+by, 1), level.MostBossHits)
	}
}

// stepPar goes from none straight to a minute, and from there by five seconds.
func stepPar(l *level.Level, by int) {
	if l.Par == 0 && by > 0 {
		l.Par = 60
		return
	}
	l.Par = min(max(l.Par+5*by, 0), level.MostPar)
}

func stepSpeed(l *level.Level, by int) {
	l.Speed = min(max(cmp.Or(l.Speed, 100)+5*by, level.LeastSpeed), level.MostSpeed)
	if l.Speed == 100 {
		l.Speed = 0
	}
}
