package atlas

import (
	"crypto/sha256"
	"encoding/hex"
	"io/fs"
)

// HashSources returns the value of Manifest.Source for a folder of drawings.
func HashSources(folder fs.FS) (string, error) {
	names, err := fs.Glob(folder, "*.*")
	if err != nil {
		return "", err
	}
	hash := sha256.New()
	for _, name := range names {
		data, err := fs.ReadFile(folder, name)
		if err != nil {
			return "", err
		}
		hash.Write([]byte(name))
		hash.Write(data)
	}
	return hex.EncodeToString(hash.Sum(nil)[:8]), nil
}
