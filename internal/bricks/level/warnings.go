package level

import (
	"breakout/internal/lang"
	"breakout/internal/textfile"
)

// designWarnings tell an author of levels that were read whole, but would be over at once or need
// help to end.
func (s *Set) designWarnings(file string) []textfile.Fault {
	var warnings []textfile.Fault
	for i, l := range s.Levels {
		// The other formats use an empty level as a picture or a title.
		if s.Format == LVL && Count(l.Bricks).MustClear == 0 {
			warning := textfile.FileFault(file, "there is nothing to clear, so the level is passed at once")
			warnings = append(warnings, warning)
		}
		sealed := l.sealed()
		if sealed == 0 || len(warnings) == mostWarnings {
			continue
		}
		cause := lang.Say("solid bricks seal in %d of the bricks to clear, so no ball can reach them", sealed)
		if s.Format == LVL {
			warnings = append(warnings, textfile.FileFault(file, "%s", cause))
		} else {
			warnings = append(warnings, textfile.FileFault(file, "level %d: %s", i+1, cause))
		}
	}
	return warnings
}
