package serve

import (
	"context"
	"testing"
	"testing/synctest"
	"time"
)

func TestTheRuntimeIsTunedAfterTheFirstListOrWithoutOne(t *testing.T) {
	for hostLists, want := range map[bool]time.Duration{true: listDelivery, false: launchTime} {
		synctest.Test(t, func(t *testing.T) {
			listed := make(chan struct{})
			if hostLists {
				close(listed)
			}
			ctx, cancel := context.WithTimeout(t.Context(), time.Hour)
			defer cancel()
			began, tunedAfter := time.Now(), time.Duration(0)
			afterLaunch(ctx, listed, func() { tunedAfter = time.Since(began) })
			if tunedAfter != want {
				t.Errorf("with a list: %t; it was tuned after %v, want %v", hostLists, tunedAfter, want)
			}
		})
	}
}
