package editor

import (
	"path/filepath"

	"breakout/internal/app"
	"breakout/internal/editor/document"
	"breakout/internal/lang"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/store"
	"breakout/internal/textfile"
	"breakout/internal/ui"
)

// Export asks for a name with some ending, and writes the work under it in another program's format.
func (f *Files) Export(program, ending string) {
	var exported document.Exported
	var name string
	write := func(path string) (err error) {
		exported, err = f.work.Export(path)
		if err == nil {
			f.Message = lang.Text("Exported to %s", path)
			name = textfile.Printable(filepath.Base(path))
		}
		return err
	}
	title := lang.Text("Export for %s", program)
	f.AskForPath(title, lang.Text("Under what name?"), f.work.Stem()+ending, write, func() {
		if exported.Copy != "" {
			text := lang.Say("The file that was there is kept beside it, as “%s”.", filepath.Base(exported.Copy))
			f.app.Report(store.Notice{Text: text, Detail: exported.Copy})
		}
		if len(exported.Losses) > 0 {
			f.app.Screens.Push(lossPage(f.app, name, program, exported.Losses))
		}
	})
}

// lossPage says that an export has been written, and what it lacks.
func lossPage(application *app.App, name, program string, lost []lang.Phrase) app.Screen {
	const mostLines = 12
	var losses []string
	for _, phrase := range lost {
		losses = append(losses, phrase.Text())
	}
	if len(losses) > mostLines {
		losses = append(losses[:mostLines-1], lang.Text("and %d more", len(losses)-mostLines+1))
	}
	intro := lang.Text("“%s” is written. The format of %s cannot hold these, so they are left out:", name, program)
	return app.NewPage(application, "Exported", func(p *app.Page) {
		p.Paint = func() {
			font := render.Font{Size: 22, Align: render.Left, MaxWidth: 940}
			p.UI.Panel(physics.Box{Min: physics.V(140, 110), Max: physics.V(1140, 196+34*float64(len(losses)))}, 0)
			for i, loss := range losses {
				p.UI.Canvas.Text(loss, physics.V(170, 193+34*float64(i)), font)
			}
			font.Color = ui.Gold
			p.UI.Canvas.Text(intro, physics.V(170, 147), font)
		}
	})
}
