// Package phrase words the parts of messages that all three binaries need.
package phrase

import (
	"fmt"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Hint returns " (did you mean NAME?)" for the known name nearest to typed, to end an error with,
// or "" if none is near.
func Hint(typed string, known []string) string {
	best, bestDistance := "", min(max(2, len(typed)/3), len(typed)-1)+1
	for _, name := range known {
		if d := levenshtein.ComputeDistance(strings.ToLower(typed), strings.ToLower(name)); d < bestDistance {
			best, bestDistance = name, d
		}
	}
	if best == "" {
		return ""
	}
	return fmt.Sprintf(" (did you mean %s?)", best)
}

// Count returns a number with its noun: "1 tool", "2 tools".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
