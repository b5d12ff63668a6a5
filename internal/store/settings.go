package store

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"breakout/internal/input/keymap"
	"breakout/internal/lang"
	"breakout/internal/textfile"
)

// Settings are a player's choices. Volumes, the pointer's sensitivity and the speed are percentages.
type Settings struct {
	Width, Height     int
	Fullscreen, VSync bool
	// FrameCap is the most frames a second, or 0 to follow the display.
	FrameCap int
	// Renderer is one of Renderers.
	Renderer string
	// Language is a code such as "de", or "" to follow the system.
	Language string

	Sound          bool
	Music, Effects int

	Sensitivity   int
	Keys, Buttons keymap.Map

	// MiniGames puts those between the levels of a level set.
	MiniGames bool

	Speed                                                     int
	EndlessLives, AimPreview, AutoFire, Rewind, ReducedMotion bool
}

// Controls tell the store what the settings may bind.
type Controls struct {
	Actions keymap.Table
	// IsKey reports whether a name is the name of a key.
	IsKey func(name string) bool
}

// Range is the least and the most that a number may be.
type Range struct{ Least, Most int }

// The ranges of the settings.
var (
	WidthRange       = Range{320, 8192}
	HeightRange      = Range{180, 8192}
	FrameCapRange    = Range{5, 1000}
	VolumeRange      = Range{0, 100}
	SensitivityRange = Range{25, 300}
	SpeedRange       = Range{50, 100}
)

// Renderers are the ways to draw.
var Renderers = []string{"auto", "gpu", "software"}

// Has reports whether a number is in the range.
func (r Range) Has(n int) bool { return n >= r.Least && n <= r.Most }

// DefaultSettings returns what a new player has.
func DefaultSettings(actions keymap.Table) Settings {
	s := Settings{
		Width:       1280,
		Height:      720,
		Renderer:    Renderers[0],
		VSync:       true,
		Sound:       true,
		Music:       100,
		Effects:     100,
		Sensitivity: 100,
		Speed:       100,
		MiniGames:   true,
	}
	s.Keys, s.Buttons = actions.Defaults()
	return s
}

// option is one line of the settings file, tied to its field.
type option struct {
	// name is "table.key".
	name string
	// wants says what a right value is, for the file's comments and for errors.
	wants lang.Phrase
	// set takes a value as TOML gives it, and reports whether it was right.
	set func(value any) bool
	// text returns the field's value in TOML.
	text func() string
}

// options lists every setting, in the order of the file.
func (s *Settings) options(controls Controls) []option {
	options := []option{
		number("window.width", &s.Width, WidthRange),
		number("window.height", &s.Height, HeightRange),
		yesNo("window.fullscreen", &s.Fullscreen),
		yesNo("window.vsync", &s.VSync),
		frameCap("window.frame_cap", &s.FrameCap),
		oneOf("window.renderer", &s.Renderer, Renderers),
		languageCode("text.language", &s.Language),
		yesNo("sound.on", &s.Sound),
		number("sound.music", &s.Music, VolumeRange),
		number("sound.effects", &s.Effects, VolumeRange),
		number("pointer.sensitivity", &s.Sensitivity, SensitivityRange),
		yesNo("sets.mini_games", &s.MiniGames),
		number("assists.speed", &s.Speed, SpeedRange),
		yesNo("assists.endless_lives", &s.EndlessLives),
		yesNo("assists.aim_preview", &s.AimPreview),
		yesNo("assists.auto_fire", &s.AutoFire),
		yesNo("assists.rewind", &s.Rewind),
		yesNo("assists.reduced_motion", &s.ReducedMotion),
	}
	for _, entry := range controls.Actions {
		options = append(options, binding("keys", &s.Keys, entry.Action,
			`a list of known keys, such as ["Left", "A"]`, controls.IsKey))
	}
	isButton := func(name string) bool { return keymap.ButtonLabels[strings.ToLower(name)] != "" }
	for _, entry := range controls.Actions {
		options = append(options, binding("controller", &s.Buttons, entry.Action,
			`a list of known buttons, such as ["a", "dpleft"]`, isButton))
	}
	return options
}

func number(name string, field *int, r Range) option {
	set := func(value any) bool {
		n, ok := value.(int64)
		f, isFloat := value.(float64)
		if isFloat && f == math.Floor(f) && math.Abs(f) < 1e9 {
			n = int64(f)
			ok = true
		}
		ok = ok && r.Has(int(n))
		if ok {
			*field = int(n)
		}
		return ok
	}
	return option{
		name,
		lang.Say("a whole number from %d to %d", r.Least, r.Most),
		set,
		func() string { return strconv.Itoa(*field) },
	}
}

func frameCap(name string, field *int) option {
	r := FrameCapRange
	o := number(name, field, r)
	zero := number(name, field, Range{})
	inRange := o.set
	o.set = func(value any) bool { return inRange(value) || zero.set(value) }
	o.wants = lang.Say("a whole number from %d to %d, or 0 to follow the display", r.Least, r.Most)
	return o
}

func yesNo(name string, field *bool) option {
	set := func(value any) bool {
		yes, ok := value.(bool)
		if ok {
			*field = yes
		}
		return ok
	}
	return option{name, lang.Say("true or false"), set, func() string { return strconv.FormatBool(*field) }}
}

func oneOf(name string, field *string, choices []string) option {
	set := func(value any) bool {
		word, _ := value.(string)
		ok := slices.Contains(choices, strings.ToLower(word))
		if ok {
			*field = strings.ToLower(word)
		}
		return ok
	}
	return option{name, textfile.Alternatives(choices), set, func() string { return strconv.Quote(*field) }}
}

var looksLikeACode = regexp.MustCompile(`^([A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8}){0,3})?$`)

func languageCode(name string, field *string) option {
	set := func(value any) bool {
		code, ok := value.(string)
		ok = ok && looksLikeACode.MatchString(code)
		if ok {
			*field = code
		}
		return ok
	}
	wants := lang.Say(`a code such as "de" or "pt-BR", or "" to follow the system`)
	return option{name, wants, set, func() string { return strconv.Quote(*field) }}
}

func binding(
	table string,
	field *keymap.Map,
	action keymap.Action,
	wants lang.Message,
	known func(string) bool,
) option {
	const most = 8
	set := func(value any) bool {
		list, isList := value.([]any)
		if !isList {
			list = []any{value}
		}
		var words []string
		for _, item := range list {
			word, _ := item.(string)
			words = append(words, word)
		}
		ok := len(words) > 0 && len(words) <= most &&
			!slices.ContainsFunc(words, func(word string) bool { return !known(word) })
		if ok {
			*field = field.With(action, words)
		}
		return ok
	}
	text := func() string {
		var quoted []string
		for _, word := range (*field)[action] {
			quoted = append(quoted, strconv.Quote(word))
		}
		return "[" + strings.Join(quoted, ", ") + "]"
	}
	return option{table + "." + string(action), lang.Say(wants), set, text}
}
