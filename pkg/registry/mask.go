package registry

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/internal/redact"
	"github.com/mcpkit/mcpkit/pkg/secret"
)

// Masked returns the entry as written, with secrets masked so that it can be shown. Every value in "env" and "headers"
// is masked unless it is a plain variable reference. In other texts, the parts that look like secrets are masked.
func (s Server) Masked() json.RawMessage {
	if entry := gjson.ParseBytes(s.JSON); entry.IsObject() {
		return rewrite(nil, entry, valuePosition{}, func(at valuePosition, value gjson.Result) string { return at.mask(value) })
	}
	return json.RawMessage("{}")
}

// Target returns the command line or the URL, with secrets masked.
func (e Entry) Target() string {
	if e.Type != Stdio && e.URL != "" {
		return redact.Text(e.URL)
	}
	words, previous := []string{redact.Text(e.Command)}, ""
	for _, arg := range e.Args {
		word := redact.Hide(arg, redact.InArgument(previous, arg))
		if word == "" || strings.ContainsAny(word, " \t\n\"'") {
			word = fmt.Sprintf("%q", word)
		}
		words, previous = append(words, word), arg
	}
	return strings.Join(words, " ")
}

// A Literal is a secret that is written in an entry rather than referred to.
type Literal struct {
	// Path says where it stands, such as "env.GITHUB_TOKEN", "args" or "url".
	Path string
	// Name is a suitable name for a variable that would hold the secret, such as GITHUB_TOKEN or X_API_KEY. It is not
	// necessarily unique.
	Name string
	// Value is the secret alone, without the flag or the "Bearer " before it.
	Value string
}

// Literals returns the secrets that are written in the entry, in order.
func (s Server) Literals() []Literal {
	var found []Literal
	replaceLiterals(s.JSON, func(literal Literal) string {
		found = append(found, literal)
		return literal.Value
	})
	return found
}

// ReplaceLiterals returns the server with each of its [Server.Literals] replaced by the result of calling with, such as
// a ${VAR} reference.
func (s Server) ReplaceLiterals(with func(Literal) string) Server {
	return ParseServer(s.Name, replaceLiterals(s.JSON, with))
}

func replaceLiterals(entry []byte, with func(Literal) string) []byte {
	return rewrite(nil, gjson.ParseBytes(entry), valuePosition{}, func(at valuePosition, value gjson.Result) string {
		text := value.String()
		return encodeIfChanged(value, redact.Replace(text, at.secrets(text), func(span redact.Span) string {
			return with(Literal{Path: at.path, Name: variableName(cmp.Or(span.Name, at.variable())), Value: text[span.Start:span.End]})
		}))
	})
}

// variableName turns the name of a header or a flag into that of a variable.
func variableName(name string) string {
	words := strings.FieldsFunc(strings.ToUpper(name), func(r rune) bool { return !secret.ValidName("_" + string(r)) })
	if name = strings.Join(words, "_"); secret.ValidName(name) {
		return name
	}
	return "TOKEN"
}

// credentials returns the values of the entry's literals.
func (e Entry) credentials() []string {
	var values []string
	for _, literal := range (Server{JSON: e.JSON()}).Literals() {
		values = append(values, literal.Value)
	}
	return values
}

// A valuePosition is the position of a value in an entry. It has no list indexes, so that an argument keeps its position when
// other arguments are inserted or removed.
type valuePosition struct {
	path    string
	key     string // the last step of the path
	inList  bool
	flag    string // the previous element, if it is a flag
	private bool   // under "env" or "headers"
}

// rewrite appends the JSON value to out, replacing each string and number with the result of calling leaf.
func rewrite(out []byte, value gjson.Result, at valuePosition, leaf func(valuePosition, gjson.Result) string) []byte {
	if value.Type == gjson.String || value.Type == gjson.Number {
		return append(out, leaf(at, value)...)
	}
	if value.Type != gjson.JSON {
		return append(out, value.Raw...)
	}
	out = append(out, value.Raw[0])
	inner, separator := at, ""
	inner.inList = true
	for key, child := range value.ForEach {
		out, separator = append(out, separator...), ","
		if value.IsObject() {
			out = append(append(out, key.Raw...), ':')
			inner = at.member(key.Str)
		}
		out = rewrite(out, child, inner, leaf)
		if inner.flag = ""; strings.HasPrefix(child.Str, "-") && strings.Trim(child.Str, nameCharacters+".") == "" {
			inner.flag = child.Str
		}
	}
	return append(out, value.Raw[len(value.Raw)-1])
}

func (at valuePosition) member(key string) valuePosition {
	private := strings.EqualFold(key, "env") || strings.EqualFold(key, "headers") || redact.IsSecretName(key)
	return valuePosition{path: strings.TrimPrefix(at.path+"."+key, "."), key: key, private: at.private || private}
}

// variable returns the name of the variable or header at this position, or "" if the value is neither.
func (at valuePosition) variable() string {
	if at.private {
		return at.key
	}
	return ""
}

// secrets returns the spans of the secrets in a value at this position.
func (at valuePosition) secrets(text string) []redact.Span {
	switch path := strings.ToLower(at.path); {
	case path == "description" || strings.HasSuffix(path, "tools"):
		return redact.InProse(text)
	case at.inList && !redact.IsSecretName(at.key):
		return redact.InArgument(at.flag, text)
	case path == "command" || path == "cwd":
		return redact.Find(text)
	}
	return redact.InValue(at.key, text)
}

// mask returns the JSON to show for a value at this position.
func (at valuePosition) mask(value gjson.Result) string {
	text := value.String()
	if at.private && text != "" && !isReference(withoutScheme(text)) {
		return encodeIfChanged(value, redact.Mask)
	}
	return encodeIfChanged(value, redact.Hide(text, at.secrets(text)))
}

// encodeIfChanged returns text as JSON, spelled as the old value was if it is the same.
func encodeIfChanged(old gjson.Result, text string) string {
	if text == old.String() {
		return old.Raw
	}
	return string(encode(text))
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
	return opens && closes && secret.ValidName(strings.TrimSuffix(name, ":-"))
}
