package game

import "breakout/internal/physics"

// EventKind names something that can happen. Each game lists its own.
type EventKind string

// Event tells the view and the sound what happened in a tick. Nothing flows back to the rules.
type Event struct {
	Kind EventKind
	// Pos is where it happened, in field units.
	Pos physics.Vec
	// Size is the size of the thing concerned.
	Size physics.Vec
	// Dir is the direction that goes with it, such as the velocity of the ball that struck.
	Dir physics.Vec
	// Subject says which of several it was, such as a brick's colour or a power-up's type.
	Subject string
	// Seat is the seat that it concerns, from 0, where several play at once.
	Seat int
	// Points is what it added to the score.
	Points int
	// Stars, from 1 to 3, grades a level that is won. Subject is then that level's id.
	Stars int
	// LevelScore goes with Stars, in a game that counts the points of each level.
	LevelScore int
	// Deed, if it is set, names a deed that the player has just done. Later games may unlock things by it.
	Deed string
	// Force is how hard a blow was, from 0 to 1.
	Force float64
	// Body is the number of the thing concerned, such as a rigid body or a brick's cell.
	Body int
}
