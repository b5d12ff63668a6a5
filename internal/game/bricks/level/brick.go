package level

// Brick is what one cell holds. The zero value is an empty cell.
type Brick struct {
	Kind  Kind  `json:"kind,omitempty"`
	Color Color `json:"color,omitempty"`
	// Bonus names the power-up that falls when the brick breaks, if any.
	Bonus string `json:"bonus,omitempty"`
}

// Kind says how a brick behaves.
type Kind string

// The kinds of brick.
const (
	Empty Kind = ""
	// Plain breaks at the first hit.
	Plain Kind = "plain"
	// Special breaks at the first hit, pays double and sets off a power-up at once.
	Special Kind = "special"
	// Solid never breaks.
	Solid Kind = "solid"
)

// Kinds lists every kind.
var Kinds = []Kind{Empty, Plain, Special, Solid}

// Color is the look of a plain brick. It makes no difference to the rules.
type Color string

// The colours.
const (
	Blue   Color = "blue"
	Green  Color = "green"
	Yellow Color = "yellow"
	Orange Color = "orange"
	White  Color = "white"
)

// Colors lists every colour.
var Colors = []Color{Blue, Green, Yellow, Orange, White}

// MustClear reports whether the brick has to go before the level is won.
func (b Brick) MustClear() bool { return b.Kind != Empty && b.Kind != Solid }

// Points returns what breaking the brick is worth.
func (b Brick) Points() int {
	const usual = 10
	switch b.Kind {
	case Plain:
		return usual
	case Special:
		return 2 * usual
	default:
		return 0
	}
}
