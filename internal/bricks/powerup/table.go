package powerup

// The power-ups. Mystery and the generated levels deal the ones up to Mystery by their numbers, so a
// new one goes at the end.
const (
	None Kind = iota
	Points200
	Points500
	Points1000
	Points2000
	Points5000
	Points10000
	Gold
	Wider
	Life
	Sticky
	Energy
	Blast
	ExtraBall
	Floor
	Gun
	Calm
	Magnet
	Joker
	Narrower
	Freeze
	Rush
	Darkness
	Scatter
	Ghost
	Weak
	BadMagnet
	Reset
	MoreTime
	Mystery
	Speed
	BiggerPaddle
	PassThrough
	Heart
	Confuse
	Chaos
	Fast
	Slow
	// Count is one more than the last power-up.
	Count
)

// table has every power-up. Darkness, Confuse and Chaos only spoil the picture, so they have no effect here.
var table = [Count]Entry{
	Points200:   {Name: "points-200", Letter: '0', Points: 200},
	Points500:   {Name: "points-500", Letter: '1', Points: 500},
	Points1000:  {Name: "points-1000", Letter: '2', Points: 1000},
	Points2000:  {Name: "points-2000", Letter: '3', Points: 2000},
	Points5000:  {Name: "points-5000", Letter: '4', Points: 5000},
	Points10000: {Name: "points-10000", Letter: '5', Points: 10000},
	Gold: {
		Name: "gold", Letter: 'g', Seconds: 20,
		Effect: func(s *Stats) { s.GoldShower = true },
	},
	Wider: {Name: "wider", Letter: '+', Gift: Gift{Width: 25}},
	Life:  {Name: "life", Letter: 'l', Gift: Gift{Lives: 1}},
	Sticky: {
		Name: "sticky", Letter: 's', Seconds: 20, Personal: true,
		Effect: func(s *Stats) { s.Sticky = true },
	},
	Energy: {
		Name: "energy", Letter: 'm', Seconds: 5, Group: "ball",
		Effect: func(s *Stats) { s.BreaksWalls = true },
	},
	Blast: {
		Name: "blast", Letter: '*', Seconds: 10, Group: "ball",
		Effect: func(s *Stats) { s.Explosive = true },
	},
	ExtraBall: {Name: "extra-ball", Letter: 'b', Gift: Gift{Balls: 1}},
	Floor: {
		Name: "floor", Letter: 'w', Seconds: 10, Personal: true,
		Effect: func(s *Stats) { s.Floor = true },
	},
	Gun: {
		Name: "gun", Letter: 'p', Seconds: 5, Personal: true,
		Effect: func(s *Stats) { s.Gun = true },
	},
	Calm: {
		Name: "calm", Letter: '<', Seconds: 20, Group: "speed",
		Effect: func(s *Stats) { s.StartSpeed = true },
	},
	Magnet: {
		Name: "magnet", Letter: '}', Seconds: 20, Group: "magnet", Personal: true,
		Effect: func(s *Stats) { s.DrawsGood = true },
	},
	Joker:    {Name: "joker", Letter: 'j', Gift: Gift{GathersDrops: true}},
	Narrower: {Name: "narrower", Letter: '-', Harmful: true, Gift: Gift{Width: -25}},
	Freeze: {
		Name: "freeze", Letter: 'f', Harmful: true, Seconds: 1, Restarts: true, Personal: true,
		Effect: func(s *Stats) { s.Frozen = true },
	},
	Rush: {
		Name: "rush", Letter: '>', Harmful: true, Seconds: 20, Group: "speed",
		Effect: func(s *Stats) { s.TopSpeed = true },
	},
	Darkness: {Name: "darkness", Letter: 'd', Harmful: true, Seconds: 20},
	Scatter: {
		Name: "scatter", Letter: 'c', Harmful: true, Seconds: 10,
		Effect: func(s *Stats) { s.Scatters = true },
	},
	Ghost: {
		Name: "ghost", Letter: '~', Harmful: true, Seconds: 20, Personal: true,
		Effect: func(s *Stats) { s.Ghost = true },
	},
	Weak: {
		Name: "weak", Letter: 'W', Harmful: true, Seconds: 10, Group: "ball",
		Effect: func(s *Stats) { s.DudPercent += 40 },
	},
	BadMagnet: {
		Name: "bad-magnet", Letter: '{', Harmful: true, Seconds: 20, Group: "magnet", Personal: true,
		Effect: func(s *Stats) { s.DrawsBad = true },
	},
	Reset:        {Name: "reset", Letter: '!', Neutral: true, Gift: Gift{EndsTimers: true}},
	MoreTime:     {Name: "more-time", Letter: '&', Neutral: true, Gift: Gift{ExtraSeconds: 7}},
	Mystery:      {Name: "mystery", Letter: '?', Neutral: true},
	Speed:        {Name: "speed", Gift: Gift{Boost: 1.2}},
	BiggerPaddle: {Name: "bigger-paddle", Gift: Gift{Width: 50}},
	PassThrough: {
		Name: "pass-through", Seconds: 10,
		Effect: func(s *Stats) { s.Pierces = true },
	},
	Heart:   {Name: "heart", Gift: Gift{Heart: true}},
	Confuse: {Name: "confuse", Harmful: true, Seconds: 15, Rival: Chaos},
	Chaos:   {Name: "chaos", Harmful: true, Seconds: 15, Rival: Confuse},
	Fast: {
		Name: "fast", Unlisted: true, Seconds: 10,
		Effect: func(s *Stats) { s.SpeedFactor *= 1.35 },
	},
	Slow: {
		Name: "slow", Unlisted: true, Seconds: 10,
		Effect: func(s *Stats) { s.SpeedFactor *= 0.65 },
	},
}
