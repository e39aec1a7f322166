package redact

import (
	"regexp"
	"slices"
	"strings"
	"sync"
)

// A tokenShape describes tokens with well-known prefixes. The pattern rest matches what follows the prefix, and its one
// group is the secret or the remainder of it.
type tokenShape struct {
	starts []string
	rest   *regexp.Regexp
	// startIsLabel is true if the prefix is not part of the secret, and so stays visible.
	startIsLabel bool
}

// tokenShapes are searched for by their prefixes, since one regular expression over a whole text is far slower.
var tokenShapes = sync.OnceValue(func() []tokenShape {
	shape := func(starts, rest string, startIsLabel bool) tokenShape {
		return tokenShape{strings.Fields(starts), regexp.MustCompile("^" + rest), startIsLabel}
	}
	return []tokenShape{
		shape(`ghp_ gho_ ghu_ ghs_ ghr_ github_pat_ glpat- xoxa- xoxb- xoxe- xoxp- xoxr- xoxs- xapp- sk_live_ sk_test_ rk_live_ rk_test_
			sk-ant- sk-proj- sk-live- sk-or- sbp_ ntn_ lin_api_ figd_ dop_v1_ tvly- pplx- ctx7sk- glsa_ sntrys_ sntryu_ shpat_ whsec_ apify_api_`, `([\w-]{6,})`, false),
		shape("sk- hf_ npm_ gsk_ xai- fc- secret_ pypi-", `([\w-]{0,20}[A-Za-z0-9]{16}[\w-]*)`, false),
		shape("AKIA ASIA", `([A-Z0-9]{16})`, false),
		shape("AIza", `([\w-]{30,})`, false),
		shape("eyJ", `([\w-]{8,500}\.[\w-]{8,}\.[\w-]*)`, false), // a JSON Web Token
		shape("Bearer bearer BEARER", ` ([\w.~+/=-]{8,})`, true),
		shape("-----BEGIN", ` [A-Z ]{0,20}PRIVATE KEY-----([^-]+)`, true),
	}
})

var shapes = sync.OnceValue(func() (forms struct{ uuid, fileName, base64 *regexp.Regexp }) {
	forms.uuid = regexp.MustCompile(`(?i)^(?:\w+[_-])?[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$`)
	forms.fileName = regexp.MustCompile(`\.[a-z]{1,7}[0-9]?$`)
	forms.base64 = regexp.MustCompile(`^[A-Za-z0-9+][A-Za-z0-9+/]{29,}={0,2}$`)
	return forms
})

// byShape finds the secrets that need no name: tokens with a well-known start, and those in URLs.
func byShape(text string) (spans []Span) {
	for _, shape := range tokenShapes() {
		for _, start := range shape.starts {
			spans = append(spans, shape.find(text, start)...)
		}
	}
	return slices.Concat(spans, inAddresses(text), inDataSources(text))
}

func (s tokenShape) find(text, start string) (spans []Span) {
	for from := 0; ; {
		offset := strings.Index(text[from:], start)
		if offset < 0 {
			return spans
		}
		at := from + offset
		from = at + len(start)
		followsEscape := at > 1 && text[at-2] == '\\' // as after \n in JSON
		if at > 0 && isNameByte(text[at-1]) && text[at-1] != '.' && !followsEscape {
			continue
		}
		match := s.rest.FindStringSubmatchIndex(text[from:min(len(text), from+maxValueLength)])
		if match == nil {
			continue
		}
		span := Span{Start: at, End: from + match[3]}
		if s.startIsLabel {
			span.Start = from + match[2]
		}
		if !isPlainWord(strings.TrimSuffix(text[span.Start:span.End], ".")) { // A word, as in "Bearer authentication", is none.
			spans = append(spans, span)
		}
		from = span.End
	}
}

// looksRandom reports whether a whole word was made by a machine: a UUID, or a long run of hex or base64.
func looksRandom(word string) bool {
	const shortest, longest = 16, 4096
	if strings.Contains(word, "/") {
		return len(word) <= longest && isBase64(word)
	}
	if id, key, isPair := strings.Cut(word, ":"); isPair { // Telegram and others join an id to a key.
		return isName(id) && !strings.HasPrefix(id, "sha") && !IsSecretName(id) && !strings.Contains(key, ":") && looksRandom(key)
	}
	if len(word) < shortest || word[0] == '-' || !isName(strings.ReplaceAll(strings.TrimRight(word, "="), "+", "")) {
		return false
	}
	if len(word) > longest || shapes().fileName.MatchString(word) {
		return false
	}
	hasBothCases := word != strings.ToLower(word) && word != strings.ToUpper(word)
	return shapes().uuid.MatchString(word) || hasMixedRun(word, shortest) || hasBothCases && changesOfKind(word) >= len(word)/2
}

// isBase64 reports whether a word with a slash is a base64 key, such as those of AWS, and not a relative path, which
// has far fewer capitals.
func isBase64(word string) bool {
	capitals, small := 0, 0
	for i := range len(word) {
		if isUpper(word[i]) {
			capitals++
		} else if isLower(word[i]) {
			small++
		}
	}
	return 4*capitals >= len(word) && 5*small >= len(word) && shapes().base64.MatchString(word)
}

// hasMixedRun reports whether text has a run of at least length letters and digits, with two or more of each.
func hasMixedRun(text string, length int) bool {
	letters, digits := 0, 0
	for i := range len(text) {
		switch {
		case isLetter(text[i]):
			letters++
		case isDigit(text[i]):
			digits++
		default:
			letters, digits = 0, 0
		}
		if letters+digits >= length && min(letters, digits) >= 2 {
			return true
		}
	}
	return false
}

// changesOfKind counts the transitions between lower-case letters, capitals and digits.
func changesOfKind(word string) (changes int) {
	for i := 1; i < len(word); i++ {
		a, b := word[i-1], word[i]
		if isAlphanumeric(a) && isAlphanumeric(b) && (isLower(a) != isLower(b) || isDigit(a) != isDigit(b)) {
			changes++
		}
	}
	return changes
}
