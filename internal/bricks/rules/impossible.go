package rules

import (
	"cmp"
	"math"
	"slices"

	"breakout/internal/bricks/level"
	"breakout/internal/bricks/minigame"
	"breakout/internal/bricks/perk"
	"breakout/internal/bricks/powerup"
	"breakout/internal/game"
	"breakout/internal/physics"
)

// This file checks a stored state, which may have been damaged or made up.

// Bounds that no real game comes near.
const (
	mostObjects = 1000
	topSpeed    = 50 * 500
)

// impossiblePart names the first thing in a state that no game on the level set could lead to.
func (g *Game) impossiblePart(s *State) string {
	part := cmp.Or(g.impossibleSeats(s), g.impossibleRun(s), g.impossiblePlayer(s.playerGame(), s.MiniGame.Kind))
	for _, waiting := range s.Waiting {
		part = cmp.Or(part, g.impossiblePlayer(waiting, minigame.None))
	}
	switch {
	case part != "":
		return part
	case len(s.Waiting) >= game.MostPlayers:
		return "player"
	case !game.AreCounts(s.Tick, s.LastID, s.Idle, s.Reload, s.Paddle.Still, s.Tally.LivesLost, s.Tally.Warps):
		return "counter"
	case !game.AreCounts(s.Combo.Hits, s.Tally.BestCombo, s.Tally.Stars, s.PullMeter, FullPull-s.PullMeter):
		return "combo"
	case s.Boost < 1 || s.Boost > mostBoost || s.SpeedGained < 0 || s.SpeedGained > mostRallyGain:
		return "speed"
	case len(s.Balls) > mostObjects || slices.ContainsFunc(s.Balls, impossibleBall):
		return "ball"
	case len(s.Drops) > mostObjects || slices.ContainsFunc(s.Drops, impossibleDrop):
		return "power-up"
	case len(s.Timers) > mostTimers || slices.ContainsFunc(s.Timers, impossibleTimer):
		return "timer"
	case len(s.Shots)+len(s.Bolts) > mostObjects ||
		slices.ContainsFunc(slices.Concat(s.Shots, s.Bolts), impossibleShot):
		return "shot"
	case len(s.Fuses) > 2*len(s.Bricks) ||
		slices.ContainsFunc(s.Fuses, func(f Fuse) bool {
			return f.Cell < 0 || f.Cell >= len(s.Bricks) || f.Ticks < 1 ||
				f.Ticks > fuseTicks
		}):
		return "blast"
	}
	return ""
}

// impossibleSeats looks at the paddles, and at all that belongs to a seat.
func (g *Game) impossibleSeats(s *State) string {
	pair := &s.Pair
	match := &s.Match
	isNoSeat := func(seat int) bool { return seat < 0 || seat >= g.Seats() }
	switch {
	case g.Seats() == 1 && *pair != Pair{}, !g.Mode.IsVersus && *match != Match{}:
		return "seat"
	case impossiblePaddle(s.Paddle, g.Paddle.End), g.Seats() > 1 && impossiblePaddle(pair.Paddle, g.Pair.Paddle.End):
		return "paddle"
	case isNoSeat(pair.Acting),
		slices.ContainsFunc(s.Balls, func(b Ball) bool { return isNoSeat(b.Owner) }),
		slices.ContainsFunc(s.Shots, func(s Shot) bool { return isNoSeat(s.Owner) }),
		slices.ContainsFunc(s.Fuses, func(f Fuse) bool { return isNoSeat(f.Owner) }),
		slices.ContainsFunc(s.Timers, func(t Timer) bool { return isNoSeat(t.Seat) }):
		return "seat"
	case !game.AreCounts(pair.Reload, pair.Picks, pair.Points[0], pair.Points[1]),
		!game.AreCounts(match.Round, match.TicksLeft, match.Rest, match.Points[0], match.Points[1]),
		!game.AreCounts(match.Wins[0], match.Wins[1], RoundsToWin-match.Wins[0], RoundsToWin-match.Wins[1]):
		return "counter"
	}
	return ""
}

func impossiblePaddle(p Paddle, end End) bool {
	return p.Width < 1 || p.Width > widest || p.X != p.Within(p.X) || p.End != end
}

// layoutAt returns the layout of a stored level or mini-game, or nil if there is none such.
func (g *Game) layoutAt(number int, mini minigame.Kind) *level.Level {
	last := g.LevelSet.Count()
	if g.Mode.HasPerks {
		last = Stops
	}
	switch {
	case number < 1 || number > last && !g.Mode.Endless:
		return nil
	case mini != minigame.None:
		return &miniLayouts[mini]
	case g.Mode.HasPerks:
		return g.StopAt(number).Layout
	}
	return g.LevelSet.layout(number, g.Start.Seed)
}

func (g *Game) impossiblePlayer(s PlayerGame, mini minigame.Kind) string {
	layout := g.layoutAt(s.Level, mini)
	if layout == nil {
		return "level"
	}
	p := s.Progress
	switch {
	case !s.Outcome.Known():
		return "outcome"
	case !game.AreCounts(s.Level, s.Score, s.FirstBrickID, p.Shown, p.Ticks, p.LivesLost, p.Originals, p.Least,
		p.Stall, p.MotionTicks, p.BestCombo, p.StartScore, p.StartLives, p.TallyTicks, p.FailedTicks,
		s.Boss.Hits, s.Boss.Unhit, s.Boss.Windup):
		return "counter"
	case s.Player < 0 || s.Player > game.MostPlayers || s.SpareLives < 0 || s.SpareLives >= g.Mode.MostLives:
		return "player"
	case len(s.Bricks) != cellsFor(layout) || slices.ContainsFunc(s.Bricks, impossibleBrick):
		return "brick"
	case impossibleFinale(p.Finale, len(s.Bricks)):
		return "finale"
	case s.Boss.Hits > layout.BossHits || math.Abs(s.Boss.Way) > 1 || s.Boss.X < 0 || s.Boss.X > Field.Max.X:
		return "boss"
	case g.impossibleFight(s.Boss, layout):
		return "fight"
	}
	return ""
}

func impossibleBrick(b level.Brick) bool {
	least := int8(0)
	most := int8(0)
	switch b.Kind {
	case level.Tough, level.Healing:
		least = 1
		most = level.MostHits
	case level.Hidden:
		least = 1
		most = level.MostHits + 1
	}
	return b.Hits < least || b.Hits > most || b.Strength < least || b.Strength > most
}

func impossibleShot(s Shot) bool {
	return !Field.Contains(s.Pos) || s.Vel.Len() > topSpeed || s.Pierces < 0
}

func impossibleCoin(c Coin) bool {
	return !Field.Contains(c.Pos) || c.Vel.Len() > topSpeed || c.Worth < 1 || c.Worth > 1<<30
}

// impossibleRun looks at what only an expedition or a mini-game has.
func (g *Game) impossibleRun(s *State) string {
	run := &s.Run
	counts := run.Stop
	choice := &run.Choice
	mini := &s.MiniGame
	switch {
	case !g.Mode.HasPerks && (*run != Run{} || len(s.Coins) > 0):
		return "expedition"
	case !game.AreCounts(run.Purse, run.LivesBought, counts.Spilled, counts.Caught, counts.Missed, counts.Returns,
		counts.Broken, counts.Pierced, counts.Blasts, counts.Shots, counts.MostBalls, counts.Quiet, counts.GunCharge,
		counts.Volleys):
		return "counter"
	case len(s.Coins) > mostCoins || slices.ContainsFunc(s.Coins, impossibleCoin):
		return "coin"
	case !game.AreCounts(choice.Ticks, choice.Cards.Count, perk.MostCards-choice.Cards.Count):
		return "choice"
	case *choice != Choice{} && g.impossibleChoice(choice, s):
		return "choice"
	case !mini.Possible() || g.Mode.OnlyMiniGames && !mini.On():
		return "mini-game"
	case mini.On() && (len(s.Balls) != 1 || s.Progress.Finale.Count > 0):
		return "mini-game"
	}
	return ""
}

func (g *Game) impossibleChoice(choice *Choice, s *State) bool {
	if s.Level < 1 || s.Level >= Stops {
		return true
	}
	if choice.Cards.Count == 0 {
		return !IsFork(s.Level+1) || choice.Roads != g.StopAt(s.Level+1).Roads
	}
	isFull := func(kind perk.Kind) bool { return s.Run.Hand[kind] == kind.TopLevel() }
	return choice.Roads != [2]Road{} || slices.ContainsFunc(choice.Cards.All(), isFull)
}

func impossibleBall(b Ball) bool {
	inside := Field.Grow(physics.V(1, 1).Scale(1 - float64(b.Size/2))).Contains(b.Pos)
	return !inside || b.Size < 1 || b.Size > Field.Max.Y-PaddleTop-PaddleHeight || b.Vel.Len() > topSpeed ||
		math.Abs(b.Offset) > widest || !game.AreCounts(b.Guided, b.Away, b.Squeezed, b.Pierces) ||
		!slices.Contains([]Hold{Flying, Serving, Stuck}, b.Hold)
}

func impossibleDrop(d Drop) bool { return d.Power == powerup.None || !Field.Contains(d.Pos) }

func impossibleTimer(t Timer) bool {
	return t.Ticks < 1 || t.Ticks > longestTimer || t.Power.Entry().Seconds == 0
}

func impossibleFinale(f Finale, cells int) bool {
	return !game.AreCounts(f.Count, FinaleBricks-f.Count, f.Gathered, gatherTicks-f.Gathered, f.Lit) ||
		slices.Min(f.Cells[:]) < 0 || slices.Max(f.Cells[:]) >= cells || f.Y < 0 || f.Y > level.LowestMoving
}

func (g *Game) impossibleFight(b Boss, layout *level.Level) bool {
	f := b.Fight
	if !g.Mode.HasFights || layout.Boss == "" {
		return f != Fight{}
	}
	acts := []Act{Entering, Fighting, Roaring}
	if b.Hits == 0 {
		acts = []Act{Dying, Dead}
	}
	a := f.Attack
	return !slices.Contains(acts, f.Act) || f.Clock < 0 || f.Clock > 1e9 || a.X < 0 || a.X > Field.Max.X ||
		!game.AreCounts(f.ActTicks, f.Stage-1, Stages-f.Stage, f.Place, f.Away, Hz-f.Away) ||
		!game.AreCounts(a.Count, a.Rested, a.Warning, a.Beam) || slices.ContainsFunc(f.Parts[:], impossiblePartOfBoss)
}

func impossiblePartOfBoss(p Part) bool {
	near := Field.Grow(Field.Max)
	size := p.Box.Size()
	return !slices.Contains([]Role{Absent, Armour, Weak, Belly, Breakable}, p.Role) ||
		!near.Contains(p.Box.Min) || !near.Contains(p.Box.Max) || min(size.X, size.Y) < 0 || size.Y > Field.Max.Y/3
}
