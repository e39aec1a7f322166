package hosts

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/check"
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/secret"
)

// Diagnose checks every host that one of our programs is connected to, in the user's configs, the
// working directory's, and those of the projects that connect has edited. The registry may be nil.
func Diagnose(file *registry.File, secrets secret.Store) []check.Result {
	p, err := newPlan()
	d, dirsErr := currentDirs()
	if err := cmp.Or(err, dirsErr); err != nil {
		return []check.Result{check.Fail("hosts", err.Error(), "")}
	}
	var results []check.Result
	for _, h := range all {
		var sources []*Source
		for _, place := range p.knownPlaces(h, d) {
			source, err := p.read(place)
			if err == nil {
				sources = append(sources, source)
			} else if slices.ContainsFunc(p.ledger.Connections, func(r receipt) bool { return r.Path == place.path }) && place.Scope != Local {
				results = append(results, check.Fail("host:"+h.Name, err.Error(), "mend the file, or take an earlier copy from ~/.mcpkit/backups"))
			}
		}
		for _, source := range sources {
			for _, c := range source.connections() {
				results = append(results, c.diagnose(sources, file, secrets)...)
			}
		}
	}
	if len(results) == 0 {
		return []check.Result{check.Warn("hosts", "no host is connected", "run: mcpman connect HOST")}
	}
	return results
}

func (p *Plan) knownPlaces(h *Host, d dirs) []Place {
	places := h.places(d)
	for _, r := range p.ledger.Connections {
		if r.Host == h.Name && r.Dir != "" && !slices.ContainsFunc(places, func(p Place) bool { return p.path == r.Path }) {
			places = append(places, Place{Host: h, Scope: Project, path: r.Path, dir: r.Dir})
		}
	}
	return places
}

func (c connection) diagnose(siblings []*Source, file *registry.File, secrets secret.Store) []check.Result {
	id := "host:" + c.source.place.Host.Name
	where := fmt.Sprintf("%s in %s", c.program, c.source.Path)
	if c.disabled() {
		return []check.Result{check.Warn(id, where+" is switched off", c.reconnect())}
	}
	var faults []check.Result
	if command := commandOf(c.value); len(command) > 0 && !strings.Contains(command[0], "{") {
		if _, err := exec.LookPath(command[0]); err != nil {
			faults = append(faults, check.Fail(id, fmt.Sprintf("%s starts %s, which is missing or cannot be run", c.source.Path, command[0]), c.reconnect()))
		}
	}
	switch {
	case c.program != "mcpman" || file == nil:
	case !c.uses(file.Path):
		faults = append(faults, check.Warn(id, where+" serves another registry, which was not checked", "give doctor the same --registry"))
	default:
		served := slices.DeleteFunc(slices.Clone(file.Servers), func(s registry.Server) bool {
			return s.Err != nil || !s.Entry.Enabled || !c.serves(s.Name)
		})
		faults = slices.Concat(faults, c.withheldVariables(id, served, secrets), c.doubles(id, served, siblings))
	}
	if len(faults) == 0 {
		return []check.Result{check.OK(id, where)}
	}
	return faults
}

// withheldVariables finds the variables that servers need, and that neither the host nor the secret store supplies.
func (c connection) withheldVariables(id string, served []registry.Server, secrets secret.Store) []check.Result {
	if urlOf(c.value) != "" {
		return nil // The host does not start this bridge.
	}
	h := c.source.place.Host
	var results []check.Result
	for _, server := range served {
		withheld := slices.DeleteFunc(h.withheld(server.Entry.Variables(), c.value), func(name string) bool { return secrets.Values[name] != "" })
		// One with a default is missed only if the user has set it.
		_, _, err := server.Entry.Expand(func(name string) (string, bool) { return "x", !slices.Contains(withheld, name) })
		unset, needed := errors.AsType[*registry.UnsetError](err)
		result := check.Warn
		if needed {
			result, withheld = check.Fail, unset.Names
		} else if withheld = slices.DeleteFunc(withheld, func(name string) bool { return os.Getenv(name) == "" }); len(withheld) == 0 {
			continue
		}
		fix := "run: mcpman secret set " + withheld[0]
		if h != claudeDesktop {
			fix += "; or, to forward it, " + c.reconnect()
		}
		results = append(results, result(id, fmt.Sprintf("%s will not pass on %s, which the server %s uses", h.Title, strings.Join(withheld, ", "), server.Name), fix))
	}
	return results
}

// doubles finds the servers that the host starts itself as well as through the bridge.
func (c connection) doubles(id string, served []registry.Server, siblings []*Source) []check.Result {
	identity := func(e registry.Entry) string { return fmt.Sprintf("%q %q %q", e.URL, e.Command, e.Args) }
	known := map[string]bool{}
	for _, server := range served {
		known[server.Name], known[identity(server.Entry)] = true, true
	}
	var results []check.Result
	for _, source := range siblings {
		if !c.source.place.overlaps(source.place) {
			continue
		}
		var names []string
		for _, e := range source.entries {
			if server, _, _ := source.translate(e, "server"); e.program == "" && !e.disabled() && (known[e.name] || known[identity(server.Entry)]) {
				names = append(names, e.name)
			}
		}
		if len(names) > 0 {
			results = append(results, check.Warn(id,
				fmt.Sprintf("%s also mounts %s itself, in %s, so those tools appear twice", source.place.Host.Title, strings.Join(names, ", "), source.Path),
				fmt.Sprintf("remove them there, or run: mcpman import %s --move", source.place)))
		}
	}
	return results
}

// overlaps reports whether one session of the host can read both configs.
func (p Place) overlaps(other Place) bool {
	meet := func(a, b string) bool { return a == "" || b == "" || a == b }
	return meet(p.dir, other.dir) && meet(p.Profile, other.Profile)
}
