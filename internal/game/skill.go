package game

// Skill says how fallible a bot is.
type Skill string

// The skills. A Perfect bot never misses, and the others are models of people.
const (
	Perfect Skill = "perfect"
	Expert  Skill = "expert"
	Average Skill = "average"
	Novice  Skill = "novice"
)

// Skills lists the skills, from the best.
var Skills = []Skill{Perfect, Expert, Average, Novice}
