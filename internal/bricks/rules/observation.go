package rules

import (
	"cmp"
	"fmt"

	"breakout/internal/bricks/level"
	"breakout/internal/bricks/powerup"
	"breakout/internal/game"
	"breakout/internal/physics"
)

// Observed has the fields of an observation that only Bricks has.
type Observed struct {
	// Warp is set while the warp is on offer.
	Warp bool `json:"warp,omitempty"`
	// Combo is the multiplier, and Pull the seconds in the meter. Only a mode with a combo has them.
	Combo int      `json:"combo,omitempty"`
	Pull  *float64 `json:"pull,omitempty"`
	// Perks are those in hand, and Purse the coins that are saved towards a life.
	Perks []Named `json:"perks,omitzero"`
	Purse *int    `json:"purse,omitempty"`
	// Choices has the perks or the roads on offer, while a choice waits.
	Choices []Named `json:"choices,omitempty"`
	// MiniGame is the one that is being played, at the level of its round.
	MiniGame *Named `json:"mini_game,omitempty"`
	// Picker is the seat that makes the choice, where two play.
	Picker int `json:"picker,omitempty"`
	// Match is how a game of versus stands.
	Match Match `json:"match,omitzero"`
}

// Named is a perk, a road or a mini-game, with its level.
type Named struct {
	Name  string `json:"name"`
	Level int    `json:"level"`
}

// Observation describes all that is on the field.
func (g *Game) Observation() game.Observation {
	observation := game.Observation{
		Field:   [2]float64{Field.Max.X, Field.Max.Y},
		Effects: []game.Effect{},
		Player:  g.Player,
		Own:     g.observed(),
	}
	add := func(id int, kind string, center, size, velocity physics.Vec) *game.Object {
		observation.Objects = append(observation.Objects, game.NewObject(id, kind, center, size, velocity))
		return &observation.Objects[len(observation.Objects)-1]
	}
	for seat := range g.Seats() {
		paddle := g.PaddleOf(seat)
		center := physics.V(paddle.X, paddle.Box().Center().Y)
		size := physics.V(paddle.Width, PaddleHeight)
		add(paddleID+seat, "paddle", center, size, physics.V(paddle.Speed, 0)).Owner = g.Start.OwnerNumber(seat)
	}
	for _, ball := range g.Balls {
		size := physics.V(ball.Size, ball.Size)
		add(ball.ID, "ball", ball.Pos, size, ball.Vel.Scale(g.Pace(ball))).Owner = g.Start.OwnerNumber(ball.Owner)
	}
	for cell, brick := range g.Bricks {
		if brick.Kind == level.Empty {
			continue
		}
		box := g.CellBox(cell)
		velocity := g.CellBoxAt(cell, 1).Center().Sub(box.Center()).Scale(Hz)
		id := cmp.Or(int(brick.GrownID), g.FirstBrickID+cell)
		object := add(id, "wall", box.Center(), g.brickSize(cell), velocity)
		object.Hits = int(brick.Hits)
		if brick.Kind > level.Solid {
			object.Type = brick.Kind.String()
		}
		if brick.MustClear() {
			object.Kind = "brick"
			object.Points = g.worth(brick.Points())
			object.Special = brick.Kind == level.Special
		}
		if g.MiniGame.On() {
			object.Type = string(g.MiniGame.Pieces[cell].Role)
		}
	}
	layout := g.Layout()
	// Portals and wells never change, so they take their ids from below 0.
	id := 0
	for i, portal := range layout.Portals {
		for _, mouth := range portal {
			id--
			size := physics.V(2*level.PortalRadius, 2*level.PortalRadius)
			add(id, "portal", layout.Center(mouth), size, physics.Vec{}).Type = fmt.Sprint("pair-", i+1)
		}
	}
	for _, well := range layout.Wells {
		id--
		add(id, "well", layout.Center(well.Cell), physics.V(2*level.WellRadius, 2*level.WellRadius), physics.Vec{})
	}
	for _, drop := range g.Drops {
		add(drop.ID, "powerup", drop.Pos, DropSize, g.DropVelocity(drop)).Type = drop.Power.String()
	}
	for _, coin := range g.Coins {
		add(coin.ID, "coin", coin.Pos, CoinSize, coin.Vel).Points = g.worth(coinPoints * coin.Worth)
	}
	for _, shot := range g.Shots {
		add(shot.ID, "shot", shot.Pos, ShotSize, shot.Vel).Owner = g.Start.OwnerNumber(shot.Owner)
	}
	for _, bolt := range g.Bolts {
		add(bolt.ID, "bolt", bolt.Pos, BoltSize, bolt.Vel)
	}
	if g.Boss.Hits > 0 {
		boss := add(g.Boss.ID, "boss", g.Boss.Box().Center(), g.bossSize(), physics.Vec{})
		boss.Type = g.Layout().Boss
		boss.Hits = g.Boss.Hits
	}
	fight := &g.Boss.Fight
	for i, part := range fight.Parts {
		if i > 0 && part.Role != Absent && g.Boss.Hits > 0 {
			add(g.Boss.ID+i, "part", part.Box.Center(), part.Box.Size(), physics.Vec{}).Type = string(part.Role)
		}
	}
	if fight.Attack.Warning > 0 {
		lane := fight.Attack.BeamBox()
		add(g.Boss.ID+mostParts, "warning", lane.Center(), lane.Size(), physics.Vec{})
	}
	for _, timer := range g.Timers {
		effect := game.Effect{Type: timer.Power.String(), Seconds: float64(timer.Ticks) / Hz}
		if timer.Power.Entry().Personal {
			effect.Owner = g.Start.OwnerNumber(timer.Seat)
		}
		observation.Effects = append(observation.Effects, effect)
	}
	if g.Heart {
		observation.Effects = append(observation.Effects, game.Effect{Type: powerup.Heart.String()})
	}
	return observation
}

func (g *Game) observed() Observed {
	observed := Observed{Warp: g.Progress.Warp, Match: g.Match}
	if g.Mode.HasCombo {
		observed.Perks = []Named{}
		observed.Combo = g.Combo.Multiplier()
		observed.Pull = new(float64(g.PullMeter) / Hz)
	}
	if g.MiniGame.On() {
		observed.MiniGame = &Named{g.MiniGame.Kind.Entry().Name, g.MiniGame.Rounds + 1}
	}
	if !g.Mode.HasPerks {
		return observed
	}
	run := &g.Run
	observed.Purse = new(run.Purse)
	if g.Phase() == Choosing {
		observed.Picker = g.Start.OwnerNumber(g.Picker())
	}
	for _, kind := range run.Hand.Held() {
		observed.Perks = append(observed.Perks, Named{kind.String(), run.Hand[kind]})
	}
	for _, kind := range run.Choice.Cards.All() {
		observed.Choices = append(observed.Choices, Named{kind.String(), run.Hand[kind] + 1})
	}
	for _, road := range run.Choice.Roads {
		if road != "" {
			observed.Choices = append(observed.Choices, Named{string(road), 1})
		}
	}
	return observed
}

func (g *Game) brickSize(cell int) physics.Vec {
	if g.Progress.Finale.Slot(cell) >= 0 {
		return finaleBrickSize
	}
	return g.grid.CellSize
}

func (g *Game) bossSize() physics.Vec {
	if g.Mode.HasFights {
		return g.Boss.Box().Size()
	}
	return BossSize
}
