package store

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
)

// tablesInAnOverflow is how many tables of scores move to one overflow file: about a quarter of the
// limit of a file.
const tablesInAnOverflow = 400

func (p *Profile) overflowFile(name string) file[Progress] {
	return jsonFile[Progress](p.home, p.fileName(name), "Some of your older scores")
}

// loadProgress reads progress.json, and adds the scores that have overflowed from it.
func (p *Profile) loadProgress() {
	p.Progress, _, _ = p.progressFile().load()
	folder := os.DirFS(p.home.path(p.folder))
	names, _ := fs.Glob(folder, "scores-*.json")
	backups, _ := fs.Glob(folder, "scores-*.json"+backup)
	for _, name := range backups {
		names = append(names, strings.TrimSuffix(name, backup))
	}
	slices.Sort(names)
	for _, name := range slices.Compact(names) {
		older, _, _ := p.overflowFile(name).load()
		for _, table := range older.Tables {
			for _, score := range table.Scores {
				p.Progress.enter(table.Board, table.SetName, score)
			}
		}
	}
}

// writeProgress changes progress.json. If that would grow past its limit, its oldest tables move to
// overflow files first. The caller holds the lock.
func (p *Profile) writeProgress(change func(*Progress)) error {
	return p.progressFile().update(func(progress Progress, _ []byte) ([]byte, error) {
		change(&progress)
		for {
			data, err := encodeJSON(progress)
			if err != nil || len(data) <= largestText || len(progress.Tables) == 0 {
				return data, err
			}
			moved := min(len(progress.Tables), tablesInAnOverflow)
			err = p.writeOverflow(progress.Tables[:moved])
			if err != nil {
				return nil, err
			}
			progress.Tables = progress.Tables[moved:]
		}
	})
}

// writeOverflow names the file by what it holds, so a second try makes no second file.
func (p *Profile) writeOverflow(tables []Table) error {
	hash := sha256.Sum256(fmt.Append(nil, tables))
	f := p.overflowFile(fmt.Sprintf("scores-%x.json", hash[:8]))
	return editJSON(f, func(overflow *Progress) { overflow.Tables = tables })
}
