package setup

import (
	"context"
	"errors"

	"github.com/mcpkit/mcpkit/pkg/edit"
	"github.com/mcpkit/mcpkit/pkg/hosts"
	"github.com/mcpkit/mcpkit/pkg/registry"
)

// ImportOptions say how to import servers.
type ImportOptions struct {
	Options
	// Hosts are the hosts that are to get the servers. With nil, every connected host gets them.
	Hosts []string
	// Move also takes the servers out of their source, if mcpman serves them there instead.
	Move bool
}

// An Import tells what became of the servers of one source or, in a dry run, what would.
type Import struct {
	Source   string            `json:"source"`
	Registry string            `json:"registry"`
	Servers  []hosts.Candidate `json:"servers"`
	hosts.Result
}

// Count returns the number of servers with an outcome.
func (i *Import) Count(outcome hosts.Outcome) (n int) {
	for _, c := range i.Servers {
		if c.Outcome == outcome {
			n++
		}
	}
	return n
}

// ImportServers copies a source's servers into the registry that o.Launch names. It starts none and replaces none.
// If they were copied but could not be moved, it returns both a report and an error.
func ImportServers(ctx context.Context, source *hosts.Source, o ImportOptions) (*Import, error) {
	path := o.Launch.Registry
	i := &Import{Source: source.Path, Registry: path, Result: hosts.Result{Files: []edit.Applied{}, Warnings: source.Warnings}}
	var err error
	if i.Servers, err = hosts.Candidates(source); err != nil {
		return nil, err
	}
	move := func() (*hosts.Plan, error) { return hosts.Move(source, path, i.Servers) }
	file, err := registry.Load(path)
	switch isItself := hosts.SameFile(source.Path, path); {
	case errors.Is(err, registry.ErrForeign) && o.Move && isItself:
		move, err = func() (*hosts.Plan, error) { return hosts.Convert(source, i.Servers, o.Hosts) }, nil
	case err != nil:
	case isItself:
		i.Servers, i.Warnings = []hosts.Candidate{}, append(i.Warnings, path+" is the registry itself")
	case o.DryRun:
		err = i.admit(file, o.Hosts)
	default:
		err = i.save(ctx, o)
	}
	if err != nil {
		return nil, err
	}
	if o.Move {
		var moved hosts.Result
		moved, err = hosts.Apply(ctx, o.DryRun, move)
		i.Add(moved)
	}
	for n := range i.Servers {
		i.Servers[n].Moved = i.Servers[n].Moved && err == nil
	}
	if i.Count(hosts.Added) > 0 && !o.DryRun {
		i.Warnings = append(i.Warnings, rememberPath(ctx)...)
	}
	return i, err
}

func (i *Import) admit(file *registry.File, forHosts []string) error {
	admission, err := hosts.NewAdmission(file)
	if err == nil {
		admission.Import(i.Servers, forHosts)
	}
	return err
}

func (i *Import) save(ctx context.Context, o ImportOptions) error {
	m, err := o.open(i.Registry)
	if err != nil {
		return err
	}
	defer m.Close()
	outcome, err := m.Change(ctx, func(file *registry.File) error { return i.admit(file, o.Hosts) })
	i.Add(resultOf(outcome))
	return err
}
