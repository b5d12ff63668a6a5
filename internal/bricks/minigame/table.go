package minigame

import (
	"fmt"
	"slices"

	"breakout/internal/lang"
)

// Kind is one of the mini-games.
type Kind uint8

// The mini-games.
const (
	None Kind = iota
	ShortFuse
	Spores
	DeepDig
	TinGallery
	TheClaw
	BatRaid
	// Count is how many there are.
	Count = int(BatRaid)
)

// The roles of pieces. Each is also the name of its picture.
const (
	Bomb     Role = "bomb"
	Spore    Role = "spore"
	Earth    Role = "earth"
	Rock     Role = "rock"
	Chest    Role = "chest"
	Duck     Role = "duck"
	Owl      Role = "owl"
	LeftPad  Role = "pad-left"
	RightPad Role = "pad-right"
	Girder   Role = "girder"
	Bat      Role = "bat"
)

// Roles lists them all.
var Roles = []Role{Bomb, Spore, Earth, Rock, Chest, Duck, Owl, LeftPad, RightPad, Girder, Bat}

// Entry is what makes a mini-game its own.
type Entry struct {
	// Name is its word in saves, Title is what a player reads, and Lesson teaches it.
	Name          string
	Title, Lesson lang.Message
	// Failure says how it was failed.
	Failure lang.Message
	// World is the world whose backdrop it has.
	World string
	// ServesEachRound sends the ball back to the paddle before each round.
	ServesEachRound bool

	beginRound func(*Game)
	// move is called at each beat, and hit for each piece that the ball hits.
	move func(*Game)
	hit  func(g *Game, cell int)
}

var table = [Count + 1]Entry{
	ShortFuse: {
		Name: "short-fuse", Title: "Short Fuse", World: "foundry",
		Lesson: "Hit the bomb before its fuse burns down.", Failure: "The fuse burnt down",
		beginRound: plantBomb, hit: (*Game).knockOut,
	},
	Spores: {
		Name: "spores", Title: "Spores", World: "jungle",
		Lesson: "Pop the spores, and never let twelve stand.", Failure: "The spores took over",
		beginRound: sowSpores, move: spreadSpores, hit: popSpore,
	},
	DeepDig: {
		Name: "deep-dig", Title: "Deep Dig", World: "harbour", ServesEachRound: true,
		Lesson: "Dig one shaft, and reach a chest in time.", Failure: "Time is up",
		beginRound: buryChests, hit: dig,
	},
	TinGallery: {
		Name: "tin-gallery", Title: "Tin Gallery", World: "harbour",
		Lesson: "Hit the ducks in time. An owl costs three seconds.", Failure: "Time is up",
		beginRound: openGallery, move: moveLanes, hit: hitTinBird,
	},
	TheClaw: {
		Name: "the-claw", Title: "The Claw", World: "orbit",
		Lesson: "Hit the arrows to steer the claw over the prize.", Failure: "Time is up",
		beginRound: placePrize, hit: pressPad,
	},
	BatRaid: {
		Name: "bat-raid", Title: "Bat Raid", World: "manor",
		Lesson: "Stop the bats before they cross the fence.", Failure: "A bat got through",
		beginRound: sendBats, move: sinkBats, hit: (*Game).knockOut,
	},
}

// Entry returns the mini-game's entry in the table.
func (k Kind) Entry() *Entry { return &table[k] }

// MarshalText stores a mini-game by its name.
func (k Kind) MarshalText() ([]byte, error) { return []byte(table[k].Name), nil }

// UnmarshalText reads a mini-game's name.
func (k *Kind) UnmarshalText(text []byte) error {
	at := slices.IndexFunc(table[:], func(entry Entry) bool { return entry.Name == string(text) })
	if at < 0 {
		return fmt.Errorf("no mini-game is called %.24q", text)
	}
	*k = Kind(at)
	return nil
}
