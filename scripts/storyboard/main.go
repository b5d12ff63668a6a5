// Command storyboard draws frames of a story scene on one sheet, for its author to look at:
//
//	go run ./scripts/storyboard assets/stories/1-the-gift.story sheet.png [FROM TO]
package main

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"log"
	"os"
	"strconv"

	"breakout/assets"
	"breakout/internal/audio"
	"breakout/internal/input"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/sling/cutscene"
	"breakout/internal/sling/cutscene/story"
	"breakout/internal/textfile"
	"breakout/internal/ui"
)

const columns, rows = 4, 5

var frameSize = image.Pt(480, 270)

func main() {
	log.SetFlags(0)
	err := run(os.Args[1:])
	if err != nil {
		log.Fatal(err)
	}
}

func run(args []string) error {
	if len(args) != 2 && len(args) != 4 {
		return errors.New("usage: storyboard SCRIPT SHEET.png [FROM TO]")
	}
	data, err := textfile.Read(args[0], story.MaxFileSize)
	if err != nil {
		return err
	}
	script, err := story.Parse(args[0], data)
	if err != nil {
		return err
	}
	from := 0.0
	to := script.Seconds
	if len(args) == 4 {
		var toErr error
		from, err = strconv.ParseFloat(args[2], 64)
		to, toErr = strconv.ParseFloat(args[3], 64)
		if err != nil || toErr != nil {
			return errors.New("FROM and TO are seconds")
		}
	}
	sheet, err := drawSheet(script, from, to)
	if err != nil {
		return err
	}
	file, err := os.Create(args[1])
	if err != nil {
		return err
	}
	return cmp.Or(png.Encode(file, sheet), file.Close())
}

func drawSheet(script *story.Script, from, to float64) (image.Image, error) {
	canvas, err := render.NewOffscreen(frameSize, assets.Files)
	if err != nil {
		return nil, err
	}
	defer canvas.Close()
	painter := cutscene.NewPainter(ui.NewContext(canvas.Canvas, &audio.Speaker{}, &input.Controls{}), script)
	sheet := image.NewRGBA(image.Rect(0, 0, columns*frameSize.X, rows*frameSize.Y))
	for i := range columns * rows {
		seconds := from + (to-from)*(float64(i)+0.5)/(columns*rows)
		canvas.Begin()
		painter.Draw(seconds)
		canvas.Text(fmt.Sprintf("%.1f s", seconds), physics.V(90, 685), ui.Banner)
		drawErr := canvas.End()
		picture, err := canvas.Screenshot()
		err = cmp.Or(drawErr, err)
		if err != nil {
			return nil, err
		}
		draw.Draw(sheet, picture.Rect.Add(image.Pt(i%columns*frameSize.X, i/columns*frameSize.Y)), picture,
			image.Point{}, draw.Src)
	}
	return sheet, nil
}
