package editor

import (
	"math"
	"slices"

	"breakout/internal/physics"
	"breakout/internal/sling/editor/model"
	"breakout/internal/sling/level"
)

// tool is what a press in the field does.
type tool int

const (
	selectTool tool = iota
	placeTool
	joinTool
	eraseTool
)

// grabPixels is how near a corner must be to be taken hold of.
const grabPixels = 10

// stroke is what the player is in the middle of.
type stroke struct {
	// dragging is set from a press at from to its release. latched has a second press, and no release, end it.
	dragging, latched bool
	from              physics.Vec
	// change, if it is set, returns what a drag to the cursor would do to the level.
	change func() func(*level.Level)
	// corners are those of the ground that is being drawn.
	corners []physics.Vec
	// panning is set while the right button drags the picture, which it last did at panFrom.
	panning bool
	panFrom physics.Vec
}

func (e *Editor) followPointer() {
	controls := e.app.Controls
	place, down := controls.Contact()
	switch {
	case controls.RightClicked && fieldBox.Contains(controls.TouchedAt):
		e.stroke.panning = true
		e.stroke.panFrom = controls.TouchedAt
	case controls.Touched && fieldBox.Contains(controls.TouchedAt):
		e.moveCursor(e.camera.toLevel(controls.TouchedAt))
		e.pressOrRelease()
	case controls.Touched:
		e.run(e.commands.At(controls.TouchedAt))
	}
	if e.stroke.panning {
		e.camera.pan(controls.Pointer.Sub(e.stroke.panFrom))
		e.stroke.panFrom = controls.Pointer
		e.stroke.panning = controls.RightHeld()
	}
	byPointer := e.stroke.dragging && !e.stroke.latched
	if controls.PointerMoved && (byPointer || fieldBox.Contains(place)) {
		e.moveCursor(e.camera.toLevel(place))
	}
	if byPointer && !down {
		e.release()
	}
	if controls.Wheel != 0 {
		e.camera.zoomAbout(e.cursor, math.Pow(1.15, controls.Wheel))
	}
}

func (e *Editor) moveCursor(to physics.Vec) {
	e.cursor = physics.V(to.X, max(to.Y, 0))
	if e.stroke.change != nil && e.hasDragged() {
		e.show(e.File.Changing(e.stroke.change()))
	}
}

// hasDragged tells a drag from a click that wobbles.
func (e *Editor) hasDragged() bool { return e.cursor.Sub(e.stroke.from).Len()*e.camera.zoom > 3 }

// pressOrRelease ends a drag that waits for a second press, and else begins to use the tool.
func (e *Editor) pressOrRelease() {
	if e.stroke.dragging {
		e.release()
	} else {
		e.press()
	}
}

// press uses the tool at the cursor.
func (e *Editor) press() {
	if e.settling.Settling != nil {
		e.settling = settling{}
		return
	}
	e.files.Message = ""
	e.app.UI.Sound("edit-paint")
	switch {
	case e.tool == placeTool && slices.Contains(level.Grounds, e.inHand.Kind):
		e.addCorner()
	case e.tool == placeTool:
		e.files.Tell(e.File.Place(e.inHand, e.cursor))
	case e.tool == eraseTool:
		e.File.Selection = e.File.At(e.cursor)
		// A press on nothing is no mistake.
		_ = e.File.Delete()
	case e.tool == joinTool && !e.joiner.spans:
		e.files.Tell(e.joiner.join(e.File, e.cursor, e.cursor))
	case e.tool == joinTool:
		e.stroke = stroke{dragging: true, from: e.cursor}
	default:
		e.takeHold()
	}
}

// takeHold begins to drag a corner, the selection, or a box round a new selection.
func (e *Editor) takeHold() {
	f := e.File
	e.stroke = stroke{dragging: true, from: e.cursor}
	corner := f.CornerAt(e.cursor, grabPixels/e.camera.zoom)
	if corner >= 0 {
		e.stroke.change = func() func(*level.Level) { return f.MovingCorner(corner, e.cursor) }
		return
	}
	found := f.At(e.cursor)
	if len(found.Pieces) == 0 || !f.Selection.Has(found.Pieces[0]) {
		f.Selection = found
	}
	if !found.Empty() {
		e.stroke.change = func() func(*level.Level) { return f.Moving(e.cursor.Sub(e.stroke.from)) }
	}
}

// release ends a drag at the cursor.
func (e *Editor) release() {
	from := e.stroke.from
	switch {
	case e.tool == joinTool && !e.hasDragged() && !e.stroke.latched:
		// A click has set the first end, and the next sets the other.
		e.stroke.latched = true
		return
	case e.tool == joinTool:
		e.files.Tell(e.joiner.join(e.File, from, e.cursor))
	case !e.hasDragged():
	case e.stroke.change != nil:
		e.files.Tell(e.File.Edit(e.stroke.change()))
	default:
		e.File.SelectIn(physics.Box{Min: from, Max: from}.With(e.cursor))
	}
	e.cancelStroke()
}

func (e *Editor) cancelStroke() {
	e.stroke = stroke{}
	e.shown = noVersion
}

// addCorner adds one to the ground that is being drawn. A press on its first or its last corner closes it.
func (e *Editor) addCorner() {
	corners := e.stroke.corners
	near := func(corner physics.Vec) bool { return corner.Sub(e.cursor).Len()*e.camera.zoom < grabPixels }
	if len(corners) > 0 && (near(corners[0]) || near(corners[len(corners)-1])) {
		e.closeGround()
		return
	}
	e.stroke.corners = append(e.stroke.corners, e.File.Snapped(e.cursor))
}

func (e *Editor) closeGround() {
	e.files.Tell(e.File.AddGround(e.inHand.Kind, e.stroke.corners))
	e.cancelStroke()
}

// take picks a tool up.
func (e *Editor) take(t tool) {
	e.tool = t
	e.settling = settling{}
	e.cancelStroke()
	if t != selectTool {
		e.File.Selection = model.NoSelection
	}
}
