package rules

import (
	"image"

	"breakout/internal/game"
)

// The size of the rack.
const (
	Rows    = 5
	Columns = 11
)

const (
	// An alien's cell is 16×8, and they stand spacing apart both ways.
	spacing, rackLeft = 16, 24
	dropHeight        = 8
	// The rack turns when a body reaches one of these.
	leftEdge, rightEdge = 9, 213
	// haltDelay is how long the rack marches on after the cannon is hit.
	haltDelay = 5
)

// startHeights is the y of the bottom row in each wave. After the last come the second and so on.
var startHeights = [...]int{128, 152, 168, 176, 176, 176, 184, 184, 184}

// tempo gives the ticks from note to note of the march, while at least so many aliens live.
var tempo = [...]struct{ aliens, ticks int }{
	{50, 52}, {43, 46}, {36, 39}, {28, 34}, {22, 28}, {17, 24}, {13, 21}, {10, 19},
	{8, 16}, {7, 14}, {6, 13}, {5, 12}, {4, 11}, {3, 9}, {2, 7}, {1, 5},
}

// dealWave gives a player a full rack and whole shields.
func (g *Game) dealWave(p *Player, wave int) {
	bottom := startHeights[0]
	if wave > 1 {
		bottom = startHeights[1+(wave-2)%(len(startHeights)-1)]
	}
	p.Wave = wave
	p.Rack = Rack{Alive: Rows * Columns, Direction: 1}
	for i := range p.Rack.Aliens {
		p.Rack.Aliens[i] = Alien{
			Pos:       image.Pt(rackLeft+i%Columns*spacing, bottom-i/Columns*spacing),
			HitPoints: AlienKind(i).HitPoints,
		}
	}
	p.rebuildShields()
	p.FirstID = g.LastID + 1
	g.LastID += Rows*Columns + ShieldCount
}

// rackHalted reports whether the rack waits for a new cannon, or has landed.
func (g *Game) rackHalted() bool {
	keepsItGoing := func(c CannonState) bool { return !c.Replacing || c.Exploding > explosionTicks-haltDelay }
	return !g.anyCannon(keepsItGoing) || g.Player().Rack.Landed
}

// moveRack moves one alien. That is why the rack ripples, and why it speeds up as it thins out.
func (g *Game) moveRack() {
	rack := &g.Player().Rack
	if g.rackHalted() {
		g.Turn.Stunned = max(g.Turn.Stunned-1, 0)
		return
	}
	if g.hasACannon() {
		g.march(rack.Alive)
	}
	if g.Turn.Stunned > 0 {
		g.Turn.Stunned--
		return
	}
	if rack.Alive == 0 {
		return
	}
	for ; rack.Next == len(rack.Aliens) || rack.Aliens[rack.Next].HitPoints == 0; rack.Next++ {
		if rack.Next == len(rack.Aliens) {
			g.beginPass(rack)
		}
	}
	g.moveAlien(rack, rack.Next)
	rack.Next++
}

// beginPass puts Next before the first alien, for the search to go on from.
func (g *Game) beginPass(rack *Rack) {
	rack.Next = -1
	rack.Dropping = rack.AtEdge
	rack.AtEdge = false
	rack.Passes++
	if rack.Dropping {
		rack.Direction = -rack.Direction
		rack.Dropped = true
		rack.Hurrying = rack.Alive == 1 && rack.Direction > 0
		g.announce(RackDropped)
	}
}

// Stride returns how far to the right an alien goes in this pass.
func (r *Rack) Stride(alien int) int {
	switch {
	case r.Passes == 0:
		return 0
	case r.Hurrying:
		return AlienKind(alien).Speed + 1
	}
	return AlienKind(alien).Speed * r.Direction
}

func (g *Game) moveAlien(rack *Rack, number int) {
	alien := &rack.Aliens[number]
	alien.Pos.X += rack.Stride(number)
	alien.Pose = 1 - alien.Pose
	if rack.Dropping {
		alien.Pos.Y += dropHeight
	}
	// Only an alien that moves, and so lives, can reach the edge.
	body := AlienKind(number).At(alien.Pos)
	if rack.Direction > 0 && body.Max.X > rightEdge || rack.Direction < 0 && body.Min.X <= leftEdge {
		rack.AtEdge = true
	}
	g.Player().wipe(image.Rect(0, 0, spacing, body.Dy()).Add(alien.Pos), AlienKind(number).Damage)
	if alien.Pos.Y >= CannonY {
		rack.Landed = true
		g.emit(AliensLanded, AlienKind(number), alien.Pos)
	}
}

func (g *Game) march(alive int) {
	g.Turn.Beat--
	if g.Turn.Beat > 0 {
		return
	}
	for _, t := range tempo {
		if alive >= t.aliens {
			g.Turn.Beat = t.ticks
			g.Turn.Note = (g.Turn.Note + 1) % 4
			g.announce(MarchNote)
			return
		}
	}
	g.Turn.Beat = 0
}

// lowestIn returns the lowest living alien of a column, or -1.
func (r *Rack) lowestIn(column int) int {
	for alien := column; alien < len(r.Aliens); alien += Columns {
		if r.Aliens[alien].HitPoints > 0 {
			return alien
		}
	}
	return -1
}

// columnOver returns the column above an x, or the nearer end column if x is beside the rack.
func (r *Rack) columnOver(x int) int {
	for i, alien := range r.Aliens {
		if alien.HitPoints > 0 {
			left := alien.Pos.X - i%Columns*spacing
			return min(max(x-left, 0)/spacing, Columns-1)
		}
	}
	return 0
}

func (g *Game) hurtAlien(seat, number int) {
	rack := &g.Player().Rack
	kind := AlienKind(number)
	alien := &rack.Aliens[number]
	alien.HitPoints = max(alien.HitPoints-Shot.Damage, 0)
	if alien.HitPoints > 0 {
		return
	}
	rack.Alive--
	g.Turn.Stunned = burstTicks
	g.events = append(g.events, game.Event{
		Kind:    AlienKilled,
		Pos:     Center(kind.At(alien.Pos)),
		Subject: kind.Name,
		Points:  kind.Points,
	})
	g.score(seat, kind.Points)
}
