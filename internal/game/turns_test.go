package game

import "testing"

type table struct {
	current   int
	standings []Standing
}

func (t table) Turns() (int, int)            { return len(t.standings), t.current }
func (t table) Standing(player int) Standing { return t.standings[player-1] }

func TestTurns(t *testing.T) {
	player := func(score int, playing bool) Standing { return Standing{Score: score, Playing: playing} }
	for _, c := range []struct {
		table
		next, leader int
	}{
		{table{1, []Standing{player(5, true)}}, 0, 1},
		{table{2, []Standing{player(5, true), player(5, true)}}, 1, 2},
		{table{3, []Standing{player(9, false), player(9, true), player(5, true)}}, 2, 1},
		{table{1, []Standing{player(0, true), player(1, false), player(2, false)}}, 0, 3},
	} {
		if next, leader := NextPlayer(c), Leader(c); next != c.next || leader != c.leader {
			t.Errorf("%+v: next is %d, and the leader %d", c, next, leader)
		}
	}
}
