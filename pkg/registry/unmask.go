package registry

import (
	"fmt"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/internal/jsonedit"
	"github.com/mcpkit/mcpkit/pkg/internal/redact"
)

// Unmask reads an edited copy of [Server.Masked], in which each mask that is still in its place
// stands for the stored value. A mask anywhere else is the result's Err, so that none is ever saved.
func (s Server) Unmask(edited []byte) Server {
	doc, err := jsonedit.Parse(edited)
	if err != nil || len(doc.Duplicates) > 0 {
		return ParseServer(s.Name, edited)
	}
	u := unmasker{values: map[shown][]string{}, parts: map[shown][]string{}, used: map[shown]int{}}
	rewrite(nil, gjson.ParseBytes(s.JSON), spot{}, u.learn)
	server := ParseServer(s.Name, rewrite(nil, gjson.ParseBytes(doc.JSON), spot{}, u.restore))
	for key, count := range u.used {
		// With one of two like masks gone, there is no telling which.
		if count != len(u.values[key]) {
			server.Err = fmt.Errorf("%q holds %s where it does not match a stored value; type the whole value", key.path, redact.Mask)
		}
	}
	return server
}

// shown is a text as the user saw it, and where.
type shown struct{ path, flag, text string }

func shownAt(at spot, text string) shown {
	if text != redact.Mask || !redact.IsSecretName(at.flag) { // Only a flag that announces a secret ties it to its place.
		at.flag = ""
	}
	return shown{at.path, at.flag, text}
}

type unmasker struct {
	values map[shown][]string // the stored JSON, by its masked text
	parts  map[shown][]string // the secrets inside longer texts, by their labels
	used   map[shown]int      // how often each masked text stands in the edited copy
}

func (u unmasker) learn(at spot, value gjson.Result) string {
	masked := gjson.Parse(at.mask(value)).Str
	key := shownAt(at, masked)
	u.values[key] = append(u.values[key], value.Raw)
	if masked == redact.Mask {
		return ""
	}
	from := 0
	for _, span := range at.secrets(value.Str) {
		key := shown{path: at.path, text: labelOf(value.Str[from:span.Start])}
		u.parts[key] = append(u.parts[key], value.Str[span.Start:span.End])
		from = span.End
	}
	return ""
}

func (u unmasker) restore(at spot, value gjson.Result) string {
	if !strings.Contains(value.Str, redact.Mask) {
		return value.Raw
	}
	key := shownAt(at, value.Str)
	if u.values[key] == nil {
		if text, ok := u.restoreParts(at, value.Str); ok {
			return string(encode(text))
		}
	}
	u.used[key]++
	if u.used[key] > len(u.values[key]) {
		return value.Raw
	}
	return u.values[key][u.used[key]-1]
}

// restoreParts fills the masks in a text that was edited around them, such as a URL with one more
// parameter. Each must still follow a label that exactly one stored secret has.
func (u unmasker) restoreParts(at spot, text string) (restored string, ok bool) {
	pieces := strings.Split(text, redact.Mask)
	for i, before := range pieces[:len(pieces)-1] {
		label := labelOf(before)
		secrets := u.parts[shown{path: at.path, text: label}]
		if label == "" || len(secrets) != 1 || strings.HasPrefix(pieces[i+1], "*") {
			return "", false
		}
		pieces[i] += secrets[0]
	}
	return strings.Join(pieces, ""), true
}

// labelOf returns the last word of text with the punctuation after it, such as "key=" or "user:".
func labelOf(text string) string {
	isName := func(r rune) bool { return strings.ContainsRune(nameCharacters, r) }
	withoutPunctuation := strings.TrimRightFunc(text, func(r rune) bool { return !isName(r) })
	return text[len(strings.TrimRightFunc(withoutPunctuation, isName)):]
}
