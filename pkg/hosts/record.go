package hosts

import (
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/hosts/internal/config"
	"github.com/mcpkit/mcpkit/pkg/hosts/internal/dialect"
	"github.com/mcpkit/mcpkit/pkg/internal/userfile"
)

// A memory holds our records of the edits that we have made to hosts' configs, such as the entries that we replaced.
// It is the content of connections.json and entries.json.
type memory struct {
	configs []*configRecord
	// addedKeys are the files to which we added the object that holds the entries.
	addedKeys []string
	// folders are those that we created for a config or for skills.
	folders []string
	// undos belong to the bridges' own entries. Those of a link are in the link.
	undos undos
}

// A configRecord is what we have written in one config.
type configRecord struct {
	// place has no Host if the host is one of a later release.
	place Place
	// receipts has one element for each of our programs that is connected there.
	receipts []receipt
	// link is nil unless the config has an entry for each server of a registry.
	link *link
}

// A receipt records that we have written the entry of one of our programs in a config.
type receipt struct {
	Path    string `json:"path"`
	Host    string `json:"host"`
	Dir     string `json:"project,omitempty"`
	Program string `json:"program"`
	Name    string `json:"name"`
	// Target is the entry's URL or command line.
	Target string `json:"target"`
	Skills string `json:"skills,omitempty"`
	// Displaced is the JSON of the entry that had the name before.
	Displaced string `json:"displaced,omitempty"`
}

// A link records that a config has an entry for each server of a registry, and must follow that registry's changes.
// It holds absolute paths, since a host may hide variables such as CODEX_HOME from the bridge that makes a change.
type link struct {
	Host     string   `json:"host"`
	Scope    Scope    `json:"scope"`
	Profile  string   `json:"profile,omitempty"`
	Dir      string   `json:"project,omitempty"`
	Path     string   `json:"path"`
	Paths    []string `json:"paths"`
	Named    bool     `json:"named,omitempty"`
	Registry string   `json:"registry"`
	// Name and Command are those of mcpman's own entry. The servers' commands are made from that one.
	Name    string   `json:"name"`
	Command []string `json:"command"`
	// Servers has a record for each server that the config has been given, by its name in the registry.
	// A server with a record, but with no entry in the config and none parked, was removed there by the user.
	Servers map[string]serverRecord `json:"servers"`
	Undos   undos                   `json:"undos"`

	// Owned is false in a link from before servers belonged to hosts. See [inheritedAccess].
	Owned bool `json:"owned,omitempty"`
	// Due holds the changes of the registry that have not reached the config yet, by server.
	Due map[string]dueChange `json:"due,omitempty"`
	// LastUpdate is the digest of the last [Update] that was recorded, which must not be counted twice.
	LastUpdate string `json:"lastUpdate,omitempty"`
	// Direct names the host's own entries at the last adopt or connect, with those for single projects. Any other has been added since.
	Direct []string `json:"direct,omitempty"`
	// Backups maps the config's files to their copies from before the first adoption.
	Backups map[string]string `json:"backups,omitempty"`
}

// A serverRecord is what a config cannot tell of one server's entry. Entries are kept as JSON.
type serverRecord struct {
	// Original is the entry that the host had before adopt, and Adopted the registry's entry at that time.
	Original string `json:"original,omitempty"`
	Adopted  string `json:"adopted,omitempty"`
	// Secrets has the values that Original holds as text, and that Adopted takes from the secret store.
	Secrets map[string]string `json:"secrets,omitempty"`
	// Gained says that the host had no such server before we gave it one.
	Gained bool `json:"gained,omitempty"`
	// Unconfirmed says that we were stopped while adding the entry, which may therefore be missing.
	Unconfirmed bool `json:"unconfirmed,omitempty"`
	// Forwarded are the variables that we added to the entry.
	Forwarded []string `json:"forwarded,omitempty"`

	// OffBy says who switched the entry off, while the registry has the server off.
	OffBy switcher `json:"offBy,omitempty"`
	// Switch is the value that the entry's switch had before we set it.
	Switch string `json:"switch,omitempty"`

	// Parked is the entry while we keep it out of the config, so that the host's keys come back with it.
	// Name is the name that it had there.
	Parked string `json:"parked,omitempty"`
	Name   string `json:"name,omitempty"`
	// Removed says that the server has been taken from this host since it was adopted, and Removals how often,
	// not counting the times that were undone.
	Removed  bool `json:"removed,omitempty"`
	Removals int  `json:"removals,omitempty"`
}

type switcher string

const (
	byUs   switcher = "mcpman"
	byHost switcher = "host"
)

func (r serverRecord) isAdopted() bool { return r.Original != "" }

func (l *link) place() Place {
	return Place{Host: dialect.HostNamed(l.Host), Scope: l.Scope, Profile: l.Profile, Dir: l.Dir, Path: l.Path, Paths: l.Paths, Named: l.Named}
}

// launch returns the command of mcpman's own entry. Its Host is the link's, whatever an earlier release wrote.
func (l *link) launch() Launch {
	launch := ParseLaunch(l.Command)
	launch.Host = IDOf(l.place())
	return launch
}

func (l *link) bridge() Bridge {
	return Bridge{Program: dialect.Mcpman, Name: l.Name, RowID: dialect.Mcpman, Command: l.Command}
}

func (r receipt) place() Place {
	place := Place{Host: dialect.HostNamed(r.Host), Scope: User, Paths: []string{r.Path}, Path: r.Path, Dir: r.Dir, Named: r.Dir == ""}
	if r.Dir != "" {
		place.Scope = Project
	}
	if known, err := FilePlace(place.Host, r.Path); place.Host != nil && err == nil && known.Scope == place.Scope && !known.Named {
		return known
	}
	return place
}

// find returns the record of a config, or nil.
func (m *memory) find(place Place) *configRecord {
	for _, c := range m.configs {
		if c.place.Same(place) || place.Same(c.place) {
			return c
		}
	}
	return nil
}

// recordOf returns the record of a config, which it adds if there is none.
func (m *memory) recordOf(place Place) *configRecord {
	c := m.find(place)
	if c == nil {
		c = &configRecord{place: place}
		m.configs = append(m.configs, c)
	}
	return c
}

// linkAt returns the link of a config, or nil.
func (m *memory) linkAt(place Place) *link {
	if c := m.find(place); c != nil {
		return c.link
	}
	return nil
}

// addLink ties a config to a registry.
func (m *memory) addLink(place Place, name string, command []string, registryPath string) *link {
	c := m.recordOf(place)
	c.place = place
	c.link = &link{
		Host: place.Host.Name, Scope: place.Scope, Profile: place.Profile, Dir: place.Dir, Path: place.Path, Paths: place.Paths, Named: place.Named,
		Registry: registryPath, Name: name, Command: command, Servers: map[string]serverRecord{}, Undos: undos{}, Owned: true,
	}
	return c.link
}

func (m *memory) removeLink(place Place) {
	if c := m.find(place); c != nil {
		c.link = nil
	}
}

// links returns the links of the hosts that we know. With a path, it returns only those to that registry.
// A row in DeepSeek Harness's home serves every profile, so the home comes before the profiles.
func (m *memory) links(registryPath string) (links []*link) {
	for _, c := range m.configs {
		if l := c.link; l != nil && c.place.Host != nil && (registryPath == "" || userfile.Same(l.Registry, registryPath)) {
			links = append(links, l)
		}
	}
	slices.SortStableFunc(links, func(a, b *link) int { return strings.Compare(a.Profile, b.Profile) })
	return links
}

func (m *memory) receipts() (all []receipt) {
	for _, c := range m.configs {
		all = append(all, c.receipts...)
	}
	return all
}

// takeReceipt removes the receipt for an entry, and returns it or the zero receipt.
// The project tells Claude Code's local entries from the user's, which are in the same file.
func (m *memory) takeReceipt(path, project, name string) (taken receipt) {
	for _, c := range m.configs {
		c.receipts = slices.DeleteFunc(c.receipts, func(r receipt) bool {
			matches := r.Name == name && r.Dir == project && userfile.Same(r.Path, path)
			if matches {
				taken = r
			}
			return matches
		})
	}
	return taken
}

// renewReceipt brings the receipt for a bridge's entry up to date, and returns it.
func (m *memory) renewReceipt(place Place, b Bridge) *receipt {
	r := m.takeReceipt(place.Path, place.Dir, b.Name)
	r.Path, r.Host, r.Dir, r.Skills = place.Path, place.Host.Name, place.Dir, place.SkillsDir
	r.Program, r.Name, r.Target = b.Program, b.Name, b.URL+strings.Join(b.Command, " ")
	c := m.recordOf(place)
	c.receipts = append(c.receipts, r)
	return &c.receipts[len(c.receipts)-1]
}

// programOf returns which of our programs an entry starts or reaches, or "". It first looks the entry up among
// our records, since one with a URL or with a renamed binary names no program. Otherwise it goes by the command.
func (m *memory) programOf(path, name string, entry gjson.Result) string {
	for _, c := range m.configs {
		for _, r := range c.receipts {
			if r.Name == name && r.Path == path && r.Target == config.Target(entry) {
				return r.Program
			}
		}
	}
	if command := config.CommandOf(entry); len(command) > 1 && command[1] == "serve" {
		for _, c := range m.configs {
			if c.link != nil && c.link.Command[0] == command[0] {
				return dialect.Mcpman
			}
		}
	}
	return dialect.ProgramOf(name, entry)
}
