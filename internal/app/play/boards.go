package play

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"slices"

	"breakout/assets"
	"breakout/internal/game"
	"breakout/internal/replay"
	"breakout/internal/store"
)

// TodaysBoard returns the table of scores for a mode's own levels, under the present rules.
func TodaysBoard(rules game.Rules, mode string) store.Board {
	return store.Board{Game: rules.Name, Mode: mode, Rules: rules.Mode(mode).ChangedIn}
}

// boardOf returns the table of scores for a playlist. Levels are known by their bytes, so a file
// keeps its scores when it is moved or renamed.
func boardOf(playlist *replay.Playlist) (board store.Board, setName string) {
	header := playlist.Header
	board = TodaysBoard(playlist.Rules, header.Mode)
	if header.Rules < board.Rules {
		board.Rules = 0
	}
	own, _ := assets.Levels(header.Game, playlist.Rules.LevelFolder(header.Mode))
	sameBytes := func(a, b game.File) bool { return bytes.Equal(a.Data, b.Data) }
	if header.Own || slices.EqualFunc(own, header.Levels, sameBytes) {
		return board, ""
	}
	board.Set = SetID(header.Levels...)
	if header.Levels[0].Name == shuffleName {
		board.Set = ShuffleSet
	}
	return board, header.Levels[0].Name
}

// SetID returns the name that scores and saves know some level files by.
func SetID(files ...game.File) string {
	hash := sha256.New()
	for _, file := range files {
		hash.Write(file.Data)
	}
	return hex.EncodeToString(hash.Sum(nil)[:8])
}
