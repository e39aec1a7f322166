package report

import (
	"fmt"
	"math"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Hint returns " (did you mean NAME?)" for the known name nearest to typed, to end an error with,
// or "" if none is near.
func Hint(typed string, known []string) string {
	best := Nearest(typed, known)
	if best == "" || distance(typed, best) > min(max(2, len(typed)/3), len(typed)-1) {
		return ""
	}
	return fmt.Sprintf(" (did you mean %s?)", best)
}

// Nearest returns the known name that is spelled most like typed, however far that is.
func Nearest(typed string, known []string) string {
	best, bestDistance := "", math.MaxInt
	for _, name := range known {
		if d := distance(typed, name); d < bestDistance {
			best, bestDistance = name, d
		}
	}
	return best
}

func distance(a, b string) int {
	return levenshtein.ComputeDistance(strings.ToLower(a), strings.ToLower(b))
}

// Count returns a number with its noun: "1 tool", "2 tools".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
