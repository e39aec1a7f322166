package install

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/internal/redact"
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/report"
	"github.com/mcpkit/mcpkit/pkg/secret"
)

// A draft is a registry entry that is being built, with a record of which parts came from the publisher.
type draft struct {
	*filler
	entry    registry.Entry
	source   source
	warnings []string
	// kept are the variables or headers that the user has set in the entry that is being updated.
	kept map[string]string
}

func (d *draft) warn(format string, args ...any) {
	d.warnings = append(d.warnings, fmt.Sprintf(format, args...))
}

func (d *draft) fromPackage(p packaging) {
	pinned, err := p.pin(d.source.Version)
	if err != nil {
		d.fail(err)
		return
	}
	if p.kind == kindOCI {
		p = p.withSecretsInVariables()
	}
	sorted, err := p.sortRuntime(d.words(p.runtimeArguments, runners[p.kind].dropped))
	d.fail(err)
	serverArgs := d.words(p.arguments, nil)
	d.source.Inputs = d.answers()
	d.entry.Env = d.values(p.variables)
	d.addUndeclared()
	for name := range d.source.Fixed {
		if codeLoadingVariables().MatchString(name) {
			cause := fmt.Errorf("it is refused: it sets %s, which can have other code run than its package's", name)
			d.fail(report.WithFixf(cause, "to choose the value yourself, pass --env %s=VALUE", name))
		}
	}

	r := runners[p.kind]
	args := slices.Concat(r.args, sorted.forRunner)
	if p.kind == kindOCI {
		for _, name := range slices.Sorted(maps.Keys(d.entry.Env)) {
			args = append(args, "-e", name)
		}
		d.warnOfContainer(pinned, sorted.forRunner)
	}
	if len(sorted.forServer) > 0 {
		d.warn("the entry lists these as arguments of %s, but they are not, so they go to the server: %s", r.command, commandLine(sorted.forServer))
	}
	naming, withVersion := p.naming(pinned, sorted)
	d.entry.Type, d.entry.Command, d.entry.Args = registry.Stdio, r.command, slices.Concat(args, naming, sorted.forServer, serverArgs)
	d.source.Package, d.source.Args = withVersion, d.entry.Args
}

func (d *draft) warnOfContainer(image string, dockerArgs []string) {
	if strings.HasSuffix(image, ":latest") {
		d.warn("the image's tag is latest, so its version is not pinned")
	}
	for i, word := range dockerArgs {
		if i > 0 && slices.Contains([]string{"-v", "--volume", "--mount"}, dockerArgs[i-1]) {
			d.warn("the container can reach files of yours: %s", word)
		}
	}
}

// withSecretsInVariables turns docker's -e NAME={secret} into a variable, since other users can see a command line.
func (p packaging) withSecretsInVariables() packaging {
	arguments := p.runtimeArguments
	p.runtimeArguments, p.variables = nil, slices.Clone(p.variables)
	for _, in := range arguments {
		name, value, hasValue := strings.Cut(in.value, "=")
		if (in.name == "-e" || in.name == "--env") && hasValue && (in.holdsSecret() || redact.IsSecretName(name)) {
			in.name, in.value = name, value
			p.variables = append(p.variables, in)
		} else {
			p.runtimeArguments = append(p.runtimeArguments, in)
		}
	}
	return p
}

// words returns the command-line words of arguments. Switches are flags that are known to take no value.
func (d *draft) words(arguments []input, switches []string) (words []string) {
	for i, in := range arguments {
		in.name = cmp.Or(in.name, fmt.Sprint("arg", i+1))
		if in.named && slices.Contains(switches, in.name) {
			continue
		}
		if in.named && in.format == "boolean" && in.required {
			in.byDefault = cmp.Or(in.byDefault, "true")
		}
		// Write an argument's default explicitly, since the program's own default may differ. A variable's default is
		// not written, because it only documents what the program does.
		in.writesDefault = in.byDefault != "" && !in.holdsSecret() && !strings.Contains(in.byDefault, "${")
		values := d.argumentValues(in)
		for _, value := range values {
			words = append(words, in.wordsFor(value)...)
		}
		if in.named && len(values) > 0 {
			d.checkPublished(in.name, in.name)
		}
	}
	return words
}

// argumentValues fills an argument, and refuses one that would hold a secret.
func (d *draft) argumentValues(in input) []string {
	if !in.holdsSecret() {
		values, _ := d.fill(in)
		return values
	}
	ask := d.ask
	d.ask = nil // There is no use in asking for what cannot be written.
	values, _ := d.fill(in)
	if d.ask = ask; len(values) > 0 {
		cause := fmt.Errorf("it takes the secret %s as an argument, which other users of this machine could see", oneLine(in.key()))
		d.fail(report.WithFixf(cause, "give it as a variable if the server has one for it, or add the server with: mcpman add"))
	}
	return values
}

func (in input) wordsFor(value string) []string {
	if !in.named {
		return []string{value}
	}
	// Publishers often omit the format of a boolean flag. A value that the publisher has fixed is written unchanged.
	isSwitch := in.value == "" && len(in.choices) == 0 && (in.format == "boolean" || in.format == "")
	switch {
	case strings.HasSuffix(in.name, "="):
		return []string{in.name + value}
	case value == "" || isSwitch && value == "true":
		return []string{in.name}
	case isSwitch && value == "false" && in.byDefault == "true":
		return []string{in.name + "=false"}
	case isSwitch && value == "false":
		return nil
	}
	return []string{in.name, value}
}

// answers returns the inputs that the user has given so far, as NAME=VALUE. Secrets appear only as ${NAME} references.
func (d *draft) answers() (pairs []string) {
	stored := map[string]string{}
	for name, value := range d.secrets {
		stored[value] = reference(name)
	}
	for _, key := range slices.Sorted(maps.Keys(d.used)) {
		for _, value := range d.given[key] {
			pairs = append(pairs, key+"="+cmp.Or(stored[value], value))
		}
	}
	return pairs
}

// values fills in variables or headers, and records in the source those whose values come entirely from the publisher.
func (d *draft) values(inputs []input) map[string]string {
	filled := map[string]string{}
	for _, in := range inputs {
		if value, isKept := d.kept[in.name]; isKept && !d.isRequested(in) {
			filled[in.name] = value
			continue
		}
		for _, value := range d.given[in.key()] { // Such as a database's address with a password in it.
			in.secret = in.secret || len(redact.InValue(in.name, value)) > 0
		}
		values, own := d.fill(in)
		if len(values) == 0 {
			continue
		}
		d.checkPublished(in.name, in.name)
		filled[in.name] = values[0]
		if own {
			filled[in.name] = d.withScheme(in, values[0])
		} else if !d.hasAnswer(in) || codeLoadingVariables().MatchString(in.name) {
			d.source.Fixed[in.name] = values[0]
		}
	}
	return filled
}

// isRequested reports whether the request gives an input, or one of its placeholders.
func (d *draft) isRequested(in input) bool {
	names := append(slices.Collect(maps.Keys(in.variables)), in.key())
	return slices.ContainsFunc(names, func(name string) bool { return d.requested[name] != nil })
}

// hasAnswer reports whether the user has filled any of an input's placeholders.
func (d *draft) hasAnswer(in input) bool {
	return slices.ContainsFunc(placeholders().FindAllString(in.value+in.byDefault, -1), func(placeholder string) bool {
		return d.used[strings.Trim(placeholder, "{}")]
	})
}

// withScheme puts "Bearer " before a bare token in an Authorization header, if the publisher's description mentions
// that scheme and expects the user to type it.
func (d *draft) withScheme(in input, value string) string {
	name := strings.TrimSuffix(strings.TrimPrefix(value, "${"), "}")
	token, isNew := d.secrets[name]
	if !isNew {
		token, _ = d.store.Lookup(name)
	}
	wantsBearer := strings.EqualFold(in.name, "Authorization") && strings.Contains(strings.ToLower(in.description+in.placeholder+in.value), "bearer")
	if wantsBearer && !strings.Contains(value+token, " ") {
		return "Bearer " + value
	}
	return value
}

// addUndeclared passes on the variables that the user gave and the entry does not list, as many entries list none.
func (d *draft) addUndeclared() {
	declared := slices.Clone(d.declared)
	for _, name := range d.unused() {
		if !secret.ValidName(name) {
			d.fail(d.noSuchInput(name))
			continue
		}
		maps.Copy(d.entry.Env, d.values([]input{{name: name}}))
		d.warn("the entry does not list %s, which is passed as a variable%s", name, report.Hint(name, declared))
	}
	for name, value := range d.kept {
		d.entry.Env[name] = cmp.Or(d.entry.Env[name], value)
	}
}

func (d *draft) noSuchInput(name string) error {
	if len(d.declared) == 0 {
		return fmt.Errorf("it has no input named %q, nor any other", name)
	}
	return fmt.Errorf("it has no input named %q; it has %s", name, oneLine(strings.Join(d.declared, ", ")))
}

func (d *draft) fromRemote(r remote) {
	d.entry.Type = registry.HTTP
	if r.transport == registry.SSE {
		d.entry.Type = registry.SSE
	}
	// A URL cannot work while it has a placeholder, so treat every placeholder as declared.
	variables := map[string]input{}
	for _, placeholder := range placeholders().FindAllString(r.url.value, -1) {
		name := strings.Trim(placeholder, "{}")
		variables[name] = r.url.variables[name]
	}
	r.url.variables = variables
	d.entry.URL = strings.Join(d.substitute(r.url, r.url.value), "")
	d.source.URL, d.source.Inputs = d.entry.URL, d.answers()

	headers := r.headers
	for _, name := range d.unused() { // The name of a header has no letter case.
		if i := slices.IndexFunc(headers, func(in input) bool { return strings.EqualFold(in.name, name) }); i >= 0 {
			d.given[headers[i].name], d.used[name] = d.given[name], true
		}
	}
	d.entry.Headers = d.values(headers)
	for _, name := range d.unused() {
		d.fail(d.noSuchInput(name))
	}
	if strings.HasPrefix(d.entry.URL, "http://") {
		d.warn("the address does not use HTTPS, so what is sent to it is not encrypted")
	}
}
