package hosts

import (
	"context"
	"fmt"
	"net/url"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/hosts/internal/config"
	"github.com/mcpkit/mcpkit/pkg/hosts/internal/dialect"
	"github.com/mcpkit/mcpkit/pkg/internal/userfile"
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/serve"
)

// Repair makes the repairs that lose nothing, in every config that has one of our programs. It points entries at
// a binary that has moved, has entries tell their host, and brings the entries for each server in step with the
// registry, which may be nil. A config that cannot be edited is a warning, and stops no other.
func Repair(ctx context.Context, file *registry.File, dryRun bool) (Result, error) {
	r, err := newReader()
	if err != nil {
		return Result{}, err
	}
	result := Result{}
	for _, place := range r.knownPlaces() {
		if s, err := r.read(place); err != nil || len(ownEntries(s)) == 0 {
			continue
		}
		repaired, err := Apply(ctx, dryRun, func() (*Plan, error) { return planRepair(place, file) })
		result.Add(repaired)
		if ctx.Err() != nil {
			return result, ctx.Err()
		}
		if err != nil {
			result.Warnings = append(result.Warnings, fmt.Sprintf("%s was not repaired: %v", place.Path, err))
		}
	}
	return result, nil
}

func planRepair(place Place, file *registry.File) (*Plan, error) {
	p, err := newPlan()
	if err != nil {
		return nil, err
	}
	if err := p.rewriteOwnEntries(place, p.withInstalledBinary, p.withHostTold); err != nil {
		return nil, err
	}
	s, err := p.read(place)
	if err != nil {
		return nil, err
	}
	l := p.linkOf(s)
	if l == nil || file == nil || file.IsBlank() || !l.isInUse(s) || !userfile.Same(l.Registry, file.Path) {
		return p, nil
	}
	access, err := LoadAccess(file.Path)
	if err != nil {
		return nil, err
	}
	had := l.entriesIn(s)
	direct := l.Direct // Entries that the host has gained since are still to be offered for adoption.
	gained, err := p.reconcile(l, file, access, nil)
	if err != nil {
		return nil, err
	}
	l.Direct = direct
	if len(gained) > 0 {
		p.notef("%s now has its entry for %s.", place.Host.Title, strings.Join(gained, ", "))
	}
	if s, err = p.read(place); err != nil {
		return nil, err
	}
	remaining := s.TakenNames()
	if lost := slices.DeleteFunc(sortedKeys(had), func(name string) bool { return remaining[had[name].Name] > 0 }); len(lost) > 0 {
		p.notef("%s no longer has an entry for %s, as the registry says.", place.Host.Title, strings.Join(lost, ", "))
	}
	return p, p.rememberOriginals(place, l.bridge(), l.Undos)
}

// TellHost makes the entries that an earlier release wrote in a host's configs tell the bridge which host they are in.
// Until they do, the bridge counts them as [Other], and cannot keep a server from that host alone.
func TellHost(ctx context.Context, registryPath, host string) (result Result, err error) {
	r, err := newReader()
	if err != nil {
		return result, err
	}
	for _, s := range r.sourcesServing(registryPath) {
		if manager, found := managerEntry(s); !found || manager.launch.Host != "" || !SameHost(IDOf(s.Place), host) {
			continue
		}
		told, err := Apply(ctx, false, func() (*Plan, error) {
			p, err := newPlan()
			if err != nil {
				return nil, err
			}
			return p, p.rewriteOwnEntries(s.Place, p.withHostTold)
		})
		result.Add(told)
		if err != nil {
			return result, err
		}
	}
	return result, nil
}

// rewriteOwnEntries passes each of our entries in a config through the functions, and keeps the memory in step.
func (p *Plan) rewriteOwnEntries(place Place, rewrites ...func(ownEntry, gjson.Result) gjson.Result) error {
	s, err := p.read(place)
	if err != nil {
		return err
	}
	editor, err := p.files.Edit(s.Config)
	if err != nil {
		return err
	}
	record := p.memory.recordOf(place)
	for _, e := range ownEntries(s) {
		value := e.Value
		for _, rewrite := range rewrites {
			value = rewrite(e, value)
		}
		if value.Raw == e.Value.Raw {
			continue
		}
		editor.Rewrite(e.raw(), value)
		if i := slices.IndexFunc(record.receipts, func(r receipt) bool { return r.Name == e.Name }); i >= 0 {
			record.receipts[i].Target = config.Target(value)
		}
	}
	if l := record.link; l != nil && hasMoved(l.Command[0]) {
		if path := installedPath(dialect.Mcpman); path != "" {
			l.Command = slices.Concat([]string{path}, l.Command[1:])
		}
	}
	p.Notes = slices.Compact(p.Notes)
	return editor.Save()
}

// hasMoved reports whether a config names a program by a path that leads to none.
func hasMoved(program string) bool {
	_, err := exec.LookPath(program)
	return err != nil && filepath.IsAbs(program)
}

func (p *Plan) withInstalledBinary(e ownEntry, value gjson.Result) gjson.Result {
	command := config.CommandOf(value)
	if len(command) < 2 || !hasMoved(command[0]) || command[1] != "serve" { // Behind a wrapper, it is not our program that is missing.
		return value
	}
	path := installedPath(e.Program)
	if path == "" {
		return value
	}
	p.notef("%s now starts %s.", e.source.Place.Host.Title, path)
	command[0] = path
	return e.source.Place.Host.WithCommand(value, command)
}

func (p *Plan) withHostTold(e ownEntry, value gjson.Result) gjson.Result {
	place, command := e.source.Place, config.CommandOf(value)
	switch {
	case !e.isManager() || e.launch.Host != "" || !e.isRemote() && !slices.Contains(command, "serve"):
		return value
	case e.isRemote():
		value = place.Host.Set(value, WithHostInURL(config.URLOf(value), IDOf(place)), place.Host.URLKey)
	default:
		value = place.Host.WithCommand(value, append(command, "--host", IDOf(place), "--merged"))
	}
	p.notef("The entry %q in %s now tells mcpman its host. %s", e.Name, e.File, place.Host.TakesEffect())
	return value
}

// WithHostInURL returns the address of a running mcpman, with the host that it is to serve there.
func WithHostInURL(address, host string) string {
	u, err := url.Parse(address)
	if err != nil {
		return address
	}
	query := u.Query()
	query.Set(serve.HostParameter, host)
	u.RawQuery = query.Encode()
	return u.String()
}

func hostInURL(address string) string {
	u, err := url.Parse(address)
	if err != nil {
		return ""
	}
	return u.Query().Get(serve.HostParameter)
}
