package rigid

import (
	"encoding/json"
	"reflect"
	"testing"
)

func TestRestoredAndCopiedWorldsGoOnAlike(t *testing.T) {
	for seed := range uint64(12) {
		w := heap(seed)
		restored := heap(seed)
		copied := &World{}
		run(restored, 0.5)
		run(w, 0.7*float64(seed))
		w.Remove(3)
		w.Remove(4)
		w.Return(4, Motion{Pos: at(-6, 2), Vel: at(30, 0)})
		var stored Snapshot
		text, _ := json.Marshal(w.Snapshot())
		if err := json.Unmarshal(text, &stored); err != nil || !restored.Fits(stored) {
			t.Fatalf("seed %d: its own snapshot is refused: %v", seed, err)
		}
		restored.Restore(stored)
		copied.CopyFrom(w)
		for _, each := range []*World{w, restored, copied} {
			run(each, 1.5)
		}
		want := w.Snapshot()
		if !reflect.DeepEqual(restored.Snapshot(), want) || !reflect.DeepEqual(copied.Snapshot(), want) {
			t.Errorf("seed %d: they have come apart", seed)
		}
	}
}

func TestSnapshotsThatDoNotFit(t *testing.T) {
	w := heap(1)
	run(w, 2)
	spoilers := []func(*Snapshot){
		func(s *Snapshot) { s.Bodies = s.Bodies[1:] },
		func(s *Snapshot) { s.Bodies[0].Asleep = false },
		func(s *Snapshot) { s.Bodies[2].Speed[1] = 1e300 },
		func(s *Snapshot) { s.Contacts[0].Parts[1] = 999 },
		func(s *Snapshot) { s.Contacts[1] = s.Contacts[0] },
		func(s *Snapshot) { s.SubStep = -1 },
	}
	for i, spoil := range spoilers {
		s := w.Snapshot()
		spoil(&s)
		if w.Fits(s) {
			t.Errorf("number %d fits", i)
		}
	}
}

func TestBodiesInOneAnotherAreCrowded(t *testing.T) {
	w := heap(1)
	if w.Crowded() {
		t.Error("a heap is crowded")
	}
	for range 200 {
		w.Add(at(0, 30), 0, wood, unitBox)
	}
	if !w.Crowded() {
		t.Error("200 boxes in one place are not")
	}
}
