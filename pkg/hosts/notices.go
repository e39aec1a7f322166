package hosts

import (
	"fmt"
	"slices"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/hosts/internal/config"
	"github.com/mcpkit/mcpkit/pkg/hosts/internal/dialect"
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/report"
)

// notices tells of the servers that were added to the linked hosts since they were adopted, and of the changes
// that have not reached them. It covers every registry, since a user does not look into each.
func (r *reader) notices() (notices []report.Check) {
	for _, l := range r.memory.links("") {
		s, err := r.read(l.place())
		if err == nil && !l.isInUse(s) || !config.Exists(l.Path) {
			continue
		}
		due := slices.DeleteFunc(sortedKeys(l.Due), func(name string) bool { return strings.HasSuffix(name, displacedSuffix) })
		if len(due) > 0 {
			notices = append(notices, report.Warn(checkID(l.place()), fmt.Sprintf("a change to %s has not reached %s", strings.Join(due, ", "), l.Path), runFix))
		}
		if err != nil {
			continue
		}
		seen := map[string]bool{}
		for _, name := range l.Direct {
			seen[name] = true
		}
		notices = append(notices, offerToAdopt(s, func(name string) bool { return !seen[name] })...)
		for _, local := range r.unlinkedLocalSources(s.Place) {
			notices = append(notices, offerToAdopt(local, func(name string) bool { return !seen[localKey(local, name)] })...)
		}
	}
	return notices
}

// unknownHosts warns of each name in a hosts key that is no host's, as after a typo in an editor.
func unknownHosts(file *registry.File) (notices []report.Check) {
	if file == nil {
		return nil
	}
	for _, server := range file.Servers {
		for _, host := range server.Entry.Hosts {
			if _, err := dialect.Find(host); err != nil && !isPath(host) && !SameHost(host, Other) {
				notices = append(notices, report.Warn("registry", fmt.Sprintf("%s: %v", server.Name, err), "run: mcpman edit "+server.Name+" --hosts HOST,..."))
			}
		}
	}
	return notices
}

// offerToAdopt names the host's own servers in a config that are on and new.
func offerToAdopt(s *Source, isNew func(name string) bool) []report.Check {
	var added []string
	for _, e := range s.Entries {
		if dialect.IsForeign(e) && isNew(e.Name) && !e.Disabled() && !s.IsListedOff(e.Name) {
			added = append(added, e.Name)
		}
	}
	if len(added) == 0 {
		return nil
	}
	place := s.Place
	return []report.Check{report.Warn(checkID(place), fmt.Sprintf("%s runs %s itself, in %s", place.Host.Title, strings.Join(added, ", "), s.Path),
		"to adopt what was added there, "+runIn(place, "mcpman adopt "+place.String()))}
}

// unlinkedLocalSources reads the servers that a user's config has for single projects, where those are not linked.
// That is where "claude mcp add" puts a server by default.
func (r *reader) unlinkedLocalSources(user Place) (sources []*Source) {
	if user.Scope != User {
		return nil
	}
	for _, place := range r.localPlaces(user) {
		if s, err := r.read(place); err == nil && r.memory.linkAt(place) == nil {
			sources = append(sources, s)
		}
	}
	return sources
}

// unlinkedLocalServers returns the [localKey] of each server in the unlinked local sources.
func (r *reader) unlinkedLocalServers(user Place) (keys []string) {
	for _, s := range r.unlinkedLocalSources(user) {
		for _, e := range s.Entries {
			keys = append(keys, localKey(s, e.Name))
		}
	}
	return keys
}

func localKey(s *Source, name string) string { return name + " in " + abbreviateHome(s.Place.Dir) }
