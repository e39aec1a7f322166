package search

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

// How much each kind of match counts, beside 1 for the word itself.
const (
	synonymMatch  = 0.7
	partMatch     = 0.5
	spellingMatch = 0.6
)

const (
	saturation   = 1.5 // BM25's k1: the weight at which a term gives half of what it can
	coverageGain = 0.4 // what a score gains when the query accounts for the whole name
	queryWords   = 64  // later words are ignored
)

// Search returns the places of the docs that match the query, best first, with an exact name
// ahead of all. A limit of zero or less means every match.
func (x *Index) Search(query string, limit int) []int {
	scores := make([]float32, len(x.names))
	covered := make([]float32, len(x.names))
	hits := make([]hit, len(x.names))
	for _, matches := range x.interpret(query) {
		rarity := x.find(matches, hits)
		for doc, h := range hits {
			scores[doc] += rarity * h.score
			covered[doc] += h.cover
		}
	}
	query = strings.TrimSpace(query)
	key := nameKey(query)
	for doc, name := range x.names {
		switch {
		case name.text == query:
			scores[doc] = math.MaxFloat32
		case name.key == key && key != "":
			scores[doc] = math.MaxFloat32 / 2
		default:
			scores[doc] *= 1 + coverageGain*min(1, covered[doc]/float32(max(1, name.words)))
		}
	}
	return ranked(scores, limit)
}

// A hit is what one word of the query gives one doc: a score from 0 to 1, and a part of its name.
type hit struct{ score, cover float32 }

// matches holds the terms that one word of the query may stand for, and how well.
type matches map[int32]float32

func (m matches) add(id int32, strength float32) { m[id] = max(m[id], strength) }

// find gives each doc the best of a word's matches, so that synonyms do not add up. It returns the
// word's inverse document frequency, in which a weak match counts as part of a doc.
func (x *Index) find(m matches, hits []hit) (rarity float32) {
	clear(hits)
	for id, strength := range m {
		for _, p := range x.terms[id].postings {
			h := &hits[p.doc]
			h.score = max(h.score, strength*p.weight/(p.weight+saturation))
			if p.inName {
				h.cover = max(h.cover, strength)
			}
		}
	}
	var docs float64
	for _, h := range hits {
		docs += float64(h.score)
	}
	return float32(math.Log(1 + float64(len(hits))/(docs+1)))
}

// interpret returns the matches of each distinct word in the query.
func (x *Index) interpret(query string) []matches {
	var all []matches
	byStem := map[string]matches{}
	previous, previousMatches := "", matches(nil)
	for word := range words(query) {
		root := cmp.Or(stem(word), questions[strings.ToLower(word)])
		m := byStem[root]
		if m == nil && root != "" {
			if len(all) == queryWords {
				break
			}
			m = x.match(root)
			all = append(all, m)
			for _, synonym := range synonyms()[root] { // "create a new" says one thing.
				byStem[synonym] = m
			}
			byStem[root] = m
		}
		x.addWord(root, m)
		if previous != "" { // "data base" finds "database", and "log in" finds "login".
			x.addWord(stem(previous+word), m, previousMatches)
		}
		previous, previousMatches = word, m
	}
	return all
}

// addWord adds a stem and its synonyms to each of the matches that is not nil.
func (x *Index) addWord(root string, to ...matches) {
	for _, m := range to {
		if m == nil {
			continue
		}
		if id, ok := x.ids[root]; ok {
			m.add(id, 1)
		}
		for _, synonym := range synonyms()[root] {
			if id, ok := x.ids[synonym]; ok {
				m.add(id, synonymMatch)
			}
		}
	}
}

func (x *Index) match(root string) matches {
	m := matches{}
	x.addWord(root, m)
	length := utf8.RuneCountInString(root)
	if length < 4 {
		return m
	}
	unknown := len(m) == 0
	for id, t := range x.terms {
		switch {
		case isPart(root, t.stem) || isPart(t.stem, root):
			m.add(int32(id), partMatch)
		case unknown && isMisspelling(root, t.stem, length):
			m.add(int32(id), spellingMatch)
		}
	}
	return m
}

// isPart reports whether a word starts or ends another: an abbreviation, or half of a compound.
func isPart(part, whole string) bool {
	return len(part) >= 4 && (strings.HasPrefix(whole, part) || len(whole) >= len(part)+3 && strings.HasSuffix(whole, part))
}

// isMisspelling also catches the endings of languages that the stemmer does not know.
func isMisspelling(typed, known string, length int) bool {
	if typed[0] != known[0] || abs(len(typed)-len(known)) > 4 {
		return false
	}
	return levenshtein.ComputeDistance(typed, known) <= min(2, length/3) || isSwap(typed, known)
}

// isSwap reports whether two neighbouring letters have changed places.
func isSwap(a, b string) bool {
	for i := 0; len(a) == len(b) && i+1 < len(a); i++ {
		if a[i] != b[i] {
			return a[i] == b[i+1] && a[i+1] == b[i] && a[i+2:] == b[i+2:]
		}
	}
	return false
}

func abs(n int) int { return max(n, -n) }

// ranked returns the places of the positive scores, highest first, and ties in their own order.
func ranked(scores []float32, limit int) []int {
	var docs []int
	for doc, score := range scores {
		if score > 0 {
			docs = append(docs, doc)
		}
	}
	slices.SortFunc(docs, func(a, b int) int { return cmp.Or(cmp.Compare(scores[b], scores[a]), a-b) })
	return first(docs, limit)
}

func first(docs []int, limit int) []int {
	if limit > 0 && len(docs) > limit {
		return docs[:limit]
	}
	return docs
}
