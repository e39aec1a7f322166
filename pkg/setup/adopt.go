package setup

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/edit"
	"github.com/mcpkit/mcpkit/pkg/hosts"
	"github.com/mcpkit/mcpkit/pkg/manager"
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/secret"
)

// AdoptOptions say how to adopt servers.
type AdoptOptions struct {
	Options
	// NoVerify adopts the servers without trying them first.
	NoVerify bool
}

// An Adoption tells what became of the servers of one config or, in a dry run, what would.
type Adoption struct {
	// Host is a [hosts.HostID]. Profile and Project tell apart the configs of one host.
	Host     string `json:"host"`
	Profile  string `json:"profile,omitempty"`
	Project  string `json:"project,omitempty"`
	Path     string `json:"path"`
	Registry string `json:"registry"`
	// Changed says that the config was edited.
	Changed bool            `json:"changed"`
	Servers []AdoptedServer `json:"servers"`
	// Gained names the servers that the host gets from the registry besides its own.
	Gained []string `json:"gained"`
	hosts.Result
	// Error is set by [AdoptAll] for a config that could not be read or edited.
	Error string `json:"error,omitempty"`

	Place hosts.Place `json:"-"`
	// Earlier counts the servers that had an entry of mcpman already.
	Earlier int `json:"-"`

	entry      *ownEntry
	candidates []hosts.Candidate
	// connectsAnyway says to add mcpman to the config even if no server is adopted.
	connectsAnyway bool
	// change is the change of the registry that saved its servers.
	change manager.ChangeRef
	err    error
}

// An AdoptedServer is one of a host's own servers.
type AdoptedServer struct {
	// Name is its name in the host.
	Name    string `json:"name"`
	Adopted bool   `json:"adopted"`
	// RegistryName is its name in the registry. Shared says that the registry had it already.
	RegistryName string `json:"registryName,omitempty"`
	Shared       bool   `json:"shared,omitempty"`
	// Secrets names the variables under which its tokens are in the secret store.
	Secrets []string `json:"secrets,omitempty"`
	// Reason says why it is left alone.
	Reason string   `json:"reason,omitempty"`
	Notes  []string `json:"notes,omitempty"`
}

// Count returns the number of servers that are adopted.
func (a *Adoption) Count() (n int) {
	for _, c := range a.candidates {
		if c.IsAdmitted() {
			n++
		}
	}
	return n
}

// Adopt puts the servers of a config, or the named ones, behind mcpman. It tries them, saves them in the registry,
// and only then edits the config, which thus never names a server that is not there. No other host is changed.
// With names, it fails and changes nothing if it can take none of them.
func Adopt(ctx context.Context, place hosts.Place, names []string, o AdoptOptions) (*Adoption, error) {
	a := o.newAdoption(place, names)
	if a.err != nil {
		return nil, a.err
	}
	a.connectsAnyway = true
	if err := o.adoptInto(ctx, a.Registry, []*Adoption{a}, len(names) > 0); err != nil {
		return nil, err
	}
	return a, a.err
}

// AdoptAll adopts the servers of every host on this machine. A config with none to adopt is left as it is,
// and one that fails stops no other. Each registry is changed once, and one undo takes back all those changes.
func AdoptAll(ctx context.Context, o AdoptOptions) ([]*Adoption, error) {
	found, err := hosts.Installed()
	if err != nil {
		return nil, err
	}
	all, byRegistry := []*Adoption{}, map[string][]*Adoption{}
	for _, f := range found {
		a := describe(f.Place)
		if a.err = f.Err; len(f.Servers) > 0 {
			own := o
			if f.Place.Scope == hosts.Local {
				own.Launch.Registry = "" // A project's servers stay in a registry of their own.
			}
			a = own.newAdoption(f.Place, nil)
		}
		if _, isUsage := errors.AsType[UsageError](a.err); isUsage {
			return nil, a.err
		}
		a.Earlier, a.Warnings = f.Served, withoutAdviceFor(found, a.Warnings)
		all = append(all, a)
		if a.err == nil && a.entry != nil {
			byRegistry[a.Registry] = append(byRegistry[a.Registry], a)
		}
	}
	for _, path := range slices.Sorted(maps.Keys(byRegistry)) {
		err := o.adoptInto(ctx, path, byRegistry[path], false)
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		for _, a := range byRegistry[path] {
			a.err = cmp.Or(a.err, err)
		}
	}
	var changes []manager.ChangeRef
	for _, a := range all {
		if a.err != nil {
			a.Error = a.err.Error()
		}
		if a.change.ID != 0 {
			changes = append(changes, a.change)
		}
	}
	if len(changes) > 0 {
		if err := o.joinChanges(ctx, changes); err != nil {
			all[0].Warnings = append(all[0].Warnings, "undo will not take back the projects' local servers: "+err.Error())
		}
	}
	return all, nil
}

// joinChanges lets one undo in the user's registry take back what was saved in the projects' local registries too.
func (o AdoptOptions) joinChanges(ctx context.Context, changes []manager.ChangeRef) error {
	m, err := o.open(o.Launch.Registry)
	if err != nil {
		return err
	}
	defer m.Close()
	return m.JoinChanges(ctx, changes)
}

// withoutAdviceFor drops the warnings that advise adopting one of the configs that were found.
func withoutAdviceFor(found []hosts.Found, warnings []string) []string {
	return slices.DeleteFunc(warnings, func(warning string) bool {
		return slices.ContainsFunc(found, func(f hosts.Found) bool { return strings.Contains(warning, "'mcpman adopt "+f.Place.String()+"'") })
	})
}

func describe(place hosts.Place) *Adoption {
	return &Adoption{
		Place: place, Host: hosts.IDOf(place), Profile: place.Profile, Project: place.Dir, Path: place.Path,
		Servers: []AdoptedServer{}, Gained: []string{}, Result: hosts.Result{Files: []edit.Applied{}},
	}
}

// newAdoption chooses mcpman's own entry for a config, and reads the config's servers.
func (o AdoptOptions) newAdoption(place hosts.Place, names []string) *Adoption {
	a := describe(place)
	if a.entry, a.err = newOwnEntry(place, o.Launch, adopting); a.err != nil {
		return a
	}
	a.Host, a.Registry = a.entry.launch.Host, a.entry.registry
	source, err := hosts.ReadPlace(place)
	switch {
	case errors.Is(err, hosts.ErrNoConfig) && len(names) == 0 && place.String() == place.Host.Name:
		a.Warnings = []string{err.Error()} // A new user has no servers yet, and can still be connected.
	case err != nil:
		a.err = err
	default:
		a.Warnings = source.Warnings
		a.candidates, a.err = hosts.Candidates(source, names...)
	}
	return a
}

// adoptInto carries out the adoptions that share one registry. With mustAdopt, it fails unless a server can be adopted.
func (o AdoptOptions) adoptInto(ctx context.Context, registryPath string, adoptions []*Adoption, mustAdopt bool) error {
	file, err := registry.Load(registryPath)
	if err != nil {
		return err
	}
	if _, err := admit(file, adoptions); err != nil { // This rehearsal gives the trials the entries as they will be saved.
		return err
	}
	if !o.DryRun {
		m, err := o.open(registryPath)
		if err != nil {
			return err
		}
		defer m.Close()
		if err := o.tryAndSave(ctx, m, adoptions, mustAdopt); err != nil {
			return err
		}
	}
	for _, a := range adoptions {
		if a.Count() > 0 || a.connectsAnyway {
			a.err = o.editHost(ctx, a, file)
		}
		a.listServers()
	}
	return nil
}

// admit puts the candidates into a registry in memory, and returns the tokens that belong in the secret store.
func admit(file *registry.File, adoptions []*Adoption) (secrets map[string]string, err error) {
	admission, err := hosts.NewAdmission(file)
	if err != nil {
		return nil, err
	}
	for _, a := range adoptions {
		admission.Adopt(a.candidates, a.Host)
	}
	return admission.NewSecrets, nil
}

func (o AdoptOptions) tryAndSave(ctx context.Context, m *manager.Manager, adoptions []*Adoption, mustAdopt bool) error {
	for _, a := range adoptions {
		if !o.NoVerify {
			if err := m.TryCandidates(ctx, a.Place, a.candidates); err != nil {
				return err
			}
		}
		if reasons := a.reasons(); mustAdopt && a.Count() == 0 && len(reasons) > 0 {
			return errors.New(strings.Join(reasons, "\n"))
		}
	}
	change, outcome, err := m.ChangeWithRef(ctx, func(file *registry.File) error {
		secrets, err := admit(file, adoptions)
		if err != nil || len(secrets) == 0 {
			return err
		}
		return secret.Edit(ctx, func(store secret.Store) error {
			for name, value := range secrets {
				store.Values[name], store.AdoptedFor[name] = value, file.Path
			}
			return nil
		})
	})
	if err == nil {
		outcome.Warnings = append(outcome.Warnings, rememberPath(ctx)...)
		adoptions[0].Add(resultOf(outcome))
		adoptions[0].change = change
	}
	return err
}

func (a *Adoption) reasons() (reasons []string) {
	for _, c := range a.candidates {
		if c.Reason != "" {
			reasons = append(reasons, fmt.Sprintf("%s was left alone: %s", c.NameInHost(), c.Reason))
		}
	}
	return reasons
}

func (o AdoptOptions) editHost(ctx context.Context, a *Adoption, file *registry.File) error {
	result, gained, err := o.connectEach(ctx, a.entry, file, a.candidates)
	a.Add(result)
	if err != nil && !o.DryRun && a.Count() > 0 {
		return fmt.Errorf("%w\nThe servers are in the registry, and %s still runs them itself", err, a.Place.Host.Title)
	}
	a.Add(a.entry.Result)
	a.Gained, a.Changed = append(a.Gained, gained...), len(a.Files) > 0 && !o.DryRun
	return err
}

func (a *Adoption) listServers() {
	for _, c := range a.candidates {
		s := AdoptedServer{Name: c.NameInHost(), Adopted: c.IsAdmitted() && a.err == nil, Reason: c.Reason}
		if s.Adopted {
			s.RegistryName, s.Shared, s.Notes, s.Secrets = c.Name, c.Outcome == hosts.Present, c.Notes, slices.Sorted(maps.Keys(c.Secrets))
		}
		if c.Outcome != hosts.Ours {
			a.Servers = append(a.Servers, s)
		}
	}
}
