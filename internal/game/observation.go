package game

import "breakout/internal/physics"

// Observation is a game as `drive` shows it to another program.
type Observation struct {
	// Field is the width and height. The origin is the top left corner, and y points down.
	Field   [2]float64 `json:"field"`
	Objects []Object   `json:"objects"`
	Effects []Effect   `json:"effects"`
	// Player is whose turn it is, from 1, where several take turns.
	Player int `json:"player,omitempty"`
	// Own, if it is set, is a struct with the fields that only this game has.
	Own any `json:"-"`
}

// Object is one thing on the field.
type Object struct {
	// ID stays with the object, and is never given to another.
	ID   int    `json:"id"`
	Kind string `json:"kind"`
	// X and Y are the centre of the hit box, W and H its size, VX and VY in field units a second.
	X  float64 `json:"x"`
	Y  float64 `json:"y"`
	W  float64 `json:"w"`
	H  float64 `json:"h"`
	VX float64 `json:"vx"`
	VY float64 `json:"vy"`
	// Owner is the seat that it belongs to, from 1, where several play at once.
	Owner int `json:"owner,omitempty"`
	// Points is what destroying it is worth.
	Points  int    `json:"points,omitempty"`
	Special bool   `json:"special,omitempty"`
	Type    string `json:"type,omitempty"`
	// Hits is how many it still takes, for a thing that counts them.
	Hits int `json:"hits,omitempty"`
	// Material is what a block is made of, and Health the share of its strength that is left.
	Material string  `json:"material,omitempty"`
	Health   float64 `json:"health,omitempty"`
	// Rigid is set in a game whose objects turn.
	*Rigid
}

// Rigid is the part of an object that only a rigid body has.
type Rigid struct {
	// Angle is in degrees anticlockwise. The object's size is measured before it is turned.
	Angle  float64 `json:"angle"`
	Asleep bool    `json:"asleep"`
}

// NewObject fills in the fields that every object has.
func NewObject(id int, kind string, center, size, velocity physics.Vec) Object {
	return Object{ID: id, Kind: kind, X: center.X, Y: center.Y, W: size.X, H: size.Y, VX: velocity.X, VY: velocity.Y}
}

// Effect is a power-up that is in force.
type Effect struct {
	Type string `json:"type"`
	// Seconds is the time left, or 0 for a power-up that has no timer.
	Seconds float64 `json:"seconds,omitempty"`
	// Owner is the seat that it acts on, from 1, if it acts on only one of several.
	Owner int `json:"owner,omitempty"`
}
