package render

import (
	"image"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"breakout/internal/physics"
)

// ShowError shows a message box and waits until it is closed. With no display it does nothing.
func ShowError(title, message string) {
	if sdl.ShowSimpleMessageBox(sdl.MESSAGEBOX_ERROR, title, message, nil) == nil {
		return
	}
	// On X11, SDL's box needs old bitmap fonts that many systems lack. Ours needs only what we carry.
	w, err := OpenWindow(title, WindowOptions{Size: image.Pt(640, 360)}, nil)
	if err != nil {
		return
	}
	defer w.Close()
	driver, _ := sdl.GetCurrentVideoDriver()
	if showsNothing(driver) {
		return
	}
	for font := (Font{Size: 40, MaxWidth: Width - 120}); ; time.Sleep(50 * time.Millisecond) {
		for event := sdl.PollEvent(); event != nil; event = sdl.PollEvent() {
			w.Handle(event)
			if event.GetType() == sdl.QUIT || event.GetType() == sdl.KEYDOWN || event.GetType() == sdl.MOUSEBUTTONDOWN {
				return
			}
		}
		w.Begin()
		w.Fill(Screen, Style{Tint: 0x0b0d24})
		for i, line := range w.Wrap(message, font, font.MaxWidth) {
			w.Text(line, physics.V(Width/2, 160+54*float64(i)), font)
		}
		w.Text("Press a key to close this", physics.V(Width/2, 640), Font{Size: 36, Color: 0xffd23f})
		if w.End() != nil {
			return
		}
		w.Present()
	}
}
