package level

import (
	"path/filepath"
	"strings"
)

// NameFromFile makes a name for a level whose format has none: "2-hen-house.lvl" gives "hen house".
func NameFromFile(file string) string {
	name := strings.TrimSuffix(filepath.Base(file), filepath.Ext(file))
	words, numbered := strings.CutPrefix(strings.TrimLeft(name, "0123456789"), "-")
	if numbered {
		name = words
	}
	return strings.NewReplacer("-", " ", "_", " ").Replace(name)
}
