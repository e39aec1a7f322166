package hosts

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/hosts/internal/config"
	"github.com/mcpkit/mcpkit/pkg/hosts/internal/dialect"
	"github.com/mcpkit/mcpkit/pkg/internal/proc"
	"github.com/mcpkit/mcpkit/pkg/internal/redact"
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/report"
	"github.com/mcpkit/mcpkit/pkg/secret"
)

const runFix = "run: mcpman doctor --fix"

// A diagnosis holds what the checks of all configs share.
type diagnosis struct {
	*reader
	sources []*Source
	secrets secret.Store
	// file is nil if the registry cannot be read, and then so are servers and access.
	file    *registry.File
	servers map[string]registry.Server
	access  *Access
}

// Diagnose checks every host that one of our programs is connected to, in the user's configs, the
// working directory's, and those of the projects that connect has edited. The registry may be nil.
func Diagnose(file *registry.File, secrets secret.Store) []report.Check {
	r, err := newReader()
	if err != nil {
		return []report.Check{report.Fail("hosts", err.Error(), "")}
	}
	d := diagnosis{reader: r, file: file, secrets: secrets}
	if file != nil {
		d.servers = byName(file)
		d.access, err = LoadAccess(file.Path)
	}
	damage := damageChecks(r.damage, err)
	var results []report.Check
	for _, place := range r.knownPlaces() {
		source, err := r.read(place)
		if record := r.memory.find(place); err == nil {
			d.sources = append(d.sources, source)
		} else if record != nil && place.Scope != Local {
			results = append(results, report.Fail(checkID(place), err.Error(), "mend the file, or take an earlier copy from ~/.mcpkit/backups"))
		}
	}
	for _, source := range d.sources {
		for _, e := range ownEntries(source) {
			results = append(results, d.checkEntry(e)...)
		}
		results = append(results, d.checkOverlays(source)...)
		if file != nil && slices.ContainsFunc(ownEntries(source), func(e ownEntry) bool { return e.serves(file.Path) }) {
			results = append(results, d.unaskedGains(source)...)
		}
	}
	seen := map[report.Check]bool{} // The entries for each server tend to share their faults.
	results = slices.DeleteFunc(results, func(c report.Check) bool {
		twice := seen[c]
		seen[c] = true
		return twice
	})
	return slices.Concat(damage, unknownHosts(file), results, r.notices(), checkUnconnected(len(results) > 0))
}

func checkID(place Place) string { return "host:" + place.Host.Name }

// damageChecks returns a failure for each file of ours that cannot be read.
func damageChecks(errs ...error) (checks []report.Check) {
	for _, err := range errs {
		if joined, several := err.(interface{ Unwrap() []error }); several {
			checks = append(checks, damageChecks(joined.Unwrap()...)...)
		} else if err != nil {
			cause, fix := report.Split(err)
			checks = append(checks, report.Fail("hosts", cause, fix))
		}
	}
	return checks
}

// checkUnconnected names the installed hosts that do not have mcpman.
func checkUnconnected(anyConnected bool) []report.Check {
	found, _ := Installed() // The caller has made a reader already.
	var described []string
	for _, f := range found {
		if !f.Connected && (len(f.Servers) > 0 || !anyConnected) {
			described = append(described, fmt.Sprintf("%s (%s) with %s", f.Place.Host.Title, Describe(f.Place), report.Count(len(f.Servers), "server")))
		}
	}
	const fix = "run: mcpman adopt --all, or mcpman adopt HOST, or mcpman connect HOST"
	switch {
	case len(described) > 0 && anyConnected:
		return []report.Check{report.OK("hosts", "also found, and not connected: "+strings.Join(described, ", ")+"; 'mcpman adopt --all' takes them over")}
	case len(described) > 0:
		return []report.Check{report.Warn("hosts", "no host is connected; found "+strings.Join(described, ", "), fix)}
	case !anyConnected:
		return []report.Check{report.Warn("hosts", "no host is connected, and none was found", "run: mcpman adopt HOST, or mcpman connect HOST")}
	}
	return nil
}

// Describe names a config for a list: by its host, with its profile or its project if it has one.
func Describe(place Place) string {
	switch {
	case place.Profile != "":
		return fmt.Sprintf("%s, profile %s", IDOf(place), place.Profile)
	case place.Dir != "":
		return fmt.Sprintf("%s in %s", IDOf(place), abbreviateHome(place.Dir))
	}
	return IDOf(place)
}

// checkEntry checks one of our entries. That of a single server is mentioned only if it has a fault.
func (d diagnosis) checkEntry(e ownEntry) []report.Check {
	id, where := checkID(e.source.Place), fmt.Sprintf("%s in %s", e.Program, e.File)
	switch {
	case e.isOff() && e.launch.Server != "":
		return nil
	case e.isOff():
		return []report.Check{report.Warn(id, where+" is switched off", e.reconnect())}
	}
	faults := checkBinary(e)
	if err := e.launch.Validate(); err != nil {
		faults = append(faults, report.Fail(id, fmt.Sprintf("the entry %q in %s cannot start: %v", e.Name, e.File, err), runIn(e.source.Place, "mcpman connect "+e.source.Place.String())))
	}
	if command := config.CommandOf(e.Value); !slices.Contains(command, "--http") && slices.Contains(command, "serve") {
		for _, flag := range HTTPOnlyFlags {
			if slices.Contains(command, flag) {
				faults = append(faults, report.Fail(id, fmt.Sprintf("the entry %q in %s cannot start: %s goes with --http", e.Name, e.File, flag),
					runIn(e.source.Place, e.Program+" connect "+e.source.Place.String())))
			}
		}
	}
	switch {
	case e.Program != dialect.Mcpman || d.file == nil:
	case !e.serves(d.file.Path):
		if e.isManager() && e.source.Place.Scope != Local { // Local servers always have a registry of their own.
			faults = append(faults, report.Warn(id, where+" serves another registry, which was not checked", "give doctor the same --registry, or --project"))
		}
	case e.isManager():
		faults = append(faults, d.checkManager(e)...)
	default:
		faults = append(faults, d.checkServerEntry(e)...)
	}
	if len(faults) == 0 && e.launch.Server == "" {
		return []report.Check{report.OK(id, where)}
	}
	return faults
}

// checkOverlays finds our entries that the host merges with an entry of the same name in another of its configs.
func (d diagnosis) checkOverlays(s *Source) (results []report.Check) {
	own := ownEntries(s)
	if len(own) == 0 {
		return nil
	}
	overlays := d.dialect().Overlays(d.dirs, s)
	for _, e := range own {
		if file := overlays[e.Name]; file != "" {
			cause := fmt.Sprintf("%s merges our entry %q in %s with the one in %s, so it may not start, or not as either says", s.Place.Host.Title, e.Name, e.File, file)
			results = append(results, report.Fail(checkID(s.Place), cause, "rename the other entry, or "+runIn(s.Place, "mcpman disconnect "+s.Place.String())))
		}
	}
	return results
}

func checkBinary(e ownEntry) []report.Check {
	id, command := checkID(e.source.Place), config.CommandOf(e.Value)
	if len(command) == 0 || strings.Contains(command[0], "{") {
		return nil
	}
	program, err := exec.LookPath(command[0])
	switch {
	case err != nil:
		fix := e.reconnect()
		if hasMoved(command[0]) && installedPath(e.Program) != "" {
			fix = runFix
		}
		return []report.Check{report.Fail(id, fmt.Sprintf("%s starts %s, which is missing or cannot be run", e.File, command[0]), fix)}
	case proc.Quarantined(program):
		return []report.Check{report.Warn(id, "macOS has quarantined "+program+", so a host cannot start it unless it is notarised",
			"run: xattr -d com.apple.quarantine "+report.ShellWord(program))}
	}
	return nil
}

// checkServerEntry compares the entry of one server with the registry.
func (d diagnosis) checkServerEntry(e ownEntry) []report.Check {
	name, id := e.launch.Server, checkID(e.source.Place)
	server, exists := d.servers[name]
	switch standing := d.access.Standing(Viewer{Host: cmp.Or(e.launch.Host, IDOf(e.source.Place)), Server: name}, server); {
	case !exists && d.file.IsBlank():
		return []report.Check{report.Fail(id, fmt.Sprintf("%s has an entry for %s, but the registry is missing or empty", e.File, name),
			"put the registry back, or "+runIn(e.source.Place, "mcpman disconnect "+e.source.Place.String()))}
	case !exists || standing == Off:
		return []report.Check{report.Fail(id, fmt.Sprintf("%s has an entry for %s, which is missing or off in the registry", e.File, name), runFix)}
	case standing == NotGiven:
		return []report.Check{report.Fail(id, fmt.Sprintf("%s has an entry for %s, which the registry does not give to that host", e.File, name), runFix)}
	}
	return d.withheldVariables(e, []registry.Server{server})
}

// checkManager compares mcpman's own entry with the servers that its host gets.
func (d diagnosis) checkManager(e ownEntry) []report.Check {
	viewer := e.launch.Viewer("")
	if l := d.linkOf(e.source); l != nil {
		viewer.Host = l.launch().Host
	}
	served := slices.DeleteFunc(slices.Clone(d.file.Servers), func(s registry.Server) bool {
		return s.Err != nil || d.access.Standing(viewer, s) != On
	})
	siblings := slices.DeleteFunc(slices.Clone(d.sources), func(s *Source) bool {
		return IDOf(s.Place) != IDOf(e.source.Place) || !s.Place.Overlaps(e.source.Place)
	})
	if e.launch.KeepsEach() {
		return d.missingEntries(e, served, siblings)
	}
	return append(d.withheldVariables(e, served), doubles(e, served, siblings)...)
}

// missingEntries finds the servers that have never had an entry of their own, as after an edit of the registry by hand.
// One whose entry the user has removed in the host is not missing.
func (d diagnosis) missingEntries(e ownEntry, served []registry.Server, siblings []*Source) (results []report.Check) {
	accounted := map[string]bool{}
	for _, s := range siblings {
		for _, entry := range s.Entries {
			accounted[entry.Name] = accounted[entry.Name] || dialect.IsForeign(entry)
		}
		for _, own := range ownEntries(s) {
			accounted[own.launch.Server], accounted[own.Name] = true, true
		}
		if l := d.linkOf(s); l != nil {
			for name, r := range l.Servers {
				accounted[name] = accounted[name] || r.Parked == "" && !r.Unconfirmed
			}
			for name := range l.Due {
				accounted[name] = true // It has a notice of its own.
			}
		}
	}
	for name := range d.dialect().Overlays(d.dirs, e.source) {
		accounted[name] = true // It cannot have an entry under this name.
	}
	place, direct, others := e.source.Place, newDirectServers(siblings...), d.siblingServersOf(d.linkOf(e.source))
	for _, server := range served {
		switch name, likeness := direct.find(server); {
		case accounted[server.Name] || likeness == identical || d.access.HostsOf(server) != nil && others.has(server):
		case likeness == inAnotherFolder:
			cause, fix := describeNearDouble(server.Name, name, place)
			results = append(results, report.Warn(checkID(place), cause, fix))
		default:
			results = append(results, report.Warn(checkID(place), fmt.Sprintf("%s has no entry for %s", e.File, server.Name), runFix))
		}
	}
	return results
}

// unaskedGains names the servers that a host has only because an earlier release gave it another host's.
func (d diagnosis) unaskedGains(s *Source) []report.Check {
	host, has := d.holdingsOf(s, d.access)
	var names, from []string
	for _, server := range d.file.Servers {
		if note, _ := d.access.adoptionOf(server.Name); note.isInherited() && hasHost(note.GainedBy, host) && has(server) {
			names, from = append(names, server.Name), withHost(from, note.AdoptedBy[0])
		}
	}
	if len(names) == 0 {
		return nil
	}
	arguments := strings.Join(names, " ") + " --host " + report.ShellWord(host)
	if defaultPath, _ := registry.DefaultPath(); d.file.Path != defaultPath {
		arguments += " --registry " + report.ShellWord(d.file.Path)
	}
	return []report.Check{report.Warn(checkID(s.Place),
		fmt.Sprintf("%s gained %s from the adoption of %s, without the rules that apply there", TitleOf(host), strings.Join(names, ", "), strings.Join(from, ", ")),
		"if you want that, confirm it with enable in place of disable; otherwise run: mcpman disable "+arguments)}
}

// withheldVariables finds the variables that servers need, and that neither the host nor the secret store supplies.
func (d diagnosis) withheldVariables(e ownEntry, served []registry.Server) []report.Check {
	if e.isRemote() {
		return nil // The host does not start this bridge.
	}
	h := e.source.Place.Host
	var results []report.Check
	for _, server := range served {
		withheld := slices.DeleteFunc(h.Withheld(server.Entry.Variables(), e.Value), func(name string) bool { return d.secrets.Kind(name) != "" })
		// A variable with a default is missed only if the user has set it.
		_, _, err := server.Entry.Expand(func(name string) (string, bool) { return "x", !slices.Contains(withheld, name) })
		result := report.Warn
		if unset, needed := errors.AsType[*registry.UnsetError](err); needed {
			result, withheld = report.Fail, unset.Names
		} else {
			withheld = slices.DeleteFunc(withheld, func(name string) bool { return os.Getenv(name) == "" })
		}
		if len(withheld) == 0 {
			continue
		}
		fix := "run: mcpman secret set " + withheld[0]
		if h.CanForward() {
			fix += "; or, to forward it, " + e.reconnect()
		}
		results = append(results, result(checkID(e.source.Place), fmt.Sprintf("%s will not pass on %s, which the server %s uses", h.Title, strings.Join(withheld, ", "), server.Name), fix))
	}
	return results
}

// doubles finds the servers that the host starts itself as well as through the bridge.
func doubles(e ownEntry, served []registry.Server, siblings []*Source) (results []report.Check) {
	names, destinations := map[string]bool{}, map[registry.Connection]bool{}
	for _, server := range served {
		names[server.Name], destinations[server.Entry.Destination()] = true, true
	}
	for _, s := range siblings {
		var twice []string
		for _, entry := range s.Entries {
			server, _, _ := s.Translate(entry, "server", false)
			if dialect.IsForeign(entry) && !entry.Disabled() && (names[entry.Name] || destinations[server.Entry.Destination()]) {
				twice = append(twice, entry.Name)
			}
		}
		if len(twice) > 0 {
			results = append(results, report.Warn(checkID(e.source.Place),
				fmt.Sprintf("%s also mounts %s itself, in %s, so those tools appear twice", s.Place.Host.Title, strings.Join(twice, ", "), s.Path),
				fmt.Sprintf("remove them there, or run: mcpman import %s --move", s.Place)))
		}
	}
	return results
}

// reconnect returns the instruction that writes the entry anew, with the flags that it has.
func (e ownEntry) reconnect() string {
	command := e.Program + " connect " + e.source.Place.String()
	switch flags := chosenFlags(e.Program, config.CommandOf(e.Value)); {
	case e.isRemote():
		address, _, _ := strings.Cut(config.URLOf(e.Value), "?")
		command += " --http " + address
	case e.launch.KeepsEach() || e.launch.Server != "":
		command += " --each"
	case len(flags) > 0:
		command += " -- " + shellWords(flags)
	}
	return runIn(e.source.Place, redact.Text(command))
}

// runIn returns the instruction to run a command for a place.
func runIn(place Place, command string) string {
	if place.Dir != "" {
		return fmt.Sprintf("in %s, run: %s", place.Dir, command)
	}
	return "run: " + command
}
