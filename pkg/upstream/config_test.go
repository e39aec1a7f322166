package upstream

import (
	"fmt"
	"testing"
	"time"
)

func TestBackoffDoublesUpToItsLimit(t *testing.T) {
	backoff := Backoff{InitialDelay: 500 * time.Millisecond, MaxDelay: 30 * time.Second}
	var delays []time.Duration
	for _, attempt := range []int{1, 2, 3, 6, 7, 1000} {
		delays = append(delays, backoff.delay(attempt))
	}
	if got := fmt.Sprint(delays); got != "[500ms 1s 2s 16s 30s 30s]" {
		t.Errorf("got %s", got)
	}
}
