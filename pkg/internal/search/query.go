package search

import (
	"cmp"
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

// impliedWeight is how much a word counts that another only implies, beside 1 for the query's own words.
const impliedWeight = 0.7

// A query is read up to the first of these limits.
const (
	queryBytes = 2000
	queryWords = 64
)

// A wish is one thing that a query asks for: a word of its own, or one that it implies.
type wish struct {
	matches matches
	weight  float32
}

// A reading is a query that is being turned into wishes.
type reading struct {
	*Index
	wishes []wish
	byStem map[string]matches // what has been wished for, synonyms included
}

// interpret returns what the query asks for.
func (x *Index) interpret(query string) []wish {
	r := reading{Index: x, byStem: map[string]matches{}}
	rest, signed := readSigns(query)
	implied := r.addOwnWords(rest)
	for _, words := range signed {
		r.addImplied(words[:1], 1)
		r.addImplied(words[1:], impliedWeight)
	}
	r.addImplied(implied, impliedWeight)
	return r.wishes
}

// addOwnWords adds a wish for each distinct word, and returns the words that they imply.
func (r *reading) addOwnWords(query string) (implied []string) {
	previous, previousMatches := "", matches(nil)
	for word := range words(query) {
		root := cmp.Or(stem(word), questions[strings.ToLower(word)])
		m := r.byStem[root]
		if m == nil && root != "" {
			if len(r.wishes) == queryWords {
				break
			}
			m = r.addOwnWord(root, stem(word) == "")
		}
		r.addWord(root, m)
		implied = append(implied, implications()[root]...)
		if previous != "" { // "data base" finds "database", and "log in" finds "login".
			joined := stem(previous + word)
			if root == "" && synonyms()[joined] != nil { // "look for" does not mean "look".
				clear(previousMatches)
			}
			r.addWord(joined, m, previousMatches)
			implied = append(implied, implications()[joined]...)
		}
		previous, previousMatches = word, m
	}
	return implied
}

// addOwnWord adds the wish for one word. A question word such as "what" only implies its stem.
func (r *reading) addOwnWord(root string, isQuestion bool) matches {
	w := wish{r.match(root), 1}
	if isQuestion {
		w.weight = impliedWeight
	}
	r.wishes = append(r.wishes, w)
	for _, synonym := range synonyms()[root] { // "create a new" says one thing.
		r.byStem[synonym] = w.matches
	}
	r.byStem[root] = w.matches
	return w.matches
}

// addImplied adds a wish for each word, or set of alternatives, unless it or the first of them has been wished for.
func (r *reading) addImplied(implied []string, weight float32) {
	for _, alternatives := range implied {
		roots := strings.Split(alternatives, "/")
		for i, word := range roots {
			roots[i] = stem(word)
		}
		if r.byStem[roots[0]] != nil {
			continue
		}
		m := matches{}
		for _, root := range roots {
			r.addWord(root, m)
		}
		r.byStem[roots[0]] = m
		r.wishes = append(r.wishes, wish{m, weight})
	}
}

// speaksOfUndoing reports whether a text has a word for deleting, clearing or stopping.
func speaksOfUndoing(text string) bool {
	previous := ""
	for word := range words(text) {
		if isUndoing(stem(word)) || isUndoing(stem(previous+word)) { // The second finds "turn off".
			return true
		}
		previous = word
	}
	return false
}

func isUndoing(root string) bool {
	return slices.ContainsFunc(synonyms()[root], func(s string) bool { return s == "delet" || s == "clear" || s == "stop" })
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
	unknown := len(m) == 0 && synonyms()[root] == nil && implications()[root] == nil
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
