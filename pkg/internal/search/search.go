package search

import (
	"cmp"
	"math"
	"slices"
	"strings"
)

const (
	saturation   = 1.5 // BM25's k1: the weight at which a term gives half of what it can
	coverageGain = 0.4 // what a score gains when the query accounts for the whole name
	// serverGain is how much of its server's mean score a tool gains, since "pod" speaks for every tool of Kubernetes.
	serverGain = 0.9
	// serverDamping is added to a server's size in that mean, or a server's only tool would count double.
	serverDamping = 3
	// The share of its score that is left to a deprecated tool, and to one that deletes or stops when the query does not ask for that.
	deprecatedShare = 0.8
	unaskedShare    = 0.7
)

// Search returns the places of the docs that match the query, best first, with an exact name
// ahead of all. A limit of zero or less means every match.
func (x *Index) Search(query string, limit int) []int {
	query = strings.TrimSpace(query)
	scores := x.score(query[:min(len(query), queryBytes)])
	key := nameKey(query)
	for doc, t := range x.tools {
		if t.name == query {
			scores[doc] = math.MaxFloat32
		} else if t.key == key && key != "" {
			scores[doc] = math.MaxFloat32 / 2
		}
	}
	return ranked(scores, limit)
}

// score returns how well each doc answers the query, with 0 for not at all.
func (x *Index) score(query string) []float32 {
	scores := make([]float32, len(x.tools))
	covered := make([]float32, len(x.tools))
	serverScores := make([]float32, len(x.serverSizes))
	hits := make([]hit, len(x.tools))
	for _, w := range x.interpret(query) {
		worth := w.weight * x.find(w.matches, hits)
		for doc, h := range hits {
			scores[doc] += worth * h.score
			covered[doc] += w.weight * h.cover
			serverScores[x.tools[doc].server] += worth * h.score
		}
	}
	wantsUndoing := speaksOfUndoing(query)
	for doc, t := range x.tools {
		if scores[doc] == 0 {
			continue
		}
		scores[doc] *= 1 + coverageGain*min(1, covered[doc]/float32(max(1, t.nameWords)))
		scores[doc] += serverGain * serverScores[t.server] / float32(x.serverSizes[t.server]+serverDamping)
		if t.deprecated {
			scores[doc] *= deprecatedShare
		}
		if t.undoes && !wantsUndoing {
			scores[doc] *= unaskedShare
		}
	}
	return scores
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
