package upstream

import (
	"fmt"
	"math/rand/v2"
	"path"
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

func TestMatchAgreesWithPathMatch(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	word := func(alphabet ...rune) string {
		letters := make([]rune, random.IntN(7))
		for i := range letters {
			letters[i] = alphabet[random.IntN(len(alphabet))]
		}
		return string(letters)
	}
	for range 5000 {
		pattern, name := word('a', 'b', '*', '?'), word('a', 'b', 'A', '*')
		if want, _ := path.Match(pattern, name); Match(pattern, name) != want {
			t.Fatalf("Match(%q, %q) is not %t", pattern, name, want)
		}
	}
}
