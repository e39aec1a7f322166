package registry

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/report"
	"github.com/mcpkit/mcpkit/pkg/sandbox"
	"github.com/mcpkit/mcpkit/pkg/secret"
)

// An UnsetError names the variables that an entry needs and that have no value.
type UnsetError struct{ Names []string }

func (e *UnsetError) Error() string { return e.Unwrap().Error() }

// Unwrap returns the same error with its cause and its fix apart.
func (e *UnsetError) Unwrap() error {
	if len(e.Names) == 1 {
		return report.WithFixf(fmt.Errorf("the variable %s is not set", e.Names[0]), "export it, or store it with: mcpman secret set %s", e.Names[0])
	}
	return report.WithFixf(fmt.Errorf("the variables %s are not set", strings.Join(e.Names, ", ")), "export them, or store each with: mcpman secret set NAME")
}

// Expand returns the entry with values in place of ${VAR} and ${VAR:-default}, and of a ~ that starts
// the command, the directory or the CA file. Unless the entry has KeepUnset, an empty value counts as unset,
// and an unset variable without a default is an [*UnsetError]. Secrets are the texts to mask in whatever the server says: the values that
// were put in, and the credentials that are written in the entry itself.
func (e Entry) Expand(lookup func(name string) (string, bool)) (expanded Entry, secrets []string, err error) {
	expanded, values, err := e.Fill(lookup)
	return expanded, slices.Concat(values, e.credentials()), err
}

// Fill expands variables as [Entry.Expand] does, but returns as secrets only the values that it put in. It spares the search for credentials,
// whose patterns an idle bridge need not hold.
func (e Entry) Fill(lookup func(name string) (string, bool)) (expanded Entry, values []string, err error) {
	x := expander{entry: e, lookup: lookup}
	expanded = e.MapText(x.expand)
	if len(x.unset) > 0 {
		return Entry{}, x.values, &UnsetError{sortedSet(x.unset)}
	}
	for _, k := range keys {
		if path, isText := k.field(&expanded).(*string); isText && k.isPath {
			if *path, err = expandHome(*path); err != nil {
				return Entry{}, x.values, err
			}
		}
	}
	expanded.Sandbox = expanded.Sandbox.MapPaths(func(path string) string {
		path, homeErr := expandHome(path)
		err = cmp.Or(err, homeErr)
		return path
	})
	return expanded, x.values, cmp.Or(err, expanded.validate())
}

// Variables returns the sorted names of the variables that the entry refers to or passes on.
// The two variables for folders are not among them, since they do not come from the environment.
func (e Entry) Variables() []string {
	names := slices.Clone(e.PassEnv)
	x := expander{entry: e, lookup: func(name string) (string, bool) {
		names = append(names, name)
		return "", false
	}}
	e.MapText(x.expand)
	return sortedSet(names)
}

func sortedSet(names []string) []string {
	slices.Sort(names)
	return slices.Compact(names)
}

// MapText returns a copy of the entry with change applied to each text in which variables are expanded.
func (e Entry) MapText(change func(string) string) Entry {
	is := programs
	if e.Type == HTTP || e.Type == SSE {
		is = remotes
	}
	for _, k := range keys {
		if k.expands&is == 0 {
			continue
		}
		switch value := k.field(&e).(type) {
		case *string:
			*value = change(*value)
		case *[]string:
			*value = slices.Clone(*value)
			for i, text := range *value {
				(*value)[i] = change(text)
			}
		case *sandbox.Policy:
			*value = value.MapPaths(change)
		case *map[string]string:
			*value = maps.Clone(*value)
			for name, text := range *value {
				(*value)[name] = change(text)
			}
		}
	}
	return e
}

type expander struct {
	entry         Entry
	lookup        func(string) (string, bool)
	values, unset []string
}

// expand replaces the references in text. A default may hold references; a value is never read again.
// Anything else that starts with ${ stays, as it may be meant for a shell.
func (x *expander) expand(text string) string {
	var out strings.Builder
	closers := closingBraces(text)
	var open []int // the ends of the defaults that are being copied
	for i := 0; i < len(text); i++ {
		if len(open) > 0 && open[len(open)-1] == i {
			open = open[:len(open)-1]
			continue
		}
		end, closed := closers[i]
		if !closed {
			out.WriteByte(text[i])
			continue
		}
		inner := text[i+len("${") : end]
		if kept, isLiteral := strings.CutPrefix(inner, literalPrefix); isLiteral {
			out.WriteString("${" + kept + "}")
			i = end
			continue
		}
		name, hasDefault, isReference := parseReference(inner)
		if !isReference {
			out.WriteByte(text[i])
			continue
		}
		_, isOwn := x.entry.Env[name]
		switch value, isSet := x.value(name); {
		case isSet:
			out.WriteString(value)
			i = end
		case hasDefault:
			open = append(open, end)
			i += len("${") + len(name) + len(":-") - 1
		case x.entry.KeepUnset, isOwn && !strings.Contains(x.entry.Env[name], "${"+name+"}"):
			// Programs such as mcp-remote fill in the variables that "env" gives them.
			out.WriteString(text[i : end+1])
			i = end
		default:
			x.unset = append(x.unset, name)
			i = end
		}
	}
	return out.String()
}

func (x *expander) value(name string) (value string, isSet bool) {
	switch name {
	case WorkspaceFolder:
		return x.entry.workspaceFolder(), true
	case WorkingFolder:
		return workingFolder(), true
	}
	value, isSet = x.lookup(name)
	if isSet && value != "" {
		x.values = append(x.values, value)
	}
	return value, isSet && (value != "" || x.entry.KeepUnset)
}

// parseReference reads the text between the braces of ${NAME} or ${NAME:-default}.
func parseReference(inner string) (name string, hasDefault, ok bool) {
	name = inner
	if end := strings.IndexAny(inner, ":${}"); end >= 0 {
		name = inner[:end]
	}
	hasDefault = strings.HasPrefix(inner[len(name):], ":-")
	return name, hasDefault, secret.ValidName(name) && (name == inner || hasDefault)
}

// literalPrefix marks a text that is not a reference: ${literal:NAME} expands to ${NAME}.
const literalPrefix = "literal:"

// Escape returns the text that expands to exactly the given one.
func Escape(text string) string {
	var out strings.Builder
	closers := closingBraces(text)
	for i := 0; i < len(text); i++ {
		if end, closed := closers[i]; closed {
			inner := text[i+len("${") : end]
			if _, _, isReference := parseReference(inner); isReference || strings.HasPrefix(inner, literalPrefix) {
				out.WriteString("${" + literalPrefix + inner + "}")
				i = end
				continue
			}
		}
		out.WriteByte(text[i])
	}
	return out.String()
}

// Unescape reverses [Escape]. It reports false for a text with a reference, since that stands for no one text.
func Unescape(text string) (string, bool) {
	x := expander{lookup: func(string) (string, bool) { return "", false }}
	plain := x.expand(text)
	return plain, Escape(plain) == text
}

// closingBraces maps the offset of each ${ to that of the brace that closes it.
func closingBraces(text string) map[int]int {
	closers := map[int]int{}
	var open []int
	for i := range len(text) {
		switch {
		case text[i] == '{':
			open = append(open, i)
		case text[i] == '}' && len(open) > 0:
			if start := open[len(open)-1] - 1; start >= 0 && text[start] == '$' {
				closers[start] = i
			}
			open = open[:len(open)-1]
		}
	}
	return closers
}
