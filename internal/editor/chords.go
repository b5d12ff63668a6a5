package editor

import (
	"breakout/internal/app"
	"breakout/internal/input"
	"breakout/internal/input/keymap"
)

// PressChords passes each of the frame's keys to press, for as long as the editor's screen is on top.
func PressChords(application *app.App, editor app.Screen, press func(chord string)) {
	for _, chord := range append(application.Controls.Chords, controllerChords(application.Controls)...) {
		if !application.Screens.Empty() && application.Screens.Top() == editor {
			press(chord)
		}
	}
}

// controllerChords lets a controller edit, and leave.
func controllerChords(controls *input.Controls) (chords []string) {
	for action, chord := range map[keymap.Action]string{
		keymap.Left:    "Left",
		keymap.Right:   "Right",
		keymap.Up:      "Up",
		keymap.Down:    "Down",
		keymap.Confirm: "Space",
		keymap.Back:    "Escape",
		keymap.PanLeft: "[", keymap.PanRight: "]", keymap.Pause: "F5", keymap.Rewind: "Ctrl+Z",
	} {
		if controls.Device == input.Controller && controls.Pressed(action) {
			chords = append(chords, chord)
		}
	}
	return chords
}
