package level

import (
	"slices"
	"strings"
)

// Bonus is a power-up that a brick can hide, or 0 for none. Its name is that of the rules' Power.
type Bonus uint8

// bonusNames begins with those that LBreakout has, in the order of their letters in lbreakoutBonuses.
var bonusNames = append([]string{""}, strings.Fields(`
	points-200 points-500 points-1000 points-2000 points-5000 points-10000
	gold wider life sticky energy blast extra-ball
	floor gun calm magnet joker narrower freeze rush darkness scatter ghost weak bad-magnet reset more-time mystery
	speed bigger-paddle pass-through heart confuse chaos`)...)

const lbreakoutBonuses = ".012345g+lsm*bwp<}j-f>dc~W{!&?"

// The bonuses are numbered from 1 to LastBonus. Those up to Mystery are the ones that LBreakout has.
var (
	Mystery   = BonusNamed("mystery")
	LastBonus = Bonus(len(bonusNames) - 1)
)

// BonusNamed returns the bonus of a name, or none.
func BonusNamed(name string) Bonus { return Bonus(max(slices.Index(bonusNames, name), 0)) }

func (b Bonus) String() string { return bonusNames[b] }

// MarshalText stores a bonus by its name.
func (b Bonus) MarshalText() ([]byte, error) { return []byte(b.String()), nil }

// UnmarshalText reads a bonus's name.
func (b *Bonus) UnmarshalText(text []byte) error { return byName(b, bonusNames, text) }
