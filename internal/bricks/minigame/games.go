package minigame

// This file has the rounds, the moves and the hits of each mini-game.

// Short Fuse has one bomb at a time.

func plantBomb(g *Game) {
	const rows = 6
	g.Goal = 1
	g.startClock(24 * second)
	g.placeAnywhere(Bomb, func(cell int) bool { return cell < rows*Columns })
}

// In Spores, each new spore grows beside an old one.

// MostSpores is how many spores end the game.
const MostSpores = 12

// sporeRows keeps the spores well above the paddle.
const sporeRows = 6

func sowSpores(g *Game) {
	const patches = 3
	g.Goal = 5 + g.Rounds
	g.Beat = g.shortened(3 * second)
	g.Pieces = [Cells]Piece{}
	for range patches {
		g.placeAnywhere(Spore, func(cell int) bool { return cell < sporeRows*Columns })
	}
}

func spreadSpores(g *Game) {
	isSpore := func(cell int) bool { return cell >= 0 && g.Pieces[cell].Role == Spore }
	g.placeAnywhere(Spore, func(cell int) bool {
		column := cell % Columns
		return cell < sporeRows*Columns && (isSpore(cell-Columns) || isSpore(cell+Columns) ||
			column > 0 && isSpore(cell-1) || column < Columns-1 && isSpore(cell+1))
	})
	g.Failed = g.Count(Spore) >= MostSpores
}

func popSpore(g *Game, cell int) {
	g.knockOut(cell)
	g.RoundWon = g.Count(Spore) == 0
}

// Deep Dig has chests in the top row, under layers that grow thicker and stonier.

func buryChests(g *Game) {
	const chests, mostLayers = 5, 5
	g.Goal = 1
	g.startClock(36 * second)
	g.Pieces = [Cells]Piece{}
	for range chests {
		g.placeAnywhere(Chest, func(cell int) bool { return cell < Columns })
	}
	layers := min(2+g.Rounds/2, mostLayers)
	for cell := Columns; cell < (1+layers)*Columns; cell++ {
		role := Earth
		if g.Rand.Intn(10) < g.Rounds {
			role = Rock
		}
		g.place(cell, role)
	}
}

func dig(g *Game, cell int) {
	switch g.Pieces[cell].Role {
	case Chest:
		g.knockOut(cell)
	case Rock:
		g.Pieces[cell].Role = Earth
	default:
		g.remove(cell)
	}
}

// In Tin Gallery, the birds of each lane go the other way from those of the lane before.

// Lanes are the rows that the birds go along.
var Lanes = [...]int{0, 2, 4}

// LaneWay returns 1 if the birds of a row go to the right, and -1 if they go to the left.
func LaneWay(row int) int { return 1 - row%4 }

func openGallery(g *Game) {
	g.Goal = 4 + g.Rounds
	g.Beat = g.shortened(second)
	g.startClock(30 * second)
	if g.Rounds == 0 {
		for range Columns {
			moveLanes(g)
		}
	}
}

func moveLanes(g *Game) {
	const duckPercent, owlPercent = 22, 7
	for _, row := range Lanes {
		way := LaneWay(row)
		entrance := row * Columns
		exit := entrance + Columns - 1
		if way < 0 {
			entrance, exit = exit, entrance
		}
		g.remove(exit)
		for cell := exit; cell != entrance; cell -= way {
			g.shift(cell-way, cell)
		}
		roll := g.Rand.Intn(100)
		if roll < duckPercent {
			g.place(entrance, Duck)
		} else if roll < duckPercent+owlPercent {
			g.place(entrance, Owl)
		}
	}
}

func hitTinBird(g *Game, cell int) {
	if g.Pieces[cell].Role == Duck {
		g.knockOut(cell)
		return
	}
	g.remove(cell)
	g.TimeLeft = max(g.TimeLeft-3*second, 1)
}

// The Claw has one row of pads, with the claw and the prize out of reach above it.

// PadRow is the row of the pads.
const PadRow = 3

func placePrize(g *Game) {
	const furthest = 5
	if g.Rounds == 0 {
		g.Claw = Columns / 2
	}
	g.startClock(36 * second)
	distance := min(2+g.Rounds/2, furthest) * int(g.Rand.Sign())
	g.Prize = g.Claw + distance
	if g.Prize < 0 || g.Prize >= Columns {
		g.Prize = g.Claw - distance
	}
	// The girder between the pads grows.
	padCells := max(5-g.Rounds/3, 2)
	for column := range Columns {
		role := Girder
		if column < padCells {
			role = LeftPad
		} else if column >= Columns-padCells {
			role = RightPad
		}
		cell := PadRow*Columns + column
		g.Pieces[cell] = Piece{Role: role, From: cell}
	}
}

func pressPad(g *Game, cell int) {
	switch g.Pieces[cell].Role {
	case LeftPad:
		g.Claw = max(g.Claw-1, 0)
	case RightPad:
		g.Claw = min(g.Claw+1, Columns-1)
	}
	g.RoundWon = g.Claw == g.Prize
}

// In Bat Raid, the bats sink a row at each beat. The fence is under the last row.

func sendBats(g *Game) {
	g.Goal = 3 + g.Rounds
	g.Beat = g.shortened(7 * second / 2)
	g.Pieces = [Cells]Piece{}
	for range min(g.Goal, Columns) {
		g.placeAnywhere(Bat, func(cell int) bool { return cell < 3*Columns })
	}
}

func sinkBats(g *Game) {
	for cell := Cells - 1; cell >= 0; cell-- {
		if cell+Columns < Cells {
			g.shift(cell, cell+Columns)
		} else if g.Pieces[cell].Role == Bat {
			g.Failed = true
		}
	}
	g.placeAnywhere(Bat, func(cell int) bool { return cell < Columns })
}
