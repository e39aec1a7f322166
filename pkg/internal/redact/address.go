package redact

import (
	"regexp"
	"strings"
	"sync"
)

var addressForms = sync.OnceValue(func() (forms struct{ address, parts, query, hostAndPort *regexp.Regexp }) {
	// An address ends at an escape such as \n, unless that is inside its password.
	forms.address = regexp.MustCompile(`://((?:[^\s/"']*@)?[^\s"'\\]*)`)
	// The groups are the host, the path and the query.
	forms.parts = regexp.MustCompile(`^([^/?#]*)([^?#]*)(.*)`)
	forms.query = regexp.MustCompile(`\?[\w.-]+=`)
	forms.hostAndPort = regexp.MustCompile(`^(?:\[[^\]]*\]|\$\{[^}]*\}|[^:])*(?::(?:\d+|\$\{[^}]*\}))?$`)
	return forms
})

// inAddresses finds the secrets in the URLs of a text.
func inAddresses(text string) (spans []Span) {
	for _, match := range addressForms().address.FindAllStringSubmatchIndex(text, -1) {
		scheme := strings.TrimSuffix(text[:match[0]], "s")
		isWeb := strings.HasSuffix(scheme, "http") || strings.HasSuffix(scheme, "ws")
		start, end := match[2], match[3]
		if at := endOfUser(text[start:end], isWeb); at >= 0 {
			spans = append(spans, shifted(inUser(text[start:start+at], isWeb), start)...)
			start += at + 1
		}
		parts := addressForms().parts.FindStringSubmatch(text[start:end])
		host, path, query := parts[1], parts[2], parts[3]
		if isWeb && !strings.Contains(host, "github") { // There, a long number in a path is a commit.
			spans = append(spans, shifted(inPath(path), start+len(host))...)
		}
		spans = append(spans, shifted(inQuery(query), start+len(host)+len(path))...)
	}
	return spans
}

// endOfUser returns the offset of the @ that ends the user and password of an address, or -1.
// People paste passwords without escaping them, so a password may hold any of / ? # and @.
func endOfUser(address string, isWeb bool) int {
	authority, _, _ := strings.Cut(address, "/")
	at := strings.LastIndex(authority, "@")
	host, _, _ := strings.Cut(authority[at+1:], "?")
	// On the web, an @ after a well-formed host is part of the path, as in /@scope/package@1.
	if !strings.Contains(authority, ":") || isWeb && addressForms().hostAndPort.MatchString(host) {
		return at
	}
	if query := addressForms().query.FindStringIndex(address); query != nil {
		address = address[:query[0]]
	}
	return max(at, strings.LastIndex(address, "@"))
}

// inDataSources finds the password in user:password@tcp(host)/database, which is how Go's MySQL driver writes an address.
func inDataSources(text string) (spans []Span) {
	for from := 0; ; {
		length := strings.Index(text[from:], "@tcp(")
		if length < 0 {
			return spans
		}
		start := from + strings.LastIndexAny(text[from:from+length], " \t\n\"'") + 1
		if user := text[start : from+length]; !strings.Contains(user, "://") {
			spans = append(spans, shifted(inUser(user, false), start)...)
		}
		from += length + 1
	}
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
		if strings.ContainsAny(password, "$*<{%") || password == "" { // It may be a reference or a placeholder.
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

// inQuery finds the query values that have a secret's name, or that look too random to be a setting such as
// ?profile=dev.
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
