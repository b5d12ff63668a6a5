package main

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"breakout/assets"
	"breakout/internal/audio"
	"breakout/internal/audio/device"
	"breakout/internal/console"
	"breakout/internal/input"
	"breakout/internal/render"
	"breakout/internal/screen"
	"breakout/internal/ui"
)

const programTitle = "Breakout"

// The frame rates that --fps takes. Any slower, and each frame would count as a stall.
const leastFPS, mostFPS = 5, 1000

// windowFlags are the flags of every command that can open a window.
type windowFlags struct {
	size             windowSize
	fps              int
	fullscreen, mute bool
}

func (f *windowFlags) addTo(command *cobra.Command) {
	command.Flags().Var(&f.size, "window", "the window's size, such as 1280x720")
	command.Flags().BoolVar(&f.fullscreen, "fullscreen", false, "fill the screen")
	command.Flags().IntVar(&f.fps, "fps", 0, "draw at most this many frames a second (default: as the display does)")
	command.Flags().BoolVar(&f.mute, "mute", false, "play no sound")
}

// wantsWindow reports whether a command, with the flags that it was given, shows a window.
func wantsWindow(command *cobra.Command) bool {
	flags := command.Flags()
	return flags.Lookup("window") != nil && !slices.ContainsFunc([]string{"verify", "shot", "wav"}, flags.Changed)
}

// show opens the window and the sound card, and runs the main loop from the screen that first makes.
func (f *windowFlags) show(command *cobra.Command, first func(*ui.Kit) screen.Screen) error {
	if f.fps != 0 && (f.fps < leastFPS || f.fps > mostFPS) {
		return usagef("--fps must be from %d to %d", leastFPS, mostFPS)
	}
	options := render.WindowOptions{Size: image.Point(f.size), Fullscreen: f.fullscreen, FPS: f.fps}
	var window *render.Window
	var err error
	console.Hush(func() { window, err = render.OpenWindow(programTitle, options, assets.Files) })
	if err != nil {
		return fmt.Errorf("breakout: %w", err)
	}
	defer window.Close()
	window.SetIcon(window.Atlas("ui").Sprite("icon"))
	controls := input.Open(window)
	defer controls.Close()

	speaker := &audio.Speaker{}
	if !f.mute {
		console.Hush(func() { speaker, err = device.Open(audio.NewMixer(), assets.Files) })
		if err == nil {
			defer device.Close()
		} else {
			speaker = &audio.Speaker{}
			report(command.ErrOrStderr(), fmt.Errorf("breakout: playing without sound, as no sound device opens: %w", err))
		}
	}
	return mainLoop(command.Context(), window, controls, first(ui.NewKit(window.Canvas, speaker, controls)))
}

// windowSize is the value of --window.
type windowSize image.Point

const largestWindow = 8192

// Set reads a size such as 1280x720.
func (s *windowSize) Set(text string) error {
	width, height, _ := strings.Cut(strings.ToLower(text), "x")
	// What is no number comes out as 0, and is refused with the sizes that are too small.
	s.X, _ = strconv.Atoi(width)
	s.Y, _ = strconv.Atoi(height)
	if s.X < render.MinWindow.X || s.Y < render.MinWindow.Y || max(s.X, s.Y) > largestWindow {
		return fmt.Errorf("expected WxH, from %dx%d to %[3]dx%[3]d", render.MinWindow.X, render.MinWindow.Y, largestWindow)
	}
	return nil
}

func (s *windowSize) String() string {
	if s.X == 0 {
		return ""
	}
	return fmt.Sprintf("%dx%d", s.X, s.Y)
}

// Type names the value in the help.
func (s *windowSize) Type() string { return "WxH" }
