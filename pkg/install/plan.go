package install

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"os/exec"
	"slices"
	"strings"

	"github.com/tidwall/sjson"

	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/report"
	"github.com/mcpkit/mcpkit/pkg/sandbox"
)

// sourceKey is the key under which an installed entry records its source. The registry treats a key that starts with _
// as a comment. Being part of the entry, the record survives every rename, undo and copy.
const sourceKey = "_source"

// A source says where an entry came from, and which of its parts are the publisher's, for an update to replace.
type source struct {
	Name    string `json:"name"`
	Version string `json:"version"`
	From    string `json:"from"`
	Kind    string `json:"kind"`
	// Package is the word in Args that holds the version.
	Package string   `json:"package,omitempty"`
	Args    []string `json:"args,omitempty"`
	URL     string   `json:"url,omitempty"`
	// Fixed are the variables or headers whose values the publisher chose.
	Fixed map[string]string `json:"fixed,omitempty"`
	// Inputs are what the user gave for Args or the URL, as in [Request].
	Inputs []string `json:"inputs,omitempty"`
}

// A Request says how to install a server. The zero value prompts for nothing, and chooses the best available package.
type Request struct {
	// Name is its name in the registry. The default is made from its full name.
	Name string
	// Kind is npm, pypi, oci or remote.
	Kind string
	// Inputs are NAME=VALUE, or NAME alone for the user's variable or secret of that name.
	Inputs []string
	// Args are further arguments for the server.
	Args []string
	// Hosts are the hosts that get the server. Nil means every host.
	Hosts []string
	// Ask, if set, gets a value for an input that is required and not given.
	Ask func(Question) (string, error)
}

// A Plan is a change to the registry that has not been made. Nothing has been run or stored for it.
type Plan struct {
	// Name is the server's name in the registry.
	Name string
	// Lines say exactly what would be run or connected to, and with what. They hold no secret.
	Lines    []string
	Warnings []string

	// server is the entry to save, in the place of old if this is an update.
	server, old registry.Server
	// keepsVersion is set if the plan only writes down the version that runs now.
	keepsVersion bool
	// secrets holds the secret values, by the names that the entry refers to. stored lists the names that have been
	// added to the secret store so far.
	secrets map[string]string
	stored  []string
}

// CanSandbox reports whether the plan adds a program that would work in a sandbox, and has none yet.
// Docker would not: a sandbox that could reach its socket would confine nothing.
func (p *Plan) CanSandbox() bool {
	e := p.server.Entry
	return e.Type == registry.Stdio && e.Command != runners[kindOCI].command && !e.Sandbox.Enabled
}

// Sandbox gives the planned server a sandbox.
func (p *Plan) Sandbox(policy sandbox.Policy) error {
	if !p.CanSandbox() {
		return report.WithFixf(errors.New("only an npm or PyPI package can be sandboxed"), "choose one with --package, or leave the sandbox out")
	}
	p.server, p.Lines = p.server.With("sandbox", policy), append(p.Lines, "  in a sandbox: it "+policy.String())
	return p.server.Err
}

// LocalName returns the default name for the server in the registry.
func (s Server) LocalName() string {
	const maxLength = 32
	name := s.shortName()
	return name[:min(len(name), maxLength)]
}

// Plan works out the entry for a server, with only the inputs that are required, fixed or given, and the arguments that have a default.
func (s Server) Plan(r Request) (*Plan, error) {
	r.Name = cmp.Or(r.Name, s.LocalName())
	d, err := s.draft(r, nil, nil)
	if err != nil {
		return nil, err
	}
	if len(r.Args) > 0 && d.source.Kind == kindRemote {
		return nil, errors.New("a remote server takes no arguments")
	}
	d.entry.Args, d.entry.Hosts = slices.Concat(d.entry.Args, r.Args), r.Hosts
	if !strings.Contains(s.Description, "${") {
		d.entry.Description = s.Description
	}
	text, err := sjson.SetBytes(d.entry.JSON(), sourceKey, d.source)
	if err != nil {
		return nil, err
	}
	server := registry.ParseServer(r.Name, text)
	lines := append([]string{"It will " + action(d.entry)}, settingLines(nil, settingsOf(d.entry))...)
	return &Plan{Name: r.Name, Lines: lines, Warnings: d.warnings, server: server, secrets: d.secrets}, server.Err
}

// draft fills in the package or the remote that the request asks for. An update also gives the
// variables or headers to keep, and the inputs of the earlier version.
func (s Server) draft(r Request, kept map[string]string, earlier []string) (*draft, error) {
	if !fullName().MatchString(s.Name) {
		return nil, errors.New("its name is not of the form NAMESPACE/NAME")
	}
	f, err := newFiller(r, earlier)
	if err != nil {
		return nil, err
	}
	d := &draft{filler: f, entry: registry.NewEntry(), kept: kept}
	d.source = source{Name: s.Name, Version: s.Version, From: withoutUser(s.from), Fixed: map[string]string{}}
	d.checkPublished("its version", s.Version)
	if s.Status == "deprecated" {
		d.warn("%s", strings.TrimSuffix("its publisher has marked it as deprecated: "+s.StatusMessage, ": "))
	}
	switch p, found := s.bestPackage(r.Kind); {
	case found:
		d.source.Kind = p.kind
		d.fromPackage(p)
	case len(s.remotes) > 0 && (r.Kind == "" || r.Kind == kindRemote):
		if r.Kind == "" && len(s.packages) > 0 {
			d.warn("none of its packages can be run here, so its remote server is used")
		}
		d.source.Kind = kindRemote
		d.fromRemote(s.bestRemote())
	default:
		return nil, s.nothingToInstall(r.Kind)
	}
	return d, d.result()
}

// bestPackage returns the first package whose runner is installed. If no runner is installed, it returns the first
// package of a supported kind.
func (s Server) bestPackage(kind string) (best packaging, found bool) {
	for _, p := range s.packages {
		r, known := runners[p.kind]
		if !known || p.transport != registry.Stdio || kind != "" && kind != p.kind {
			continue
		}
		if _, err := exec.LookPath(r.command); err == nil {
			return p, true
		}
		if !found {
			best, found = p, true
		}
	}
	return best, found
}

// bestRemote prefers streamable HTTP to the transport that it replaced.
func (s Server) bestRemote() remote {
	return s.remotes[max(0, slices.IndexFunc(s.remotes, func(r remote) bool { return r.transport != registry.SSE }))]
}

func (s Server) nothingToInstall(kind string) error {
	var has []string
	for _, p := range s.packages {
		if p.transport == registry.Stdio {
			has = append(has, p.kind)
		} else {
			has = append(has, p.kind+" as a local HTTP server, which you would have to start yourself")
		}
	}
	if len(s.remotes) > 0 {
		has = append(has, kindRemote)
	}
	if len(has) == 0 {
		return byHand(errors.New("it lists no package and no remote server"))
	}
	wanted := cmp.Or(kind, "npm, pypi, oci or remote")
	return byHand(fmt.Errorf("it has no %s server that mcpman can use; it has: %s", wanted, oneLine(strings.Join(has, "; "))))
}

// action describes what a bridge does with an entry: the command that it runs, or the URL that it connects to.
func action(e registry.Entry) string {
	if e.Type == registry.Stdio {
		return "run: " + commandLine(append([]string{e.Command}, e.Args...))
	}
	return "connect to: " + e.URL
}

// commandLine quotes words as a POSIX shell would need them.
func commandLine(words []string) string {
	quoted := slices.Clone(words)
	for i, word := range words {
		if !matches(`^[\w@%+=:,./-]+$`, word) {
			quoted[i] = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
		}
	}
	return strings.Join(quoted, " ")
}

// settingsOf returns an entry's variables or its headers, whichever it connects with.
func settingsOf(e registry.Entry) map[string]string {
	if e.Type == registry.Stdio {
		return e.Env
	}
	return e.Headers
}

// settingLines shows the variables or headers that are new, changed or gone.
func settingLines(before, after map[string]string) (lines []string) {
	for _, name := range slices.Sorted(maps.Keys(after)) {
		if old, existed := before[name]; !existed || old != after[name] {
			lines = append(lines, "  with "+name+"="+after[name])
		}
	}
	for _, name := range slices.Sorted(maps.Keys(before)) {
		if _, stays := after[name]; !stays {
			lines = append(lines, "  without "+name)
		}
	}
	return lines
}
