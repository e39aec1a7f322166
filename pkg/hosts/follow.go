package hosts

import (
	"bytes"
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/hosts/internal/config"
	"github.com/mcpkit/mcpkit/pkg/hosts/internal/dialect"
	"github.com/mcpkit/mcpkit/pkg/registry"
)

// An Update is a change to a registry that has been saved.
type Update struct {
	Before, After *registry.File
	// Renamed maps old names to new ones.
	Renamed map[string]string
	// IsUndo says that it took back the change before it.
	IsUndo bool
}

// Followed tells what became of an [Update] in the hosts.
type Followed struct {
	Notes, Warnings []string
	// Mounting and Unmounting are the servers whose entries a running host will now start and stop, by that host's name.
	Mounting, Unmounting map[string][]string
}

// Follow keeps the entries that [ConnectEach] wrote in step with a change to their registry.
// A config that cannot be edited is a warning, and stops no other.
func Follow(ctx context.Context, u Update) Followed {
	f := Followed{Mounting: map[string][]string{}, Unmounting: map[string][]string{}}
	done, notes, warnings := editLinked(ctx, u.After.Path, func(le *linkEditor) {
		// Of two changes at once, the later may get here first, so it is the registry of now that counts.
		now, err := registry.Load(u.After.Path)
		if err != nil {
			now = u.After
		}
		le.follow(u, now)
	})
	f.Notes, f.Warnings = notes, warnings
	for _, le := range done {
		if le.host.WatchesConfig {
			f.Mounting[le.host.Name] = slices.Concat(f.Mounting[le.host.Name], le.added, le.woken)
			f.Unmounting[le.host.Name] = append(f.Unmounting[le.host.Name], le.stopped...)
		}
	}
	return f
}

// Withdraw takes a server's entry out of the configs of one host, until the server is next switched on or connected.
func Withdraw(ctx context.Context, registryPath, host, server string) (warnings []string) {
	_, _, warnings = editLinked(ctx, registryPath, func(le *linkEditor) {
		if le.host.Name == host {
			le.drop(server)
		}
	})
	return warnings
}

// editLinked edits each config that has an entry for each server of the registry.
func editLinked(ctx context.Context, registryPath string, change func(*linkEditor)) (done []*linkEditor, notes, warnings []string) {
	places := linkedPlaces(registryPath)
	if len(places) == 0 {
		return nil, nil, nil
	}
	unlock, err := Lock(ctx)
	if err != nil {
		return nil, nil, []string{"the hosts' entries were not brought in step: " + err.Error()}
	}
	defer unlock()
	for _, place := range places {
		le, err := editPlace(place, registryPath, change)
		switch {
		case err != nil:
			warnings = append(warnings, fmt.Sprintf("%s was not brought in step: %v; once that is mended, %s",
				place.Host.Title, err, runIn(place, "mcpman connect "+place.String()+" --each")))
		case le != nil:
			done, notes, warnings = append(done, le), append(notes, le.plan.Notes...), append(warnings, le.plan.Warnings...)
		}
	}
	return done, notes, warnings
}

// linkedPlaces returns the configs that we know to be linked to a registry and, for a project's,
// those beside it, which may have been linked on another machine.
func linkedPlaces(registryPath string) (places []Place) {
	p, err := newPlan()
	if err != nil {
		return nil
	}
	for _, l := range p.links.Links {
		if place := l.place(); place.Host != nil && dialect.SamePath(l.Registry, registryPath) && config.Exists(place.Path) {
			places = append(places, place)
		}
	}
	// A row in DeepSeek Harness's home serves every profile, so the home is given it first.
	slices.SortStableFunc(places, func(a, b Place) int { return strings.Compare(a.Profile, b.Profile) })
	if filepath.Base(registryPath) != registry.ProjectFile {
		return places
	}
	for _, h := range dialect.All {
		place, err := h.PlaceIn(dialect.Dirs{Work: filepath.Dir(registryPath)}, Project, "")
		if err != nil || !config.Exists(place.Path) || slices.ContainsFunc(places, place.Same) {
			continue
		}
		if source, err := p.read(place); err == nil && p.linkOf(source) != nil {
			places = append(places, place)
		}
	}
	return places
}

// editPlace edits one config and returns its editor, or nil if the config is no longer linked.
func editPlace(place Place, registryPath string, change func(*linkEditor)) (*linkEditor, error) {
	p, err := newPlan()
	if err != nil {
		return nil, err
	}
	source, err := p.read(place)
	if err != nil {
		return nil, err
	}
	l := p.linkOf(source)
	// A config without any entry of ours has been put back by hand, as from a backup. A profile may rely on the home's.
	hasOurs := place.Profile != "" || slices.ContainsFunc(source.Entries, func(e dialect.Entry) bool { return e.Program == dialect.Mcpman })
	if l == nil || !dialect.SamePath(l.Registry, registryPath) || !hasOurs {
		return nil, nil
	}
	le, err := p.editLink(source, l)
	if err != nil {
		return nil, err
	}
	change(le)
	if err := le.save(); err != nil {
		return nil, err
	}
	if file, _ := p.files.Open(place.Path); !file.Empty() { // It is open already.
		p.notef("Updated %s in %s. %s", place.Host.Title, place.Path, place.Host.TakesEffect())
		if err := p.rememberOriginals(place, l.bridge(), l.Undos); err != nil {
			return nil, err
		}
	}
	return le, p.Commit(applyAll)
}

// follow brings the entries of the servers that an update touched in step with the registry as it is now.
func (le *linkEditor) follow(u Update, now *registry.File) {
	before, after, current := byName(u.Before), byName(u.After), byName(now)
	for old, name := range u.Renamed {
		le.rename(old, name)
		delete(before, old)
		delete(after, name)
	}
	for _, server := range slices.Concat(u.After.Servers, u.Before.Servers) {
		name := server.Name
		old, existed := before[name]
		updated, remains := after[name]
		delete(before, name) // So that each name is met once.
		delete(after, name)
		if existed == remains && bytes.Equal(old.JSON, updated.JSON) {
			continue
		}
		server, remains = current[name]
		e, present := le.entries[name]
		switch r := le.link.Servers[name]; {
		case !remains && present && u.IsUndo && r.Original != "" && !r.Removed: // What is taken back is adopt.
			le.release(name, e)
		case !remains:
			le.drop(name)
		case present && server.Entry.Enabled:
			le.editor.Rewrite(e.Entry, le.refresh(server, e, existed && !old.Entry.Enabled))
		case present:
			le.switchOff(name, e)
		case server.Entry.Enabled && (!existed || !old.Entry.Enabled || old.Err != nil):
			le.add(server)
		}
	}
}

func byName(file *registry.File) map[string]registry.Server {
	servers := make(map[string]registry.Server, len(file.Servers))
	for _, server := range file.Servers {
		servers[server.Name] = server
	}
	return servers
}
