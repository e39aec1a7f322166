package search

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/kljensen/snowball/english"
	"golang.org/x/text/unicode/norm"
)

type class uint8

const (
	gap class = iota
	lower
	upper
	digit
	unspaced // a letter of a script that does not set its words apart
)

func classOf(r rune) class {
	switch {
	case 'a' <= r && r <= 'z':
		return lower
	case 'A' <= r && r <= 'Z':
		return upper
	case '0' <= r && r <= '9':
		return digit
	case r < utf8.RuneSelf:
		return gap
	}
	return wideClassOf(r)
}

func wideClassOf(r rune) class {
	switch {
	case !unicode.In(r, unicode.Letter, unicode.Mark, unicode.Digit):
		return gap
	case r == 'ー' || unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul,
		unicode.Thai, unicode.Lao, unicode.Khmer, unicode.Myanmar):
		return unspaced
	case unicode.IsUpper(r):
		return upper
	}
	return lower
}

// words splits text at punctuation and at changes of case: "getHTTPStatus" is get, HTTP and Status.
// Scripts without spaces give each pair of neighbouring letters, and each ideograph alone.
func words(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		start, last, before := 0, 0, gap // last is where the previous rune starts, and before is its class
		for i, r := range text {
			now := classOf(r)
			switch {
			case now == before && now != unspaced:
			case before == upper && now == lower:
				if last > start && !isPlural(text[i:]) { // The last capital of a run starts a word.
					if !yield(text[start:last]) {
						return
					}
					start = last
				}
			default:
				if before != gap && before != unspaced && !yield(text[start:i]) {
					return
				}
				start = i
			}
			if now == unspaced {
				end := i + utf8.RuneLen(r)
				if before == unspaced && !yield(text[last:end]) || unicode.Is(unicode.Han, r) && !yield(text[i:end]) {
					return
				}
			}
			last, before = i, now
		}
		if before != gap && before != unspaced {
			yield(text[start:])
		}
	}
}

// isPlural reports whether the text after a run of capitals is the s of "URLs".
func isPlural(rest string) bool {
	return rest[0] == 's' && (len(rest) == 1 || classOf(rune(rest[1])) != lower)
}

// fold drops case, width and accents.
func fold(text string) string {
	return strings.Map(func(r rune) rune {
		if 0x300 <= r && r <= 0x36f { // Accents only: other marks are the vowels of their scripts.
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFKD.String(text))
}

// longestWord keeps encoded data out of the index.
const longestWord = 100

// stem returns what the forms of a word share, or "" for a word that says nothing about a tool.
func stem(word string) string {
	if len(word) > longestWord {
		return ""
	}
	word = fold(word)
	switch word {
	case "all", "off", "up", "down", "out": // These tell tools apart.
		return word
	case "please", "want", "need", "would", "could", "let", "us", "using":
		return ""
	}
	if english.IsStopWord(word) {
		return ""
	}
	return english.Stem(word, true)
}

// nameKey is a name without its case and punctuation.
func nameKey(name string) string {
	return strings.Map(func(r rune) rune {
		if classOf(r) == gap {
			return -1
		}
		return r
	}, fold(name))
}
