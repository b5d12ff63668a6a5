package rigid

import (
	"encoding/binary"
	"hash/fnv"
	"testing"
)

// CI runs this on other processors too. In a tumbling heap, one different bit soon changes all.
func TestHeapEndsTheSameEverywhere(t *testing.T) {
	w, hash := heap(1), fnv.New64a()
	run(w, 10)
	for id := range w.bodies {
		if err := binary.Write(hash, binary.LittleEndian, w.Motion(Body(id))); err != nil {
			t.Fatal(err)
		}
	}
	if got, want := hash.Sum64(), uint64(0x53130c18002463b7); got != want {
		t.Errorf("got %#x, want %#x", got, want)
	}
}
