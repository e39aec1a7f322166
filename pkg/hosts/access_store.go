package hosts

import (
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/hosts/internal/dialect"
	"github.com/mcpkit/mcpkit/pkg/internal/state"
	"github.com/mcpkit/mcpkit/pkg/internal/userfile"
	"github.com/mcpkit/mcpkit/pkg/registry"
)

// An accessNote is what decides who gets a server, besides its entry. It is kept outside the registry,
// because it is true of this machine alone.
type accessNote struct {
	// AdoptedBy and GainedBy are set for a server that was adopted before servers belonged to hosts. While its
	// entry has no hosts key, it belongs to these: the hosts that had it, and those that gained it unasked.
	AdoptedBy []string `json:"adoptedBy,omitempty"`
	GainedBy  []string `json:"gainedBy,omitempty"`
	// Replaced says that this server has since been removed, and that another was added under its name.
	Replaced bool `json:"replaced,omitempty"`

	// InheritsFrom lists the hosts from which the server was adopted. It says whose environment
	// inheritEnv stands for while the entry names no host.
	InheritsFrom []string `json:"inheritsFrom,omitempty"`
	// InheritsOnlyThere says that adopt set inheritEnv in an entry that other hosts already had without it.
	InheritsOnlyThere bool `json:"inheritsOnlyThere,omitempty"`

	// GivenBack lists the hosts that run the server themselves again, after a disconnect. If the user then
	// deletes it there, a later adopt of that host must not bring it back.
	GivenBack []string `json:"givenBack,omitempty"`
	// RemovedFrom lists the disconnected hosts in which the user had removed our entry for the server.
	RemovedFrom []string `json:"removedFrom,omitempty"`

	// Projects has the switches for single projects, by folder.
	Projects map[string]bool `json:"projects,omitempty"`
	// OffByAgent lists the hosts whose agents have switched the server off for themselves.
	OffByAgent []string `json:"offByAgent,omitempty"`
}

func (n accessNote) isInherited() bool { return len(n.AdoptedBy) > 0 && !n.Replaced }

func (n accessNote) isEmpty() bool {
	return len(n.AdoptedBy)+len(n.InheritsFrom)+len(n.GivenBack)+len(n.RemovedFrom)+len(n.Projects)+len(n.OffByAgent) == 0
}

type storedAccess struct {
	// Registries has the notes by [accessKey], and then by the server's name.
	Registries map[string]map[string]accessNote `json:"registries,omitempty"`
}

var accessFile = state.File[storedAccess]{
	Name: "access.json",
	Copy: "access.last-good.json",
	Fix:  "correct it; if you delete it instead, the switches for single projects are lost",
}

// AccessPath returns the file whose changes call for [LoadAccess] again.
func AccessPath() (string, error) { return accessFile.Path() }

func accessKey(registryPath string) string { return abbreviateHome(userfile.Canonical(registryPath)) }

// An accessChange edits the notes of one registry's servers.
type accessChange struct {
	registry string
	edit     func(notes map[string]accessNote)
}

// changeNotes returns the change that edits the note of each named server.
func changeNotes(registryPath string, servers []string, edit func(*accessNote)) accessChange {
	return accessChange{registryPath, func(notes map[string]accessNote) {
		for _, name := range servers {
			note := notes[name]
			edit(&note)
			notes[name] = note
		}
	}}
}

// changeAccess saves changes to the notes. It first copies in the notes that [inheritedAccess] derives from
// an earlier release's links, so that the changes can edit those too.
func changeAccess(ctx context.Context, changes ...accessChange) error {
	if len(changes) == 0 {
		return nil
	}
	return updateAccess(ctx, changes)
}

// keepInheritedAccess saves what the links of an earlier release say of who has each server, before those links change.
func keepInheritedAccess(ctx context.Context) error {
	stored, err := linksFile.Load()
	if err != nil || !slices.ContainsFunc(stored.Links, func(l *link) bool { return l != nil && !l.Owned }) {
		return err
	}
	return updateAccess(ctx, nil)
}

func updateAccess(ctx context.Context, changes []accessChange) error {
	m, _ := loadMemory() // What a damaged file holds is taken in once it is mended.
	return accessFile.Update(ctx, func(stored *storedAccess) error {
		if stored.Registries == nil {
			stored.Registries = map[string]map[string]accessNote{}
		}
		notesOf := func(key string) map[string]accessNote {
			if stored.Registries[key] == nil {
				stored.Registries[key] = map[string]accessNote{}
			}
			return stored.Registries[key]
		}
		for key, inherited := range inheritedAccess(m) {
			for name, adoption := range inherited {
				if note := notesOf(key)[name]; len(note.AdoptedBy) == 0 {
					note.AdoptedBy, note.GainedBy = adoption.AdoptedBy, adoption.GainedBy
					notesOf(key)[name] = note
				}
			}
		}
		for _, change := range changes {
			change.edit(notesOf(accessKey(change.registry)))
		}
		maps.DeleteFunc(stored.Registries, func(_ string, notes map[string]accessNote) bool {
			maps.DeleteFunc(notes, func(_ string, note accessNote) bool { return note.isEmpty() })
			return len(notes) == 0
		})
		return nil
	})
}

// inheritedAccess works out who has the servers that were adopted before servers belonged to hosts, by [accessKey]
// and server. Every host that was connected then gained them, and keeps them: by an entry for the server,
// or through one entry for all servers, which does not tell its host and so counts as [Other].
func inheritedAccess(m *memory) map[string]map[string]accessNote {
	all := map[string]map[string]accessNote{}
	for _, adopter := range m.links("") {
		key := accessKey(adopter.Registry)
		if adopter.Owned || all[key] != nil {
			continue
		}
		notes := map[string]accessNote{}
		for _, l := range m.links(adopter.Registry) {
			host := IDOf(l.place())
			for name, r := range l.Servers {
				note := notes[name]
				if r.isAdopted() && !l.Owned {
					note.AdoptedBy = withHost(note.AdoptedBy, host)
				} else {
					note.GainedBy = withHost(note.GainedBy, host)
				}
				notes[name] = note
			}
		}
		maps.DeleteFunc(notes, func(_ string, note accessNote) bool { return len(note.AdoptedBy) == 0 })
		untold := m.untoldHosts(adopter.Registry)
		for name, note := range notes {
			for _, host := range untold {
				note.GainedBy = withHost(withHost(note.GainedBy, host), Other)
			}
			note.GainedBy = slices.DeleteFunc(note.GainedBy, func(host string) bool { return hasHost(note.AdoptedBy, host) })
			notes[name] = note
		}
		all[key] = notes
	}
	return all
}

// untoldHosts returns the hosts in which an earlier release wrote one entry for all the servers of a registry.
// Such an entry does not tell the bridge its host.
func (m *memory) untoldHosts(registryPath string) (untold []string) {
	for _, c := range m.configs {
		for _, r := range c.receipts {
			if r.Program == dialect.Mcpman && c.link == nil && c.place.Host != nil && r.isUntold() && r.mayServe(registryPath) {
				untold = withHost(untold, IDOf(c.place))
			}
		}
	}
	return untold
}

func (r receipt) isRemote() bool { return strings.HasPrefix(r.Target, "http") }

func (r receipt) isUntold() bool {
	if r.isRemote() {
		return hostInURL(r.Target) == ""
	}
	return !strings.Contains(r.Target, " --host ")
}

// mayServe reports whether the entry of mcpman that a receipt stands for may serve this registry.
func (r receipt) mayServe(registryPath string) bool {
	_, named, hasRegistry := strings.Cut(r.Target, " --registry ")
	named, _, _ = strings.Cut(named, " --")
	switch {
	case hasRegistry:
		return userfile.Same(ExpandHome(named), registryPath)
	case strings.Contains(r.Target, " --project"):
		path, _ := registry.ProjectPath(r.Dir) // A folder that is gone has none.
		return userfile.Same(path, registryPath)
	}
	return true
}

// CopyAccess gives the new names of servers that are about to be renamed the notes of the old ones.
// It must be called before the registry is saved, so that no bridge sees a new name without its restrictions.
func CopyAccess(ctx context.Context, registryPath string, renamed map[string]string) error {
	if len(renamed) == 0 {
		return nil
	}
	return changeAccess(ctx, accessChange{registryPath, func(notes map[string]accessNote) {
		for old, name := range renamed {
			notes[name] = notes[old]
		}
	}})
}
