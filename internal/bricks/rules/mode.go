package rules

import (
	"slices"

	"breakout/internal/bricks/powerup"
	"breakout/internal/game"
)

// Mode is a table of settings for the one set of rules. Sizes are in field units, and speeds in
// field units a second.
type Mode struct {
	Name     string
	BallSize float64
	// SpeedPerLevel is what each level after the first adds to the ball's speed. That happens MostRises times
	// at most, or a long set would become unplayable.
	SpeedPerLevel float64
	MostRises     int
	// CurvedPaddle aims the ball by where it lands. Otherwise the paddle is three flat parts.
	CurvedPaddle bool
	// SpecialPowers makes one brick in each level special. It sets off one of these.
	SpecialPowers []powerup.Kind
	// Drops are the power-ups that bricks may hide, with their odds beside each other.
	Drops     []Odds
	DropSpeed float64
	// Heart hides one heart in each level.
	Heart bool
	Features
	// Generated makes its own levels from the seed, if it is given none. Endless never runs out of them.
	Generated, Endless bool
	// OnlyMiniGames has a mini-game for each of its levels.
	OnlyMiniGames bool
	// In an expedition, ToughPercent of the bricks are made tough, and ToughPercentAStop more at each stop.
	// CoinSpeed is how fast a coin falls, and FirstLifePrice is in coins.
	ToughPercent, ToughPercentAStop int
	CoinSpeed                       float64
	FirstLifePrice                  int
	Difficulty
	// version is that of the rules by which it is played.
	version int
}

// Features are the parts of the rules that a mode may switch on.
type Features struct {
	// ChoosesDifficulty lets the player pick one of Difficulties.
	ChoosesDifficulty bool
	// MostPlayers is how many may take turns.
	MostPlayers int
	// CountsLives shows the lives, and makes each lost ball cost one and end its power-ups.
	CountsLives bool
	// HelpsEveryLevel sends help to any level that stalls, and not only to one that could be a dead end.
	HelpsEveryLevel bool
	// EarnsWarp offers the warp once most of a level is cleared.
	EarnsWarp bool
	// AwardsStars grades each level that is won.
	AwardsStars bool
	// AddsTimes adds a power-up's time to its running timer. Otherwise its time starts again.
	AddsTimes bool
	// ShowsEmptyLevels holds a level with nothing to clear for a moment.
	ShowsEmptyLevels bool
	// HasCombo multiplies points by the combo, and gives the player the pull and the turbo.
	HasCombo bool
	// HasFinale lines the last few bricks up, to be finished by one hit.
	HasFinale bool
	// HasFights gives a boss its parts, stages and attacks. Otherwise it is a simple boss.
	HasFights bool
	// HasTally sums each level up, and lets the player try a level again.
	HasTally bool
	// HasWorlds gives each level the look of its world. Otherwise the mode has one look of its own.
	HasWorlds bool
	// HasPerks makes the game an expedition, with its route, its coins and its choices.
	HasPerks bool
	// IsVersus makes the game a match, with a paddle at each end.
	IsVersus bool
}

// campaignFeatures are the features of the campaign, and of the modes that play like it.
var campaignFeatures = Features{
	ChoosesDifficulty: true,
	MostPlayers:       game.MostPlayers,
	CountsLives:       true,
	HelpsEveryLevel:   true,
	EarnsWarp:         true,
	AwardsStars:       true,
	AddsTimes:         true,
	ShowsEmptyLevels:  true,
	HasWorlds:         true,
	HasCombo:          true,
	HasFinale:         true,
	HasFights:         true,
	HasTally:          true,
}

// under returns the mode as an older version of the rules had it, so that old recordings stay exact.
func (m Mode) under(version int) Mode {
	m.version = version
	if version < 2 {
		m.HasCombo = false
		m.HasFinale = false
		m.HasFights = false
		m.HasTally = false
	}
	return m
}

// Difficulty is the part of the settings that a player can choose, in a mode that allows it.
type Difficulty struct {
	Name             string
	Lives, MostLives int
	// The paddle starts PaddleWidth wide, and bonuses take it from LeastWidth to MostWidth.
	LeastWidth, PaddleWidth, MostWidth float64
	// The ball starts at BallSpeed, and gains Gain every two seconds up to TopSpeed.
	BallSpeed, Gain, TopSpeed float64
	// Percent is the share of its points that anything earns.
	Percent int
	// Gentle leaves out the harmful bonuses, and makes the others last four times as long.
	Gentle bool
}

// Odds says how likely a power-up is.
type Odds struct {
	Power  powerup.Kind
	Weight int
}

// Difficulties lists them from the easiest. Normal is the default.
var Difficulties = []Difficulty{
	{
		Name:        "kids",
		Lives:       9,
		MostLives:   12,
		LeastWidth:  150,
		PaddleWidth: 250,
		MostWidth:   450,
		BallSpeed:   190,
		Gain:        0.2,
		TopSpeed:    270,
		Percent:     50,
		Gentle:      true,
	},
	{
		Name:        "easy",
		Lives:       6,
		MostLives:   9,
		LeastWidth:  100,
		PaddleWidth: 150,
		MostWidth:   300,
		BallSpeed:   270,
		Gain:        1,
		TopSpeed:    400,
		Percent:     80,
	},
	{
		Name:        Normal,
		Lives:       5,
		MostLives:   7,
		LeastWidth:  65,
		PaddleWidth: 115,
		MostWidth:   240,
		BallSpeed:   340,
		Gain:        2.4,
		TopSpeed:    540,
		Percent:     100,
	},
	{
		Name:        "hard",
		Lives:       4,
		MostLives:   5,
		LeastWidth:  55,
		PaddleWidth: 80,
		MostWidth:   155,
		BallSpeed:   410,
		Gain:        2.4,
		TopSpeed:    620,
		Percent:     130,
	},
}

// Normal is the name of the default difficulty.
const Normal = "normal"

// Campaign is five worlds, with every brick and bonus. Other people's sets are played by it too.
var Campaign = Mode{Name: "campaign", BallSize: 15, CurvedPaddle: true, DropSpeed: 100, Features: campaignFeatures}

// Endless is one made-up level after another, each a little harder.
var Endless = Mode{
	Name:          "endless",
	BallSize:      15,
	SpeedPerLevel: 12,
	MostRises:     4,
	CurvedPaddle:  true,
	DropSpeed:     100,
	Features:      campaignFeatures,
	Generated:     true,
	Endless:       true,
}

// Daily is one level that is made from the date.
var Daily = Mode{
	Name:         "daily",
	BallSize:     15,
	CurvedPaddle: true,
	DropSpeed:    100,
	Features:     campaignFeatures,
	Generated:    true,
}

// Expedition is one run of short levels, with perks that combine.
var Expedition = expedition("expedition")

// DailyExpedition is the expedition of the date, with everything unlocked.
var DailyExpedition = expedition("daily-expedition")

func expedition(name string) Mode {
	features := campaignFeatures
	features.ChoosesDifficulty = false
	features.MostPlayers = 1
	features.EarnsWarp = false
	features.AwardsStars = false
	features.HasPerks = true
	return Mode{
		Name: name, BallSize: 15, CurvedPaddle: true, DropSpeed: 100, SpeedPerLevel: 9, MostRises: Stops,
		ToughPercentAStop: 2, CoinSpeed: 190, FirstLifePrice: 1800,
		Features: features,
		Difficulty: Difficulty{
			Lives: 3, MostLives: 99, LeastWidth: 65, PaddleWidth: 100, MostWidth: 260,
			BallSpeed: 330, Gain: 5, TopSpeed: 510, Percent: 10,
		},
	}
}

// MiniGames plays one of the six mini-games by itself.
var MiniGames = Mode{
	Name: "minigames", BallSize: 15, CurvedPaddle: true, OnlyMiniGames: true,
	Features: Features{HasCombo: true, HasWorlds: true},
	Difficulty: Difficulty{
		Lives: 1, MostLives: 1, LeastWidth: 65, PaddleWidth: 115, MostWidth: 240,
		BallSpeed: 400, Gain: 1, TopSpeed: 480, Percent: 100,
	},
}

// Versus is a match of a few rounds, each in an arena.
var Versus = Mode{
	Name: "versus", BallSize: 15, CurvedPaddle: true, DropSpeed: 130,
	Features: Features{IsVersus: true, HasWorlds: true},
	Difficulty: Difficulty{
		Lives: 1, MostLives: 1, LeastWidth: 65, PaddleWidth: 110, MostWidth: 240,
		BallSpeed: 320, Gain: 2, TopSpeed: 460, Percent: 100,
	},
}

// Classic is one level with one special brick.
var Classic = Mode{
	Name: "classic", BallSize: 16, DropSpeed: 150,
	SpecialPowers: []powerup.Kind{powerup.Fast, powerup.Slow, powerup.PassThrough},
	Difficulty:    oneBall(120, 340),
}

// Gauntlet is five levels on one ball, with falling power-ups.
var Gauntlet = Mode{
	Name:          "gauntlet",
	BallSize:      25,
	SpeedPerLevel: 18,
	MostRises:     4,
	CurvedPaddle:  true,
	DropSpeed:     150,
	Difficulty:    oneBall(110, 330),
	// With the heart, this makes two helpful drops for each harmful one.
	Drops: []Odds{
		{powerup.Speed, 5}, {powerup.Sticky, 6}, {powerup.PassThrough, 7}, {powerup.BiggerPaddle, 8},
		{powerup.Confuse, 7}, {powerup.Chaos, 7},
	},
	Heart: true,
}

func oneBall(width, speed float64) Difficulty {
	return Difficulty{
		Lives:       1,
		MostLives:   3,
		LeastWidth:  65,
		PaddleWidth: width,
		MostWidth:   widest,
		BallSpeed:   speed,
		TopSpeed:    540,
		Percent:     10,
	}
}

var modes = []*Mode{
	&Campaign, &Classic, &Gauntlet, &Endless, &Daily, &Expedition, &DailyExpedition, &MiniGames, &Versus,
}

// at returns the mode's settings at a difficulty. One that it does not know is taken as normal.
func (m Mode) at(difficulty string) Mode {
	for _, name := range []string{Normal, difficulty} {
		at := slices.IndexFunc(Difficulties, func(d Difficulty) bool { return d.Name == name })
		if at >= 0 && m.ChoosesDifficulty {
			m.Difficulty = Difficulties[at]
		}
	}
	return m
}
