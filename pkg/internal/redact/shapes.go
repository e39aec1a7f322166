package redact

import (
	"regexp"
	"strings"
	"sync"
)

var shapes = sync.OnceValue(func() (forms struct{ token, address, uuid, fileName *regexp.Regexp }) {
	// Each form has one group, which is the secret.
	forms.token = regexp.MustCompile(strings.Join([]string{
		`\b((?:gh[pousr]_|github_pat_|glpat-|xox[abeprs]-|xapp-|[sr]k_(?:live|test)_|sk-(?:ant|proj|live|or)-|sbp_|ntn_|lin_api_|figd_|dop_v1_|tvly-|pplx-|ctx7sk-|glsa_|sntry[su]_|shpat_|whsec_|apify_api_)[\w-]{6,})`,
		`\b((?:sk-|hf_|npm_|gsk_|xai-|fc-|secret_|pypi-)[\w-]*[A-Za-z0-9]{16}[\w-]*)`,
		`\b((?:AKIA|ASIA)[A-Z0-9]{16}|AIza[\w-]{30,})`,
		`\b(eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*)`, // a JSON Web Token
		`\b(?i:bearer) ([\w.~+/=-]{8,})`,
		`-----BEGIN [A-Z ]*PRIVATE KEY-----([^-]+)`,
	}, "|"))
	// The groups are the scheme, the user with the password, the host, the path and the query.
	forms.address = regexp.MustCompile(`([A-Za-z][\w+]*)://(?:([^\s/"']*)@)?([^\s/?#"'\\]*)([^\s?#"'\\]*)([^\s"'\\]*)`)
	forms.uuid = regexp.MustCompile(`(?i)^(?:\w+[_-])?[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$`)
	forms.fileName = regexp.MustCompile(`\.[a-z]{1,7}[0-9]?$`)
	return forms
})

// byShape finds the secrets that need no name: tokens with a well-known start, and those in URLs.
func byShape(text string) (spans []Span) {
	for _, match := range shapes().token.FindAllStringSubmatchIndex(text, -1) {
		for group := 2; group < len(match); group += 2 {
			if start, end := match[group], match[group+1]; start >= 0 && !isPlainWord(strings.TrimSuffix(text[start:end], ".")) { // A word, as in "Bearer authentication", is none.
				spans = append(spans, Span{Start: start, End: end})
			}
		}
	}
	if !strings.Contains(text, "://") {
		return spans
	}
	for _, match := range shapes().address.FindAllStringSubmatchIndex(text, -1) {
		part := func(group int) string { return text[max(0, match[2*group]):max(0, match[2*group+1])] }
		isWeb := strings.HasPrefix(part(1), "http") || strings.HasPrefix(part(1), "ws") || part(1) == "git+https"
		spans = append(spans, shifted(inUser(part(2), isWeb), match[4])...)
		if isWeb && !strings.Contains(part(3), "github") { // There, a long number in a path is a commit.
			spans = append(spans, shifted(inPath(part(4)), match[8])...)
		}
		spans = append(spans, shifted(inQuery(part(5)), match[10])...)
	}
	return spans
}

// inUser finds the password in user:password. On the web, a user with no password is a token.
func inUser(userinfo string, isWeb bool) []Span {
	from := 0
	if strings.HasPrefix(userinfo, "${") { // The colon in ${USER:-me} starts no password.
		from = max(0, strings.Index(userinfo, "}"))
	}
	if colon := strings.Index(userinfo[from:], ":"); colon >= 0 {
		start := from + colon + 1
		password := userinfo[start:]
		if strings.ContainsAny(password, "$*<{%") || password == "" {
			return shifted(announced("password", password), start)
		}
		return []Span{{start, len(userinfo), "password"}}
	}
	if isWeb {
		return announced("token", userinfo)
	}
	return nil
}

func inPath(path string) (spans []Span) {
	start := 0
	for segment := range strings.SplitSeq(path, "/") {
		if looksRandom(segment) {
			spans = append(spans, Span{Start: start, End: start + len(segment)})
		}
		start += len(segment) + 1
	}
	return spans
}

// inQuery finds the values that have a secret's name, or are too odd for a setting such as ?profile=dev.
func inQuery(query string) (spans []Span) {
	start := 0
	for pair := range strings.SplitSeq(query, "&") {
		name, value, _ := strings.Cut(pair, "=")
		valueStart := start + len(name) + 1
		start += len(pair) + 1
		name = strings.TrimLeft(name, "?#")
		if IsSecretName(name) {
			spans = append(spans, shifted(announced(name, value), valueStart)...)
		} else if !namesSetting(name) && !strings.Contains(value, "${") && (looksRandom(value) || hasMixedRun(value, minInnerLength)) {
			spans = append(spans, Span{valueStart, valueStart + len(value), name})
		}
	}
	return spans
}

// looksRandom reports whether a whole word was made by a machine: a UUID, or a long run of hex or base64.
func looksRandom(word string) bool {
	const shortest = 16
	if len(word) < shortest || word[0] == '-' || !isName(strings.ReplaceAll(strings.TrimRight(word, "="), "+", "")) {
		return false
	}
	if shapes().fileName.MatchString(word) {
		return false
	}
	hasBothCases := word != strings.ToLower(word) && word != strings.ToUpper(word)
	return shapes().uuid.MatchString(word) || hasMixedRun(word, shortest) || hasBothCases && changesOfKind(word) >= len(word)/2
}

// hasMixedRun reports whether text has so many letters and digits in a row, with two or more of each.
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

// changesOfKind counts the steps between small letters, capitals and digits.
func changesOfKind(word string) (changes int) {
	for i := 1; i < len(word); i++ {
		a, b := word[i-1], word[i]
		if isAlphanumeric(a) && isAlphanumeric(b) && (isLower(a) != isLower(b) || isDigit(a) != isDigit(b)) {
			changes++
		}
	}
	return changes
}
