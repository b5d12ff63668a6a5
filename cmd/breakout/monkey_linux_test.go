package main

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"breakout/internal/app"
	"breakout/internal/app/menu"
	"breakout/internal/app/play"
	"breakout/internal/game"
	"breakout/internal/input/inputtest"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/store"
	"breakout/internal/ui"
)

var (
	monkeyTime = flag.Duration("monkey", 4*time.Minute, "how much game time the monkey plays")
	monkeySeed = flag.Uint64("monkey-seed", 1, "the monkey's seed")
)

// monkey does things at random.
type monkey struct {
	*driven
	*rand.Rand
	pad *inputtest.Pad
	// visits counts, for each item of each screen, the frames that it has led to.
	visits map[string]int
	trail  []string
}

// explore picks the item that has led to the least, so that no screen takes all of the monkey's time.
func (m *monkey) explore(items []ui.Item) {
	name := func(item ui.Item) string { return fmt.Sprint(describeScreen(m.app.Screens.Top()), item.Box) }
	item := slices.MinFunc(items, func(a, b ui.Item) int { return m.visits[name(a)] - m.visits[name(b)] })
	m.trail = append(m.trail[max(len(m.trail)-2, 0):], name(item))
	m.click(item.Box.Center())
}

func (m *monkey) fiddle() {
	place, choices := physics.V(1280*m.Float64(), 720*m.Float64()), m.app.Screens.Top().Choices()
	for _, name := range m.trail {
		m.visits[name]++
	}
	roll := m.IntN(400)
	if choices != nil && roll < 8 && slices.ContainsFunc(choices.Items, isWayOut) {
		m.click(choices.Items[slices.IndexFunc(choices.Items, isWayOut)].Box.Center())
	}
	if choices != nil && m.IntN(3) > 0 {
		// In a menu, nearly everything that it does leads elsewhere, so there it does less.
		if roll < 40 {
			m.explore(choices.Items)
		}
		return
	}
	switch {
	case roll < 60:
		// From A to the arrows, but for the key that would leave at once.
		if key := sdl.Scancode(4 + m.IntN(79)); key != sdl.SCANCODE_ESCAPE || m.IntN(3) == 0 {
			postKey(key, true, uint16(m.IntN(4)/3*int(sdl.KMOD_LCTRL)))
			postKey(key+sdl.Scancode(m.IntN(8)/7), false, 0)
		}
	case roll < 80:
		postKey([]sdl.Scancode{
			sdl.SCANCODE_SPACE, sdl.SCANCODE_LEFT, sdl.SCANCODE_UP, sdl.SCANCODE_RIGHT,
		}[m.IntN(4)], m.IntN(2) == 0, 0)
	case roll < 120:
		m.postButton(sdl.BUTTON_LEFT, m.IntN(2) == 0, place)
	case roll < 170 && choices != nil:
		// It is slower to leave a screen than to go deeper.
		if item := choices.Items[m.IntN(len(choices.Items))]; !isWayOut(item) || m.IntN(4) == 0 {
			m.click(item.Box.Center().Add(physics.V(item.Box.Size().X*(m.Float64()-0.5), 0)))
		}
	case roll == 170:
		post(sdl.MouseWheelEvent{Type: sdl.MOUSEWHEEL, Y: int32(m.IntN(3) - 1)})
	case roll == 171 && m.IntN(4) == 0:
		m.app.Change(func(s *store.Settings) {
			s.Width = 320 + m.IntN(400)
			s.Height = 180 + m.IntN(300)
			s.Fullscreen = false
		})
	case roll == 172 && m.pad == nil:
		m.pad = inputtest.Plug()
	case roll == 173 && m.pad != nil:
		m.pad.Unplug()
		m.pad = nil
	case roll == 174 && m.IntN(8) == 0:
		post(sdl.RenderEvent{Type: sdl.RENDER_DEVICE_RESET})
	case roll > 385 && m.pad != nil:
		m.pad.Button(sdl.GameControllerButton(m.IntN(15)), uint8(m.IntN(2)))
		m.pad.Tilt(sdl.GameControllerAxis(m.IntN(2)), float64(m.IntN(3)-1))
	}
}

func isWayOut(item ui.Item) bool {
	return slices.Contains([]string{
		"Discard them", "Quit to menu", "Back to editor", "Back", "Skip", "Exit",
	}, item.ID())
}

// findWayOut leaves every screen, as a player would who has only the mouse.
func (m *monkey) findWayOut() {
	for tries := 0; !m.app.Screens.Empty(); tries++ {
		choices := m.app.Screens.Top().Choices()
		switch {
		case tries > 2000:
			m.t.Fatalf("there is no way out of %T with %+v", m.app.Screens.Top(), choices)
		case choices != nil && slices.ContainsFunc(choices.Items, isWayOut):
			m.click(choices.Items[slices.IndexFunc(choices.Items, isWayOut)].Box.Center())
		case tries%2 == 0:
			m.postButton(sdl.BUTTON_RIGHT, true, physics.V(900, 612))
			m.postButton(sdl.BUTTON_RIGHT, false, physics.V(900, 612))
		default:
			// Where the editor has its button for that.
			m.click(physics.V(900, 612))
		}
		m.step()
	}
}

// play fiddles for some game time, and counts the frames on each screen.
func (m *monkey) play(length time.Duration, seen map[string]int) {
	for played := time.Duration(0); played < length; played += frameTime {
		m.step()
		if !m.app.Screens.Empty() {
			seen[describeScreen(m.app.Screens.Top())]++
			m.fiddle()
		}
		if pixels := m.window.CachedPixels(); pixels > 40*render.Width*render.Height {
			m.t.Fatalf("%d pixels are cached", pixels)
		}
	}
}

// visitGamesForTwo plays every mode that has two seats, with a bot in the second.
func (m *monkey) visitGamesForTwo(each time.Duration, seen map[string]int) {
	for _, module := range games {
		for _, mode := range module.Rules.Modes {
			if mode.MostSeats < 2 {
				continue
			}
			start := game.Start{Seed: m.Uint64(), Level: 1, Seats: 2, Attended: true}
			start.Party[1].Bot = game.Novice
			m.step()
			m.app.Screens.Push(play.New(m.app, play.Setup{
				Module: module, Recorder: play.OwnPlaylist(module, mode.Name).Begin(start), PartyIsSet: true,
				Slot: play.SlotFor(module.Rules, mode.Name, mode.Name, start), QuitLabel: "Back",
			}))
			m.play(each, seen)
			m.findWayOut()
		}
	}
}

func heapInUse() uint64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return stats.HeapAlloc >> 20
}

func TestMonkey(t *testing.T) {
	const roundTime = 80 * time.Second
	err := withMachine(t, "software", func(d *driven) {
		m, seen := monkey{
			driven: d,
			Rand:   rand.New(rand.NewPCG(*monkeySeed, 0)),
			visits: map[string]int{},
		}, map[string]int{}
		var heaps []uint64
		for round := range int(*monkeyTime / roundTime) {
			// Most rounds start deep inside one of the games, which it would seldom get to by chance.
			m.step()
			if round%4 < len(games) {
				rules := games[round%4].Rules
				m.app.Profile.Choose(rules.Name, rules.Modes[m.IntN(len(rules.Modes))].Name)
				m.app.Screens.Push(menu.Lobby(m.app, games[round%4]))
			}
			m.play(roundTime, seen)
			m.findWayOut()
			m.app.Home.Flush()
			post(sdl.RenderEvent{Type: sdl.RENDER_DEVICE_RESET})
			m.step()
			heaps = append(heaps, heapInUse())
		}
		m.visitGamesForTwo(*monkeyTime/24, seen)
		if m.pad != nil {
			m.pad.Unplug()
		}
		t.Logf("the heap after each round, in MB: %v\nframes on each of %d screens: %v", heaps, len(seen), seen)
		// Sounds and pictures are loaded as they are first needed. All of them together stay under this.
		if slices.Max(heaps) > 220 || len(seen) < 8 {
			t.Errorf("the heap went %v MB, on %d screens", heaps, len(seen))
		}
	})
	if reports, _ := filepath.Glob(filepath.Join(store.Folder(), "crashes", "*.txt")); err != nil {
		for _, report := range reports {
			text, _ := os.ReadFile(report)
			t.Log(string(text))
		}
		t.Fatal(err)
	}
}

func describeScreen(s app.Screen) string {
	switch s := s.(type) {
	case *app.Page:
		return string(s.Title)
	case *play.Play:
		return "playing " + s.Recorder.Playlist.Header.Mode
	}
	return fmt.Sprintf("%T", s)
}
