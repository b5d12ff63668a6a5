package store

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path"
	"strings"

	"breakout/internal/lang"
)

// remember notes what a small file held when it was last read or written.
func (h *Home) remember(name string, data []byte) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.remembered[name] = data
}

// restore writes the remembered files again that have gone along with their backups, as when the
// whole folder is deleted during play. It keeps to those in the folders above one file, so it brings
// back no profile but the one in use. The caller holds the lock.
func (h *Home) restore(file string) error {
	h.mutex.Lock()
	remembered := maps.Clone(h.remembered)
	h.mutex.Unlock()
	for name, data := range remembered {
		folder, _ := path.Split(name)
		if !strings.HasPrefix(file, folder) || !h.isMissing(name) || !h.isMissing(name+backup) {
			continue
		}
		err := h.write(name, data)
		if err != nil {
			return err
		}
		// The next change makes the backup, if this fails.
		_ = h.write(name+backup, data)
		h.tell("restored", Notice{
			Text: lang.Say("Some of your data was deleted while the game was open. " +
				"Your name, settings and scores are saved again."),
			Detail: h.path(name) + ": " + fs.ErrNotExist.Error(),
		})
	}
	return nil
}

func (h *Home) isMissing(name string) bool {
	_, err := os.Lstat(h.path(name))
	return errors.Is(err, fs.ErrNotExist)
}
