package rules

import (
	"breakout/internal/bricks/level"
	"breakout/internal/bricks/minigame"
	"breakout/internal/bricks/powerup"
	"breakout/internal/game"
	"breakout/internal/physics"
)

// State is everything that changes during a game. Replays store it as JSON.
type State struct {
	Version int          `json:"version"`
	Tick    int          `json:"tick"`
	Outcome game.Outcome `json:"outcome"`
	// Level counts from 1.
	Level int       `json:"level"`
	Score int       `json:"score"`
	Rand  game.Rand `json:"rand"`
	// LastID is the latest id given to an object. A brick's id is FirstBrickID plus its cell.
	LastID       int `json:"last_id"`
	FirstBrickID int `json:"first_brick_id"`

	Bricks []level.Brick `json:"bricks"`
	Paddle Paddle        `json:"paddle"`
	Balls  []Ball        `json:"balls,omitempty"`
	Drops  []Drop        `json:"drops,omitempty"`
	// Timers are the timed power-ups in force, oldest first.
	Timers []Timer `json:"timers,omitempty"`
	// Boost is what the speed power-ups have multiplied the ball's speed by.
	Boost float64 `json:"boost"`
	// Heart is the second chance: the ball may touch the bottom once.
	Heart bool `json:"heart,omitzero"`
	// Idle counts the ticks of flight since a brick last broke.
	Idle int `json:"idle"`

	// SpareLives counts the lives beside the life that is being played.
	SpareLives int `json:"spare,omitzero"`
	// SpeedGained is what time has added to the ball's speed.
	SpeedGained float64 `json:"gained,omitzero"`
	// Fuses are the blasts that are about to go off.
	Fuses []Fuse `json:"fuses,omitempty"`
	// Shots are the gun's, which can fire again in Reload ticks. Bolts are the boss's.
	Shots  []Shot `json:"shots,omitempty"`
	Reload int    `json:"reload,omitzero"`
	Bolts  []Shot `json:"bolts,omitempty"`
	Boss   Boss   `json:"boss,omitzero"`
	Combo  Combo  `json:"combo,omitzero"`
	// PullMeter is how many ticks the pull can still be held.
	PullMeter int `json:"pull_meter,omitzero"`
	// Pulling and Hurrying are set while the pull and the turbo work.
	Pulling  bool `json:"pulling,omitzero"`
	Hurrying bool `json:"hurrying,omitzero"`

	// Run and Coins are an expedition's. MiniGame is the one that is being played, if any.
	Run      Run           `json:"run,omitzero"`
	Coins    []Coin        `json:"coins,omitempty"`
	MiniGame minigame.Game `json:"mini_game,omitzero"`

	// Pair is for two who play at once, and Match for two who play against each other.
	Pair  Pair  `json:"pair,omitzero"`
	Match Match `json:"match,omitzero"`

	// Progress and Tally are kept only as far as the mode's features need them.
	Progress Progress `json:"progress,omitzero"`
	Tally    Tally    `json:"tally,omitzero"`
	// Player is whose turn it is, from 1, or 0 for one who plays alone. Waiting has the others in turn.
	Player  int          `json:"player,omitzero"`
	Waiting []PlayerGame `json:"waiting,omitempty"`
}

// Progress is how a level is going.
type Progress struct {
	// Shown counts its ticks, and Ticks those with a ball in flight.
	Shown     int `json:"shown"`
	Ticks     int `json:"ticks"`
	LivesLost int `json:"lives_lost"`
	// Originals is how many bricks to clear it began with.
	Originals int `json:"originals"`
	// Least is the least that has been left of it, and Stall the ticks of flight since that last fell.
	Least int `json:"least"`
	Stall int `json:"stall"`
	// Warp is set once that is on offer.
	Warp bool `json:"warp,omitzero"`
	// BestCombo is the most hits in one combo.
	BestCombo int `json:"best_combo,omitzero"`
	// StartScore and StartLives are the score and the spare lives that the level began with.
	StartScore int `json:"start_score,omitzero"`
	StartLives int `json:"start_lives,omitzero"`
	// TallyTicks counts from 1 while the tally is showing. FireHeld then tells a new press from an old one.
	TallyTicks int  `json:"tally_ticks,omitzero"`
	FireHeld   bool `json:"fire_held,omitzero"`

	// FailedTicks counts the ticks since a mini-game was failed.
	FailedTicks int `json:"failed_ticks,omitzero"`

	Finale Finale `json:"finale,omitzero"`
	// MotionTicks is the clock of the level's moving bricks.
	MotionTicks int `json:"motion_ticks,omitzero"`
}

// Tally counts over the whole game.
type Tally struct {
	LivesLost int `json:"lives_lost"`
	Warps     int `json:"warps"`
	Stars     int `json:"stars,omitzero"`
	// BestCombo is the most hits in one combo.
	BestCombo int `json:"best_combo,omitzero"`
}

// Fuse is a blast that is due in some ticks.
type Fuse struct {
	Cell  int `json:"cell"`
	Ticks int `json:"ticks"`
	// Owner is the seat that has lit it.
	Owner int `json:"owner,omitzero"`
}

// Shot is something that has been fired.
type Shot struct {
	ID  int         `json:"id"`
	Pos physics.Vec `json:"pos"`
	Vel physics.Vec `json:"vel"`
	// Pellet is set if a perk has fired it. Pierces is how many more bricks it goes through.
	Pellet  bool `json:"pellet,omitzero"`
	Pierces int  `json:"pierces,omitzero"`
	// Owner is the seat that has fired it.
	Owner int `json:"owner,omitzero"`
}

// Paddle is the player's bat.
type Paddle struct {
	// X is its centre, and Speed how fast that moved to the right in the last tick.
	X     float64 `json:"x"`
	Speed float64 `json:"speed"`
	Width float64 `json:"width"`
	// Still counts the ticks for which a ghost paddle has not moved.
	Still int `json:"still,omitzero"`
	// End is the end of the field that it guards, in versus.
	End End `json:"end,omitzero"`
}

// Ball is a ball, in flight or on the paddle.
type Ball struct {
	physics.Ball
	ID   int  `json:"id"`
	Hold Hold `json:"hold,omitzero"`
	// Owner is the seat whose paddle it has met last.
	Owner int `json:"owner,omitzero"`
	// Offset is how far right of the paddle's centre a held ball sits.
	Offset float64 `json:"offset,omitzero"`
	// Guided counts down while it is led through the walls to a brick.
	Guided int `json:"guided,omitzero"`
	// Away counts the ticks since it met the paddle or did any harm, in a full mode.
	Away int `json:"away,omitzero"`
	// Squeezed counts the ticks for which blocks have waited for the ball since it last met the paddle.
	Squeezed int `json:"squeezed,omitzero"`
	// InPortal is set while the ball is in a portal's mouth, so that it goes through only once.
	InPortal bool `json:"in_portal,omitzero"`
	// Pierces is how many more bricks it goes through. A Lit ball blows up the next brick that it hits.
	Pierces int  `json:"pierces,omitzero"`
	Lit     bool `json:"lit,omitzero"`
}

// Hold says why a ball sits on the paddle.
type Hold string

// The holds.
const (
	Flying  Hold = ""
	Serving Hold = "serving"
	Stuck   Hold = "stuck"
)

// Drop is a falling power-up.
type Drop struct {
	ID    int          `json:"id"`
	Power powerup.Kind `json:"power"`
	Pos   physics.Vec  `json:"pos"`
	// Rises is set if it drifts to the far end, in versus.
	Rises bool `json:"rises,omitzero"`
}

// Timer is a power-up in force, with the ticks that it has left.
type Timer struct {
	Power powerup.Kind `json:"power"`
	Ticks int          `json:"ticks"`
	// Seat is the seat that a personal power-up acts on.
	Seat int `json:"seat,omitzero"`
}

// paddleID is the id of the first seat's paddle. Any other follows it.
const paddleID = 1

func (s *State) newID() int {
	s.LastID++
	return s.LastID
}
