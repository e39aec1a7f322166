package install

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/internal/redact"
	"github.com/mcpkit/mcpkit/pkg/report"
	"github.com/mcpkit/mcpkit/pkg/secret"
)

// An input is a variable, header or argument that an entry declares, or a {placeholder} in the value of one.
type input struct {
	name, description, placeholder, format string
	// value is the value that the publisher has fixed. It may contain placeholders, which variables declares.
	value, byDefault string
	variables        map[string]input
	choices          []string

	required, secret, repeated bool
	named                      bool // an argument that is a flag
	// writesDefault has the default written even if the input is optional.
	writesDefault bool
}

// A Question asks for an input that is required and was not given.
type Question struct {
	Name, Help string
	// Secret tells that the answer must not be shown.
	Secret bool
}

var (
	placeholders = lazyPattern(`\{[\w.-]+\}`)
	references   = lazyPattern(`\$\{\w+(:-.*)?\}`)
)

// isSecret reports whether the input is marked as a secret or, since many publishers forget to, is named like one.
func (in input) isSecret() bool {
	isOpen := in.value == "" && in.byDefault == "" && len(in.choices) == 0 && (in.format == "" || in.format == "string")
	return in.secret || isOpen && redact.IsSecretName(in.name)
}

// holdsSecret reports whether the input or any part of it is a secret.
func (in input) holdsSecret() bool {
	return in.isSecret() || slices.ContainsFunc(slices.Collect(maps.Values(in.variables)), input.holdsSecret)
}

func (in input) key() string { return strings.TrimLeft(in.name, "-") }

// A filler works out the values of inputs from what the user gave, what the publisher fixed, and the answers to
// prompts. It continues after an error, so that one message can name everything that is missing.
type filler struct {
	server string // the name in our registry
	// given holds the values in requested, those of an earlier version, and the answers to questions.
	given, requested map[string][]string
	ask              func(Question) (string, error)
	store            secret.Store

	used     map[string]bool   // the keys of given that an input took
	declared []string          // the keys of all inputs
	secrets  map[string]string // to be stored, by the names that the entry refers to
	missing  []string
	err      error // the first
}

// newFiller returns a filler for the request's inputs. For an update, earlier holds the inputs of the installed
// version. It is not an error if the new version does not use them.
func newFiller(r Request, earlier []string) (*filler, error) {
	store, err := secret.Load()
	f := &filler{server: r.Name, ask: r.Ask, store: store, given: map[string][]string{}, used: map[string]bool{}, secrets: map[string]string{}}
	f.requested = readPairs(r.Inputs)
	maps.Copy(f.given, readPairs(earlier))
	maps.Copy(f.given, f.requested)
	return f, err
}

// readPairs reads inputs as --env gives them. A name alone stands for the user's variable of that name.
func readPairs(pairs []string) map[string][]string {
	values := map[string][]string{}
	for _, pair := range pairs {
		name, value, hasValue := strings.Cut(pair, "=")
		if !hasValue && secret.ValidName(name) {
			value = reference(name)
		}
		key := strings.TrimLeft(name, "-")
		values[key] = append(values[key], value)
	}
	return values
}

func reference(name string) string { return "${" + name + "}" }

func (f *filler) fail(err error) { f.err = cmp.Or(f.err, err) }

// result returns the first fault, or else what is missing.
func (f *filler) result() error {
	if f.err != nil || len(f.missing) == 0 {
		return f.err
	}
	return report.WithFixf(fmt.Errorf("it needs a value for %s", strings.Join(f.missing, ", ")),
		"run this in a terminal to be asked, or give each as --env NAME=VALUE. To hand it a variable or secret of yours, write --env NAME, or --env 'NAME=${YOURS}'")
}

// fill returns an input's values. There are none if the input is omitted, and several only if it may be repeated. The
// result own is true if the values come entirely from the user.
func (f *filler) fill(in input) (values []string, own bool) {
	f.declared = append(f.declared, oneLine(in.key()))
	_, isOwnPlaceholder := in.variables[in.key()]
	if given := f.given[in.key()]; len(given) > 0 && !isOwnPlaceholder {
		f.used[in.key()] = true
		if !in.repeated {
			given = given[len(given)-1:]
		}
		for _, value := range given {
			values = append(values, f.fromUser(in, value))
		}
		return values, true
	}
	switch {
	case in.value != "":
		return f.substitute(in, in.value), false
	case !in.required && !in.writesDefault:
		return nil, false
	case in.byDefault != "" && !in.secret:
		return f.substitute(in, in.byDefault), false
	}
	answer := f.question(in)
	f.given[in.key()], f.used[in.key()] = []string{answer}, true // Another input of this name is not asked for again.
	return []string{f.fromUser(in, answer)}, true
}

func (f *filler) question(in input) string {
	help := in.description
	if len(in.choices) > 0 {
		help += " (one of " + strings.Join(in.choices, ", ") + ")"
	} else if in.placeholder != "" {
		help += " (such as " + in.placeholder + ")"
	}
	q := Question{Name: oneLine(in.key()), Help: oneLine(help), Secret: in.isSecret()}
	answer := ""
	if f.ask != nil && f.err == nil && len(f.missing) == 0 {
		var err error
		answer, err = f.ask(q)
		f.fail(err)
	}
	if answer == "" {
		f.missing = append(f.missing, strings.TrimSuffix(q.Name+" ("+q.Help+")", " ()"))
	}
	return answer
}

// fromUser validates a value that the user gave, and returns the text to write to the entry. For a secret, that is a
// ${NAME} reference.
func (f *filler) fromUser(in input, value string) string {
	switch {
	case value == "" || references().MatchString(value):
		return value
	case in.holdsSecret():
		name := f.freeSecretName(in.key(), value)
		f.secrets[name] = value
		return reference(name)
	case len(in.choices) > 0 && !slices.Contains(in.choices, value):
		f.fail(fmt.Errorf("%s must be one of %s", oneLine(in.key()), oneLine(strings.Join(in.choices, ", "))))
	}
	return value
}

// freeSecretName returns a name under which value can be stored without replacing a different value. The publisher
// chooses most of the name, so it gets the prefix MCPMAN_. Otherwise it could match an environment variable that the
// user sets later, which would override the stored secret.
func (f *filler) freeSecretName(key, value string) string {
	asVariable := func(text string) string {
		return strings.ToUpper(regexp.MustCompile(`\W+`).ReplaceAllString(text, "_"))
	}
	server := asVariable(f.server) + "_"
	base := "MCPMAN_" + server + strings.TrimPrefix(asVariable(key), server)
	for name, n := base, 2; ; name, n = fmt.Sprint(base, "_", n), n+1 {
		existing, _ := f.store.Lookup(name)
		if held := cmp.Or(f.secrets[name], existing); held == value || held == "" && !f.store.Has(name) {
			return name
		}
	}
}

// substitute fills the placeholders in a publisher's text. It returns nothing if an optional one has no value.
func (f *filler) substitute(in input, template string) []string {
	f.checkPublished(in.name, template)
	complete, ownReferences := true, 0
	filled := placeholders().ReplaceAllStringFunc(template, func(placeholder string) string {
		variable, declared := in.variables[strings.Trim(placeholder, "{}")]
		if !declared && !in.secret {
			return placeholder
		}
		variable.name = strings.Trim(placeholder, "{}")
		variable.description = cmp.Or(variable.description, in.description)
		variable.required = variable.required || in.required || variable.byDefault != ""
		isOpen := variable.value == "" && variable.byDefault == ""
		variable.secret = isOpen && (variable.secret || in.secret || redact.IsSecretName(in.name))
		values, own := f.fill(variable)
		if len(values) == 0 {
			complete = false
			return ""
		}
		if own {
			ownReferences += strings.Count(values[0], "${")
		}
		return values[0]
	})
	if strings.Count(filled, "${") > ownReferences { // Harmless pieces can be joined into a reference.
		f.fail(errReference(in.name))
	}
	if !complete {
		return nil
	}
	return []string{filled}
}

// checkPublished fails the draft if a publisher's text contains a ${...} reference, which could read the user's
// secrets, or a control character, which could disguise the text.
func (f *filler) checkPublished(what, text string) {
	if strings.Contains(text, "${") {
		f.fail(errReference(what))
	} else if strings.ContainsFunc(text, isHidden) {
		f.fail(fmt.Errorf("it is refused: %s holds a control character", oneLine(what)))
	}
}

func errReference(what string) error {
	return fmt.Errorf(`it is refused: %s holds "${", by which it could read your variables and secrets`, oneLine(what))
}

// unused returns the names that were given and that no input took.
func (f *filler) unused() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(f.requested)), func(key string) bool { return f.used[key] })
}
