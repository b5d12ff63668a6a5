package perk

// table has every perk. A spare ball is any but the last. Each point of piercing takes a ball or a shot
// through one brick.
var table = [...]Entry{
	{
		Name: "twins", Title: "Twins", Style: Swarm, Gives: balls,
		Text: "Each serve is %d balls.", Numbers: []int{2, 3, 4},
		Stat: func(s *Stats) *Stat { return &s.ServedBalls },
	},
	{
		Name: "splitter", Title: "Splitter", Style: Swarm, Gives: balls,
		Text: "One broken brick in %d frees a ball.", Numbers: []int{18, 12, 8},
		Stat: func(s *Stats) *Stat { return &s.BricksABall },
	},
	{
		Name: "juggler", Title: "Juggler", Style: Swarm, Gives: balls, Uses: balls,
		Text: "One return in %d adds a ball.", Numbers: []int{8, 6, 4},
		Stat: func(s *Stats) *Stat { return &s.ReturnsABall },
	},
	{
		Name: "understudy", Title: "Understudy", Style: Swarm, Needs: balls,
		Text: "%d%% of lost spare balls are served again.", Numbers: []int{25, 45},
		Stat: func(s *Stats) *Stat { return &s.ReplacePercent },
	},
	{
		Name: "parting-gift", Title: "Parting gift", Style: Swarm, Needs: balls, Gives: shots, Deed: "crowd",
		Text: "A lost spare ball fires %d shots.", Numbers: []int{5, 8},
		Stat: func(s *Stats) *Stat { return &s.PartingShots },
	},
	{
		Name: "full-house", Title: "Full house", Style: Swarm, Needs: balls, Gives: coins,
		Text: "Each spare ball adds %d%% to the coins.", Numbers: []int{25, 50},
		Stat: func(s *Stats) *Stat { return &s.CoinPercentABall },
	},
	{
		Name: "slow-crowd", Title: "Slow crowd", Style: Swarm, Needs: balls,
		Text: "Three balls or more fly %d%% slower.", Numbers: []int{12, 22},
		Stat: func(s *Stats) *Stat { return &s.CrowdSlowing },
	},
	{
		Name: "hatchery", Title: "Hatchery", Style: Swarm, Rare: true, Gives: balls,
		Text: "A ball hatches every %d seconds.", Numbers: []int{11, 7},
		Stat: func(s *Stats) *Stat { return &s.HatchSeconds },
	},
	{
		Name: "prism", Title: "Prism", Style: Swarm, Rare: true, Gives: balls, Uses: pierces, Deed: "crowd",
		Text: "The ceiling splits %d%% of the balls that touch it.", Numbers: []int{30, 55},
		Stat: func(s *Stats) *Stat { return &s.CeilingSplitPercent },
	},
	{
		Name: "drill", Title: "Drill", Style: Piercing, Gives: pierces, Uses: balls,
		Text: "One return in %d gives the ball +2 piercing.", Numbers: []int{4, 3, 2},
		Stat: func(s *Stats) *Stat { return &s.ReturnsADrill },
	},
	{
		Name: "lead-core", Title: "Lead core", Style: Piercing, Uses: balls,
		Text: "A ball hits %d times as hard.", Numbers: []int{2, 3},
		Stat: func(s *Stats) *Stat { return &s.BallDamage },
	},
	{
		Name: "whetstone", Title: "Whetstone", Style: Piercing, Gives: pierces, Uses: balls,
		Text: "A side wall gives the ball +%d piercing.", Numbers: []int{1, 2, 3},
		Stat: func(s *Stats) *Stat { return &s.WallPierces },
	},
	{
		Name: "bullseye", Title: "Bullseye", Style: Piercing, Gives: pierces, Uses: balls,
		Text: "The paddle's middle gives +%d piercing.", Numbers: []int{2, 4},
		Stat: func(s *Stats) *Stat { return &s.MiddlePierces },
	},
	{
		Name: "boulder", Title: "Boulder", Style: Piercing, Uses: pierces,
		Text: "The ball is %d%% bigger.", Numbers: []int{30, 60},
		Stat: func(s *Stats) *Stat { return &s.BallGrowth },
	},
	{
		Name:    "wake",
		Title:   "Wake",
		Style:   Piercing,
		Needs:   pierces,
		Text:    "A piercing ball also hits %d brick to each side.|A piercing ball also hits %d bricks to each side.",
		Numbers: []int{1, 2},
		Stat:    func(s *Stats) *Stat { return &s.WakeBricks },
	},
	{
		Name: "comet", Title: "Comet", Style: Piercing, Rare: true, Gives: pierces, Uses: combo, Deed: "first-boss",
		Text: "From a combo of ×%d, the ball pierces all.", Numbers: []int{8, 6},
		Stat: func(s *Stats) *Stat { return &s.PiercingCombo },
	},
	{
		Name: "plunge", Title: "Plunge", Style: Piercing, Gives: pierces, Uses: pierces,
		Text: "The ceiling gives the ball +%d piercing.", Numbers: []int{3, 6},
		Stat: func(s *Stats) *Stat { return &s.CeilingPierces },
	},
	{
		Name: "warhead", Title: "Warhead", Style: Piercing, Rare: true, Needs: pierces, Gives: blasts, Deed: "skewer",
		Text: "%d%% of pierced bricks explode.", Numbers: []int{15, 30},
		Stat: func(s *Stats) *Stat { return &s.PierceBlastPercent },
	},
	{
		Name: "powder-kegs", Title: "Powder kegs", Style: Blasts, Gives: blasts,
		Text: "%d bricks of each level are explosive.", Numbers: []int{2, 4, 6},
		Stat: func(s *Stats) *Stat { return &s.Kegs },
	},
	{
		Name: "firecracker", Title: "Firecracker", Style: Blasts, Gives: blasts, Uses: balls,
		Text: "One return in %d lights the ball: its next brick explodes.", Numbers: []int{4, 3, 2},
		Stat: func(s *Stats) *Stat { return &s.ReturnsALight },
	},
	{
		Name: "big-bang", Title: "Big bang", Style: Blasts, Needs: blasts,
		Text: "Blasts reach %d%% further.", Numbers: []int{35, 70},
		Stat: func(s *Stats) *Stat { return &s.BlastGrowth },
	},
	{
		Name: "chain-reaction", Title: "Chain reaction", Style: Blasts, Needs: blasts,
		Text: "%d%% of blasted bricks explode too.", Numbers: []int{7, 14},
		Stat: func(s *Stats) *Stat { return &s.ChainPercent },
	},
	{
		Name: "shrapnel", Title: "Shrapnel", Style: Blasts, Needs: blasts, Gives: shots,
		Text: "Each blast throws %d shots.", Numbers: []int{3, 5},
		Stat: func(s *Stats) *Stat { return &s.Shrapnel },
	},
	{
		Name: "static", Title: "Static", Style: Blasts, Uses: blasts | pierces,
		Text: "One broken brick in %d sends lightning through three more.", Numbers: []int{12, 8, 6},
		Stat: func(s *Stats) *Stat { return &s.BricksALightning },
	},
	{
		Name: "air-strike", Title: "Air strike", Style: Blasts, Rare: true, Gives: blasts,
		Text: "A brick blows up every %d seconds.", Numbers: []int{9, 6},
		Stat: func(s *Stats) *Stat { return &s.StrikeSeconds },
	},
	{
		Name: "fireworks", Title: "Fireworks", Style: Blasts, Gives: blasts, Uses: combo,
		Text: "When the combo rises, a brick blows up %d%% of the time.", Numbers: []int{30, 60},
		Stat: func(s *Stats) *Stat { return &s.ComboBlastPercent },
	},
	{
		Name: "popcorn", Title: "Popcorn", Style: Blasts, Rare: true, Needs: blasts, Gives: balls, Deed: "demolition",
		Text: "%d%% of blasts free a ball.", Numbers: []int{15, 30},
		Stat: func(s *Stats) *Stat { return &s.BlastBallPercent },
	},
	{
		Name: "peashooter", Title: "Peashooter", Style: Guns, Gives: shots,
		Text: "The paddle fires %d times a minute.", Numbers: []int{28, 42, 56},
		Stat: func(s *Stats) *Stat { return &s.VolleysAMinute },
	},
	{
		Name: "broadside", Title: "Broadside", Style: Guns, Gives: shots, Uses: balls,
		Text: "Each return fires %d shots in a fan.", Numbers: []int{2, 3, 4},
		Stat: func(s *Stats) *Stat { return &s.ReturnShots },
	},
	{
		Name: "double-barrel", Title: "Double barrel", Style: Guns, Rare: true, Needs: shots,
		Text: "Each volley has %d more shot.|Each volley has %d more shots.", Numbers: []int{1, 2},
		Stat: func(s *Stats) *Stat { return &s.ExtraShots },
	},
	{
		Name: "hard-shot", Title: "Hard shot", Style: Guns, Needs: shots,
		Text: "Shots hit %d times as hard.", Numbers: []int{2, 3},
		Stat: func(s *Stats) *Stat { return &s.ShotDamage },
	},
	{
		Name: "needle", Title: "Needle", Style: Guns, Needs: shots,
		Text: "Shots have +%d piercing.", Numbers: []int{1, 2},
		Stat: func(s *Stats) *Stat { return &s.ShotPierces },
	},
	{
		Name: "seeker", Title: "Seeker", Style: Guns, Needs: shots,
		Text: "%d%% of volleys aim themselves.", Numbers: []int{50, 100},
		Stat: func(s *Stats) *Stat { return &s.AimedPercent },
	},
	{
		Name: "grenades", Title: "Grenades", Style: Guns, Rare: true, Needs: shots, Gives: blasts, Deed: "barrage",
		Text: "%d%% of shots explode.", Numbers: []int{8, 16},
		Stat: func(s *Stats) *Stat { return &s.GrenadePercent },
	},
	{
		Name: "escort", Title: "Escort", Style: Guns, Gives: shots, Uses: balls,
		Text: "Each ball fires every %d seconds.", Numbers: []int{3, 2},
		Stat: func(s *Stats) *Stat { return &s.BallShotSeconds },
	},
	{
		Name: "hot-barrel", Title: "Hot barrel", Style: Guns, Gives: shots, Uses: combo,
		Text: "The paddle fires %d times a minute, multiplied by the combo.", Numbers: []int{5, 9},
		Stat: func(s *Stats) *Stat { return &s.ComboVolleys },
	},
	{
		Name: "lodestone", Title: "Lodestone", Style: Greed, Gives: coins, Uses: coins,
		Text: "The paddle draws coins in from %d pixels away.", Numbers: []int{130, 220, 330},
		Stat: func(s *Stats) *Stat { return &s.MagnetReach },
	},
	{
		Name: "mint", Title: "Mint", Style: Greed, Gives: coins,
		Text: "Each brick spills %d more coin.|Each brick spills %d more coins.", Numbers: []int{1, 2, 4},
		Stat: func(s *Stats) *Stat { return &s.ExtraCoins },
	},
	{
		Name: "coin-gun", Title: "Coin gun", Style: Greed, Gives: shots, Uses: coins,
		Text: "Every %d coins that you catch fire a shot.", Numbers: []int{8, 6, 4},
		Stat: func(s *Stats) *Stat { return &s.CoinsAShot },
	},
	{
		Name: "gold-vein", Title: "Gold vein", Style: Greed, Gives: coins | blasts,
		Text: "%d bricks of each level hold 20 coins, and explode.", Numbers: []int{4, 7},
		Stat: func(s *Stats) *Stat { return &s.GoldBricks },
	},
	{
		Name: "feather", Title: "Feather", Style: Greed, Gives: coins, Uses: coins,
		Text: "Coins fall %d%% slower.", Numbers: []int{25, 45},
		Stat: func(s *Stats) *Stat { return &s.CoinSlowing },
	},
	{
		Name: "haggler", Title: "Haggler", Style: Greed, Uses: coins,
		Text: "Lives cost %d%% less.", Numbers: []int{30, 50},
		Stat: func(s *Stats) *Stat { return &s.LifeDiscount },
	},
	{
		Name: "jackpot", Title: "Jackpot", Style: Greed, Gives: blasts, Uses: coins, Deed: "fortune",
		Text: "Every %d coins that you catch blow up a brick.", Numbers: []int{70, 45},
		Stat: func(s *Stats) *Stat { return &s.CoinsABlast },
	},
	{
		Name: "deep-pockets", Title: "Deep pockets", Style: Greed, Uses: coins,
		Text: "Coins widen the paddle in each level, by up to %d pixels.", Numbers: []int{14, 28, 42},
		Stat: func(s *Stats) *Stat { return &s.CoinWidth },
	},
	{
		Name: "gutter", Title: "Gutter", Style: Greed, Gives: coins, Uses: coins,
		Text: "%d%% of missed coins are still yours.", Numbers: []int{25, 50},
		Stat: func(s *Stats) *Stat { return &s.KeptCoinPercent },
	},
	{
		Name: "strip-mine", Title: "Strip mine", Style: Greed, Needs: blasts, Gives: coins,
		Text: "Blasted bricks spill +%d%% coins.", Numbers: []int{150, 300},
		Stat: func(s *Stats) *Stat { return &s.BlastCoinPercent },
	},
	{
		Name: "hot-left", Title: "Hot left", Style: Greed, Bet: true, Gives: coins, Uses: combo,
		Text: "+%d%% coins, but the left wall ends the combo.", Numbers: []int{100, 200},
		Stat: func(s *Stats) *Stat { return &s.LeftBet },
	},
	{
		Name: "hot-right", Title: "Hot right", Style: Greed, Bet: true, Gives: coins, Uses: combo,
		Text: "+%d%% coins, but the right wall ends the combo.", Numbers: []int{100, 200},
		Stat: func(s *Stats) *Stat { return &s.RightBet },
	},
	{
		Name: "low-roof", Title: "Low roof", Style: Greed, Bet: true, Gives: coins, Uses: combo,
		Text: "+%d%% coins, but the ceiling ends the combo.", Numbers: []int{100, 200},
		Stat: func(s *Stats) *Stat { return &s.CeilingBet },
	},
	{
		Name: "miser", Title: "Miser", Style: Greed, Bet: true, Gives: coins, Uses: combo,
		Text: "+%d%% coins, but 12 missed in a row end the combo.", Numbers: []int{100, 200},
		Stat: func(s *Stats) *Stat { return &s.MissBet },
	},
	{
		Name: "stopwatch", Title: "Stopwatch", Style: Greed, Bet: true, Gives: coins, Uses: combo, Deed: "long-rally",
		Text: "+%d%% coins, but 3 seconds with no hit end the combo.", Numbers: []int{100, 200},
		Stat: func(s *Stats) *Stat { return &s.ClockBet },
	},
	{
		Name: "tightrope", Title: "Tightrope", Style: Greed, Bet: true, Gives: coins, Uses: combo, Deed: "long-rally",
		Text: "+%d%% coins, but the paddle's ends end the combo.", Numbers: []int{100, 200},
		Stat: func(s *Stats) *Stat { return &s.EndsBet },
	},
	{
		Name: "long-board", Title: "Long board", Style: Craft, Uses: balls | coins,
		Text: "The paddle is %d pixels wider.", Numbers: []int{10, 20, 30},
		Stat: func(s *Stats) *Stat { return &s.ExtraWidth },
	},
	{
		Name: "cool-head", Title: "Cool head", Style: Craft, Uses: balls,
		Text: "The ball is %d%% slower.", Numbers: []int{6, 12},
		Stat: func(s *Stats) *Stat { return &s.Slowing },
	},
	{
		Name: "trampoline", Title: "Trampoline", Style: Craft, Rare: true, Uses: balls,
		Text: "%d%% of missed balls bounce back.", Numbers: []int{15, 30},
		Stat: func(s *Stats) *Stat { return &s.BouncePercent },
	},
	{
		Name: "spare-heart", Title: "Spare heart", Style: Craft,
		Text: "You get +%d life, at once.", Numbers: []int{1, 1, 1},
		Stat: func(s *Stats) *Stat { return &s.GivenLives },
	},
	{
		Name: "head-start", Title: "Head start", Style: Craft, Gives: combo,
		Text: "The combo is never below ×%d.", Numbers: []int{2, 3, 4},
		Stat: func(s *Stats) *Stat { return &s.LeastCombo },
	},
	{
		Name: "second-wind", Title: "Second wind", Style: Craft, Gives: combo,
		Text: "You keep %d%% of a lost combo.", Numbers: []int{40, 70},
		Stat: func(s *Stats) *Stat { return &s.KeptComboPercent },
	},
	{
		Name: "scout", Title: "Scout", Style: Craft, Deed: "flawless",
		Text: "You get %d more perk to choose from.|You get %d more perks to choose from.", Numbers: []int{1},
		Stat: func(s *Stats) *Stat { return &s.ExtraCards },
	},
	{
		Name: "giant-slayer", Title: "Giant slayer", Style: Craft, Uses: shots | balls,
		Text: "%d%% of hits on a boss count twice.", Numbers: []int{40, 80},
		Stat: func(s *Stats) *Stat { return &s.BossDoublePercent },
	},
	{
		Name: "lucky-dip", Title: "Lucky dip", Style: Craft, Uses: blasts | pierces, Deed: "fairground",
		Text: "One broken brick in %d drops a good bonus.", Numbers: []int{30, 18},
		Stat: func(s *Stats) *Stat { return &s.BricksABonus },
	},
}
