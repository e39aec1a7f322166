package registry

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/internal/jsonedit"
	"github.com/mcpkit/mcpkit/pkg/internal/redact"
	"github.com/mcpkit/mcpkit/pkg/secret"
)

// Masked returns the entry as written, fit to be shown: every value in "env" and "headers" is masked
// unless it is a plain reference, and so is whatever stands where secrets do in other texts.
func (s Server) Masked() json.RawMessage {
	if entry := gjson.ParseBytes(s.JSON); entry.IsObject() {
		return rewrite(nil, entry, spot{}, func(at spot, value gjson.Result) string { return at.mask(value) })
	}
	return json.RawMessage("{}")
}

// Unmask reads an edited copy of [Server.Masked], in which each mask that is still in its place
// stands for the stored value. A mask anywhere else is the result's Err, so that none is ever saved.
func (s Server) Unmask(edited []byte) Server {
	doc, err := jsonedit.Parse(edited)
	if err != nil || len(doc.Duplicates) > 0 {
		return ParseServer(s.Name, edited)
	}
	type shown struct {
		at   spot
		text string
	}
	stored, used := map[shown][]string{}, map[shown]int{}
	rewrite(nil, gjson.ParseBytes(s.JSON), spot{}, func(at spot, value gjson.Result) string {
		key := shown{at, gjson.Parse(at.mask(value)).Str}
		stored[key] = append(stored[key], value.Raw)
		return ""
	})
	server := ParseServer(s.Name, rewrite(nil, gjson.ParseBytes(doc.JSON), spot{}, func(at spot, value gjson.Result) string {
		if !strings.Contains(value.Str, redact.Mask) {
			return value.Raw
		}
		key := shown{at, value.Str}
		if used[key]++; used[key] > len(stored[key]) {
			return value.Raw
		}
		return stored[key][used[key]-1]
	}))
	for key, count := range used {
		// With one of two like masks gone, there is no telling which.
		if count != len(stored[key]) {
			server.Err = fmt.Errorf("%q holds %s where it does not match a stored value; type the whole value", key.at.path, redact.Mask)
		}
	}
	return server
}

// Target returns the command line or the URL, with secrets masked.
func (e Entry) Target() string {
	if e.Type != Stdio && e.URL != "" {
		return maskText(e.URL)
	}
	words, at := []string{maskText(e.Command)}, spot{}
	for _, arg := range e.Args {
		word := at.maskString(arg)
		if word == "" || strings.ContainsAny(word, " \t\n\"'") {
			word = fmt.Sprintf("%q", word)
		}
		words, at.flag = append(words, word), secretFlag(arg)
	}
	return strings.Join(words, " ")
}

// credentials returns the secrets that are written in the entry rather than referred to.
func (e Entry) credentials() []string {
	var found []string
	for _, values := range []map[string]string{e.Env, e.Headers} {
		for name, value := range values {
			if redact.IsSecretName(name) && !strings.Contains(value, "${") {
				found = append(found, withoutScheme(value))
			}
		}
	}
	flag := ""
	for _, arg := range e.Args {
		if name, value, ok := strings.Cut(arg, "="); ok && secretFlag(name) != "" {
			found = append(found, value)
		} else if flag != "" && !strings.HasPrefix(arg, "-") {
			found = append(found, arg)
		}
		flag = secretFlag(arg)
	}
	return found
}

// A spot is where a value stands in an entry. It leaves out list indexes, so that arguments can move.
type spot struct {
	path    string
	flag    string // the previous element, if it announces a secret
	private bool   // under a key whose values are all masked
}

// rewrite appends value to out, with what leaf returns in place of each string and number.
func rewrite(out []byte, value gjson.Result, at spot, leaf func(spot, gjson.Result) string) []byte {
	if value.Type == gjson.String || value.Type == gjson.Number {
		return append(out, leaf(at, value)...)
	}
	if value.Type != gjson.JSON {
		return append(out, value.Raw...)
	}
	out = append(out, value.Raw[0])
	inner, separator := at, ""
	for key, child := range value.ForEach {
		out, separator = append(out, separator...), ","
		if value.IsObject() {
			out = append(append(out, key.Raw...), ':')
			private := strings.EqualFold(key.Str, "env") || strings.EqualFold(key.Str, "headers") || redact.IsSecretName(key.Str)
			inner = spot{path: strings.TrimPrefix(at.path+"."+key.Str, "."), private: at.private || private}
		}
		out = rewrite(out, child, inner, leaf)
		inner.flag = secretFlag(child.Str)
	}
	return append(out, value.Raw[len(value.Raw)-1])
}

func secretFlag(arg string) string {
	if strings.HasPrefix(arg, "-") && strings.Trim(arg, nameCharacters) == "" && redact.IsSecretName(arg) {
		return arg
	}
	return ""
}

// mask returns the JSON to show for a value at this spot.
func (at spot) mask(value gjson.Result) string {
	if masked := at.maskString(value.String()); masked != value.String() {
		return string(encode(masked))
	}
	return value.Raw
}

func (at spot) maskString(text string) string {
	switch {
	case text == "" || isReference(withoutScheme(text)):
		return text
	case at.private || at.flag != "" && !strings.HasPrefix(text, "-"):
		return redact.Mask
	}
	if name, value, ok := strings.Cut(text, "="); ok && !strings.ContainsAny(name, " /") && redact.IsSecretName(name) && !isReference(value) {
		return name + "=" + redact.Mask
	}
	return maskText(text)
}

// maskText also masks the user and every query value of a URL, whatever their names.
func maskText(text string) string {
	scheme, rest, isURL := strings.Cut(text, "://")
	if !isURL || strings.ContainsAny(text, " \n") {
		return redact.Text(text)
	}
	address, query, hasQuery := strings.Cut(rest, "?")
	if user, host, ok := strings.Cut(address, "@"); ok && !strings.ContainsAny(user, ":/") && !isReference(user) {
		address = redact.Mask + "@" + host
	}
	if hasQuery {
		pairs := strings.Split(query, "&")
		for i, pair := range pairs {
			if name, value, _ := strings.Cut(pair, "="); value != "" && !isReference(value) {
				pairs[i] = name + "=" + redact.Mask
			}
		}
		address += "?" + strings.Join(pairs, "&")
	}
	return redact.Text(scheme + "://" + address)
}

func withoutScheme(value string) string {
	if scheme, rest, ok := strings.Cut(value, " "); ok {
		switch strings.ToLower(scheme) {
		case "bearer", "basic", "token":
			return rest
		}
	}
	return value
}

func isReference(text string) bool {
	name, opens := strings.CutPrefix(text, "${")
	name, closes := strings.CutSuffix(name, "}")
	return opens && closes && secret.ValidName(name)
}
