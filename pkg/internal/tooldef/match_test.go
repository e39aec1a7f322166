package tooldef

import (
	"math/rand/v2"
	"path"
	"testing"
)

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
