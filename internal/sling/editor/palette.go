package editor

import (
	"fmt"
	"slices"

	shared "breakout/internal/editor"
	"breakout/internal/lang"
	"breakout/internal/physics"
	"breakout/internal/sling/editor/model"
	"breakout/internal/sling/level"
	"breakout/internal/ui"
)

// This file has the two tabs from which a piece is taken in hand.

// things are the kinds on the second tab.
var things = slices.Concat(level.Pigs, []*level.Kind{level.TNT}, level.HelmetedPigs, []*level.Kind{level.Target},
	level.MaskedPigs, []*level.Kind{
		level.GoldenEgg, level.Seesaw, level.Weight, level.Balloon, level.Trampoline, level.Windmill, level.Rock,
		level.KingTruffle, level.Palace,
	})

// Kinds are all that can be taken in hand.
var Kinds = slices.Concat(level.Blocks, things, level.Grounds)

func blockOf(stuff, name string) *level.Kind {
	at := slices.IndexFunc(level.Blocks, func(k *level.Kind) bool { return k.Stuff == stuff && k.Name == name })
	return level.Blocks[at]
}

func (e *Editor) takeInHand(kind *level.Kind) {
	e.take(placeTool)
	e.inHand = model.NewPiece(kind)
}

// stepHand takes the next kind in hand or, with the tool for joining, the next way to join.
func (e *Editor) stepHand(step int) {
	if e.tool == joinTool {
		e.takeJoiner(ui.Cycle(joiners, e.joiner, step))
		return
	}
	e.takeInHand(ui.Cycle(Kinds, e.inHand.Kind, step))
	if slices.Contains(level.Blocks, e.inHand.Kind) {
		e.showTab(blocksTab)
	} else {
		e.showTab(thingsTab)
	}
}

func (e *Editor) holding(kind *level.Kind) bool { return e.tool == placeTool && e.inHand.Kind == kind }

func (e *Editor) kindCommand(kind *level.Kind) shared.Command {
	return shared.Command{
		HintText: lang.Text("Place: %s. Tab takes the next", lang.Content(kind.Words())),
		Do:       func() { e.takeInHand(kind) },
		Paint: func(box physics.Box) {
			const usualZoom = 44
			piece := model.NewPiece(kind)
			room := box.Size().Sub(physics.V(12, 10))
			if kind.Role == level.King || kind.Role == level.Pig {
				// Ears and crowns stick out of the body.
				room = room.Scale(0.72)
			}
			e.app.UI.Key(box, e.holding(kind))
			e.painter.DrawPiece(piece, box.Center(), min(usualZoom, room.X/piece.Size.X, room.Y/piece.Size.Y))
		},
	}
}

// blockCommands has a column for each stuff, and a row for each shape.
func (e *Editor) blockCommands() (commands []shared.Command) {
	const stuffs = 3
	shapes := len(level.Blocks) / stuffs
	for i := range level.Blocks {
		commands = append(commands, e.kindCommand(level.Blocks[i%stuffs*shapes+i/stuffs]))
	}
	return inGrid(52, stuffs, 48.5, commands)
}

func (e *Editor) thingCommands() []shared.Command {
	var kinds, grounds []shared.Command
	for _, kind := range things {
		kinds = append(kinds, e.kindCommand(kind))
	}
	for i, kind := range level.Grounds {
		label := [...]lang.Message{"Earth", "Crag", "Wall"}[i]
		grounds = append(grounds, shared.Command{
			Hint:  "Draw ground: click each corner, and then the first again or Enter",
			Do:    func() { e.takeInHand(kind) },
			Paint: func(box physics.Box) { shared.DrawButton(e.app.UI, box, lang.Text(label), e.holding(kind)) },
		})
	}
	return slices.Concat(inGrid(52, 4, 72, kinds), inGrid(418, 3, 48, grounds), e.stepperRows(506,
		e.pieceStepper("Length", "W", 0.2, lengthOf),
		e.pieceStepper("Height", "H", 0.2, heightOf),
		e.pieceStepper("Spin", "V", 15, spinOf)))
}

// pieceNumber returns one of a piece's numbers to be changed, or nil if its kind has none such.
type pieceNumber func(*level.Piece) *float64

func lengthOf(p *level.Piece) *float64 {
	if p.Kind == level.Rock || p.Kind == level.Seesaw || p.Kind == level.Trampoline || p.Kind == level.Windmill {
		return &p.Size.X
	}
	return nil
}

func heightOf(p *level.Piece) *float64 {
	if p.Kind == level.Rock {
		return &p.Size.Y
	}
	return nil
}

func spinOf(p *level.Piece) *float64 {
	if p.Kind == level.Windmill {
		return &p.Spin
	}
	return nil
}

// pieceStepper changes a number of the piece in hand, or else of the one that is selected.
func (e *Editor) pieceStepper(label lang.Message, key string, step float64, number pieceNumber) shared.Stepper {
	current := func() level.Piece {
		if e.tool == placeTool {
			return e.inHand
		}
		piece, _ := e.File.SelectedPiece()
		return piece
	}
	return shared.Stepper{
		Label:  label,
		Hint:   "Of a rock or a toy, in hand or selected",
		Chords: [2]string{"Shift+" + key, key},
		Value: func() string {
			piece := current()
			if number(&piece) == nil {
				return "–"
			}
			return fmt.Sprintf("%.4g", *number(&piece))
		},
		Step: func(by int) { e.files.Tell(e.changePiece(current(), number, step*float64(by))) },
	}
}

func (e *Editor) changePiece(piece level.Piece, number pieceNumber, by float64) error {
	if number(&piece) == nil {
		return lang.Error("take or select a rock or a toy that has this first")
	}
	bottom := piece.Bounds().Min.Y
	*number(&piece) += by
	if piece.Kind == level.Windmill {
		piece.Size.Y = piece.Size.X
	}
	piece.Pos.Y += bottom - piece.Bounds().Min.Y
	if e.tool != placeTool {
		return e.File.Edit(func(l *level.Level) { l.Pieces[e.File.Selection.Pieces[0]] = piece })
	}
	err := model.CheckPiece(piece)
	if err == nil {
		e.inHand = piece
	}
	return err
}
