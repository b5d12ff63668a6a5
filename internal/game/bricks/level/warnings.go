package level

import "fmt"

// warnings tells an author why a level would be over at once, or never.
func (l Level) warnings(file string) []string {
	mustClear := Count(l.Bricks).MustClear
	if mustClear == 0 {
		return []string{file + ": there is nothing to clear, so the level is passed at once"}
	}
	if sealed := mustClear - l.reachable(); sealed > 0 {
		return []string{fmt.Sprintf("%s: solid bricks seal in %d of the bricks to clear, so no ball can reach them", file, sealed)}
	}
	return nil
}

// reachable counts the bricks to clear that a flood from below gets to, round the solid ones.
func (l Level) reachable() int {
	flooded := make([]bool, len(l.Bricks))
	var front []int
	flood := func(column, row int) {
		cell := row*l.Columns + column
		if column >= 0 && column < l.Columns && row >= 0 && row < l.Rows && !flooded[cell] && l.Bricks[cell].Kind != Solid {
			flooded[cell] = true
			front = append(front, cell)
		}
	}
	for column := range l.Columns {
		flood(column, l.Rows-1)
	}
	count := 0
	for i := 0; i < len(front); i++ {
		if l.Bricks[front[i]].MustClear() {
			count++
		}
		column, row := front[i]%l.Columns, front[i]/l.Columns
		flood(column-1, row)
		flood(column+1, row)
		flood(column, row-1)
		flood(column, row+1)
	}
	return count
}
