package hosts

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/hosts/internal/config"
	"github.com/mcpkit/mcpkit/pkg/hosts/internal/dialect"
	"github.com/mcpkit/mcpkit/pkg/internal/userfile"
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/report"
)

// Give edits a registry so that the named servers belong to a host too. Once that is saved, call [Welcome].
func Give(file *registry.File, host string, names []string) error {
	return editOwners(file, names, func(_ registry.Server, owners []string) []string {
		if owners == nil {
			return nil
		}
		return withHost(owners, host)
	})
}

// Take edits a registry so that the named servers do not belong to a host. Call [TellHost] first.
// A server that was for every host is then for the others that are connected.
func Take(file *registry.File, host string, names []string) error {
	r, err := newReader()
	if err != nil {
		return err
	}
	var connected []string
	for _, s := range r.sourcesServing(file.Path) {
		connected = withHost(connected, IDOf(s.Place))
		if manager, found := managerEntry(s); found && manager.launch.Host == "" {
			connected = withHost(connected, Other)
		}
	}
	for _, known := range r.memory.connectedHosts(file.Path) { // Its config may be unreadable just now.
		connected = withHost(connected, known)
	}
	return editOwners(file, names, func(server registry.Server, owners []string) []string {
		switch {
		case owners == nil:
			owners = connected
		case !hasHost(owners, host):
			return owners
		case server.Entry.Hosts == nil && !hasHost(connected, Other):
			owners = withoutHost(owners, Other) // It was only there for entries that did not tell their host.
		}
		return withoutHost(owners, host)
	})
}

// editOwners writes the hosts key of each named server for which change returns another list.
func editOwners(file *registry.File, names []string, change func(registry.Server, []string) []string) error {
	access, err := LoadAccess(file.Path)
	if err != nil {
		return err
	}
	for _, name := range names {
		server, err := file.Find(name)
		if err != nil {
			return err
		}
		if _, err := access.adoptionOf(name); err != nil && server.Entry.Hosts == nil {
			return err
		}
		owners := access.HostsOf(server)
		changed := change(server, owners)
		if slices.Equal(owners, changed) && (owners == nil) == (changed == nil) {
			continue
		}
		if err := file.Add(true, server.With("hosts", changed)); err != nil {
			return err
		}
	}
	return nil
}

// welcome notes that the user wants the host to have the server. The host no longer counts as one that
// has removed the server, runs it itself, or has gained it unasked.
func (n *accessNote) welcome(host string) {
	n.GivenBack, n.RemovedFrom = withoutHost(n.GivenBack, host), withoutHost(n.RemovedFrom, host)
	if hasHost(n.GainedBy, host) {
		n.AdoptedBy, n.GainedBy = withHost(n.AdoptedBy, host), withoutHost(n.GainedBy, host)
	}
}

// Welcome completes [Give]. It gives the host an entry for each of the servers, even if the user had removed one there,
// and says which rules of other hosts do not come along.
func Welcome(ctx context.Context, file *registry.File, host string, names []string) Followed {
	var warnings []string
	f := followWith(ctx, file, func(r *reader) error {
		warnings = r.rulesLeftBehind(file.Path, names, host)
		for _, l := range r.linksTo(file.Path) {
			if !SameHost(IDOf(l.place()), host) {
				continue
			}
			for _, name := range names {
				l.markDue(name, func(due *dueChange) { due.Given, due.Asked = true, true })
			}
		}
		return changeAccess(ctx, changeNotes(file.Path, names, func(note *accessNote) { note.welcome(host) }))
	})
	f.Warnings = append(f.Warnings, warnings...)
	return f
}

// RulesLeftBehind describes the rules that other hosts have for these servers, and that do not hold in the given host.
func RulesLeftBehind(registryPath, host string, names []string) []string {
	r, err := newReader()
	if err != nil || len(names) == 0 {
		return nil
	}
	return r.rulesLeftBehind(registryPath, names, host)
}

// ForgetGivenBack lets a host that the user connects anew have the servers that an earlier disconnect gave back to it.
func ForgetGivenBack(ctx context.Context, registryPath, host string) error {
	if !isStored(accessFile) {
		return nil
	}
	return changeAccess(ctx, accessChange{registryPath, func(notes map[string]accessNote) {
		for name, note := range notes {
			note.GivenBack = withoutHost(note.GivenBack, host)
			notes[name] = note
		}
	}})
}

// ProjectOf returns the project that a folder is in: the top of its git work tree or, outside one, the folder itself.
func ProjectOf(dir string) string {
	folders := foldersOfProject(dir)
	if top := folders[len(folders)-1]; config.Exists(filepath.Join(top, ".git")) {
		return top
	}
	return folders[0]
}

// foldersOfProject returns a folder and those above it that may be of the same project. They end at the top of
// a work tree, and below the home folder, which holds all projects even if it is a work tree of dotfiles.
func foldersOfProject(dir string) []string {
	home, _ := os.UserHomeDir() // Without one, they end at the root.
	home, dir = userfile.Canonical(home), userfile.Canonical(dir)
	folders := []string{dir}
	for dir != home && filepath.Dir(dir) != home && filepath.Dir(dir) != dir && !config.Exists(filepath.Join(dir, ".git")) {
		dir = filepath.Dir(dir)
		folders = append(folders, dir)
	}
	return folders
}

// SwitchChanges returns the project's switches that must change for the servers to be on or off there, with their
// old and new values. Nil stands for no switch. A server that is on anyway gets none, so that the registry decides again.
func SwitchChanges(file *registry.File, project string, names []string, on bool) (before, after map[string]*bool, err error) {
	access, err := LoadAccess(file.Path)
	if err != nil {
		return nil, nil, err
	}
	key, servers := abbreviateHome(project), byName(file)
	before, after = map[string]*bool{}, map[string]*bool{}
	for _, name := range slices.Compact(slices.Sorted(slices.Values(names))) {
		was, had := access.notes[name].Projects[key]
		delete(access.notes[name].Projects, key)
		otherwise, decided := access.SwitchIn(project, name)
		if !decided {
			otherwise = servers[name].Entry.Enabled
		}
		needs := !on || !otherwise
		if had == needs && (!had || was == on) {
			continue
		}
		before[name], after[name] = nil, nil
		if had {
			before[name] = &was
		}
		if needs {
			after[name] = &on
		}
	}
	return before, after, nil
}

// SetSwitches switches servers on or off in one project, and writes nothing into that project. Nil clears a server's switch.
func SetSwitches(ctx context.Context, file *registry.File, project string, switches map[string]*bool) (Followed, error) {
	if len(switches) == 0 {
		return Followed{}, nil
	}
	key, servers, names := abbreviateHome(project), byName(file), sortedKeys(switches)
	err := changeAccess(ctx, accessChange{file.Path, func(notes map[string]accessNote) {
		for name, on := range switches {
			note := notes[name]
			if note.Projects == nil {
				note.Projects = map[string]bool{}
			}
			delete(note.Projects, key)
			if on != nil {
				note.Projects[key] = *on
			}
			notes[name] = note
		}
	}})
	if err != nil {
		return Followed{}, err
	}
	var remote []string
	f := followWith(ctx, file, func(r *reader) error {
		for _, l := range r.linksTo(file.Path) {
			for _, name := range names {
				if !servers[name].Entry.Enabled { // Its entries come and go with the projects that have it on.
					l.markDue(name, func(due *dueChange) { due.Offer, due.WasOff = true, switches[name] != nil && *switches[name] })
				}
			}
		}
		for _, receipt := range r.memory.receipts() {
			if receipt.Program == dialect.Mcpman && receipt.isRemote() {
				remote = withHost(remote, receipt.Host)
			}
		}
		return nil
	})
	if len(remote) > 0 {
		f.Warnings = append(f.Warnings, fmt.Sprintf("for %s, the folder in which 'mcpman serve --http' runs counts as the project; "+
			"to take a server from such a host, run: mcpman disable %s --host %s", strings.Join(remote, ", "), names[0], report.ShellWord(remote[0])))
	}
	return f, nil
}
