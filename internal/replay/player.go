package replay

import (
	"bytes"
	"fmt"

	"breakout/internal/game"
)

// Player plays a run back, tick by tick.
type Player struct {
	Game     game.Game
	playlist *Playlist
	inputs   []Span
	keys     []KeyFrame
	// tick counts from the start of the run, and held from the start of inputs[0].
	tick, held int
	// strays counts the key frames that older rules have led the game away from.
	strays int
}

// Play starts to play back one of the runs that were recorded on the playlist.
func (p *Playlist) Play(run Run) *Player {
	return &Player{Game: p.Levels.Begin(run.Start), playlist: p, inputs: run.Inputs, keys: run.KeyFrames}
}

// Done reports whether the run has ended.
func (p *Player) Done() bool { return len(p.inputs) == 0 }

// Step plays the next tick, of which there must be one. It fails if the game strays from the record.
func (p *Player) Step() error {
	p.Game.Step(p.inputs[0].Input)
	p.tick++
	p.held++
	if p.held == p.inputs[0].Ticks {
		p.inputs = p.inputs[1:]
		p.held = 0
	}
	return p.meetKeyFrame()
}

// Tick returns how many ticks have been played.
func (p *Player) Tick() int { return p.tick }

// SkipTo goes forward to a tick, by way of the last key frame before it.
func (p *Player) SkipTo(tick int) error {
	var state []byte
	from := p.tick
	for ; len(p.keys) > 0 && p.keys[0].Tick <= tick; p.keys = p.keys[1:] {
		p.tick = p.keys[0].Tick
		state = p.keys[0].State
	}
	if state != nil {
		p.inputs, p.held = skip(p.inputs, p.held+p.tick-from)
		err := p.restore(state)
		if err != nil {
			return err
		}
	}
	for p.tick < tick && !p.Done() {
		err := p.Step()
		if err != nil {
			return err
		}
	}
	return nil
}

// skip returns the spans that are left after some ticks, and how far into the first of them that is.
func skip(inputs []Span, ticks int) ([]Span, int) {
	for len(inputs) > 0 && ticks >= inputs[0].Ticks {
		inputs, ticks = inputs[1:], ticks-inputs[0].Ticks
	}
	return inputs, ticks
}

func (p *Player) restore(state []byte) error {
	err := p.Game.Restore(state)
	if err != nil {
		return damaged("at tick %d, %v", p.tick, err)
	}
	tick := p.Game.Status().Tick
	if tick != p.tick {
		return damaged("the key frame at tick %d is of tick %d", p.tick, tick)
	}
	return nil
}

func (p *Player) meetKeyFrame() error {
	if len(p.keys) == 0 || p.keys[0].Tick != p.tick {
		return nil
	}
	state := p.keys[0].State
	p.keys = p.keys[1:]
	played := p.Game.Snapshot()
	if bytes.Equal(played, state) {
		return nil
	}
	// The bytes also differ if the stored state is of an older version, which restoring upgrades.
	err := p.restore(state)
	switch {
	case err == nil && bytes.Equal(played, p.Game.Snapshot()):
		return nil
	case !p.playlist.OlderRules():
		return fmt.Errorf("does not verify: by tick %d the game differs from the recorded state", p.tick)
	}
	p.strays++
	return err
}
