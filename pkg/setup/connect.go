package setup

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/edit"
	"github.com/mcpkit/mcpkit/pkg/hosts"
	"github.com/mcpkit/mcpkit/pkg/registry"
)

// ConnectOptions say how to connect a host.
type ConnectOptions struct {
	Options
	// Each adds an entry for each server. A host that has those keeps them anyway.
	Each bool
	// All also gives the host the servers that belong to other hosts.
	All bool

	// URL, if set, is where a running bridge listens, and Token is its bearer token. The host then starts no bridge.
	URL, Token string
	// Changes are made along with the host's config, such as creating the token's file.
	Changes []edit.Change
}

// Connect adds mcpman to a host's config, or brings its entries up to date.
func Connect(ctx context.Context, place hosts.Place, o ConnectOptions) (hosts.Result, error) {
	e, err := o.ownEntry(place)
	if err != nil {
		return hosts.Result{}, err
	}
	file, err := registry.Load(e.registry)
	if err != nil && (e.form != merged || o.All) {
		return hosts.Result{}, err
	}
	if err != nil { // The bridge follows once the registry is mended.
		e.warnf("%v", err)
		file = &registry.File{Path: e.registry}
	}
	if _, err := os.Stat(e.registry); err != nil && o.Launch.Registry != "" {
		e.warnf("the registry %s does not exist, so the host gets no servers until one is added there", e.registry)
	}
	result := o.finishChanges(ctx, e.old)
	if o.All {
		given, err := o.giveAll(ctx, file, e.launch.Host)
		if err != nil {
			return result, err
		}
		result.Add(given)
	}
	if !o.DryRun && e.old.Program == "" {
		if err := hosts.ForgetGivenBack(ctx, e.registry, e.launch.Host); err != nil {
			return result, err
		}
	}
	if err := e.checkNamedServers(file); err != nil {
		return result, err
	}
	var edited hosts.Result
	if e.form == merged {
		edited, err = o.connectMerged(ctx, e, file)
	} else {
		edited, _, err = o.connectEach(ctx, e, file, nil)
	}
	result.Add(edited)
	result.Add(e.Result)
	if err == nil && !o.DryRun && o.URL == "" {
		result.Warnings = append(result.Warnings, rememberPath(ctx)...)
	}
	return result, err
}

func (o ConnectOptions) ownEntry(place hosts.Place) (e *ownEntry, err error) {
	switch {
	case o.URL != "" && o.Each:
		return nil, usagef("choose one of --each and --http")
	case o.URL != "":
		e = &ownEntry{place: place, launch: hosts.Launch{Host: hosts.IDOf(place)}, old: hosts.Manager(place)}
		byDefault, err := registry.DefaultPath()
		e.registry = cmp.Or(o.Launch.Registry, byDefault)
		return e, err
	case o.Each:
		return newOwnEntry(place, o.Launch, each)
	}
	return newOwnEntry(place, o.Launch, merged)
}

// giveAll gives a host the servers that belong to others, in file and, unless this is a dry run, in the registry.
func (o ConnectOptions) giveAll(ctx context.Context, file *registry.File, host string) (hosts.Result, error) {
	access, err := hosts.LoadAccess(file.Path)
	if err != nil {
		return hosts.Result{}, err
	}
	var names []string
	for _, server := range file.Servers {
		if access.BelongsToOthers(host, server) {
			names = append(names, server.Name)
		}
	}
	if err := hosts.Give(file, host, names); err != nil || len(names) == 0 {
		return hosts.Result{}, err
	}
	result := hosts.Result{Notes: []string{fmt.Sprintf("From other hosts, %s gets: %s.", hosts.TitleOf(host), strings.Join(names, ", "))}}
	if o.DryRun {
		result.Warnings = hosts.RulesLeftBehind(file.Path, host, names)
		return result, nil
	}
	m, err := o.open(file.Path)
	if err != nil {
		return hosts.Result{}, err
	}
	defer m.Close()
	outcome, err := m.Give(ctx, host, names...)
	result.Add(resultOf(outcome))
	return result, err
}

func (o ConnectOptions) connectMerged(ctx context.Context, e *ownEntry, file *registry.File) (hosts.Result, error) {
	b := e.bridge(file)
	if o.URL != "" {
		b.Command, b.Variables, b.URL, b.Token = nil, nil, hosts.WithHostInURL(o.URL, e.launch.Host), o.Token
	}
	return hosts.Apply(ctx, o.DryRun, func() (*hosts.Plan, error) {
		plan, err := hosts.Connect(e.place, b)
		if err == nil {
			plan.Add(o.Changes...)
		}
		return plan, err
	})
}

// connectEach writes the entry for each server, and waits until a running host has mounted the new ones.
// In a dry run, file stands for the registry. Otherwise that is read again, under the hosts' lock.
func (o Options) connectEach(ctx context.Context, e *ownEntry, file *registry.File, candidates []hosts.Candidate) (result hosts.Result, gained []string, err error) {
	result, err = hosts.Apply(ctx, o.DryRun, func() (plan *hosts.Plan, err error) {
		now := file
		if !o.DryRun {
			if now, err = registry.Load(file.Path); err != nil {
				return nil, err
			}
		}
		plan, gained, err = hosts.ConnectEach(e.place, e.bridge(now), now, candidates...)
		return plan, err
	})
	if err != nil {
		return result, nil, err
	}
	if len(gained) == 0 {
		return result, nil, nil
	}
	result.Notes = append(result.Notes, fmt.Sprintf("From the registry, %s gains: %s.", e.place.Host.Title, strings.Join(gained, ", ")))
	if o.DryRun || !e.place.Host.WatchesConfig {
		return result, gained, nil
	}
	m, err := o.open(file.Path)
	if err != nil {
		return result, gained, err
	}
	defer m.Close()
	result.Warnings = append(result.Warnings, m.AwaitMounts(ctx, e.place.Host.Name, gained)...)
	return result, gained, nil
}
