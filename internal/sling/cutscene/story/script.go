// Package story reads the scripts of animated scenes, and works out any moment of one.
// docs/scenes.md has the format. Places are in logical pixels, and times in seconds.
package story

import (
	"cmp"
	"slices"
	"strings"

	"breakout/internal/physics"
	"breakout/internal/textfile"
)

// The limits of a script.
const (
	version               = 1
	MaxFileSize           = 256 << 10
	mostCues, mostPoses   = 2000, 8
	longest, furthest     = 600, 20000
	leastScale, mostScale = 0.05, 8
)

// Script is one scene.
type Script struct {
	Title string
	// Seconds is its length, and Next the scene that follows at once, if any.
	Seconds float64
	Next    string
	// Cues are in order of time.
	Cues []Cue
}

// Verb says what a cue does.
type Verb int

// The verbs, in the order of verbs.
const (
	Setting Verb = iota
	Music
	Sound
	Say
	Fade
	Camera
	Show
	Hide
	Pose
	Face
	Move
	Idle
	End
)

var (
	verbs = []string{
		"setting", "music", "sound", "say", "fade", "camera", "show", "hide", "pose", "face", "move", "idle", "end",
	}
	gaits = []string{"glide", "steady", "walk", "hop", "leap"}
	idles = []string{"still", "breathe", "bounce", "dance", "tremble", "float"}
)

// Cue is one line of a script. Which fields count depends on its verb.
type Cue struct {
	At   float64
	Verb Verb
	// Name is the actor, or else the setting, song or sound.
	Name    string
	Text    string
	Sprites []string
	Pos     physics.Vec
	// Scale is an actor's size or the camera's zoom, and Seconds how long the cue takes.
	Scale, Seconds float64
	// Choice is a gait or a way to idle. It is 1 for "out", "left" and "pop".
	Choice int
}

// Parse reads a script. The file's name is only used in errors.
func Parse(file string, data []byte) (*Script, error) {
	if len(data) > MaxFileSize {
		return nil, textfile.FileFault(file, "larger than the limit of %d KB", MaxFileSize>>10)
	}
	var script *Script
	shown := map[string]bool{}
	for s := range textfile.Statements(file, data) {
		switch {
		case script == nil:
			script = &Script{}
			s.Header("story", version)
		case s.Take("title"):
			script.Title = s.Text()
		case len(script.Cues) == mostCues:
			s.Fail("more than the limit of %d cues", mostCues)
		default:
			script.add(s, shown)
		}
		err := s.End()
		if err != nil {
			return nil, err
		}
	}
	if script == nil || script.Seconds == 0 {
		return nil, textfile.FileFault(file, "it has no line such as \"30 end\"")
	}
	slices.SortStableFunc(script.Cues, func(a, b Cue) int { return cmp.Compare(a.At, b.At) })
	return script, nil
}

func (script *Script) add(s *textfile.Statement, shown map[string]bool) {
	c := Cue{At: s.Number("the time", 0, longest), Verb: Verb(s.Choice("the verb", verbs...)), Scale: 1}
	if c.Verb <= Sound || c.Verb >= Show && c.Verb <= Idle {
		c.Name = s.Name("the name")
	}
	if c.Verb > Show && c.Verb <= Idle && !shown[c.Name] {
		s.Fail("no line before this one shows %s", textfile.Quote(c.Name))
	}
	switch c.Verb {
	case Say:
		c.Seconds = readSeconds(s)
		c.Text = s.Text()
	case Fade:
		c.Choice = s.Choice("the way", "in", "out")
		c.Seconds = readSeconds(s)
	case Camera:
		c.Pos = readPlace(s)
		c.Scale = s.Number("the zoom", leastScale, mostScale)
		c.Seconds = readSeconds(s)
	case Show:
		c.Sprites = readSprites(s)
		c.Pos = readPlace(s)
		c.Scale = readSize(s, 1)
		shown[c.Name] = true
		if s.Take("pop") {
			c.Choice = 1
		}
	case Pose:
		c.Sprites = readSprites(s)
	case Face:
		c.Choice = s.Choice("the side", "right", "left")
	case Move:
		c.Pos = readPlace(s)
		c.Seconds = readSeconds(s)
		c.Choice = s.Choice("the gait", gaits...)
		c.Scale = readSize(s, 0)
	case Idle:
		c.Choice = s.Choice("the way to idle", idles...)
	case End:
		script.Seconds = c.At
		if s.More() {
			script.Next = s.Name("the next scene")
		}
	default:
	}
	script.Cues = append(script.Cues, c)
}

func readSeconds(s *textfile.Statement) float64 { return s.Number("the seconds", 0, longest) }

func readPlace(s *textfile.Statement) physics.Vec {
	return physics.V(s.Number("x", -furthest, furthest), s.Number("y", -furthest, furthest))
}

func readSize(s *textfile.Statement, otherwise float64) float64 {
	if s.Take("size") {
		return s.Number("the size", leastScale, mostScale)
	}
	return otherwise
}

func readSprites(s *textfile.Statement) []string {
	sprites := strings.SplitN(s.Word(), ",", mostPoses+1)
	if len(sprites) > mostPoses || slices.Contains(sprites, "") {
		s.Fail("expected a sprite, or up to %d with commas between", mostPoses)
	}
	return sprites
}
