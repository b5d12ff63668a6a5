package perk

import "breakout/internal/game"

// Stat is a number that a perk has set. It is 0 while no perk has.
type Stat struct {
	N int
	// From is that perk, which gets the credit when the number does something.
	From Kind
}

// Every reports whether a count has just come to a multiple of the stat.
func (s Stat) Every(count int) bool { return s.N > 0 && count%s.N == 0 }

// Chance reports whether something happens whose chance is the stat, in percent.
func (s Stat) Chance(rand *game.Rand) bool { return s.N > 0 && rand.Intn(100) < s.N }

// More returns an amount made larger by the stat, in percent.
func (s Stat) More(amount float64) float64 { return float64(amount * float64(float64(100+s.N)/100)) }

// Less returns an amount made smaller by the stat, in percent.
func (s Stat) Less(amount float64) float64 { return float64(amount * float64(float64(100-s.N)/100)) }

// Stats are what the perks in hand add up to. The text of the perk that sets a stat says what it means.
// A name such as BricksABall reads "so many bricks for a ball".
type Stats struct {
	// These bring more balls, or pay for them.
	ServedBalls, BricksABall, ReturnsABall, HatchSeconds, CeilingSplitPercent Stat
	ReplacePercent, PartingShots, CoinPercentABall, CrowdSlowing              Stat

	// These make a ball pierce, or hit harder.
	ReturnsADrill, MiddlePierces, WallPierces, CeilingPierces, PiercingCombo Stat
	BallDamage, BallGrowth, WakeBricks, PierceBlastPercent                   Stat

	// These set blasts off, or add to them.
	Kegs, ReturnsALight, StrikeSeconds, ComboBlastPercent, BricksALightning Stat
	BlastGrowth, ChainPercent, Shrapnel, BlastBallPercent                   Stat

	// These fire shots, or add to them.
	VolleysAMinute, ComboVolleys, ReturnShots, BallShotSeconds        Stat
	ExtraShots, ShotDamage, ShotPierces, AimedPercent, GrenadePercent Stat

	// These bring more coins, or put them to use.
	ExtraCoins, GoldBricks, BlastCoinPercent, MagnetReach, CoinSlowing, KeptCoinPercent Stat
	CoinsAShot, CoinsABlast, CoinWidth, LifeDiscount                                    Stat

	// Each bet adds so many percent to the coins, and a way to lose the combo.
	LeftBet, RightBet, CeilingBet, MissBet, ClockBet, EndsBet Stat

	// These suit any build.
	ExtraWidth, Slowing, BouncePercent, GivenLives, LeastCombo, KeptComboPercent Stat
	ExtraCards, BossDoublePercent, BricksABonus                                  Stat
}

// BetPercent returns what all the bets together add to the coins.
func (s *Stats) BetPercent() int {
	return s.LeftBet.N + s.RightBet.N + s.CeilingBet.N + s.MissBet.N + s.ClockBet.N + s.EndsBet.N
}
