package registry

import (
	"fmt"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/internal/jsonedit"
	"github.com/mcpkit/mcpkit/pkg/internal/redact"
)

// Unmask reads an edited copy of [Server.Masked], and replaces each mask that is still in its place with the stored
// value. A mask anywhere else sets the result's Err, so that a mask is never saved.
func (s Server) Unmask(edited []byte) Server {
	doc, err := jsonedit.Parse(edited)
	if err != nil || len(doc.Duplicates) > 0 {
		return ParseServer(s.Name, edited)
	}
	u := unmasker{values: map[shown][]string{}, parts: map[shown][]string{}, used: map[shown]int{}}
	rewrite(nil, gjson.ParseBytes(s.JSON), valuePosition{}, u.learn)
	server := ParseServer(s.Name, rewrite(nil, gjson.ParseBytes(doc.JSON), valuePosition{}, u.restore))
	for key, count := range u.used {
		// If the user has removed one of two identical masks, we cannot tell which stored value the other stands for.
		if count != len(u.values[key]) {
			server.Err = fmt.Errorf("%q holds %s where it does not match a stored value; type the whole value", key.path, redact.Mask)
		}
	}
	return server
}

// shown is a masked text as the user saw it, with its position in the entry.
type shown struct{ path, flag, text string }

func shownAt(at valuePosition, text string) shown {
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

func (u unmasker) learn(at valuePosition, value gjson.Result) string {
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

func (u unmasker) restore(at valuePosition, value gjson.Result) string {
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

// restoreParts restores the masked secrets in a text whose other parts were edited, such as a URL with an added
// parameter. Each mask must still follow a label, such as "key=", that belongs to exactly one stored secret.
func (u unmasker) restoreParts(at valuePosition, text string) (restored string, ok bool) {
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
