// Package redact keeps secrets out of text that is shown or logged.
package redact

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// Mask stands in for a secret.
const Mask = "****"

// Shorter values ("1", "on") are not secrets, and masking them would garble the rest.
const minSecretLength = 4

const secretName = `[\w.-]*(?:key|token|secret|passw(?:or)?d|credential|authorization|cookie)s?`

// Each pattern is the text that announces a secret, then the secret.
var patterns = sync.OnceValue(func() []*regexp.Regexp {
	return []*regexp.Regexp{
		regexp.MustCompile(`(?i)(` + secretName + `["']?[ \t]*[:=][ \t]*"(?:(?:bearer|basic) )?)((?:[^"\\\n]|\\.)+)`),
		regexp.MustCompile(`(?i)(` + secretName + `["']?[ \t]*[:=][ \t]*'(?:(?:bearer|basic) )?)([^'\n]+)`),
		regexp.MustCompile(`(?i)(` + secretName + `(?:=|: |:\t)(?:(?:bearer|basic) )?)([^\s"'&,\[{]+)`),
		regexp.MustCompile(`(?i)(--` + secretName + `(?:["']?,?[ \t]*\r?\n[-+ \t]*["']?|["']?,?[ \t]+["']?|["'],["']))([^\s"',-][^\s"',]*)`),
		regexp.MustCompile(`(?i)(\bbearer )([\w.~+/=-]{8,})`),
		regexp.MustCompile(`(://[^\s/:@"']*:)([^\s/"']+)@`),
	}
})

// Text masks the known values, and whatever stands where secrets do: after a key, flag or query
// parameter with a secret's name, and in a URL's password. References such as ${VAR} stay.
func Text(text string, known ...string) string {
	text = Values(text, known)
	for _, pattern := range patterns() {
		var masked strings.Builder
		done := 0
		for _, match := range pattern.FindAllStringSubmatchIndex(text, -1) {
			start, end := match[4], match[5]
			if !isReference(text[start:end]) {
				masked.WriteString(text[done:start] + Mask)
				done = end
			}
		}
		text = masked.String() + text[done:]
	}
	return text
}

// Values masks the known values alone.
func Values(text string, known []string) string {
	known = slices.SortedFunc(slices.Values(known), func(a, b string) int { return cmp.Compare(len(b), len(a)) })
	for _, secret := range known {
		if len(secret) >= minSecretLength {
			text = strings.ReplaceAll(text, secret, Mask)
		}
	}
	return text
}

func isReference(value string) bool {
	return value == "$" || value == "!!js" || strings.HasPrefix(value, "${") || strings.HasPrefix(value, "{env:")
}

// IsSecretName reports whether a variable, header or key of this name is likely to hold a secret.
func IsSecretName(name string) bool {
	name = strings.ToUpper(name)
	return slices.ContainsFunc([]string{"KEY", "TOKEN", "SECRET", "PASS", "CREDENTIAL", "AUTH", "COOKIE"},
		func(word string) bool { return strings.Contains(name, word) })
}
