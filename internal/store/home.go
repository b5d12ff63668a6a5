package store

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/gofrs/flock"
)

// lockPatience is how long a write waits for another copy of the program.
const lockPatience = 10 * time.Second

// Home is the folder with the player's data. Whatever goes wrong with it, the game goes on: the
// trouble is told through Notices.
type Home struct {
	folder string
	// Controls say what the settings may bind.
	Controls Controls
	accounts []Account
	last     string
	profiles map[string]*Profile

	writing sync.WaitGroup
	// mutex guards the fields below it.
	mutex   sync.Mutex
	queue   queue
	notices []Notice
	told    map[string]bool
	// remembered has the bytes of each file but saves and replays, by its name.
	remembered map[string][]byte
}

var errNoFolder = errors.New("there is no folder for the player's data; set BREAKOUT_HOME")

// Folder returns where the player's data belongs, or "" if the system has no such place.
func Folder() string {
	folder := os.Getenv("BREAKOUT_HOME")
	if folder != "" {
		return folder
	}
	config, err := os.UserConfigDir()
	if err == nil {
		return filepath.Join(config, "breakout")
	}
	return ""
}

// Open reads the list of profiles.
func Open(folder string, controls Controls) *Home {
	h := &Home{folder: folder, Controls: controls, profiles: map[string]*Profile{}, told: map[string]bool{}}
	h.remembered = map[string][]byte{}
	h.readAccounts()
	return h
}

// locked runs a job while no other copy of the program writes.
func (h *Home) locked(j *job) (err error) {
	defer func() {
		// A fault in writing one file must not take the game down with it.
		cause := recover()
		if cause != nil {
			err = hopeless{fmt.Errorf("a fault in the program: %v", cause)}
		}
	}()
	if h.folder == "" {
		return errNoFolder
	}
	err = os.MkdirAll(h.folder, 0o700)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(context.Background(), lockPatience)
	defer cancel()
	lock := flock.New(h.path("lock"))
	_, err = lock.TryLockContext(ctx, 2*time.Millisecond)
	if errors.Is(err, context.DeadlineExceeded) {
		return errors.New("another copy of the program holds the lock")
	} else if err != nil {
		return err
	}
	defer func() { _ = lock.Close() }()
	err = h.restore(j.file)
	if err != nil {
		return err
	}
	return j.run()
}

// path turns a name inside the home, with slashes, into a path.
func (h *Home) path(name string) string { return filepath.Join(h.folder, filepath.FromSlash(name)) }

// remove deletes files that may well not be there.
func (h *Home) remove(names ...string) error {
	for _, name := range names {
		err := os.Remove(h.path(name))
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}

// subfolder returns the path of a folder in the player's data, or "" if the data has no folder.
func (h *Home) subfolder(name string) string {
	if h.folder == "" {
		return ""
	}
	return h.path(name)
}
