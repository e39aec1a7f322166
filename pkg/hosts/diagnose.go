package hosts

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/hosts/internal/config"
	"github.com/mcpkit/mcpkit/pkg/hosts/internal/dialect"
	"github.com/mcpkit/mcpkit/pkg/internal/proc"
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/report"
	"github.com/mcpkit/mcpkit/pkg/secret"
)

// Diagnose checks every host that one of our programs is connected to, in the user's configs, the
// working directory's, and those of the projects that connect has edited. The registry may be nil.
func Diagnose(file *registry.File, secrets secret.Store) []report.Check {
	p, d, err := newReader()
	if err != nil {
		return []report.Check{report.Fail("hosts", err.Error(), "")}
	}
	var results []report.Check
	var sources []*Source
	for _, place := range p.knownPlaces(d) {
		source, err := p.read(place)
		if err == nil {
			sources = append(sources, source)
		} else if slices.ContainsFunc(p.ledger.Connections, func(r receipt) bool { return r.Path == place.Path }) && place.Scope != Local {
			results = append(results, report.Fail("host:"+place.Host.Name, err.Error(), "mend the file, or take an earlier copy from ~/.mcpkit/backups"))
		}
	}
	for _, source := range sources {
		for _, c := range connections(source) {
			results = append(results, c.diagnose(sources, file, secrets)...)
		}
	}
	if len(results) == 0 {
		return []report.Check{report.Warn("hosts", "no host is connected", "run: mcpman adopt HOST, or mcpman connect HOST")}
	}
	return slices.Compact(results) // The entries for each server tend to share their faults.
}

func (c connection) id() string { return "host:" + c.source.Place.Host.Name }

// diagnose checks one of our entries. That of a single server is mentioned only if it has a fault.
func (c connection) diagnose(sources []*Source, file *registry.File, secrets secret.Store) []report.Check {
	where := fmt.Sprintf("%s in %s", c.Program, c.File)
	switch {
	case serverOf(c.Entry) != "" && (c.Disabled() || c.source.IsListedOff(c.Name)):
		return nil
	case c.Disabled() || c.source.IsListedOff(c.Name):
		return []report.Check{report.Warn(c.id(), where+" is switched off", c.reconnect())}
	}
	var faults []report.Check
	if command := invocation(config.CommandOf(c.Value)); len(command) > 0 && !strings.Contains(command[0], "{") {
		program, err := exec.LookPath(command[0])
		if err == nil && proc.Quarantined(program) {
			faults = append(faults, report.Warn(c.id(), "macOS has quarantined "+program+", so a host cannot start it unless it is notarised",
				"run: xattr -d com.apple.quarantine "+report.ShellWord(program)))
		}
		if err != nil {
			faults = append(faults, report.Fail(c.id(), fmt.Sprintf("%s starts %s, which is missing or cannot be run", c.File, command[0]), c.reconnect()))
		}
	}
	switch {
	case c.Program != dialect.Mcpman || file == nil:
	case !c.uses(file.Path) && isManager(c.Entry):
		faults = append(faults, report.Warn(c.id(), where+" serves another registry, which was not checked", "give doctor the same --registry, or --project"))
	case c.uses(file.Path):
		faults = append(faults, c.diagnoseServers(sources, file, secrets)...)
	}
	if len(faults) == 0 && serverOf(c.Entry) == "" {
		return []report.Check{report.OK(c.id(), where)}
	}
	return faults
}

// diagnoseServers sets an entry of mcpman beside the registry that it serves.
func (c connection) diagnoseServers(sources []*Source, file *registry.File, secrets secret.Store) []report.Check {
	if name := serverOf(c.Entry); name != "" {
		server, err := file.Find(name)
		if err != nil || !server.Entry.Enabled {
			return []report.Check{report.Fail(c.id(), fmt.Sprintf("%s has an entry for %s, which is missing or off in the registry", c.File, name), c.reconnect())}
		}
		return c.withheldVariables([]registry.Server{server}, secrets)
	}
	served := slices.DeleteFunc(slices.Clone(file.Servers), func(s registry.Server) bool {
		return s.Err != nil || !s.Entry.Enabled || !invocation(config.CommandOf(c.Value)).serves(s.Name)
	})
	siblings := slices.DeleteFunc(slices.Clone(sources), func(s *Source) bool {
		return s.Place.Host != c.source.Place.Host || !s.Place.Overlaps(c.source.Place)
	})
	if invocation(config.CommandOf(c.Value)).keepsEach() {
		return c.missingEntries(served, siblings)
	}
	return append(c.withheldVariables(served, secrets), c.doubles(served, siblings)...)
}

// missingEntries finds the servers that have no entry of their own, as after an edit of the registry by hand.
func (c connection) missingEntries(served []registry.Server, siblings []*Source) []report.Check {
	for _, source := range siblings {
		direct := directServers(source)
		served = slices.DeleteFunc(served, func(s registry.Server) bool {
			return direct[identity(s.Entry)] || slices.ContainsFunc(source.Entries, func(e dialect.Entry) bool { return e.Name == s.Name || serverOf(e) == s.Name })
		})
	}
	var results []report.Check
	for _, server := range served {
		results = append(results, report.Warn(c.id(), fmt.Sprintf("%s has no entry for %s", c.File, server.Name), c.reconnect()))
	}
	return results
}

// withheldVariables finds the variables that servers need, and that neither the host nor the secret store supplies.
func (c connection) withheldVariables(served []registry.Server, secrets secret.Store) []report.Check {
	if config.URLOf(c.Value) != "" {
		return nil // The host does not start this bridge.
	}
	h := c.source.Place.Host
	var results []report.Check
	for _, server := range served {
		withheld := slices.DeleteFunc(h.Withheld(server.Entry.Variables(), c.Value), func(name string) bool { return secrets.Kind(name) != "" })
		// One with a default is missed only if the user has set it.
		_, _, err := server.Entry.Expand(func(name string) (string, bool) { return "x", !slices.Contains(withheld, name) })
		unset, needed := errors.AsType[*registry.UnsetError](err)
		result := report.Warn
		if needed {
			result, withheld = report.Fail, unset.Names
		} else if withheld = slices.DeleteFunc(withheld, func(name string) bool { return os.Getenv(name) == "" }); len(withheld) == 0 {
			continue
		}
		fix := "run: mcpman secret set " + withheld[0]
		if h.CanForward() {
			fix += "; or, to forward it, " + c.reconnect()
		}
		results = append(results, result(c.id(), fmt.Sprintf("%s will not pass on %s, which the server %s uses", h.Title, strings.Join(withheld, ", "), server.Name), fix))
	}
	return results
}

// doubles finds the servers that the host starts itself as well as through the bridge.
func (c connection) doubles(served []registry.Server, siblings []*Source) []report.Check {
	target := func(e registry.Entry) string { return fmt.Sprintf("%q %q %q", e.URL, e.Command, e.Args) }
	known := map[string]bool{}
	for _, server := range served {
		known[server.Name], known[target(server.Entry)] = true, true
	}
	var results []report.Check
	for _, source := range siblings {
		var names []string
		for _, e := range source.Entries {
			if server, _, _ := source.Translate(e, "server", false); e.Program == "" && !e.Disabled() && (known[e.Name] || known[target(server.Entry)]) {
				names = append(names, e.Name)
			}
		}
		if len(names) > 0 {
			results = append(results, report.Warn(c.id(),
				fmt.Sprintf("%s also mounts %s itself, in %s, so those tools appear twice", source.Place.Host.Title, strings.Join(names, ", "), source.Path),
				fmt.Sprintf("remove them there, or run: mcpman import %s --move", source.Place)))
		}
	}
	return results
}
