package alloctest

import "testing"

var (
	large []byte
	tiny  *bool
)

func TestCount(t *testing.T) {
	for want, run := range []func(){
		func() {},
		func() { tiny = new(bool) },
		func() { large = make([]byte, 100); large = make([]byte, 1<<20) },
	} {
		if got := Count(run); got != int64(want) {
			t.Errorf("got %d, want %d", got, want)
		}
	}
}
