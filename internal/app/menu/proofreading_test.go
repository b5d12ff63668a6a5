package menu_test

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"
	"unicode"

	"breakout/assets"
	"breakout/internal/app/apptest"
	"breakout/internal/game"
	"breakout/internal/lang"
	"breakout/internal/lang/catalog"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/store"
	"breakout/internal/ui"
)

var (
	pictures     = flag.String("pictures", "", "save a picture of each screen that is proofread in this folder")
	pictureWidth = flag.Int("width", render.Width, "the width of those pictures")
	pictureHigh  = flag.Int("height", render.Height, "the height of those pictures")
)

func TestMain(m *testing.M) {
	apptest.UseEnglish()
	m.Run()
}

// madeUpCode is one that is set aside for private use.
const madeUpCode = "qaa"

// madeUpLanguage returns a PO file in which every text is a quarter longer than the English, in wide Cyrillic
// letters. Any Latin word that is then seen has not been translated.
func madeUpLanguage(t *testing.T) []byte {
	template, err := assets.Files.ReadFile("languages/breakout.pot")
	if err != nil {
		t.Fatal(err)
	}
	var lines []string
	var english string
	for line := range strings.Lines(string(template)) {
		keyword, quoted, _ := strings.Cut(strings.TrimSpace(line), " ")
		if keyword == "msgid" {
			english, _ = strconv.Unquote(quoted)
		}
		if strings.HasPrefix(keyword, "msgstr") && english != "" {
			line = fmt.Sprintf("%s %q\n", keyword, lengthen(english))
		}
		lines = append(lines, line)
	}
	return []byte(strings.Join(lines, ""))
}

var wordOrPlaceholder = regexp.MustCompile(`%(\d\$)?[sd%]|[A-Za-z]+`)

func lengthen(english string) string {
	return wordOrPlaceholder.ReplaceAllStringFunc(english, func(word string) string {
		const latin, cyrillic = "abcdefghijklmnopqrstuvwxyz", "абсдефгнійклмпорчгѕтиўшхуз"
		if word[0] == '%' {
			return word
		}
		return strings.Map(func(letter rune) rune {
			other := []rune(cyrillic)[strings.IndexRune(latin, unicode.ToLower(letter))]
			if unicode.IsUpper(letter) {
				return unicode.ToUpper(other)
			}
			return other
		}, word+word[len(word)-(len(word)+1)/4:])
	})
}

// proofreading is a rig that checks the text of each screen that it is told to look at.
type proofreading struct {
	*rig
	reader *apptest.Proofreader
	found  map[string]bool
	// pictured has the names under which a picture has been saved.
	pictured map[string]bool
}

func newProofreading(t *testing.T, code string) *proofreading {
	folder := t.TempDir()
	t.Setenv("XDG_DATA_DIRS", folder)
	t.Setenv("HOME", folder)
	reader := &apptest.Proofreader{}
	if code == madeUpCode {
		writeFile(t, filepath.Join(folder, "languages", code+".po"), string(madeUpLanguage(t)))
		reader.Untranslated = regexp.MustCompile(`[A-Za-z]{2}`)
		reader.Names = []string{
			"Go fonts, FreeType, go-text", "SDL, go-sdl2", "cobra, go-toml, flock, gotext", "Go", "MIT",
			"LBreakout, Science Birds, LearnOpenGL", "my-levels.bricks", "my-siege.sling", "software",
		}
	}
	r := &proofreading{newRig(t, folder), reader, map[string]bool{}, map[string]bool{}}
	canvas, err := render.NewOffscreen(image.Pt(*pictureWidth, *pictureHigh), assets.Files)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(canvas.Close)
	canvas.TextOnly = *pictures == ""
	*r.App.UI = *ui.NewContext(canvas.Canvas, r.App.UI.Speaker, r.Controls)
	r.machine.blind = true
	r.App.Overrides.Language = code
	r.App.Change(func(s *store.Settings) { s.ReducedMotion = true })
	t.Cleanup(func() { lang.Use(lang.English) })
	if lang.Current().Code != code {
		t.Fatalf("the language is %s", lang.Current().Code)
	}
	return r
}

func writeFile(t *testing.T, path, text string) {
	t.Helper()
	_ = os.MkdirAll(filepath.Dir(path), 0o755)
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}

// read draws something, and reports each fault in its text once.
func (r *proofreading) read(name string, draw func()) {
	r.T.Helper()
	canvas := r.App.UI.Canvas
	canvas.Proofreader = r.reader
	canvas.Begin()
	draw()
	canvas.Proofreader = nil
	for _, fault := range r.reader.Faults() {
		if !r.found[fault] {
			r.T.Errorf("%s: %s", name, fault)
		}
		r.found[fault] = true
	}
	if *pictures != "" && !r.pictured[name] {
		r.savePicture(name)
	}
}

func (r *proofreading) savePicture(name string) {
	r.pictured[name] = true
	err := r.App.UI.Canvas.End()
	picture, shotErr := r.App.UI.Canvas.Screenshot()
	var file bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	encodingErr := encoder.Encode(&file, picture)
	err = errors.Join(err, shotErr, encodingErr)
	if err != nil {
		r.T.Fatal(err)
	}
	name = fmt.Sprintf("%s-%03d-%s.png", lang.Current().Code, len(r.pictured), game.Slug(name))
	writeFile(r.T, filepath.Join(*pictures, name), file.String())
}

// look reads the screen that is showing: with the focus on each item that has a hint, and with each value that
// an item can take.
func (r *proofreading) look(name string) {
	r.T.Helper()
	draw := func() { r.App.Draw(1) }
	for range 8 {
		r.App.Update(time.Second / 30)
	}
	r.read(name, draw)
	menu := r.App.Screens.Top().Choices()
	if menu == nil {
		return
	}
	defer func(focus int) { menu.Focus = focus }(menu.Focus)
	for i := range menu.Items {
		menu.Focus = i
		if menu.Focused().Explanation() != "" {
			r.read(name, draw)
		}
		if menu.Focused().Value != nil && menu.Focused().Slider == nil && menu.Focused().Label != "Language" {
			r.readValues(name, menu)
		}
	}
}

func (r *proofreading) readValues(name string, menu *ui.Menu) {
	r.T.Helper()
	const mostValues = 24
	first := menu.Focused().Value()
	for range mostValues {
		menu.Focused().Adjust(1)
		r.read(name, func() { r.App.Draw(1) })
		if menu.Focused().Value() == first {
			return
		}
	}
}

// visit looks at each screen along a path of items.
func (r *proofreading) visit(path string) {
	r.T.Helper()
	for id := range strings.SplitSeq(path, " > ") {
		r.Choose(id)
		if id != "Back" {
			r.look(r.App.Look().Skin + " " + id)
		}
	}
}

func TestEveryScreenCanBeReadInEveryLanguage(t *testing.T) {
	codes := catalog.Catalog{Shipped: assets.Files}.Codes()
	if strings.Join(codes, " ") != "en de es fr pt-BR ru sv" {
		t.Errorf("the languages are %v", codes)
	}
	for _, code := range append(codes, madeUpCode) {
		t.Run(code, func(t *testing.T) {
			r := newProofreading(t, code)
			r.readFrontPages()
			for _, module := range r.App.Games {
				r.readGame(module)
			}
			r.readPerks()
			r.readScenes()
			r.readNotices()
			r.readFaults()
		})
	}
}

func TestProofreaderFindsEachKindOfFault(t *testing.T) {
	r := newProofreading(t, madeUpCode)
	canvas := r.App.UI.Canvas
	canvas.Proofreader = r.reader
	canvas.Begin()
	r.App.UI.Panel(physics.BoxAt(physics.V(100, 400), physics.V(100, 10)), 0)
	for y, text := range map[float64]string{100: strings.Repeat("ы", 200), 200: "漢", 300: "Back", 400: "ы"} {
		canvas.Text(text, physics.V(100, y), ui.Body)
	}
	canvas.Text("1", physics.V(100, 500), ui.Body)
	canvas.Text("2", physics.V(104, 500), ui.Body)
	if faults := r.reader.Faults(); len(faults) != 5 {
		t.Errorf("it finds %q", faults)
	}
}
