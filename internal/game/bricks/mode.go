package bricks

// Mode is a table of settings for the one set of rules. Sizes are in field units, and speeds in
// field units a second.
type Mode struct {
	Name     string
	BallSize float64
	// BallSpeed holds on the first level. Each later one adds SpeedPerLevel.
	BallSpeed, SpeedPerLevel float64
	PaddleWidth              float64
	// CurvedPaddle aims the ball by where it lands. Otherwise the paddle is three flat parts.
	CurvedPaddle bool
	// SpecialPowers makes one brick in each level special. It sets off one of these.
	SpecialPowers []Power
	// Drops are the power-ups that bricks may hide, with their odds beside each other.
	Drops []Odds
	// Heart hides one heart in each level.
	Heart bool
}

// Odds says how likely a power-up is.
type Odds struct {
	Power  Power
	Weight int
}

// Classic is one level with one special brick.
var Classic = Mode{
	Name: "classic", BallSize: 16, BallSpeed: 340, PaddleWidth: 120,
	SpecialPowers: []Power{Fast, Slow, PassThrough},
}

// Gauntlet is five levels on one ball, with falling power-ups.
var Gauntlet = Mode{
	Name: "gauntlet", BallSize: 25, BallSpeed: 330, SpeedPerLevel: 18, PaddleWidth: 110, CurvedPaddle: true,
	// With the heart, this makes two helpful drops for each harmful one.
	Drops: []Odds{{Speed, 5}, {Sticky, 6}, {PassThrough, 7}, {BiggerPaddle, 8}, {Confuse, 7}, {Chaos, 7}},
	Heart: true,
}

var modes = []*Mode{&Classic, &Gauntlet}
