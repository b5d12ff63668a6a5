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
	inputs   InputLog
	keys     []KeyFrame
	// tick counts from the start of the run, and held from the start of the first span.
	tick, held int
	// strays counts the key frames that older rules have led the game away from.
	strays int
}

// Play starts to play back one of the runs that were recorded on the playlist.
func (p *Playlist) Play(run Run) *Player {
	return &Player{Game: p.Levels.Begin(run.Start), playlist: p, inputs: run.Inputs, keys: run.KeyFrames}
}

// Done reports whether the run has ended.
func (p *Player) Done() bool { return p.inputs.Spans() == 0 }

// Step plays the next tick, of which there must be one. It fails if the game strays from the record.
func (p *Player) Step() error {
	p.Game.Step(p.inputs.At(0)...)
	p.tick++
	p.held++
	if p.held == int(p.inputs.Ticks[0]) {
		p.inputs = p.inputs.from(1)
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
		p.inputs, p.held = p.inputs.skip(p.held + p.tick - from)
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
