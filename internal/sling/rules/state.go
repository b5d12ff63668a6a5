package rules

import (
	"breakout/internal/game"
	"breakout/internal/physics"
	"breakout/internal/sling/rules/flight"
)

// State is everything that changes during a game, but for the bodies. Replays store it as JSON.
type State struct {
	Version int          `json:"version"`
	Tick    int          `json:"tick"`
	Outcome game.Outcome `json:"outcome"`
	// Level counts from 1.
	Level int `json:"level"`
	// Banked is the part of the score that comes from earlier levels.
	Score  int `json:"score"`
	Banked int `json:"banked"`
	// LastID is the latest id given to an object.
	LastID   int  `json:"last_id"`
	FireHeld bool `json:"fire_held,omitzero"`

	Phase Phase `json:"phase"`
	// These count from the start of the stage and of the phase, and StillTicks since anything moved.
	StageTicks int `json:"stage_ticks"`
	PhaseTicks int `json:"phase_ticks"`
	StillTicks int `json:"still_ticks"`

	// Things has an entry for each piece of the stage's cast.
	Things []Thing `json:"things,omitempty"`
	// Disturbed is set once a throw has had its effect. Until then things only settle, unhurt.
	Disturbed bool `json:"disturbed,omitzero"`
	// Ripple counts down from a blast, to when the next keg may go off.
	Ripple int `json:"ripple,omitzero"`
	// Arrived is set once a bird has landed in the palace.
	Arrived bool      `json:"arrived,omitzero"`
	Sling   Slingshot `json:"sling"`
	Turn    Turn      `json:"turn"`

	Duel   Duel         `json:"duel"`
	Flight flight.State `json:"flight"`
}

// Phase says what a stage is waiting for.
type Phase string

// The phases.
const (
	// Aiming has a bird in the slingshot, and Flying has it on its way.
	Aiming Phase = "aiming"
	Flying Phase = "flying"
	// Judging waits for what is still falling, once the pigs or the birds are gone.
	Judging Phase = "judging"
	// Soaring is all of the eagle's flight.
	Soaring Phase = "soaring"
	Cleared Phase = "cleared"
	Failed  Phase = "failed"
)

// Thing is what the rules know of a body.
type Thing struct {
	ID   int     `json:"id"`
	Life float64 `json:"life"`
	// Burden is the force that a pig bore as the level stood, and Squeezed is set while it is being crushed.
	Burden   float64 `json:"burden,omitzero"`
	Squeezed bool    `json:"squeezed,omitzero"`
}

// Slingshot is how the player aims. The aim is kept from one bird to the next.
type Slingshot struct {
	// Aim is a direction of length 1, and Power runs from 0 to 1.
	Aim   physics.Vec `json:"aim"`
	Power float64     `json:"power"`
	Grip  Grip        `json:"grip,omitzero"`
	// KeyTicks is how long keys or a stick have been moving the aim.
	KeyTicks int `json:"key_ticks,omitzero"`
}

// Grip says what holds the slingshot drawn.
type Grip string

// The grips.
const (
	Slack     Grip = ""
	ByPointer Grip = "pointer"
	ByKeys    Grip = "keys"
)

// Turn follows one bird from the slingshot to its end.
type Turn struct {
	// Thrown counts the birds that have flown on this stage.
	Thrown int `json:"thrown"`
	// Bird is the body of the bird that is loaded or flying.
	Bird int `json:"bird"`
	// Ready is set while its ability can be used.
	Ready bool `json:"ready,omitzero"`
	// Landed counts the ticks since it first touched anything, and is 0 before.
	Landed int `json:"landed,omitzero"`
	// Spent is set once it has met a wary king, or his shield.
	Spent bool `json:"spent,omitzero"`
}

func (s *State) newID() int {
	s.LastID++
	return s.LastID
}

func (s *State) enter(phase Phase) {
	s.Phase = phase
	s.PhaseTicks = 0
}
