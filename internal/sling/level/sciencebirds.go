package level

import (
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"breakout/internal/game"
	"breakout/internal/lang"
	"breakout/internal/physics"
	"breakout/internal/textfile"
)

const (
	// scienceGround is the y of the ground in a file, and oldGround that in the older dialect.
	scienceGround, oldGround = -3.5, -3.0
	// scienceWidth is how wide a world of width 1 is.
	scienceWidth = 17.5
	// thinnest is the least width and height of a platform.
	thinnest = 0.02
	// mostUnknown is how many unknown types an error names.
	mostUnknown = 64
)

var errNoXML = lang.Error("not valid XML")

// scienceReader reads a Science Birds file. Most real ones leave elements unclosed, so it acts on
// start tags alone.
type scienceReader struct {
	Level
	file    string
	decoder *xml.Decoder
	// tag is the start tag that is being read, and line where it begins.
	tag            xml.StartElement
	line           int
	ground         float64
	opened, closed bool
	firstReading   bool
	// passedOver are the attributes that a warning has named.
	passedOver []string
	// unknown are the types that the format lacks, the first of them on unknownLine.
	unknown     []string
	unknownLine int
	err         error
}

func parseScienceBirds(source game.File) (Level, error) {
	file := source.Name
	text := strings.Join(textfile.Lines(source.Data), "\n")
	r := scienceReader{file: file, ground: scienceGround, firstReading: source.FirstReading}
	r.decoder = xml.NewDecoder(strings.NewReader(text))
	r.Level = Level{Format: ScienceBirds, Setting: Settings[0], Sling: restingPlace(-6, -2.5)}
	// The text is UTF-8 by now, whatever it declares.
	r.decoder.CharsetReader = func(_ string, text io.Reader) (io.Reader, error) { return text, nil }
	for r.err == nil && r.next() {
	}
	switch {
	case r.err != nil:
		return Level{}, r.err
	case !r.opened:
		return Level{}, textfile.FileFault(file, "not a Science Birds level, as it has no <Level>")
	case r.unknown != nil:
		return Level{}, textfile.LineFault(
			file,
			r.unknownLine,
			"the format has no type %s",
			strings.Join(r.unknown, ", "),
		)
	case !r.closed:
		r.Warnings = append(r.Warnings,
			textfile.LineFault(file, r.line, "there is no </Level>, so the file may be cut off"))
	}
	for i := range r.Pieces {
		r.Pieces[i].Pos.Y -= r.ground
	}
	unsqueeze(r.Pieces)
	return r.Level, nil
}

// restingPlace returns where the bird sits in a slingshot that a file places.
func restingPlace(x, y float64) physics.Vec { return physics.V(x-0.15, max(y+0.8-scienceGround, 0.5)) }

// next reads one token, and returns false at the end.
func (r *scienceReader) next() bool {
	r.line, _ = r.decoder.InputPos()
	token, err := r.decoder.RawToken()
	syntax, ok := errors.AsType[*xml.SyntaxError](err)
	if ok {
		r.line = syntax.Line
		r.failWith(fmt.Errorf("%w: %.80s", errNoXML, syntax.Msg))
	} else if err != nil && !errors.Is(err, io.EOF) {
		r.failWith(fmt.Errorf("%w: %.80s", errNoXML, err.Error()))
	}
	switch token := token.(type) {
	case xml.StartElement:
		r.tag = token
		r.readTag()
		if r.tooMany() {
			r.failWith(errTooMany)
		}
	case xml.EndElement:
		r.closed = r.closed || strings.EqualFold(token.Name.Local, "level")
	}
	return err == nil
}

func (r *scienceReader) readTag() {
	switch strings.ToLower(r.tag.Name.Local) {
	case "level":
		r.opened = true
		r.Right = scienceWidth / 2 * min(math.Abs(r.number("width", "1")), 100)
		r.Left = -r.Right
	case "camera":
		r.number("x", "0")
		r.number("y", "0")
	case "slingshot":
		r.Sling = restingPlace(r.number("x", "-6"), r.number("y", "-2.5"))
	case "birdsamount":
		r.readBirdsAmount()
	case "bird":
		r.Birds = append(r.Birds, r.kind(Birds, ""))
	case "pig":
		r.add(r.kind(Pigs, ""))
	case "block":
		r.add(r.kind(Blocks, cmp.Or(r.attribute("material"), "wood")))
	case "tnt":
		r.add(TNT)
	case "platform":
		r.add(Rock)
	case "gameobject":
		if !r.firstReading {
			r.fail("a GameObject, which goes by a number, is of a dialect that cannot be read; use Block, Pig, " +
				"TNT and Platform")
		}
	}
}

func (r *scienceReader) readBirdsAmount() {
	token, _ := r.decoder.RawToken()
	text, _ := token.(xml.CharData)
	amount, err := strconv.ParseUint(strings.TrimSpace(string(text)), 10, 32)
	if err != nil {
		r.fail("BirdsAmount must be a whole number up to %d, not %s", MaxBodies, textfile.Quote(string(text)))
	}
	r.Birds = append(r.Birds, slices.Repeat([]*Kind{Red}, int(min(amount, MaxBodies+1)))...)
	r.ground = oldGround
}

// kind finds the tag's type. One that is unknown is noted, so that the error can name them all.
func (r *scienceReader) kind(kinds []*Kind, stuff string) *Kind {
	name := r.attribute("type")
	named := func(k *Kind) bool { return strings.EqualFold(k.scienceName, name) }
	at := slices.IndexFunc(kinds, func(k *Kind) bool { return named(k) && strings.EqualFold(k.Stuff, stuff) })
	if at >= 0 {
		return kinds[at]
	}
	if slices.ContainsFunc(kinds, named) {
		name = stuff
	}
	quoted := textfile.Quote(name)
	if len(r.unknown) < mostUnknown && !slices.Contains(r.unknown, quoted) {
		r.unknown = append(r.unknown, quoted)
		r.unknownLine = cmp.Or(r.unknownLine, r.line)
	}
	return kinds[0]
}

func (r *scienceReader) add(kind *Kind) {
	piece := Piece{
		Kind:    kind,
		Size:    kind.Extent,
		Pos:     physics.V(r.number("x", ""), r.number("y", "")),
		Degrees: r.number("rotation", "0"),
	}
	if kind == Rock {
		scale := func(side float64, name string) float64 { return max(side*math.Abs(r.number(name, "1")), thinnest) }
		piece.Size = physics.V(scale(piece.Size.X, "scaleX"), scale(piece.Size.Y, "scaleY"))
	}
	r.Pieces = append(r.Pieces, piece)
	r.warnOfUnreadSizes(kind)
}

// warnOfUnreadSizes names each attribute, once, that was meant to size a piece and does not.
func (r *scienceReader) warnOfUnreadSizes(kind *Kind) {
	unread := []string{"width", "height", "scale"}
	cause := lang.Message("%s of %s is not read: only scaleX and scaleY size a platform")
	if kind != Rock {
		unread = append(unread, "scaleX", "scaleY")
		cause = "%s of %s is not read: its type gives its size"
	}
	for _, name := range unread {
		what := name + " of " + r.tag.Name.Local
		value := r.attribute(name)
		if value != "" && !slices.Contains(r.passedOver, what) {
			r.passedOver = append(r.passedOver, what)
			r.Warnings = append(r.Warnings, textfile.LineFault(r.file, r.line, cause, name, r.tag.Name.Local))
		}
	}
}

func (r *scienceReader) attribute(name string) string {
	for _, attribute := range r.tag.Attr {
		if strings.EqualFold(attribute.Name.Local, name) {
			return strings.TrimSpace(attribute.Value)
		}
	}
	return ""
}

// number reads an attribute. A generator that ran in another language writes a decimal comma.
func (r *scienceReader) number(name, fallback string) float64 {
	text := cmp.Or(r.attribute(name), fallback)
	number, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	inRange := math.Abs(number) <= Furthest
	if err != nil || !inRange {
		r.fail("%s of %s must be a finite number from -%d to %d, not %s", name, r.tag.Name.Local, Furthest, Furthest,
			textfile.Quote(text))
		return 0
	}
	return number
}

func (r *scienceReader) fail(cause lang.Message, values ...any) {
	r.failWith(lang.Error(cause, values...))
}

// failWith notes an error on the present line, unless there is one already.
func (r *scienceReader) failWith(cause error) {
	if r.err == nil {
		r.err = textfile.Fault{File: r.file, Line: r.line, Cause: cause}
	}
}
