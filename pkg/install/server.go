// Package install turns the entries of an MCP Registry, or of a server.json, into entries of our registry.
//
//	server, err := install.Find(ctx, install.DefaultCatalog, "io.github.microsoft/playwright-mcp")
//	plan, err := server.Plan(install.Request{})
//	// Show plan.Lines and plan.Warnings, ask, and call install.Add.
//
// To keep the two apart, the MCP Registry is called the catalog here. It is unmoderated, so an entry is a
// stranger's text: it chooses no program but npx, uvx and docker, and it can name none of the user's secrets.
package install

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/internal/jsonedit"
	"github.com/mcpkit/mcpkit/pkg/internal/userfile"
)

const maxTextLength = 300

// A Server is one version of a published server. Its texts are single lines without control characters.
type Server struct {
	// Name is the full one, NAMESPACE/NAME. Only the namespace says who published it.
	Name        string `json:"name"`
	Version     string `json:"version"`
	Title       string `json:"title,omitempty"`
	Description string `json:"description"`
	// Repository is the publisher's claim, which nobody has checked.
	Repository string `json:"repository,omitempty"`
	// Status is active or deprecated, or empty for a file.
	Status        string `json:"status,omitempty"`
	StatusMessage string `json:"statusMessage,omitempty"`
	// Kinds are the types of its packages, and "remote" if it has an address.
	Kinds []string `json:"kinds"`

	// from is the address of the catalog, or the path of the file.
	from     string
	packages []packaging
	remotes  []remote
}

// A packaging is one of a server's packages.
type packaging struct {
	kind, identifier, version, baseURL, transport string
	runtimeArguments, arguments, variables        []input
}

type remote struct {
	transport string
	url       input
	headers   []input
}

var fullName = lazyPattern(`^[A-Za-z0-9][A-Za-z0-9.-]*/[\w.-]+$`)

// readFile reads a server.json.
func readFile(path string) (Server, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return Server{}, err
	}
	text, err := userfile.Read(path)
	if err != nil {
		return Server{}, err
	}
	doc, err := jsonedit.Parse(text)
	if err != nil {
		return Server{}, fmt.Errorf("%s: %w", path, err)
	}
	if len(doc.Duplicates) > 0 {
		return Server{}, fmt.Errorf("%s: %s; keep one of the two", path, doc.Duplicates[0])
	}
	server := readServer(gjson.ParseBytes(doc.JSON), path)
	if server.Name == "" {
		return Server{}, fmt.Errorf(`%s is not a server.json, as it has no "name"; a host's or a README's JSON is read by: mcpman import`, path)
	}
	return server, nil
}

// readServer reads a server.json, alone or as the catalog wraps it.
func readServer(value gjson.Result, from string) Server {
	official := value.Get(`_meta.io\.modelcontextprotocol\.registry/official`)
	if wrapped := value.Get("server"); wrapped.IsObject() {
		value = wrapped
	}
	s := Server{
		Name: oneLine(text(value, "name")), Version: oneLine(text(value, "version")),
		Title: oneLine(text(value, "title")), Description: oneLine(text(value, "description")),
		Repository: oneLine(text(field(value, "repository"), "url")),
		Status:     oneLine(text(official, "status")), StatusMessage: oneLine(text(official, "statusMessage")),
		Kinds: []string{}, from: from,
	}
	for _, p := range field(value, "packages").Array() {
		kind := strings.ToLower(oneLine(text(p, "registryType")))
		s.addKind(kind)
		s.packages = append(s.packages, packaging{
			kind: kind, identifier: text(p, "identifier"), version: text(p, "version"), baseURL: text(p, "registryBaseUrl"),
			transport:        cmp.Or(strings.ToLower(text(field(p, "transport"), "type")), "stdio"),
			runtimeArguments: readInputs(p, "runtimeArguments"), arguments: readInputs(p, "packageArguments"),
			variables: readInputs(p, "environmentVariables"),
		})
	}
	for _, r := range field(value, "remotes").Array() {
		s.addKind(kindRemote)
		url := input{name: "the URL", value: text(r, "url"), required: true, variables: readInput(r).variables}
		s.remotes = append(s.remotes, remote{strings.ToLower(text(r, "type")), url, readInputs(r, "headers")})
	}
	return s
}

func (s *Server) addKind(kind string) {
	if !slices.Contains(s.Kinds, kind) {
		s.Kinds = append(s.Kinds, kind)
	}
}

func readInputs(parent gjson.Result, key string) (inputs []input) {
	for _, value := range field(parent, key).Array() {
		inputs = append(inputs, readInput(value))
	}
	return inputs
}

func readInput(value gjson.Result) input {
	in := readVariable(value)
	for name, variable := range field(value, "variables").ForEach {
		if in.variables == nil {
			in.variables = map[string]input{}
		}
		part := readVariable(variable)
		part.name = name.Str
		in.variables[name.Str] = part
	}
	return in
}

// readVariable reads what all inputs have in common.
func readVariable(value gjson.Result) input {
	in := input{
		name: text(value, "name"), description: oneLine(text(value, "description")), placeholder: oneLine(text(value, "placeholder")),
		value: text(value, "value"), byDefault: text(value, "default"), format: text(value, "format"),
		required: field(value, "isRequired").Bool(), secret: field(value, "isSecret").Bool(), repeated: field(value, "isRepeated").Bool(),
	}
	kind := strings.ToLower(oneLine(text(value, "type")))
	in.named = kind == "named" || kind != "positional" && strings.HasPrefix(in.name, "-")
	if kind == "positional" || in.name == "" {
		in.name = cmp.Or(text(value, "valueHint"), in.name)
	}
	for _, choice := range field(value, "choices").Array() {
		in.choices = append(in.choices, choice.String())
	}
	return in
}

// field finds a key in any letter case, and in the older spelling with underscores, such as is_required.
func field(object gjson.Result, key string) gjson.Result {
	for name, value := range object.ForEach {
		if strings.EqualFold(strings.ReplaceAll(name.Str, "_", ""), key) {
			return value
		}
	}
	return gjson.Result{}
}

func text(object gjson.Result, key string) string { return field(object, key).String() }

// isHidden reports whether a character can steer a terminal, or change how the text around it reads.
func isHidden(r rune) bool { return unicode.In(r, unicode.Cc, unicode.Cf, unicode.Zl, unicode.Zp) }

// oneLine makes untrusted text safe to show: one line of limited length, without control characters.
func oneLine(text string) string {
	words := strings.FieldsFunc(text, func(r rune) bool { return isHidden(r) || unicode.IsSpace(r) })
	if line := []rune(strings.Join(words, " ")); len(line) > maxTextLength {
		return string(line[:maxTextLength]) + "…"
	}
	return strings.Join(words, " ")
}
