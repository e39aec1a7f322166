package registry

import (
	"fmt"
	"regexp"
	"strings"
	"sync"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/internal/redact"
	"github.com/mcpkit/mcpkit/pkg/report"
)

// placeholder matches what a README prints in place of a credential, such as <YOUR_TOKEN>, <api-key> or YOUR_API_KEY.
// The first group is the placeholder. The rest keeps a part of a longer name, or a ${VARIABLE}, from matching.
var placeholder = sync.OnceValue(func() *regexp.Regexp {
	const credential = `(?:(?:api|access|auth)?(?:token|key)|secret|password|pat)`
	return regexp.MustCompile(`(?i)(?:^|[^\w{$])(` +
		`<(?:[a-z]+[ _-])*your[\w -]*>|` +
		`<(?:[a-z]+[ _-])*` + credential + `(?:[ _-]here)?>|` +
		`\{your[\w -]*\}|` +
		`(?:[a-z]+[_-])*your[ _-](?:[a-z0-9]+[ _-]){0,4}` + credential + `(?:[ _-]here)?|` +
		`(?:[a-z]+[_-])*` + credential + `[_-](?:goes[_-])?here` +
		`)(?:$|[^\w./<-])`)
})

// A PlaceholderError is the refusal of an entry that still has a README's placeholder in place of a value.
type PlaceholderError struct {
	// Path says where it stands, such as "env.GITHUB_TOKEN" or "args".
	Path, Placeholder string
	// Variable is a name under which the real value could be stored.
	Variable string
}

func (e *PlaceholderError) Error() string { return e.Unwrap().Error() }

// Unwrap returns the same error with its cause and its fix apart.
func (e *PlaceholderError) Unwrap() error {
	return report.WithFixf(fmt.Errorf("%s holds the placeholder %s", e.Path, e.Placeholder),
		"put your own value there or, for a token, write '${%s}' in its place and run: mcpman secret set %[1]s", e.Variable)
}

// CheckValues returns an error if the entry has a mask or a README's placeholder where a real value belongs. A text
// that old already has at the same position is accepted, so that such an entry can still be edited.
func (s Server) CheckValues(old Entry) (err error) {
	type value struct{ path, text string }
	had := map[value]bool{}
	eachText(old, func(at valuePosition, text string) { had[value{at.path, text}] = true })
	eachText(s.Entry, func(at valuePosition, text string) {
		if err == nil && !had[value{at.path, text}] {
			err = checkValue(at, text, s.Entry)
		}
	})
	return err
}

// eachText visits the command, the URL, and each argument, variable and header.
func eachText(e Entry, visit func(at valuePosition, text string)) {
	rewrite(nil, gjson.Parse(e.Invocation().text), valuePosition{}, func(at valuePosition, value gjson.Result) string {
		visit(at, value.Str)
		return ""
	})
}

func checkValue(at valuePosition, text string, e Entry) error {
	if strings.Contains(text, redact.Mask) {
		return report.WithFixf(fmt.Errorf("%s holds %s, which only stands for a stored secret", at.path, redact.Mask),
			"type the whole value, or take the entry from 'mcpman export --reveal'")
	}
	found := placeholder().FindStringSubmatch(text)
	if found == nil {
		return nil
	}
	if _, isVariable := e.Env[found[1]]; isVariable && at.inList {
		return nil // The argument names one of the entry's variables, as in "docker run -e NAME".
	}
	name := at.variable()
	if !strings.HasPrefix(at.path, "env.") {
		name = found[1]
	}
	return &PlaceholderError{at.path, found[1], strings.TrimPrefix(variableName(name), "YOUR_")}
}
