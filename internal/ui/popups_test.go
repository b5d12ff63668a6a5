package ui

import (
	"testing"

	"breakout/internal/physics"
)

func TestPointsThatLandTogetherAddUp(t *testing.T) {
	var popups Popups
	popups.AddPoints(Popup{Points: 500}, 2)
	popups.Update(0.1)
	popups.AddPoints(Popup{Place: physics.V(1, 0), Points: 5000, Large: true}, 2)
	popups.AddPoints(Popup{Place: physics.V(5, 0), Points: 20}, 2)
	popups.Update(0.5)
	popups.AddPoints(Popup{Points: 1}, 2)
	if all := popups.all; all[0].Points != 5500 || !all[0].Large || all[1].Points != 20 || all[2].Points != 1 {
		t.Errorf("got %+v", all[:3])
	}
}
