package level

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"breakout/internal/lang"
)

// EncodeScienceBirds returns the level as a Science Birds file. losses name what that format cannot hold.
func (l *Level) EncodeScienceBirds() (data []byte, losses []lang.Phrase) {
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

func (l *Level) scienceLosses() (losses []lang.Phrase) {
	const thingsInALine = 3
	for line := range slices.Chunk(l.lostThings(), thingsInALine) {
		losses = append(losses, lang.Say("the level: %s", line))
	}
	facts := l.lostFacts()
	if facts != nil {
		losses = append(losses, lang.Say("the level: its %s##a list follows, such as: name, hint", facts))
	}
	return losses
}

// lostThings counts the pieces and joints that Science Birds cannot hold.
func (l *Level) lostThings() (lost lang.List) {
	counts := map[lang.Message]int{}
	for _, piece := range l.Pieces {
		switch {
		case scienceTag(piece) == "":
			counts[lang.Message(piece.Words())]++
		case piece.Gear == Helmet:
			counts["helmet (the pig stays)"]++
		case piece.Gear == Mask:
			counts["mask (the pig stays)"]++
		case piece.Kind == Target:
			counts["target (a pig takes its place)"]++
		case piece.Kind == TNT && piece.Size != TNT.Extent:
			counts["the size of a small keg"]++
		}
	}
	for _, joint := range l.Joints {
		counts[lang.Message(joint.Kind)]++
	}
	for _, thing := range slices.Sorted(maps.Keys(counts)) {
		lost = append(lost, lang.Say("%d × %s", counts[thing], thing))
	}
	return lost
}

func (l *Level) lostFacts() (lost lang.List) {
	lose := func(isLost bool, fact lang.Message) {
		if isLost {
			lost = append(lost, lang.Say(fact))
		}
	}
	lose(l.Name != "", "name")
	lose(l.Hint != "", "hint")
	lose(l.Setting != Settings[0], "setting##the landscape of a level")
	lose(l.Par != 0, "par##the score to beat")
	lose(l.Before+l.After != "", "scenes")
	lose(l.Guided, "guide##the dots that show where a bird will fly")
	return lost
}
