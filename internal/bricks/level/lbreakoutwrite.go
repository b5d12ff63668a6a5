package level

import (
	"cmp"
	"fmt"
	"slices"

	"breakout/internal/bricks/powerup"
	"breakout/internal/lang"
)

// EncodeLBreakout returns the set in LBreakout's format, and names what that cannot hold.
func (s Set) EncodeLBreakout() (text []byte, losses []lang.Phrase) {
	if s.Revision != "" {
		text = fmt.Appendf(text, "Version: %s\n", CleanName(s.Revision))
	}
	for i, l := range s.Levels {
		var bricks, bonuses []byte
		for row := range slices.Chunk(l.inUsualGrid(), UsualColumns) {
			for _, brick := range row {
				bricks = append(bricks, byte(sortOf(brick).lbreakout))
				bonuses = append(bonuses, byte(cmp.Or(brick.Bonus.Entry().Letter, '.')))
			}
			bricks = append(bricks, '\n')
			bonuses = append(bonuses, '\n')
		}
		text = fmt.Appendf(text, "Level:\n%s\n%s\nBricks:\n%sBonus:\n%s", CleanName(l.Author), CleanName(l.Name),
			bricks, bonuses)
		lost := l.lbreakoutLosses()
		if lost != nil {
			losses = append(losses, lang.Say("level %d: %s", i+1, lost))
		}
	}
	return text, losses
}

// inUsualGrid returns the level's bricks, cut or padded to the only grid that LBreakout has.
func (l *Level) inUsualGrid() []Brick {
	bricks := make([]Brick, UsualColumns*UsualRows)
	for row := range min(l.Rows, UsualRows) {
		copy(bricks[row*UsualColumns:][:UsualColumns], l.Bricks[row*l.Columns:][:l.Columns])
	}
	return bricks
}

func (l *Level) lbreakoutLosses() (lost lang.List) {
	lose := func(isLost bool, what lang.Message, values ...any) {
		if isLost {
			lost = append(lost, lang.Say(what, values...))
		}
	}
	lose(l.Hint != "", "its hint")
	lose(l.World != "", "its world")
	lose(l.Boss != "", "its boss")
	lose(l.Arena, "its mark as an arena")
	lose(l.Par > 0, "its par")
	lose(l.Speed != 0, "its speed")
	lose(l.Motions != nil, "its motions")
	lose(l.Portals != nil, "its portals")
	lose(l.Wells != nil, "its wells")
	lose(!l.HasUsualGrid(), "its grid of %d×%d", l.Columns, l.Rows)
	seen := map[powerup.Kind]bool{powerup.None: true}
	for _, brick := range l.inUsualGrid() {
		bonus := brick.Bonus
		lose(!seen[bonus] && bonus.Entry().Letter == 0, "the bonus %s", lang.Message(bonus.String()))
		seen[bonus] = true
	}
	return lost
}
