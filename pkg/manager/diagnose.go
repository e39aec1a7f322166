package manager

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/hosts"
	"github.com/mcpkit/mcpkit/pkg/internal/proc"
	"github.com/mcpkit/mcpkit/pkg/manager/internal/limits"
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/report"
	"github.com/mcpkit/mcpkit/pkg/secret"
)

// maxTrials is how many servers are tried at once.
const maxTrials = 32

// Diagnose checks the registry, the secret store, every enabled server and every connected host.
func (m *Manager) Diagnose(ctx context.Context) []report.Check {
	var results []report.Check
	file, err := m.Registry()
	switch {
	case err != nil:
		results = append(results, report.Fail("registry", err.Error(), "mend the file, or give another with --registry"))
	case len(file.Warnings) > 0:
		results = append(results, report.Warn("registry", strings.Join(file.Warnings, "; "), "edit "+m.path))
	default:
		results = append(results, report.OK("registry", fmt.Sprintf("%s has %s", m.path, report.Count(len(file.Servers), "server"))))
	}
	secrets, err := secret.Load()
	if err != nil {
		results = append(results, report.Fail("secrets", err.Error(), "mend the file, or delete it and set the secrets again"))
	}
	if file != nil {
		results = append(results, m.diagnoseServers(ctx, file.Servers)...)
	}
	return append(results, hosts.Diagnose(file, secrets)...)
}

// DiagnoseServer checks one server, even if it is disabled.
func (m *Manager) DiagnoseServer(ctx context.Context, name string) ([]report.Check, error) {
	server, err := m.find(name)
	if err != nil {
		return nil, err
	}
	result := m.diagnoseServer(ctx, server)
	if !server.Entry.Enabled {
		result.Detail += " (it is disabled)"
	}
	if len(server.Warnings) > 0 {
		return []report.Check{result, report.Warn("registry", strings.Join(server.Warnings, "; "), "edit "+m.path)}, nil
	}
	return []report.Check{result}, nil
}

func (m *Manager) diagnoseServers(ctx context.Context, servers []registry.Server) []report.Check {
	results := make([]report.Check, len(servers))
	var all errgroup.Group
	all.SetLimit(maxTrials)
	for i, server := range servers {
		if !server.Entry.Enabled {
			results[i] = report.OK("server:"+server.Name, "disabled, so not tried")
			continue
		}
		all.Go(func() error {
			results[i] = m.diagnoseServer(ctx, server)
			return nil
		})
	}
	_ = all.Wait() // Each fault is in its result.
	return results
}

func (m *Manager) diagnoseServer(ctx context.Context, server registry.Server) report.Check {
	id, name := "server:"+server.Name, server.Name
	m.pins().ChangesIn(name, m.knownLists(server)) // With no baseline yet, the cached list becomes it.
	trial := m.Try(ctx, server)
	if trial.Err != nil {
		cause, fix := report.Split(trial.Err)
		if lacking := lackingVariables(server.Entry, cause); len(lacking) > 0 && fix == "" {
			return report.Fail(id, cause+"\n"+describeLack(lacking), fixLack(name, lacking))
		}
		if e := server.Entry; e.Shared && e.Type == registry.Stdio && fix == "" {
			loss, fix, _ := explainSharedEnvironment(server)
			return report.Fail(id, cause+"\n"+loss, fix)
		}
		return report.Fail(id, cause, cmp.Or(fix, m.usualFix(m.describe(server))))
	}

	details := []string{fmt.Sprintf("%s, about %d tokens", report.Count(len(trial.Tools), "tool"), bridge.Tokens(trial.Tools...))}
	if trial.Version != "" {
		details[0] += ", version " + trial.Version
	}
	var fixes []string
	if len(trial.Warnings) > 0 {
		details = append(details, trial.Warnings...)
		fixes = append(fixes, "change its filters with mcpman edit "+name+", or tell the server's makers of a faulty tool")
	}
	if lacking := server.Entry.Lacks(); len(lacking) > 0 {
		details, fixes = append(details, describeLack(lacking)), append(fixes, fixLack(name, lacking))
	}
	if e := server.Entry; e.Shared && e.Type == registry.Stdio {
		// An entry with inheritEnv asks for the whole environment, which a shared server never gets. So warn about it
		// even if this shell has no variable that would be lost.
		if loss, fix, namesAny := explainSharedEnvironment(server); e.InheritEnv || namesAny {
			details, fixes = append(details, loss), append(fixes, fix)
		}
	}
	if changes, pinned := m.changesAfter(server, trial); len(changes) > 0 {
		details, fixes = append(details, limits.SummarizeChanges(changes, pinned)), append(fixes, limits.FixChanges(name, pinned))
	}
	if len(fixes) > 0 {
		return report.Warn(id, strings.Join(details, "; "), strings.Join(fixes, "; "))
	}
	return report.OK(id, details[0])
}

// lackingVariables returns the variables that a failed server probably needed. These are the result of
// [registry.Entry.Lacks], plus any variable of our environment that was withheld from the server and that its error
// text mentions.
func lackingVariables(e registry.Entry, complaint string) []string {
	lacking := e.Lacks()
	if e.Type != registry.Stdio || e.InheritEnv {
		return lacking
	}
	for _, variable := range os.Environ() {
		name, _, _ := strings.Cut(variable, "=")
		_, given := e.Env[name]
		if !given && proc.Scrubbed(name) && strings.Contains(complaint, name) && !slices.Contains(lacking, name) {
			lacking = append(lacking, name)
		}
	}
	return lacking
}

func describeLack(names []string) string {
	return fmt.Sprintf(`it will lack %s, as a variable that looks like a credential is passed on only if "env" names it`, strings.Join(names, ", "))
}

func fixLack(server string, names []string) string {
	return fmt.Sprintf("run: mcpman edit %s --env %s", server, strings.Join(names, " --env "))
}
