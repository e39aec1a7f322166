package manager

import (
	"context"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/mcpkit/mcpkit/pkg/fleet"
	"github.com/mcpkit/mcpkit/pkg/hosts"
	"github.com/mcpkit/mcpkit/pkg/registry"
)

const (
	// mountWait is how long we wait for a running host to start or stop a server's entry. listWait is how long we then
	// wait for the host to list that server's tools.
	mountWait = 10 * time.Second
	listWait  = 20 * time.Second
	// mountPoll is the interval between checks. It is also the time that the host is given to process a tool list.
	mountPoll = 40 * time.Millisecond
)

// awaitHosts waits until the running hosts that watch their config files have applied our edits to them.
func (m *Manager) awaitHosts(ctx context.Context, followed hosts.Followed) Outcome {
	outcome := Outcome{followed.Notes, followed.Warnings}
	for host, names := range followed.Mounting {
		outcome.Warnings = append(outcome.Warnings, m.AwaitMounts(ctx, host, names)...)
	}
	if leaving := followed.Unmounting[m.host]; len(leaving) > 0 && hosts.ReloadsPatches(ctx, m.path, os.Getppid()) {
		// Wait for the host to stop the removed entries, so that the agent's next step is not offered their tools.
		poll(ctx, mountWait, func() bool {
			return !slices.ContainsFunc(m.reportsFrom(ctx, m.host), func(r fleet.Report) bool { return slices.Contains(leaving, r.Direct) })
		})
	}
	return outcome
}

// AwaitMounts waits until a running host that watches its config has listed the tools of the servers' new entries.
// Entries that the host does not start and list in time are removed again. Their names may clash with plugin entries
// that we cannot see, and DeepSeek Harness does not boot with two entries of one name. AwaitMounts does nothing unless
// that host is running with this registry.
func (m *Manager) AwaitMounts(ctx context.Context, host string, names []string) (warnings []string) {
	isReloadingHost := func(r fleet.Report) bool {
		return r.Host == host && r.Direct == "" && hosts.ReloadsPatches(ctx, m.path, r.ParentPID)
	}
	// A host that reads its config only once keeps the new entries for its next start, and mcpman's own entry serves them until then.
	if len(names) == 0 || !slices.ContainsFunc(m.reportsFrom(ctx, host), isReloadingHost) {
		return nil
	}
	await := func(limit time.Duration, waiting []string, done func(fleet.Report) bool) []string {
		poll(ctx, limit, func() bool {
			for _, r := range m.reportsFrom(ctx, host) {
				waiting = slices.DeleteFunc(waiting, func(name string) bool { return r.Direct == name && done(r) })
			}
			return len(waiting) == 0
		})
		return waiting
	}
	refused := await(mountWait, slices.Clone(names), func(fleet.Report) bool { return true })
	if len(refused) == 0 {
		refused = await(listWait, slices.Clone(names), func(r fleet.Report) bool { return r.Listed })
	}
	mounted := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return slices.Contains(refused, name) })
	m.askAll(ctx, fleet.Query{Action: fleet.LeaveToHost, Mounted: mounted, MountedIn: host}) // So that mcpman's own entry there does not list them too.
	for _, name := range refused {
		warnings = append(warnings, hosts.Withdraw(context.WithoutCancel(ctx), m.path, host, name)...)
	}
	if len(refused) > 0 {
		warnings = append(warnings, fmt.Sprintf("the running %s did not list %s in time, so the new entry was taken back, and mcpman's own entry serves it; "+
			"if a plugin has a server of that name, rename ours, and then run: mcpman connect %[1]s --each", host, strings.Join(refused, ", ")))
	}
	return warnings
}

// reportsFrom returns the reports of the bridges that running instances of a host have started. If this bridge was
// itself started by that host, only the bridges with the same parent process are included.
func (m *Manager) reportsFrom(ctx context.Context, host string) []fleet.Report {
	reports := m.askAll(ctx, fleet.Query{})
	parents := map[int]bool{os.Getppid(): m.host == host}
	for _, r := range reports {
		if m.host != host && r.Host == host {
			parents[r.ParentPID] = true
		}
	}
	return slices.DeleteFunc(reports, func(r fleet.Report) bool { return !parents[r.ParentPID] })
}

// poll waits until done reports true, or the limit has passed.
func poll(ctx context.Context, limit time.Duration, done func() bool) {
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	for finished := false; !finished; {
		finished = done()
		select {
		case <-ctx.Done():
			return
		case <-time.After(mountPoll):
		}
	}
}

// namedByHost returns the servers for which our host has separate entries, whether enabled or not. If the host's config
// cannot be read, it returns every server, so that the merged view cannot bypass a rule that the host has for one.
func (m *Manager) namedByHost() []string {
	if m.host == "" || m.merged || m.direct != "" {
		return nil
	}
	file, err := registry.Load(m.path)
	if err != nil {
		file = &registry.File{Path: m.path} // The host's names still count once it is mended.
	}
	names, err := hosts.NamedBy(m.host, file)
	if err != nil {
		m.warn("only servers that are added from now on are offered here: " + err.Error())
		for _, server := range file.Servers {
			names = append(names, server.Name)
		}
	}
	return names
}

// prefixInHost returns the prefix of a server's tools if our host has mounted it in mid-conversation, and else "".
func (m *Manager) prefixInHost(ctx context.Context, name string) string {
	h, err := hosts.Find(m.host)
	if err != nil || m.merged || !h.WatchesConfig || !slices.ContainsFunc(m.reportsFrom(ctx, m.host), func(r fleet.Report) bool { return r.Direct == name && r.Listed }) {
		return ""
	}
	return "mcp__" + name + "__"
}
