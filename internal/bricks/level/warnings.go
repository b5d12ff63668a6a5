package level

import "fmt"

// designWarnings tell an author of levels that were read whole, but would be over at once or need
// help to end.
func (s *Set) designWarnings(file string) []string {
	var warnings []string
	for i, l := range s.Levels {
		where := fmt.Sprintf("%s: level %d", file, i+1)
		if s.Format == LVL {
			where = file
		}
		// The other formats use an empty level as a picture or a title.
		if s.Format == LVL && Count(l.Bricks).MustClear == 0 {
			warnings = append(warnings, where+": there is nothing to clear, so the level is passed at once")
		}
		sealed := l.sealed()
		if sealed > 0 && len(warnings) < mostWarnings {
			warnings = append(warnings,
				fmt.Sprintf("%s: solid bricks seal in %d of the bricks to clear, so no ball can reach them", where,
					sealed))
		}
	}
	return warnings
}
