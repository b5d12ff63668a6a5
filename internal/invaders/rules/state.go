package rules

import (
	"image"

	"breakout/internal/game"
)

// State is everything that changes during a game. It has no slices, so assigning it copies it.
// Places are the top left corners of cells, in pixels, and times are in ticks.
type State struct {
	Version int          `json:"version"`
	Tick    int          `json:"tick"`
	Outcome game.Outcome `json:"outcome"`
	LastID  int          `json:"last_id"`

	Players [2]Player `json:"players"`
	// Current is whose turn it is, from 0.
	Current int `json:"current"`
	// Interlude holds everything still until InterludeLeft has run out.
	Interlude     Interlude `json:"interlude,omitzero"`
	InterludeLeft int       `json:"interlude_left,omitzero"`

	Cannon CannonState `json:"cannon"`
	Shot   Projectile  `json:"shot,omitzero"`
	Turn   Turn        `json:"turn"`
	// Partner is for two who play at once.
	Partner Partner `json:"partner,omitzero"`
}

// Interlude is a reason for nothing to move.
type Interlude string

// The interludes.
const (
	Playing     Interlude = ""
	WaveOver    Interlude = "wave-over"
	HandingOver Interlude = "handing-over"
	Announcing  Interlude = "announcing"
)

// Player is what each player keeps from one turn to the next.
type Player struct {
	Score int `json:"score"`
	// Lives counts the cannon that is in play.
	Lives      int  `json:"lives"`
	ExtraGiven bool `json:"extra_given,omitzero"`
	Wave       int  `json:"wave"`
	// FirstID is the id of the first alien. The others follow, and then the shields.
	FirstID int  `json:"first_id"`
	Rack    Rack `json:"rack"`
	// Shields has a row of bits for each row of pixels, the lowest bit at the left.
	Shields [ShieldCount][16]uint32 `json:"shields"`
	// Nicks has a bit for each pixel of the ground that is gone.
	Nicks [Width / 32]uint32 `json:"nicks"`
}

// Rack is the aliens, and how they march.
type Rack struct {
	// Aliens are numbered from left to right, bottom row first.
	Aliens [Rows * Columns]Alien `json:"aliens"`
	Alive  int                   `json:"alive"`
	// Next is the first alien that has not moved in this pass.
	Next int `json:"next"`
	// Passes counts those that are finished. In the first, the aliens only take their places.
	Passes int `json:"passes"`
	// Direction is 1 for right and -1 for left.
	Direction int `json:"direction"`
	// AtEdge makes the next pass drop and turn. Dropping is set during that pass.
	AtEdge   bool `json:"at_edge,omitzero"`
	Dropping bool `json:"dropping,omitzero"`
	Dropped  bool `json:"dropped,omitzero"`
	// Hurrying is the last alien's longer step to the right.
	Hurrying bool `json:"hurrying,omitzero"`
	Landed   bool `json:"landed,omitzero"`
}

// Alien is one of the rack. It is dead when it has no hit points.
type Alien struct {
	Pos       image.Point `json:"pos"`
	HitPoints int         `json:"hp"`
	// Pose is 0 or 1, and flips with each step.
	Pose int `json:"pose"`
}

// CannonState is the player's cannon.
type CannonState struct {
	ID        int `json:"id"`
	X         int `json:"x"`
	HitPoints int `json:"hp"`
	// Moved is how far it went to the right in the last tick.
	Moved int `json:"moved"`
	// Away is the time until it enters, Exploding the time left of its explosion, and Truce the time
	// until the aliens start to fire.
	Away      int `json:"away"`
	Exploding int `json:"exploding"`
	Truce     int `json:"truce"`
	// Replacing is set from its death until the next one is in.
	Replacing bool `json:"replacing,omitzero"`
	// Spent is set from a shot until the button is let go.
	Spent bool `json:"spent,omitzero"`
	// Wrecked is set while it waits for a partner, and Repair counts the ticks of their work.
	Wrecked bool `json:"wrecked,omitzero"`
	Repair  int  `json:"repair,omitzero"`
}

// Projectile is the shot or a bomb. The zero value is none.
type Projectile struct {
	// ID is above 0 while it flies.
	ID  int         `json:"id"`
	Pos image.Point `json:"pos"`
	// Burst is the time for which it still holds its slot, once it has ended.
	Burst int `json:"burst"`
	// Steps counts a bomb's moves, and Alien is the number of the alien that dropped it.
	Steps int `json:"steps"`
	Alien int `json:"alien"`
}

// Flying reports whether it is in the air.
func (p Projectile) Flying() bool { return p.ID > 0 }

func (p Projectile) inPlay() bool { return p.ID > 0 || p.Burst > 0 }

// Turn is what starts afresh with each wave and each change of player.
type Turn struct {
	Bombs [slots]Projectile `json:"bombs"`
	// Resting makes the aimed slot sit out a turn. Entries are the other slots' places in their lists.
	Resting bool       `json:"resting,omitzero"`
	Entries [slots]int `json:"entries"`
	// Shots counts the player's shots that have ended.
	Shots int `json:"shots"`
	// Stunned is the time for which a dying alien holds up the rack.
	Stunned int         `json:"stunned"`
	Saucer  SaucerState `json:"saucer"`
	// Beat is the time until the march's next note, and Note which of the four that is.
	Beat int `json:"beat"`
	Note int `json:"note"`
	// Repaired has the seats whose cannons have been repaired.
	Repaired [2]bool `json:"repaired,omitzero"`
}

// SaucerState is the saucer, and the wait for it.
type SaucerState struct {
	// Waited counts up to the time when it is Due.
	Waited int  `json:"waited"`
	Due    bool `json:"due,omitzero"`
	// ID is above 0 while it flies.
	ID        int `json:"id"`
	X         int `json:"x"`
	Direction int `json:"direction"`
	HitPoints int `json:"hp"`
	// Wreck is the time left of its explosion and of the Prize that is shown after that.
	Wreck int `json:"wreck"`
	Prize int `json:"prize"`
	// Seat is the seat that has shot it down.
	Seat int `json:"seat,omitzero"`
}

func (s *State) newID() int {
	s.LastID++
	return s.LastID
}

// Player returns the player whose turn it is.
func (s *State) Player() *Player { return &s.Players[s.Current] }
