package rules

import (
	"cmp"

	"breakout/internal/bricks/level"
	"breakout/internal/bricks/perk"
	"breakout/internal/game"
	"breakout/internal/physics"
)

const (
	// mostCoins is how many can fall at once. Any more add to the worth of the newest.
	mostCoins = 160
	// coinsASpill is the most that one brick spills. They share its worth.
	coinsASpill = 4
	// coinPoints is what a coin of worth 1 scores, before the mode has its say.
	coinPoints = 200
	// coinGravity is in field units a second squared, and coinDrag is the share of its sideways speed that
	// a coin loses in a second.
	coinGravity, coinDrag = 420, 1.2
	// magnetSpeed is how fast a magnet draws a coin sideways, in field units a second.
	magnetSpeed = 260
	// goldBrickCoins is what a gold brick holds. A hit on a boss is worth bossHitBricks bricks, and its end
	// bossBricks of them.
	goldBrickCoins, bossHitBricks, bossBricks = 20, 3, 24
	// coinsAUnit is how many coins widen the paddle by one unit, with the perk for that.
	coinsAUnit = 3
)

// CoinSize is a coin's hit box.
var CoinSize = physics.V(18, 18)

// Coin is a falling coin.
type Coin struct {
	ID    int         `json:"id"`
	Pos   physics.Vec `json:"pos"`
	Vel   physics.Vec `json:"vel"`
	Worth int         `json:"worth"`
}

// spillFromBrick spills a coin for each step of the combo, and what the perks add to that.
func (g *Game) spillFromBrick(brick level.Brick, where physics.Vec) {
	perks := &g.Perks
	worth := g.Combo.Multiplier() + perks.ExtraCoins.N
	g.credit(perks.ExtraCoins, where)
	if brick.Kind == level.Special {
		worth += goldBrickCoins
		g.credit(perks.GoldBricks, where)
	}
	percent := 100 + perks.BetPercent()
	if len(g.Balls) > 1 {
		percent += perks.CoinPercentABall.N * (len(g.Balls) - 1)
		g.credit(perks.CoinPercentABall, where)
	}
	if g.blasting {
		percent += perks.BlastCoinPercent.N
		g.credit(perks.BlastCoinPercent, where)
	}
	g.spill(worth*percent/100, where)
}

// spillFromBoss spills as much as some bricks would.
func (g *Game) spillFromBoss(bricks int, where physics.Vec) {
	for i := 0; i < bricks && g.perksAct(); i++ {
		g.spillFromBrick(level.Brick{}, Field.Nearest(where))
	}
}

func (g *Game) spill(worth int, where physics.Vec) {
	g.Run.Stop.Spilled += worth
	for left := min(worth, coinsASpill); left > 0; left-- {
		share := worth / left
		worth -= share
		if len(g.Coins) >= mostCoins {
			g.Coins[len(g.Coins)-1].Worth += share
			continue
		}
		velocity := physics.V(g.Rand.Between(-110, 110), g.Rand.Between(-130, 20))
		g.Coins = append(g.Coins, Coin{ID: g.newID(), Pos: where, Vel: velocity, Worth: share})
	}
}

// moveCoins lets the coins fall. A paddle catches any on its way from where it was before.
func (g *Game) moveCoins() {
	if len(g.Coins) == 0 {
		return
	}
	paths := g.paddlePaths()
	fastest := g.Perks.CoinSlowing.Less(g.Mode.CoinSpeed)
	var caught [MostSeats]Coin
	kept := g.Coins[:0]
	for _, coin := range g.Coins {
		g.fall(&coin, fastest)
		catches := func(seat int) bool { return paths[seat].Grow(CoinSize.Scale(0.5)).Contains(coin.Pos) }
		seat, isCaught := g.catcherOf(coin.Pos, catches)
		switch {
		case isCaught:
			caught[seat].Pos = coin.Pos
			caught[seat].Worth += coin.Worth
		case coin.Pos.Y >= Field.Max.Y:
			caught[g.nearestSeat(coin.Pos)].Worth += g.missCoin(coin)
		default:
			kept = append(kept, coin)
		}
	}
	g.Coins = kept
	for seat, coins := range caught {
		if coins.Worth > 0 {
			g.actFor(seat)
			g.catchCoins(coins.Worth, physics.V(cmp.Or(coins.Pos.X, g.actingPaddle().X), PaddleTop))
		}
	}
}

func (g *Game) fall(coin *Coin, fastest float64) {
	coin.Vel.X = float64(coin.Vel.X * (1 - coinDrag*tickSeconds))
	coin.Vel.Y = min(coin.Vel.Y+coinGravity*tickSeconds, fastest)
	reach := float64(g.Perks.MagnetReach.N)
	if reach > 0 {
		toPaddle := g.PaddleOf(g.nearestSeat(coin.Pos)).Ahead(0).Sub(coin.Pos)
		if toPaddle.Y > 0 && toPaddle.Len() < reach {
			coin.Vel.X = physics.Clamp(float64(4*toPaddle.X), -magnetSpeed, magnetSpeed)
		}
	}
	moved := coin.Pos.Add(coin.Vel.Scale(tickSeconds))
	coin.Pos = physics.V(insideWalls(moved.X, CoinSize.X), max(moved.Y, 0))
	if coin.Pos.X != moved.X {
		coin.Vel.X = -coin.Vel.X
	}
}

// missCoin acts on a coin that has reached the bottom, and returns the worth that the player still gets.
func (g *Game) missCoin(coin Coin) int {
	g.Run.Stop.Missed++
	if g.Run.Stop.Missed == MissesThatLose {
		g.loseBet(g.Perks.MissBet, coin.Pos)
	}
	if !g.Perks.KeptCoinPercent.Chance(&g.Rand) {
		return 0
	}
	g.credit(g.Perks.KeptCoinPercent, coin.Pos)
	return coin.Worth
}

// catchCoins acts on all the coins that are caught in one tick.
func (g *Game) catchCoins(worth int, where physics.Vec) {
	perks := &g.Perks
	before := g.Run.Stop.Caught
	after := before + worth
	g.Run.Stop.Caught = after
	g.Run.Stop.Missed = 0
	g.emit(game.Event{Kind: CoinCaught, Pos: where, Points: g.earnCoins(worth)})
	g.credit(perks.MagnetReach, where)
	g.credit(perks.CoinSlowing, where)
	// passes returns how many multiples of a stat these coins have taken the count past.
	passes := func(stat perk.Stat) int {
		if stat.N == 0 || g.Phase() != InPlay {
			return 0
		}
		return after/stat.N - before/stat.N
	}
	g.fireVolley(perks.CoinsAShot, passes(perks.CoinsAShot), where)
	if passes(perks.CoinsABlast) > 0 {
		g.blowUpSomething(perks.CoinsABlast)
	}
	growth := min(after/coinsAUnit, perks.CoinWidth.N) - min(before/coinsAUnit, perks.CoinWidth.N)
	if growth > 0 {
		g.forEachSeat(func() { g.resizePaddle(float64(growth)) })
		g.credit(perks.CoinWidth, where)
	}
}

// earnCoins puts coins in the purse, buys a life if it can, and returns the points for them.
func (g *Game) earnCoins(worth int) int {
	g.Run.Purse += worth
	price := g.LifePrice()
	if g.Run.Purse >= price && g.SpareLives < g.Mode.MostLives-1 {
		g.Run.Purse -= price
		g.Run.LivesBought++
		g.giveLife()
		g.emit(game.Event{Kind: LifeBought, Pos: g.actingPaddle().Box().Center()})
		g.credit(g.Perks.LifeDiscount, g.actingPaddle().Box().Center())
	}
	return g.earn(coinPoints * worth)
}

// LifePrice returns what the next life costs. Each costs twice as much as the one before.
func (g *Game) LifePrice() int {
	const mostDoublings = 20
	price := g.Mode.FirstLifePrice << min(g.Run.LivesBought, mostDoublings)
	return price * (100 - g.Perks.LifeDiscount.N) / 100
}
