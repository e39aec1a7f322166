package redact

import (
	"regexp"
	"slices"
	"strings"
	"sync"
)

var (
	// secretEndings mark a name as a secret's even when they are joined to another word, as in PGPASSWORD.
	secretEndings = []string{
		"token", "secret", "password", "passwd", "passphrase", "credential", "authorization", "cookie",
		"apikey", "accesskey", "secretkey", "privatekey", "authkey", "appkey", "licensekey",
	}
	// secretWords mark a secret only as whole words, since they also occur inside PATH and "monkey".
	secretWords = []string{"key", "pat", "pwd", "pass", "cred", "jwt", "bearer"}
	// secretLastWords mark a secret only as the last word of a name.
	secretLastWords = []string{"auth", "authentication", "sig", "signature", "pin", "pw"}

	// A name that starts or ends with one of these words is a setting, such as TOKEN_FILE, and does not hold a secret.
	settingFirstWords = []string{"max", "min", "num", "no", "use", "enable", "disable", "require", "skip", "allow", "public", "sort"}
	settingLastWords  = []string{
		"file", "path", "dir", "url", "uri", "endpoint", "host", "port", "id", "name", "user", "username", "env", "var",
		"type", "mode", "method", "format", "prefix", "scope", "scopes", "enabled", "disabled", "required", "stdin",
		"limit", "count", "size", "length", "budget", "ttl", "timeout", "expiry", "ms", "seconds", "version", "vars",
		"tenant", "subscription", "project", "workspace", "ref", "rev", "commit", "sha", "hash", "digest",
	}
	// A name that ends with one of these labels a message about a secret, as Python's KeyError does.
	messageLastWords = []string{"error", "exception", "warning", "status", "message", "reason", "failed", "failure", "missing", "invalid", "expired"}
	// After a secret's name and a space, one of these begins a sentence about the secret, as in "--token is required".
	sentenceFirstWords = []string{
		"is", "was", "has", "must", "should", "cannot", "not", "no", "or", "and", "to", "missing", "invalid", "expired", "unset", "empty",
		"requires", "needs", "expected", "field", "input", "value", "please", "option", "flag", "argument", "variable",
	}
)

// IsSecretName reports whether a variable, header, flag or key of this name is likely to hold a secret.
// [InValue] also looks at the value, and so knows that AUTH=true holds none.
func IsSecretName(name string) bool {
	words := wordsOf(name)
	if len(words) == 0 || isSetting(words) || slices.Contains(messageLastWords, words[len(words)-1]) {
		return false
	}
	if last := words[len(words)-1]; slices.Contains(secretLastWords, last) || last == "header" && slices.Contains(words, "auth") {
		return true
	}
	return slices.ContainsFunc(words, func(word string) bool { return isSecretWord(strings.TrimSuffix(word, "s")) || isSecretWord(word) })
}

func isSecretWord(word string) bool {
	return slices.Contains(secretWords, word) ||
		slices.ContainsFunc(secretEndings, func(ending string) bool { return strings.HasSuffix(word, ending) })
}

// namesSetting reports whether the name says that its value is no secret, however random that looks.
func namesSetting(name string) bool {
	words := wordsOf(name)
	return len(words) > 0 && slices.Contains(settingLastWords, words[len(words)-1])
}

func isSetting(words []string) bool {
	return slices.Contains(settingFirstWords, words[0]) || slices.Contains(settingLastWords, words[len(words)-1])
}

// wordsOf splits a name into lower-case words, at everything but letters and where a capital follows a small letter.
func wordsOf(name string) (words []string) {
	start := 0
	for i := 0; i <= len(name); i++ {
		ends := i == len(name) || !isLetter(name[i])
		if !ends && (i == 0 || !isUpper(name[i]) || !isLower(name[i-1])) {
			continue
		}
		if i > start {
			words = append(words, strings.ToLower(name[start:i]))
		}
		if start = i; ends {
			start++
		}
	}
	return words
}

var valueForms = sync.OnceValue(func() (forms struct{ scheme, placeholder, fallback, path *regexp.Regexp }) {
	forms.scheme = regexp.MustCompile(`(?i)^(?:bearer|basic|token|apikey|api-key|bot) +`)
	forms.placeholder = regexp.MustCompile(`^(?:\$|\$[A-Z_][A-Z0-9_]*|\$env:\w+|%\w+%|!!js|<[\w -]+>|\*+|\{(?:env|file):.*|\{\{.*|(?:os\.(?:environ|getenv)|process\.env)\b.*)$`)
	forms.fallback = regexp.MustCompile(`\$\{\w+:-([^${}]+)\}`)
	forms.path = regexp.MustCompile(`^(?:(?:~|\.\.?)[/\\]|[A-Za-z]:[/\\]|/[a-z.]+/|/Users/)[^+=]*$`)
	return forms
})

// announced returns the span of the secret in a value whose name marks it as secret. The span is the whole value except
// for a scheme such as Bearer. There is none if the value is a reference, a boolean, a count or a path.
func announced(name, value string) []Span {
	forms := valueForms()
	start := len(forms.scheme.FindString(value))
	rest := value[start:]
	if !strings.Contains(rest, "${") {
		if rest == "" || isSwitch(rest) || isCount(name, rest) || forms.placeholder.MatchString(rest) || forms.path.MatchString(rest) {
			return nil
		}
		return []Span{{start, len(value), name}}
	}
	spans := shifted(writtenSecret(name, rest), start)
	for _, match := range forms.fallback.FindAllStringSubmatchIndex(value, -1) {
		spans = append(spans, shifted(announced(name, value[match[2]:match[3]]), match[2])...)
	}
	return merged(spans)
}

func isSwitch(value string) bool {
	switches := []string{"true", "false", "yes", "no", "on", "off", "none", "null", "auto", "enabled", "disabled", "required", "optional", "undefined"}
	return slices.ContainsFunc(switches, func(word string) bool { return strings.EqualFold(word, value) })
}

// isCount reports whether a numeric value is a count, as in OUTPUT_TOKENS=4096, and not a secret, as in
// PASSWORD=123456.
func isCount(name, value string) bool {
	if strings.Trim(value, "0123456789.") != "" {
		return false
	}
	words := wordsOf(name)
	last := words[len(words)-1]
	return len(value) < minSecretLength || !isSecretWord(last) && !slices.Contains(secretLastWords, last)
}

func isName(text string) bool {
	for i := range len(text) {
		if !isNameByte(text[i]) {
			return false
		}
	}
	return text != ""
}

func isFlag(text string) bool { return strings.HasPrefix(text, "-") && isName(text) }

func isNameByte(c byte) bool     { return isAlphanumeric(c) || c == '_' || c == '-' || c == '.' }
func isAlphanumeric(c byte) bool { return isLetter(c) || isDigit(c) }
func isLetter(c byte) bool       { return isLower(c) || isUpper(c) }
func isLower(c byte) bool        { return 'a' <= c && c <= 'z' }
func isUpper(c byte) bool        { return 'A' <= c && c <= 'Z' }
func isDigit(c byte) bool        { return '0' <= c && c <= '9' }
