package setup

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/mcpkit/mcpkit/pkg/hosts"
	"github.com/mcpkit/mcpkit/pkg/manager"
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/report"
)

// A form is one of the ways in which a host can have mcpman.
type form int

const (
	merged   form = iota // one entry for all servers
	each                 // an entry for each server, beside mcpman's own
	adopting             // the same, where the host's own servers are being taken over
)

// An ownEntry is mcpman's own entry in a host, while its command is being chosen.
type ownEntry struct {
	place hosts.Place
	form  form
	// launch is the new command. Old is that of the entry which is there, or the zero value.
	launch, old hosts.Launch
	// registry is the path of the registry that the entry serves.
	registry string
	// Result gathers the notes and warnings about the choices.
	hosts.Result
}

// newOwnEntry completes the flags that the user has chosen to a command that can start.
func newOwnEntry(place hosts.Place, chosen hosts.Launch, f form) (*ownEntry, error) {
	e := &ownEntry{place: place, form: f, launch: chosen, old: hosts.Manager(place)}
	if err := chosen.Validate(); err != nil {
		return nil, UsageError{err}
	}
	host := hosts.IDOf(place)
	if e.old.KeepsEach() {
		e.form, host = max(f, each), e.old.Host
	}
	switch {
	case chosen.Host != "" && !hosts.SameHost(chosen.Host, host):
		return nil, usagef("the entry tells the bridge that its host is %s; leave out --host", host)
	case e.form != merged && (chosen.Server != "" || chosen.Merged):
		return nil, usagef("this host has an entry for each server, so mcpman's own takes no --server or --merged; use --only")
	}
	e.launch.Host = host
	if err := e.chooseRegistry(); err != nil {
		return nil, err
	}
	e.addDefaults()
	if err := e.launch.Validate(); err != nil {
		return nil, UsageError{err}
	}
	// A project's config is shared with a team, unless the user has tied it to a registry of this machine.
	program, warnings, err := hosts.Binary(place, Bridge().Program, place.Scope == hosts.Project && chosen.Registry == "")
	e.launch.Program, e.Warnings = program, append(e.Warnings, warnings...)
	if e.form == merged { // chooseRegistry has warned for the other forms.
		e.Warnings = append(e.Warnings, hosts.WarnOfMachinePaths(place, e.launch.Args())...)
	}
	return e, err
}

// chooseRegistry decides which registry the entry serves, and has the command name it.
func (e *ownEntry) chooseRegistry() (err error) {
	scope, isNamed := e.place.Scope, e.launch.Registry != ""
	switch {
	case e.launch.Project && scope == hosts.User:
		return usagef("in the user scope, --project would run the servers of any folder that you open; add --scope project")
	case e.launch.Project || e.form != merged && !isNamed && scope == hosts.Project:
		return e.useProjectRegistry()
	case isNamed:
		e.registry, err = filepath.Abs(e.launch.Registry)
	case e.form != merged && e.old.Registry != "":
		e.registry = e.old.Registry
	case scope == hosts.Local:
		e.registry, err = registry.LocalPath(e.place.Dir)
	default:
		e.registry, err = registry.DefaultPath()
	}
	e.launch.Registry = e.registry
	if e.form != merged && scope == hosts.Project {
		e.warnf("with --registry, %s holds paths of this machine, and will not work in a clone", e.place.Path)
	}
	return err
}

// useProjectRegistry makes an entry that a team can commit.
func (e *ownEntry) useProjectRegistry() (err error) {
	dir := e.place.Dir
	home, _ := os.UserHomeDir() // Without one, no folder is it.
	if e.place.Scope == hosts.Project && hosts.SameFile(dir, home) {
		return usagef("a config in your home serves every project, so it cannot have a project's registry; run this in the project")
	}
	e.launch.Project = true
	e.registry, err = registry.ProjectPath(dir)
	// The paths in a host's entries start at its config's folder, so the registry that takes them belongs there.
	if e.form == adopting && !e.old.KeepsEach() && !hosts.SameFile(filepath.Dir(e.registry), dir) {
		e.registry, err = filepath.Join(dir, registry.ProjectFile), nil
	}
	if e.place.Scope == hosts.Project {
		e.Notes = append(e.Notes, fmt.Sprintf("Commit %s along with %s. Teammates will need mcpman on their PATH.", e.registry, e.place.Path))
	}
	return err
}

// addDefaults sets the flags that the user has not given. Where the host has an entry for each server,
// the limits of the entry that is there stay. A first adoption gives the agent no power that it did not have.
func (e *ownEntry) addDefaults() {
	l := &e.launch
	l.MaxResultBytes = cmp.Or(l.MaxResultBytes, e.place.Host.MaxResultBytes)
	if l.Server != "" {
		return
	}
	l.Names = cmp.Or(l.Names, "short") // The host adds a prefix of its own.
	l.Merged = e.form == merged
	if e.form != merged {
		l.StartOnCall, l.Lazy, l.Manage = true, l.Lazy || e.old.Lazy, cmp.Or(l.Manage, e.old.Manage)
		if l.Only == nil {
			l.Only = e.old.Only
		}
	}
	if e.form == adopting && !e.old.KeepsEach() {
		l.Manage = cmp.Or(l.Manage, string(manager.AccessExisting))
	}
	if l.Manage == string(manager.AccessAll) {
		e.Notes = append(e.Notes, "The agent can add servers, and so start any program. To be asked first, connect with: -- --manage ask")
	}
}

func (e *ownEntry) warnf(format string, args ...any) {
	e.Warnings = append(e.Warnings, fmt.Sprintf(format, args...))
}

// bridge returns the entry, with the variables that the host's servers in this registry need.
func (e *ownEntry) bridge(file *registry.File) hosts.Bridge {
	b := Bridge()
	b.Command, b.Variables = e.launch.Args(), e.place.Host.AmbientVariables()
	if e.form != merged {
		return b // [hosts.ConnectEach] knows which tokens are in the secret store.
	}
	access, _ := hosts.LoadAccess(file.Path) // With an error, it is no more generous.
	for _, server := range file.Servers {
		if access.Gets(e.launch.Viewer(""), server) {
			b.Variables = append(b.Variables, server.Entry.Variables()...)
		}
	}
	return b
}

// checkNamedServers reports the servers that the command names and would not serve, since the host would only
// show no tools. For --server that is an error, because the entry could not even start.
func (e *ownEntry) checkNamedServers(file *registry.File) error {
	access, _ := hosts.LoadAccess(file.Path) // With an error, it is no more generous.
	whyNot := func(name string) error {
		server, err := file.Find(name)
		if err == nil && !access.Gets(e.launch.Viewer(""), server) {
			return report.WithFixf(errors.New(name+" belongs to other hosts"), "give it to this one with: mcpman enable %s --host %s", name, report.ShellWord(e.launch.Host))
		}
		return err
	}
	for _, name := range slices.Compact(slices.Clone(e.launch.Only)) {
		if err := whyNot(name); err != nil {
			e.warnf("--only: %v", err)
		}
	}
	if e.launch.Server != "" {
		return whyNot(e.launch.Server)
	}
	return nil
}
