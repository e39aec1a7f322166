package search

import (
	"strings"

	"github.com/agnivade/levenshtein"
)

// prefixes is how many leading parts of a wrong name may be dropped, as in mcp__host__server__tool.
const prefixes = 6

// Nearest returns the places of the docs that a wrong tool name may have meant, best first:
// those spelled much like it, then those that its words find. A limit of zero or less means all.
func (x *Index) Nearest(name string, limit int) []int {
	spellings := []string{nameKey(name)}
	parts := strings.FieldsFunc(name, func(r rune) bool { return classOf(r) == gap })
	for i := 1; i < len(parts) && i <= prefixes; i++ {
		spellings = append(spellings, nameKey(strings.Join(parts[i:], "")))
	}
	scores := make([]float32, len(x.tools))
	for doc, known := range x.tools {
		for dropped, spelling := range spellings {
			scores[doc] = max(scores[doc], likeness(spelling, known.key)*(1-0.02*float32(dropped)))
		}
	}
	docs := ranked(scores, limit)
	if limit > 0 && len(docs) == limit {
		return docs
	}
	for _, doc := range x.Search(name, 0) {
		if scores[doc] == 0 {
			docs = append(docs, doc)
		}
	}
	return first(docs, limit)
}

// likeness is 1 for equal keys, and 0 for keys in which over a quarter of the letters differ.
func likeness(typed, known string) float32 {
	length := max(len(typed), len(known))
	allowed := (length + 1) / 4
	if typed == "" || abs(len(typed)-len(known)) > allowed {
		return 0
	}
	distance := 1
	if !isSwap(typed, known) {
		distance = levenshtein.ComputeDistance(typed, known)
	}
	if distance > allowed {
		return 0
	}
	return 1 - float32(distance)/float32(length)
}
