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
	"github.com/mcpkit/mcpkit/pkg/internal/userfile"
	"github.com/mcpkit/mcpkit/pkg/registry"
)

// An Update is a change to a registry that has been saved.
type Update struct {
	Before, After *registry.File
	// Renamed maps old names to new ones.
	Renamed map[string]string
	// IsUndo says that it took back an earlier change.
	IsUndo bool
}

// Followed tells what became of a change in the hosts.
type Followed struct {
	Notes, Warnings []string
	// Mounting and Unmounting are the servers whose entries a running host will now start and stop, by that host's name.
	Mounting, Unmounting map[string][]string
	// Missed says that the change could not even be recorded, so [Follow] must be called with it again later.
	// A change that was recorded, but has not reached a host, is finished by any later call.
	Missed bool
}

// Follow keeps the entries that [ConnectEach] wrote in step with a change to their registry. It first records
// what is due in each config, and then edits every config in which something is due, from this change or an earlier one.
// A config that cannot be edited is a warning, and stops no other.
func Follow(ctx context.Context, u Update) Followed {
	path := u.After.Path
	if filepath.Base(path) != registry.ProjectFile && !hasRecords() {
		return Followed{}
	}
	var added []registry.Server
	f := followWith(ctx, u.After, func(r *reader) error {
		if bytes.Equal(u.Before.Text(), u.After.Text()) {
			return nil
		}
		var err error
		if added, err = followInNotes(ctx, u); err != nil {
			return err
		}
		access, _ := LoadAccess(path) // Editing the configs reports the error.
		for _, l := range r.linksTo(path) {
			l.recordUpdate(u, access)
		}
		return nil
	})
	f.Notes = append(describeNewServers(path, added), f.Notes...)
	return f
}

// followInNotes keeps the notes of [Access] in step with a change, and returns the servers that it added.
func followInNotes(ctx context.Context, u Update) (added []registry.Server, err error) {
	before, after := byName(u.Before), byName(u.After)
	for old, name := range u.Renamed {
		delete(before, old)
		delete(after, name)
	}
	for _, server := range u.After.Servers {
		_, existed := before[server.Name]
		if _, isNew := after[server.Name]; isNew && !existed && !u.IsUndo {
			added = append(added, server)
		}
	}
	if !isStored(accessFile) && len(added) == 0 {
		return added, nil
	}
	return added, changeAccess(ctx, accessChange{u.After.Path, func(notes map[string]accessNote) {
		for old := range u.Renamed {
			delete(notes, old) // [CopyAccess] has given the new name its copy.
		}
		for _, server := range added { // A new server has nothing to do with an earlier one of its name.
			notes[server.Name] = accessNote{AdoptedBy: notes[server.Name].AdoptedBy, GainedBy: notes[server.Name].GainedBy, Replaced: true}
		}
		for name := range before {
			if _, remains := after[name]; !remains && u.IsUndo {
				note := notes[name]
				note.Replaced = false
				notes[name] = note
			}
		}
	}})
}

// describeNewServers names the hosts that get the new servers which are for every host.
func describeNewServers(registryPath string, added []registry.Server) []string {
	var names []string
	for _, server := range added {
		if server.Entry.Hosts == nil {
			names = append(names, server.Name)
		}
	}
	if len(names) == 0 {
		return nil
	}
	m, _ := loadMemory() // A damaged file has been reported.
	connected := m.connectedHosts(registryPath)
	if len(connected) == 0 {
		return nil
	}
	return []string{fmt.Sprintf("Every connected host gets %s: %s. To choose among them, give --hosts, or run: mcpman disable NAME --host HOST",
		strings.Join(names, ", "), strings.Join(connected, ", "))}
}

// connectedHosts returns the hosts in which we have connected mcpman with this registry.
func (m *memory) connectedHosts(registryPath string) (connected []string) {
	for _, c := range m.configs {
		serves := slices.ContainsFunc(c.receipts, func(r receipt) bool { return r.Program == dialect.Mcpman && r.mayServe(registryPath) })
		if c.link != nil {
			serves = userfile.Same(c.link.Registry, registryPath)
		}
		if serves && c.place.Host != nil && config.Exists(c.place.Path) {
			connected = withHost(connected, IDOf(c.place))
		}
	}
	return connected
}

// Finish carries out the changes that have not reached a host yet.
func Finish(ctx context.Context) Followed {
	if !isStored(linksFile) {
		return Followed{}
	}
	return followWith(ctx, nil, func(*reader) error { return nil })
}

// Withdraw takes a server's entry out of the configs of one host, until the server is next switched on or connected.
func Withdraw(ctx context.Context, registryPath, host, server string) (warnings []string) {
	r, err := newReader()
	if err != nil {
		return []string{err.Error()}
	}
	for _, found := range r.memory.links(registryPath) {
		if found.Host != host {
			continue
		}
		_, err := Apply(ctx, false, func() (*Plan, error) {
			p, l, err := planForLink(found.place())
			if l == nil {
				return p, err
			}
			le, err := p.editLink(l, nil)
			if err != nil {
				return nil, err
			}
			le.drop(server)
			return p, le.save()
		})
		if err != nil {
			warnings = append(warnings, fmt.Sprintf("the entry of %s is still in %s: %v", server, found.Path, err))
		}
	}
	return warnings
}

// planForLink begins a plan, and returns the link of a config in it. The link is nil if it has ended meanwhile.
func planForLink(place Place) (*Plan, *link, error) {
	p, err := newPlan()
	if err != nil {
		return nil, nil, err
	}
	return p, p.memory.linkAt(place), nil
}

// linksTo returns the links to a registry. For a project's registry it also looks at the configs beside it,
// which may have been linked on another machine.
func (r *reader) linksTo(registryPath string) []*link {
	if filepath.Base(registryPath) == registry.ProjectFile {
		for _, h := range dialect.All {
			place, err := h.PlaceIn(dialect.Dirs{Work: filepath.Dir(registryPath)}, Project, "")
			if err != nil || !config.Exists(place.Path) {
				continue
			}
			if source, err := r.read(place); err == nil {
				r.linkOf(source)
			}
		}
	}
	return r.memory.links(registryPath)
}

// followWith lets record note what is due, saves that, and then edits the configs.
// The registry that has just been saved, if there is one, stands in for a file that cannot be read now.
func followWith(ctx context.Context, saved *registry.File, record func(*reader) error) Followed {
	f := Followed{Mounting: map[string][]string{}, Unmounting: map[string][]string{}}
	unlock, err := lock(ctx)
	var links []*link
	if err == nil {
		defer unlock()
		links, err = recordDue(ctx, record)
	}
	if err != nil {
		f.Missed, f.Warnings = true, []string{"the hosts' entries were not brought in step: " + err.Error()}
		return f
	}
	for _, l := range links {
		if len(l.Due) > 0 && config.Exists(l.Path) {
			f.finish(ctx, l.place(), saved)
		}
	}
	return f
}

func recordDue(ctx context.Context, record func(*reader) error) ([]*link, error) {
	p, err := newPlan()
	if err == nil {
		err = record(p.reader)
	}
	if err != nil {
		return nil, err
	}
	links := p.memory.links("")
	if !slices.ContainsFunc(links, func(l *link) bool { return len(l.Due) > 0 }) {
		return nil, nil
	}
	return links, p.memory.save(ctx)
}

// finish carries out what is due in one config. The caller holds the lock.
func (f *Followed) finish(ctx context.Context, place Place, saved *registry.File) {
	var le *linkEditor
	result, err := applyLocked(ctx, func() (p *Plan, err error) {
		p, le, err = planDue(place, saved)
		return p, err
	})
	if err != nil {
		f.Warnings = append(f.Warnings, fmt.Sprintf("%s was not brought in step: %v; once that is mended, the next change finishes this one, and so does 'mcpman doctor --fix' or 'mcpman connect %s --each'",
			place.Host.Title, err, place))
		return
	}
	f.Notes, f.Warnings = append(f.Notes, result.Notes...), append(f.Warnings, result.Warnings...)
	if host := place.Host; le != nil && host.WatchesConfig {
		f.Mounting[host.Name] = slices.Concat(f.Mounting[host.Name], le.added, le.woken)
		f.Unmounting[host.Name] = append(f.Unmounting[host.Name], le.stopped...)
	}
}

func planDue(place Place, saved *registry.File) (*Plan, *linkEditor, error) {
	p, l, err := planForLink(place)
	if l == nil {
		return p, nil, err
	}
	// Of two changes at once, the later may get here first, so it is the registry of now that counts.
	file, err := registry.Load(l.Registry)
	if (err != nil || file.IsBlank()) && saved != nil && userfile.Same(saved.Path, l.Registry) {
		file, err = saved, nil
	}
	if err != nil {
		return nil, nil, err
	}
	access, err := LoadAccess(l.Registry)
	if err != nil {
		return nil, nil, err
	}
	source, err := p.read(place)
	if err != nil {
		return nil, nil, err
	}
	if !l.isInUse(source) {
		return p, nil, nil
	}
	le, err := p.settleDue(l, file, access)
	if err == nil && len(p.Changes()) > 0 {
		p.notef("Updated %s in %s. %s", place.Host.Title, place.Path, place.Host.TakesEffect())
		p.afterEdits = func() error { return p.rememberOriginals(place, l.bridge(), l.Undos) }
	}
	return p, le, err
}

// isInUse reports whether the link's config still relies on mcpman. One without any entry of ours has been put back
// by hand, as from a backup. A profile of DeepSeek Harness may rely on the home's row.
func (l *link) isInUse(s *Source) bool {
	return l.Profile != "" || slices.ContainsFunc(s.Entries, func(e dialect.Entry) bool { return e.Program == dialect.Mcpman })
}
