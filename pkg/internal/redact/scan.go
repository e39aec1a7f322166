package redact

import (
	"regexp"
	"slices"
	"strings"
	"sync"
)

// maxValueLength limits how far a scan looks ahead for one value, so that the scan's time is linear in the length of
// the text.
const maxValueLength = 64 << 10

var syntax = sync.OnceValue(func() (forms struct{ value, flag *regexp.Regexp }) {
	// What follows a colon or an equals sign. The one group that matches is the value.
	forms.value = regexp.MustCompile(`^[ \t]*(?:` + strings.Join([]string{
		`"((?:[^"\\\n]|\\.)*)`,      // in double quotes
		`'([^'\n]*)`,                // in single quotes
		`\\"((?:[^"\\\n]|\\[^"])*)`, // in quotes that are escaped, as JSON inside a JSON string is
		`(\$\{[^\s"']*)`,            // a reference
		`((?i:(?:bearer|basic|token) )?[^\s"'&,;\[{}\\](?:[^\s"'&,\\]|\\[^"n])*)`, // bare
	}, "|") + `)`)
	// A flag and the next word, on a command line or in a list in JSON, TOML or YAML.
	forms.flag = regexp.MustCompile(`(--[A-Za-z][\w.-]*)(?:["']?,?[ \t]*\r?\n[-+ \t]*["']?|["']?,?[ \t]+["']?|["'],["'])((?i:bearer )?[^\s"',-][^\s"',]*)`)
	return forms
})

// afterNames finds the values in NAME=VALUE, "name": "VALUE", Name:VALUE and ${NAME:-VALUE}.
func afterNames(text string) (spans []Span) {
	for i := 0; i < len(text); i++ {
		if text[i] != ':' && text[i] != '=' {
			continue
		}
		before, name := nameBefore(text[:i])
		isImageOrAddress := text[i] == ':' && (strings.HasSuffix(before, "/") || strings.HasPrefix(text[i:], "://"))
		if isImageOrAddress || !IsSecretName(name) {
			continue
		}
		start, end := valueAfter(text, i, strings.HasSuffix(before, "${"))
		if strings.HasPrefix(text[i:], ": ") && (start == i+2 && isSentence(before, name, text[start:end]) || beginsSentence(text, start, end)) {
			continue
		}
		if text[i] == ':' && followsWord(before) && isPlainWord(name) && isVariableName(text[start:end]) {
			continue // A message names what it lacks, as in "missing key: JIRA_BASE_URL".
		}
		spans = append(spans, shifted(announced(name, text[start:end]), start)...)
		i = max(i, end-1)
	}
	return spans
}

// nameBefore splits off the name that text ends with, ignoring a closing quote and spaces.
func nameBefore(text string) (before, name string) {
	text = strings.TrimRight(strings.TrimRight(text, " \t"), `\"'`)
	start := len(text)
	for start > 0 && isNameByte(text[start-1]) {
		start--
	}
	return text[:start], text[start:]
}

// valueAfter returns the place of the value that follows the sign at text[sign].
func valueAfter(text string, sign int, inReference bool) (start, end int) {
	start = sign + 1
	if inReference {
		if !strings.HasPrefix(text[sign:], ":-") {
			return start, start
		}
		start++
		if length := strings.IndexAny(text[start:], "}\n"); length >= 0 {
			return start, start + length
		}
		return start, len(text)
	}
	match := syntax().value.FindStringSubmatchIndex(text[start:min(len(text), start+maxValueLength)])
	for group := 2; group < len(match); group += 2 {
		if match[group] < 0 {
			continue
		}
		start, end = start+match[group], start+match[group+1]
		if isBare := group == len(match)-2; isBare {
			end = start + len(withoutNextSetting(text[start:end]))
		}
		return start, end
	}
	return start, start
}

// withoutNextSetting ends a bare value where a connection string goes on, as in Pwd=VALUE;Encrypt=true.
func withoutNextSetting(value string) string {
	if secret, rest, _ := strings.Cut(value, ";"); rest == "" || strings.Contains(rest, "=") {
		return secret
	}
	return value
}

// isSentence reports whether a name and value are part of a sentence, such as "Needs API key: ask me" or "invalid
// token: expired", and not a line of YAML.
func isSentence(before, name, value string) bool {
	return followsWord(before) && isPlainWord(name) && isPlainWord(strings.TrimRight(value, ".)")) && !strings.HasPrefix(strings.ToLower(name), "pass")
}

// followsWord reports whether the text before a name ends in a word and a space.
func followsWord(before string) bool {
	return len(before) > 1 && before[len(before)-1] == ' ' && isLetter(before[len(before)-2])
}

// beginsSentence reports whether text[start:end], which stands where a secret would, is the first of several words about it.
func beginsSentence(text string, start, end int) bool {
	standsAlone := text[start-1] == ' ' && strings.HasPrefix(text[end:], " ")
	return standsAlone && slices.Contains(sentenceFirstWords, strings.ToLower(text[start:end]))
}

// isVariableName reports whether text is several words in capitals, joined by underscores.
func isVariableName(text string) bool {
	return strings.Contains(text, "_") && strings.Trim(text, "ABCDEFGHIJKLMNOPQRSTUVWXYZ_") == ""
}

func isPlainWord(text string) bool {
	const longestWord = 14
	return text != "" && len(text) <= longestWord && isLetter(text[0]) && strings.Trim(text[1:], "abcdefghijklmnopqrstuvwxyz") == ""
}

// afterFlags finds the value in --api-key VALUE.
func afterFlags(text string) (spans []Span) {
	for _, match := range syntax().flag.FindAllStringSubmatchIndex(text, -1) {
		flag, value := text[match[2]:match[3]], text[match[4]:match[5]]
		isUsage := strings.TrimRight(value, "]") == strings.ToUpper(strings.ReplaceAll(flag[2:], "-", "_")) // as in [--api-key API_KEY]
		if IsSecretName(flag) && !isUsage && !beginsSentence(text, match[4], match[5]) {
			spans = append(spans, shifted(announced(flag, value), match[4])...)
		}
	}
	return spans
}

// inLists finds a key that is a bare argument in a config file.
func inLists(text string) (spans []Span) {
	for start := 0; start < len(text); start++ {
		end := start
		for end < len(text) && (isNameByte(text[end]) || strings.IndexByte("+=/:", text[end]) >= 0) {
			end++
		}
		if isElement(text[:start], text[end:]) && looksRandom(text[start:end]) {
			_, previous := nameBefore(strings.TrimRight(text[:start], "\"', \t\r\n-"))
			if !isFlag(previous) || !namesSetting(previous) {
				spans = append(spans, Span{Start: start, End: end})
			}
		}
		start = end
	}
	return spans
}

// isElement reports whether what stands between two texts is a whole element of a list in JSON, TOML or YAML.
func isElement(before, after string) bool {
	if after != "" && !strings.ContainsRune("\"'\r\n", rune(after[0])) {
		return false
	}
	unquoted := strings.TrimSuffix(strings.TrimSuffix(before, `"`), "'")
	if strings.HasSuffix(unquoted, "- ") {
		return true
	}
	if len(unquoted) == len(before) {
		return false
	}
	unquoted = strings.TrimRight(unquoted, " \t\r\n")
	return strings.HasSuffix(unquoted, "[") || strings.HasSuffix(unquoted, ",")
}
