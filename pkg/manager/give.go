package manager

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/hosts"
	"github.com/mcpkit/mcpkit/pkg/registry"
)

// Give makes servers available to the host with this [hosts.HostID]. The outcome names the rules that other hosts have
// for those servers, since such rules are not copied.
func (m *Manager) Give(ctx context.Context, host string, names ...string) (Outcome, error) {
	outcome, err := m.changeOurs(ctx, names, func(f *registry.File) error { return hosts.Give(f, host, names) })
	if err != nil {
		return outcome, err
	}
	told, err := hosts.TellHost(ctx, m.path, host)
	outcome.add(Outcome{told.Notes, told.Warnings})
	if err != nil {
		outcome.Warnings = append(outcome.Warnings, err.Error()+"; once that is mended, run: mcpman doctor --fix")
	}
	file, err := m.Registry()
	if err != nil {
		return outcome, err
	}
	ctx = context.WithoutCancel(ctx) // The registry is saved, so the host must follow.
	if err := hosts.ClearAgentSwitch(ctx, m.path, host, names...); err != nil {
		return outcome, err
	}
	outcome.add(m.awaitHosts(ctx, hosts.Welcome(ctx, file, host, names)))
	outcome.Warnings = slices.Compact(outcome.Warnings)
	for _, name := range names {
		if server, _ := file.Find(name); !server.Entry.Enabled {
			outcome.Warnings = append(outcome.Warnings, fmt.Sprintf("%s is off for every host; turn it on with: mcpman enable %[1]s", name))
		}
	}
	return outcome, m.notifyBridges(ctx)
}

// Take takes servers away from the host with this [hosts.HostID].
func (m *Manager) Take(ctx context.Context, host string, names ...string) (Outcome, error) {
	var forAll []string
	access, err := hosts.LoadAccess(m.path)
	if err != nil {
		return Outcome{}, err
	}
	for _, name := range names {
		server, err := m.find(name)
		if err != nil {
			return Outcome{}, err
		}
		if access.HostsOf(server) == nil {
			forAll = append(forAll, name)
		}
	}
	told, err := hosts.TellHost(ctx, m.path, host)
	if err != nil {
		return Outcome{}, err
	}
	outcome, err := m.Change(ctx, func(f *registry.File) error { return hosts.Take(f, host, names) })
	outcome.add(Outcome{told.Notes, told.Warnings})
	if len(forAll) > 0 && err == nil {
		outcome.Notes = append(outcome.Notes, fmt.Sprintf("Until now every host got %s. A host that you connect from now on does not, until you run: mcpman enable NAME --host HOST",
			strings.Join(forAll, ", ")))
	}
	return outcome, err
}

// SetEnabledIn switches servers on or off in the project that the folder dir is in, and writes nothing there.
func (m *Manager) SetEnabledIn(ctx context.Context, dir string, enabled bool, names ...string) (Outcome, error) {
	for _, name := range names {
		if _, err := m.find(name); err != nil {
			return Outcome{}, err
		}
	}
	file, err := m.Registry()
	if err != nil {
		return Outcome{}, err
	}
	project := hosts.ProjectOf(dir)
	before, after, err := hosts.SwitchChanges(file, project, names, enabled)
	if err == nil && len(before) > 0 {
		verb := "disabled"
		if enabled {
			verb = "enabled"
		}
		summary := fmt.Sprintf("%s %s in %s", verb, strings.Join(slices.Sorted(maps.Keys(before)), ", "), project)
		err = m.recordWithoutEdit(ctx, PastChange{Summary: summary, Project: project, SwitchesBefore: before})
	}
	if err == nil && enabled {
		err = hosts.ClearAgentSwitch(ctx, m.path, m.actorOf(ctx).Host, names...)
	}
	if err != nil {
		return Outcome{}, err
	}
	return m.setSwitches(ctx, file, project, after)
}

// setSwitches saves a project's on/off switches, and returns after the running bridges and the hosts' entries have been
// updated.
func (m *Manager) setSwitches(ctx context.Context, file *registry.File, project string, switches map[string]*bool) (Outcome, error) {
	followed, err := hosts.SetSwitches(ctx, file, project, switches)
	if err != nil {
		return Outcome{}, err
	}
	err = m.notifyBridges(ctx)
	return m.awaitHosts(ctx, followed), err
}

// overriddenHere warns about each named server whose switch in the current project overrides the value that has just
// been set in the registry.
func (m *Manager) overriddenHere(enabled bool, names []string) (warnings []string) {
	access, _ := hosts.LoadAccess(m.path) // The change has reported a damaged file.
	for _, name := range names {
		switch on, decided := access.SwitchIn(m.workDir, name); {
		case !decided || on == enabled:
		case on:
			warnings = append(warnings, fmt.Sprintf("%s stays on in this project; turn it off with: mcpman disable %[1]s --here", name))
		default:
			warnings = append(warnings, fmt.Sprintf("%s stays off in this project; turn it on with: mcpman enable %[1]s --here", name))
		}
	}
	return warnings
}

// AddHosts fills in, for each server of a listing, the hosts that have the server and its switch in the project at dir.
// Unlike [Manager.List], it reads the hosts' configs, and it adds a warning for each problem found there.
func (m *Manager) AddHosts(listing *Listing, dir string) {
	file, err := m.Registry()
	if err != nil {
		return
	}
	survey := hosts.TakeSurvey(file)
	access, _ := hosts.LoadAccess(m.path) // The survey tells of a damaged file.
	for i := range listing.Servers {
		info := &listing.Servers[i]
		info.Hosts = append([]string{}, survey.Hosts[info.Name]...)
		if on, decided := access.SwitchIn(dir, info.Name); decided {
			info.EnabledHere = &on
		}
		if off := access.OffByAgents(info.Name); len(off) > 0 && info.Enabled {
			info.Warnings = append(info.Warnings, fmt.Sprintf("the agent has switched it off in %s; turn it on again with: mcpman enable %s", strings.Join(off, ", "), info.Name))
		}
	}
	for _, notice := range survey.Notices {
		listing.Warnings = append(listing.Warnings, notice.Detail+"; "+notice.Fix)
	}
}

// FinishChanges carries out the saved changes that have not reached the hosts yet. Any change does this first by itself.
func (m *Manager) FinishChanges(ctx context.Context) Outcome {
	outcome := m.finishEarlierChanges(ctx)
	outcome.add(m.awaitHosts(ctx, hosts.Finish(ctx)))
	return outcome
}

// Repair makes the repairs that lose nothing in the hosts' configs, such as after the binary has moved.
func (m *Manager) Repair(ctx context.Context, dryRun bool) (hosts.Result, error) {
	var result hosts.Result
	if !dryRun {
		finished := m.FinishChanges(ctx)
		result.Add(hosts.Result{Notes: finished.Notes, Warnings: finished.Warnings})
	}
	file, _ := m.Registry() // A moved binary can be mended without it.
	repaired, err := hosts.Repair(ctx, file, dryRun)
	result.Add(repaired)
	return result, err
}

// withHostIDs replaces each newly added name in an entry's hosts with its canonical [hosts.HostID]. An unknown host
// name sets the server's Err.
func withHostIDs(server registry.Server, old registry.Entry) registry.Server {
	if server.Err != nil || len(server.Entry.Hosts) == 0 {
		return server
	}
	ids := slices.Clone(server.Entry.Hosts)
	for i, typed := range ids {
		if slices.Contains(old.Hosts, typed) {
			continue
		}
		if ids[i], server.Err = hosts.HostID(typed); server.Err != nil {
			return server
		}
	}
	if slices.Equal(ids, server.Entry.Hosts) {
		return server
	}
	return server.With("hosts", ids)
}
