package ui

import "breakout/internal/game"

// Cue is an event that has a sound. With a subject, it is only the events of that subject.
type Cue struct {
	Event   game.EventKind
	Subject string
}

// Sound is what a cue plays.
type Sound struct {
	// Name is the name of a file in assets/sounds.
	Name string
	// Varies detunes the sound a little each time, so that a frequent one does not tire the ear.
	Varies bool
	// Voice, if set, is a character's cry that goes on top of it.
	Voice string
}

// Cues is a game's table of sounds.
type Cues map[Cue]Sound

// For returns the sound of an event: the one for its subject, or else the one for its kind. An event
// with neither gets the zero Sound, which is silent.
func (c Cues) For(event game.Event) Sound {
	sound, found := c[Cue{Event: event.Kind, Subject: event.Subject}]
	if found {
		return sound
	}
	return c[Cue{Event: event.Kind}]
}

// Names returns the name of every sound and voice in the table.
func (c Cues) Names() []string {
	var names []string
	for _, sound := range c {
		names = append(names, sound.Name)
		if sound.Voice != "" {
			names = append(names, sound.Voice)
		}
	}
	return names
}
