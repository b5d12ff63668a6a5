package game

import "testing"

type table struct {
	current   int
	standings []Standing
}

func (t table) Turns() (int, int)            { return len(t.standings), t.current }
func (t table) Standing(player int) Standing { return t.standings[player-1] }

func TestTurns(t *testing.T) {
	for _, c := range []struct {
		table
		next, leader int
	}{
		{table{1, []Standing{{5, true}}}, 0, 1},
		{table{2, []Standing{{5, true}, {5, true}}}, 1, 2},
		{table{3, []Standing{{9, false}, {9, true}, {5, true}}}, 2, 1},
		{table{1, []Standing{{0, true}, {1, false}, {2, false}}}, 0, 3},
	} {
		if next, leader := NextPlayer(c), Leader(c); next != c.next || leader != c.leader {
			t.Errorf("%+v: next is %d, and the leader %d", c, next, leader)
		}
	}
}
