package store

import (
	"errors"
	"os"
	"testing"
	"testing/synctest"
	"time"
)

func TestFileInUseIsTriedForTwoSeconds(t *testing.T) {
	inUse := &os.LinkError{Err: windowsSharingViolation}
	for name, c := range map[string]struct {
		failure       error
		lasts, waited time.Duration
		want          error
	}{
		"a scan":          {inUse, time.Second, time.Second, nil},
		"a denied access": {&os.LinkError{Err: windowsAccessDenied}, time.Second, time.Second, nil},
		"held for good":   {inUse, time.Hour, 2 * time.Second, inUse},
		"another fault":   {os.ErrNotExist, time.Hour, 0, os.ErrNotExist},
	} {
		// The clock in here is make-believe.
		synctest.Test(t, func(t *testing.T) {
			began := time.Now()
			err := whileInUse(func() error {
				if time.Since(began) < c.lasts {
					return c.failure
				}
				return nil
			})
			if !errors.Is(err, c.want) || time.Since(began) != c.waited {
				t.Errorf("%s: got %v after %v", name, err, time.Since(began))
			}
		})
	}
}
