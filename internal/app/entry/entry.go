// Package entry is the page on which the player types a line of text, with any device.
package entry

import (
	"cmp"
	"time"
	"unicode"
	"unicode/utf8"

	"breakout/internal/app"
	"breakout/internal/input"
	"breakout/internal/input/keymap"
	"breakout/internal/lang"
	"breakout/internal/physics"
	"breakout/internal/render"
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
	// Limit is the most letters. Left out, it is the limit for a profile's name or a password.
	Limit int
	// Instead, if set, is a button that the player may pick in place of answering.
	Instead ui.Item
	// Accept takes the answer and leaves the page, or says what is wrong with it.
	Accept func(text string) error
}

func (q Question) limit() int {
	if q.Secret {
		return cmp.Or(q.Limit, longestPassword)
	}
	return cmp.Or(q.Limit, store.LongestName)
}

// page is the screen of a question. It takes a real keyboard, and has one for the screen.
type page struct {
	*app.Page
	Question
	line     line
	alphabet string
	// showsKeys is set once the keyboard on the screen is wanted.
	showsKeys bool
	capitals  bool
	problem   string
}

// The first items of the page keep their places when the letters change.
const fieldItem, firstLetterItem = 0, 6

// needsKeys reports whether a device has no other way to type than the keyboard on the screen.
func needsKeys(device input.Device) bool { return device == input.Controller || device == input.Touch }

// Ask makes the page for a question.
func Ask(application *app.App, q Question) app.Screen {
	e := &page{Question: q, alphabet: alphabets[0], capitals: q.Text == "" && !q.Secret}
	e.line = line{before: []rune(q.Text), limit: max(q.limit(), utf8.RuneCountInString(q.Text))}
	e.Page = app.NewPage(application, "", e.build)
	e.Heading = q.Title
	e.showsKeys = needsKeys(application.Controls.Device)
	e.Keys = input.Typing
	e.Paint = e.paint
	e.Watch = e.watch
	e.Corner = q.Instead
	if application.Controls.Device == input.Controller {
		e.Menu.Focus = firstLetterItem
	}
	return e.Page
}

func (e *page) build(p *app.Page) {
	control := func(x, width float64, item ui.Item) {
		item.Small = true
		p.Menu.Add(physics.V(x, 562), physics.V(width, 56), item)
	}
	rebuilding := func(change func()) func() { return func() { change(); p.Enter() } }
	p.Menu.Items = append(p.Menu.Items, ui.Item{
		Text: "Answer", Box: fieldBox, Paint: e.drawField, Choose: e.chooseField, Adjust: e.adjustCaret,
	})
	if !e.showsKeys {
		showKeys := rebuilding(func() { e.showsKeys = true })
		p.Menu.Row(physics.V(app.Middle, 306), physics.V(345, 56),
			ui.Item{Label: "Done", Small: true, Choose: e.submit},
			ui.Item{Label: "Show a keyboard", Small: true, Choose: showKeys})
		return
	}
	control(952, 202, ui.Item{Label: "Done", Choose: e.submit})
	control(293, 132, ui.Item{
		Text:   "äбβ…",
		Choose: rebuilding(func() { e.alphabet = ui.Cycle(alphabets, e.alphabet, 1) }),
	})
	control(433, 132, ui.Item{
		Text: "Shift", IconOnly: true,
		Icon:   p.Icon("shift"),
		Choose: rebuilding(func() { e.capitals = !e.capitals }),
	})
	control(605, 196, ui.Item{Label: "Space##key", Choose: func() { e.add(" ") }})
	control(777, 132, ui.Item{Text: "Erase", IconOnly: true, Icon: p.Icon("erase"), Choose: e.erase})
	for i, letter := range []rune(e.alphabet) {
		if e.capitals {
			letter = unicode.ToUpper(letter)
		}
		at := physics.V(258+69.5*float64(i%keysInARow), 306+64*float64(i/keysInARow))
		p.Menu.Add(at, physics.V(62, 56), ui.Item{Text: string(letter), Small: true, Choose: rebuilding(func() {
			e.add(string(letter))
			e.capitals = false
		})})
	}
}

func (e *page) edit(edit input.Edit) {
	e.problem = ""
	e.line.apply(edit)
	if e.line.overflowed {
		e.problem = lang.Count("There is room for %d letter|There is room for %d letters", e.line.limit)
	}
}

func (e *page) add(text string) { e.edit(input.Edit{Kind: input.Insert, Text: text}) }

func (e *page) erase() { e.edit(input.Edit{Kind: input.EraseBefore}) }

// chooseField finishes on Enter. A click places the caret.
func (e *page) chooseField() {
	if e.Controls.Clicked {
		e.placeCaret(e.Controls.Pointer.X)
	} else {
		e.submit()
	}
}

// adjustCaret lets a controller move the caret. A keyboard's arrows come as edits.
func (e *page) adjustCaret(step int) {
	switch {
	case e.Controls.Device != input.Controller:
	case step < 0:
		e.edit(input.Edit{Kind: input.CaretLeft})
	default:
		e.edit(input.Edit{Kind: input.CaretRight})
	}
}

func (e *page) submit() {
	err := e.Accept(e.line.String())
	if err == nil {
		return
	}
	e.UI.Sound("ui-back")
	e.problem = lang.Explain(err)
	if e.Secret {
		e.line = line{limit: e.line.limit}
	}
}

func (e *page) watch(time.Duration) bool {
	if !e.showsKeys && needsKeys(e.Controls.Device) {
		e.showsKeys = true
		e.Enter()
		return true
	}
	e.Controls.TypeAt(fieldBox)
	for _, edit := range e.Controls.Edits {
		arrow := edit.Kind == input.CaretLeft || edit.Kind == input.CaretRight
		if arrow && e.Menu.Focus != fieldItem {
			// There the arrows move about the keyboard on the screen.
			continue
		}
		e.edit(edit)
		e.Menu.Focus = fieldItem
	}
	if e.Controls.Pressed(keymap.Rewind) {
		e.erase()
	}
	return false
}

func (e *page) paint() {
	canvas := e.UI.Canvas
	panel := physics.Box{Min: physics.V(200, 110), Max: physics.V(1080, 614)}
	if !e.showsKeys {
		panel.Max.Y = 364
	}
	e.UI.Panel(panel, 0)
	if e.problem == "" {
		canvas.Text(e.Prompt, physics.V(app.Middle, 150), render.Font{Size: 24, Color: ui.Mist, MaxWidth: 840})
	} else {
		problem := render.Font{Size: 24, Bold: true, Color: ui.Gold, MaxWidth: 780}
		canvas.Text(e.problem, physics.V(app.Middle+20, 150), problem)
		canvas.Draw(e.Icon("warning"), physics.V(app.Middle-canvas.TextWidth(e.problem, problem)/2-6, 150),
			render.Style{})
	}
}
