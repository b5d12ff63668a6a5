package replay

import (
	"cmp"
	"context"
	"fmt"

	"breakout/internal/game"
)

// Verdict is how a run that was played again has come out.
type Verdict struct {
	game.Result
	// Strays counts the key frames that the game did not match, and caught up with. Only a run of
	// older rules can have any.
	Strays int `json:"-"`
}

// Verify plays a run to its end, and checks that it comes out as recorded. It gives up once ctx is done.
func (p *Playlist) Verify(ctx context.Context, run Run) (Verdict, error) {
	player := p.Play(run)
	err := player.meetKeyFrame()
	for err == nil && !player.Done() {
		err = cmp.Or(player.Step(), context.Cause(ctx))
	}
	if err != nil {
		return Verdict{}, err
	}
	result := p.Rules.Result(player.Game)
	// The game is now as the last key frame has it. But that may have been upgraded, and the recorded
	// hash is of its stored bytes.
	result.Hash = game.Hash(run.KeyFrames[len(run.KeyFrames)-1].State)
	if result != run.Result {
		const format = "does not verify: it claims %s, but playing it gives %s"
		return Verdict{}, fmt.Errorf(format, describe(run.Result), describe(result))
	}
	return Verdict{Result: result, Strays: player.strays}, nil
}

func describe(r game.Result) string {
	return fmt.Sprintf("%q on level %d with %d points (hash %.16q)", r.Outcome, r.Level, r.Score, r.Hash)
}
