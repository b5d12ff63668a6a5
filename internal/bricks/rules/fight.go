package rules

import (
	"breakout/internal/bricks/powerup"
	"breakout/internal/game"
	"breakout/internal/physics"
)

// A fight is against a boss of several parts, in three stages. foes.go has what makes each boss its own.
// Nothing in a fight gives a boss any hits back.

// Stages is how many stages a fight has.
const Stages = 3

// How long each act that ends by itself lasts.
const (
	EntranceTicks = 5 * Hz / 2
	RoarTicks     = 3 * Hz / 2
	DeathTicks    = 3 * Hz
)

const (
	mostParts = 9
	// partStep is the furthest that a part moves in a tick, in field units.
	partStep = 5
	// partPoints is what breaking a part is worth.
	partPoints = 200
	// fightHelpTicks is the stall after which a gun drops.
	fightHelpTicks = 14 * Hz
)

// Act is what a boss is doing.
type Act string

// The acts. A boss can be hurt only while it is Fighting. It is Roaring between two stages.
const (
	NoFight  Act = ""
	Entering Act = "entering"
	Fighting Act = "fighting"
	Roaring  Act = "roaring"
	Dying    Act = "dying"
	Dead     Act = "dead"
)

// Role says what a hit on a part does.
type Role string

// The roles.
const (
	// Absent is the role of a part that is not there.
	Absent Role = ""
	Armour Role = "armour"
	// Weak hurts the boss, and Belly does so only when it is hit from below.
	Weak  Role = "weak"
	Belly Role = "belly"
	// Breakable goes at one hit.
	Breakable Role = "breakable"
)

// Part is one box of a boss.
type Part struct {
	Role Role        `json:"role,omitzero"`
	Box  physics.Box `json:"box,omitzero"`
}

// Parts are all the parts of a boss. The first is its body.
type Parts [mostParts]Part

// Fight is the state of a fight.
type Fight struct {
	Act Act `json:"act"`
	// ActTicks counts the ticks of the present act.
	ActTicks int `json:"act_ticks"`
	// Stage counts from 1.
	Stage int `json:"stage"`
	// Clock is the seconds that the boss's moves go by. It runs faster in later stages.
	Clock float64 `json:"clock"`
	Parts Parts   `json:"parts"`
	// Broken has a bit for each breakable part that is gone.
	Broken uint16 `json:"broken,omitzero"`
	// Place is which of several places the body has taken, for a boss that hides among copies.
	Place int `json:"place,omitzero"`
	// Away counts down while such a boss changes places.
	Away   int    `json:"away,omitzero"`
	Attack Attack `json:"attack,omitzero"`
}

func (f *Fight) begin(act Act) {
	f.Act = act
	f.ActTicks = 0
	f.Attack = Attack{Count: f.Attack.Count}
}

// pose returns where the parts should be.
func (f *Fight) pose(foe foe) Parts {
	const hiddenAbove = 300
	parts := foe.pose(*f)
	for i := range parts {
		if f.Broken&(1<<i) != 0 {
			parts[i].Role = Absent
		}
		if f.Act == Entering {
			toCome := 1 - min(float64(f.ActTicks)/(0.7*EntranceTicks), 1)
			parts[i].Box = parts[i].Box.Move(physics.V(0, -hiddenAbove).Scale(toCome * toCome))
		}
	}
	return parts
}

// runFight plays the boss's side of a tick.
func (g *Game) runFight() {
	f := &g.Boss.Fight
	if f.Act == NoFight || f.Act == Dead {
		return
	}
	f.ActTicks++
	g.Boss.Unhit++
	f.Away = max(f.Away-1, 0)
	switch {
	case f.Act == Entering && f.ActTicks == 1:
		g.happen(game.Event{Kind: BossEntered, Pos: Field.Center()})
	case f.Act == Entering && f.ActTicks >= EntranceTicks, f.Act == Roaring && f.ActTicks >= RoarTicks:
		f.begin(Fighting)
	case f.Act == Dying && f.ActTicks >= DeathTicks:
		f.begin(Dead)
		g.happen(game.Event{Kind: BossBeaten, Pos: f.Parts[0].Box.Center(), Points: g.earn(bossPoints)})
		g.spillFromBoss(bossBricks, f.Parts[0].Box.Center())
	case f.Act == Fighting:
		f.Clock += float64(3+f.Stage) / (4 * Hz)
		g.runAttack()
		g.helpInFight()
	}
	if g.Boss.Hits > 0 {
		g.moveParts()
	}
}

func (g *Game) helpInFight() {
	stall := g.Progress.Stall
	if stall > 0 && stall%fightHelpTicks == 0 && g.Phase() == InPlay {
		g.supply(powerup.Gun)
	}
}

// moveParts takes each part a step towards its place. A part that has a ball in its way waits by itself.
func (g *Game) moveParts() {
	f := &g.Boss.Fight
	for i, wanted := range f.pose(foes[g.Layout().Boss]) {
		part := &f.Parts[i]
		if wanted.Role == Absent {
			part.Role = Absent
			g.partBlock(i).Box = nowhere
			continue
		}
		if part.Role != Absent {
			way := wanted.Box.Min.Sub(part.Box.Min)
			wanted.Box = part.Box.Move(way.WithLen(min(way.Len(), partStep)))
		}
		g.beginPushes()
		moved := g.stepBlock(len(g.blocks)-mostParts+i, wanted.Box)
		if moved {
			*part = wanted
			g.finishPushes()
		} else {
			g.undoPushes()
		}
		if g.Boss.Hits == 0 {
			return
		}
	}
}

// partBlock returns the block of a part. Those are the last of the blocks.
func (g *Game) partBlock(part int) *physics.Block { return &g.blocks[len(g.blocks)-mostParts+part] }

func (g *Game) indexParts() {
	if g.Boss.Fight.Act == NoFight {
		return
	}
	for i, part := range g.Boss.Fight.Parts {
		block := physics.Block{Box: part.Box, Surface: physics.Part, Number: i}
		if part.Role == Absent || g.Boss.Hits == 0 {
			block.Box = nowhere
		}
		g.blocks = append(g.blocks, block)
	}
}

// worthHitting reports whether a contact with a part does the boss any harm.
func (g *Game) worthHitting(contact physics.Contact) bool {
	role := g.Boss.Fight.Parts[contact.Cell].Role
	return role == Weak || role == Breakable || role == Belly && contact.Normal.Y > 0
}

// hitPart acts on a ball or a shot that has met a part.
func (g *Game) hitPart(contact physics.Contact, where, velocity physics.Vec) {
	f := &g.Boss.Fight
	part := &f.Parts[contact.Cell]
	g.Idle = 0
	g.keepCombo()
	guarded := part.Role != Breakable && g.Boss.Unhit < BossGuardTicks
	switch {
	case f.Act != Fighting || guarded || !g.worthHitting(contact):
		g.happen(game.Event{Kind: SolidHit, Pos: where, Dir: velocity})
	case part.Role == Breakable:
		f.Broken |= 1 << contact.Cell
		part.Role = Absent
		g.partBlock(contact.Cell).Box = nowhere
		g.Progress.Stall = 0
		points := g.earnWithCombo(partPoints)
		g.happen(game.Event{Kind: PartBroken, Pos: part.Box.Center(), Dir: velocity, Points: points})
	default:
		g.hurtBoss(where, velocity)
		if f.Act == Fighting && g.Perks.BossDoublePercent.Chance(&g.Rand) {
			g.credit(g.Perks.BossDoublePercent, where)
			g.hurtBoss(where, velocity)
		}
	}
}

func (g *Game) hurtBoss(where, velocity physics.Vec) {
	b := &g.Boss
	f := &b.Fight
	center := f.Parts[0].Box.Center()
	b.Hits--
	b.Unhit = 0
	g.happen(game.Event{Kind: BossHit, Pos: where, Dir: velocity, Points: g.earnWithCombo(hitPoints)})
	g.spillFromBoss(bossHitBricks, where)
	total := g.Layout().BossHits
	stage := 1 + Stages*(total-b.Hits)/total
	switch {
	case b.Hits == 0:
		f.begin(Dying)
		g.Bolts = g.Bolts[:0]
		g.happen(game.Event{Kind: BossFalling, Pos: center})
	case stage > f.Stage:
		g.nextStage(stage, center)
	case foes[g.Layout().Boss].hides:
		g.changePlaces()
	}
}

// nextStage rewards the player, and brings the boss's breakable parts back.
func (g *Game) nextStage(stage int, center physics.Vec) {
	f := &g.Boss.Fight
	f.Stage = stage
	f.Broken = 0
	f.begin(Roaring)
	g.Bolts = g.Bolts[:0]
	g.forEachSeat(func() {
		if g.actingPaddle().Width < g.fullWidth() {
			g.resizePaddle(g.fullWidth() - g.actingPaddle().Width)
		}
	})
	g.happen(game.Event{Kind: BossEnraged, Pos: center})
	g.drop(powerup.ExtraBall, center)
	if foes[g.Layout().Boss].hides {
		g.changePlaces()
	}
}

// changePlaces makes a boss and its copies vanish for a moment, and come back in another order.
func (g *Game) changePlaces() {
	f := &g.Boss.Fight
	figures := phantomFigures(f.Stage)
	f.Place = (f.Place + 1 + g.Rand.Intn(figures-1)) % figures
	f.Broken = 0
	f.Away = Hz / 2
}
