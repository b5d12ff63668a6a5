// Package entry is the page on which the player types a line of text, with any device.
package entry

import (
	"cmp"
	"math"
	"strings"
	"time"
	"unicode"

	"breakout/internal/input"
	"breakout/internal/input/keymap"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/screen"
	"breakout/internal/store"
	"breakout/internal/ui"
)

const (
	keysInARow      = 12
	longestPassword = 64
)

// alphabets are the pages of the keyboard on the screen, of up to 48 keys each. A real keyboard
// can type any script.
var alphabets = []string{
	"abcdefghijklmnopqrstuvwxyz0123456789-_.'!?@#&*+=",
	"àáâãäåæąçćčďèéêëęěğìíîïıłñńňòóôõöøőřśšşßùúûüýźżž",
	"абвгдеёжзийклмнопрстуфхцчшщъыьэюяіїєґўђјљњћџ",
	"αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώ",
	"あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわをんっー",
	"ابتثجحخدذرزسشصضطظعغفقكلمنهويءآأإةى",
	"אבגדהוזחטיכךלמםנןסעפףצץקרשת",
}

// Question is a line of text that the player is asked for.
type Question struct {
	// Text is what the answer starts as.
	Title, Prompt, Text string
	// Secret shows dots in place of the letters.
	Secret bool
	// Limit is the most letters. Left out, it is that of a profile's name, or of a password.
	Limit int
	// Instead, if set, is a button that the player may pick in place of answering.
	Instead ui.Item
	// Accept takes the answer and leaves the page, or says what is wrong with it.
	Accept func(text string) error
}

// page is that of a question. It takes a real keyboard, and has one on the screen.
type page struct {
	*screen.Page
	Question
	letters  []rune
	alphabet string
	capitals bool
	problem  string
}

// The first items of the page keep their places when the letters change.
const doneItem, firstLetterItem = 0, 5

// Ask makes the page for a question.
func Ask(house *screen.House, q Question) screen.Screen {
	e := &page{Question: q, letters: []rune(q.Text), alphabet: alphabets[0], capitals: q.Text == "" && !q.Secret}
	e.Page = screen.NewPage(house, q.Title, e.build)
	e.Keys, e.Paint, e.Watch, e.Corner = input.Typing, e.paint, e.watch, q.Instead
	if house.Controls.Device == input.Controller {
		e.Menu.Focus = firstLetterItem
	}
	return e.Page
}

func (e *page) build(p *screen.Page) {
	control := func(x, width float64, item ui.Item) {
		item.Small = true
		p.Menu.Add(physics.V(x, 562), physics.V(width, 56), item)
	}
	rebuilding := func(change func()) func() { return func() { change(); p.Enter() } }
	control(952, 202, ui.Item{Label: "Done", Choose: e.submit})
	control(293, 132, ui.Item{Label: "äбβ…", Choose: rebuilding(func() { e.alphabet = ui.Cycle(alphabets, e.alphabet, 1) })})
	control(433, 132, ui.Item{Label: "Shift", Icon: p.Icon("shift"), Choose: rebuilding(func() { e.capitals = !e.capitals })})
	control(605, 196, ui.Item{Label: "Space", Choose: func() { e.add(" ") }})
	control(777, 132, ui.Item{Label: "Erase", Icon: p.Icon("erase"), Choose: func() { e.erase(1) }})
	for i, letter := range []rune(e.alphabet) {
		if e.capitals {
			letter = unicode.ToUpper(letter)
		}
		at := physics.V(258+69.5*float64(i%keysInARow), 306+64*float64(i/keysInARow))
		p.Menu.Add(at, physics.V(62, 56), ui.Item{Label: string(letter), Small: true, Choose: rebuilding(func() {
			e.add(string(letter))
			e.capitals = false
		})})
	}
}

func (e *page) add(text string) {
	limit := store.LongestName
	if e.Secret {
		limit = longestPassword
	}
	for _, letter := range text {
		if len(e.letters) < cmp.Or(e.Limit, limit) && !unicode.IsControl(letter) {
			e.letters, e.problem = append(e.letters, letter), ""
		}
	}
}

func (e *page) erase(count int) { e.letters = e.letters[:max(len(e.letters)-count, 0)] }

func (e *page) submit() {
	if err := e.Accept(string(e.letters)); err != nil {
		e.Sound("ui-back")
		if e.problem = strings.ToUpper(err.Error()[:1]) + err.Error()[1:]; e.Secret {
			e.letters = nil
		}
	}
}

func (e *page) watch(time.Duration) bool {
	controls := e.Controls
	if controls.Typed != "" || controls.Erased > 0 {
		e.erase(controls.Erased)
		e.add(controls.Typed)
		// For somebody who types, Enter finishes.
		e.Menu.Focus = doneItem
	}
	if controls.Pressed(keymap.Rewind) {
		e.erase(1)
	}
	return false
}

func (e *page) paint() {
	canvas, font := e.Canvas, render.Font{Size: 32, Bold: true, MaxWidth: 660}
	e.Panel(physics.Box{Min: physics.V(200, 110), Max: physics.V(1080, 614)}, 0)
	if e.problem == "" {
		canvas.Text(e.Prompt, physics.V(screen.Middle, 150), render.Font{Size: 24, Color: ui.Mist, MaxWidth: 840})
	} else {
		problem := render.Font{Size: 24, Bold: true, Color: ui.Gold, MaxWidth: 780}
		canvas.Text(e.problem, physics.V(screen.Middle+20, 150), problem)
		canvas.Draw(e.Icon("warning"), physics.V(screen.Middle-canvas.TextWidth(e.problem, problem)/2-6, 150), render.Style{})
	}
	text, middle := string(e.letters), physics.V(screen.Middle, 216)
	if e.Secret {
		text = strings.Repeat("•", len(e.letters))
	}
	if canvas.TextWidth(text, render.Font{Size: font.Size, Bold: true}) > font.MaxWidth {
		font.Size = 24
	}
	// A long answer shows its end, where the typing is.
	for canvas.TextWidth(text, render.Font{Size: font.Size, Bold: true}) > font.MaxWidth {
		text = "…" + string([]rune(text)[2:])
	}
	canvas.NineSlice(e.Art.Sprite("field"), physics.BoxAt(middle, physics.V(700, 68)), render.Style{})
	canvas.Text(text, middle, font)
	caret := physics.BoxAt(middle.Add(physics.V(canvas.TextWidth(text, font)/2+4, 0)), physics.V(3, 36))
	canvas.Fill(caret, render.Style{Tint: ui.Gold, Fade: 0.8 * math.Abs(e.Sway(e.Clock, 2))})
}
