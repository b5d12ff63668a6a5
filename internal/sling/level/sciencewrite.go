package level

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
)

// EncodeScienceBirds returns the level as a Science Birds file. losses name what that format cannot hold.
func (l *Level) EncodeScienceBirds() (data []byte, losses []string) {
	const slingX = -8
	rest := restingPlace(slingX, 0)
	shift := rest.X - l.Sling.X
	var objects strings.Builder
	right := 0.0
	for _, piece := range l.Pieces {
		right = max(right, math.Abs(piece.Pos.X+shift)+piece.Size.X)
		tag := scienceTag(piece)
		if tag != "" {
			fmt.Fprintf(&objects, `    <%s x="%s" y="%s" rotation="%s" />`+"\n", tag, number(piece.Pos.X+shift),
				number(piece.Pos.Y+scienceGround), number(piece.Degrees))
		}
	}
	data = fmt.Appendln(data, `<?xml version="1.0" encoding="utf-8"?>`)
	data = fmt.Appendf(data, `<Level width="%g">`+"\n", max(math.Ceil(2*right/scienceWidth), 2))
	data = fmt.Appendln(data, `  <Camera x="0" y="2" minWidth="20" maxWidth="30" />`+"\n  <Birds>")
	for _, bird := range l.Birds {
		data = fmt.Appendf(data, `    <Bird type="%s" />`+"\n", bird.scienceName)
	}
	data = fmt.Appendf(data, "  </Birds>\n"+`  <Slingshot x="%d" y="%s" />`+"\n", slingX, number(l.Sling.Y-rest.Y))
	data = fmt.Appendf(data, "  <GameObjects>\n%s  </GameObjects>\n</Level>\n", objects.String())
	return data, l.scienceLosses()
}

// scienceTag returns the start of a piece's tag, or "" if the format has nothing like it.
func scienceTag(piece Piece) string {
	switch {
	case piece.Role == Pig:
		return fmt.Sprintf(`Pig type="%s" material=""`, cmp.Or(piece.scienceName, Pigs[1].scienceName))
	case piece.scienceName != "":
		return fmt.Sprintf(`Block type="%s" material="%s"`, piece.scienceName, piece.Stuff)
	case piece.Kind == TNT:
		return `TNT type=""`
	case piece.Kind == Rock:
		return fmt.Sprintf(`Platform type="Platform" material="" scaleX="%s" scaleY="%s"`,
			number(piece.Size.X/Rock.Extent.X), number(piece.Size.Y/Rock.Extent.Y))
	}
	return ""
}

func (l *Level) scienceLosses() (losses []string) {
	var things []string
	for _, piece := range l.Pieces {
		switch {
		case scienceTag(piece) == "":
			things = append(things, piece.Words())
		case piece.Gear != "":
			things = append(things, piece.Gear+" (the pig stays)")
		case piece.Kind == Target:
			things = append(things, "target (a pig takes its place)")
		case piece.Kind == TNT && piece.Size != TNT.Extent:
			things = append(things, "the size of a small keg")
		}
	}
	for _, joint := range l.Joints {
		things = append(things, string(joint.Kind))
	}
	slices.Sort(things)
	var counted []string
	for len(things) > 0 {
		count := 1
		for count < len(things) && things[count] == things[0] {
			count++
		}
		counted = append(counted, fmt.Sprintf("%d × %s", count, things[0]))
		things = things[count:]
	}
	for line := range slices.Chunk(counted, 3) {
		losses = append(losses, "the level: "+strings.Join(line, ", "))
	}
	var facts []string
	lose := func(fact string, has bool) {
		if has {
			facts = append(facts, fact)
		}
	}
	lose("name", l.Name != "")
	lose("hint", l.Hint != "")
	lose("setting", l.Setting != Settings[0])
	lose("par", l.Par != 0)
	lose("scenes", l.Before+l.After != "")
	lose("guide", l.Guided)
	if facts != nil {
		losses = append(losses, "the level: its "+strings.Join(facts, ", "))
	}
	return losses
}
