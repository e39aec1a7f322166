package manager

import (
	"bytes"
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/registry"
)

// A serverChange is one server before and after a change. For an addition old is the zero Server, and for a removal now
// is.
type serverChange struct{ old, now registry.Server }

func (c serverChange) isAddition() bool { return c.old.Name == "" }
func (c serverChange) isRemoval() bool  { return c.now.Name == "" }

// changesBetween returns the servers that were added, edited or renamed, and then those that were removed.
func changesBetween(before, after *registry.File) (changes []serverChange) {
	left := map[string]registry.Server{}
	for _, server := range before.Servers {
		left[cmp.Or(after.Renamed[server.Name], server.Name)] = server
	}
	for _, server := range after.Servers {
		old := left[server.Name]
		delete(left, server.Name)
		if old.Name != server.Name || !bytes.Equal(old.JSON, server.JSON) {
			changes = append(changes, serverChange{old, server})
		}
	}
	for _, server := range before.Servers {
		if _, removed := left[server.Name]; removed {
			changes = append(changes, serverChange{old: server})
		}
	}
	return changes
}

// maxServersNamed keeps the summary of a large import to one line.
const maxServersNamed = 12

// summarize describes a change by the names of its servers and keys. It quotes no value.
func summarize(changes []serverChange) string {
	var parts []string
	for _, c := range changes[:min(len(changes), maxServersNamed)] {
		switch {
		case c.isAddition():
			parts = append(parts, "added "+c.now.Name)
		case c.isRemoval():
			parts = append(parts, "removed "+c.old.Name)
		case c.old.Name != c.now.Name:
			parts = append(parts, fmt.Sprintf("renamed %s to %s", c.old.Name, c.now.Name))
		default:
			parts = append(parts, summarizeEdit(c.old, c.now))
		}
	}
	if more := len(changes) - len(parts); more > 0 {
		parts = append(parts, fmt.Sprintf("and %d more", more))
	}
	return cmp.Or(strings.Join(parts, ", "), "changed no server of this registry")
}

func summarizeEdit(old, server registry.Server) string {
	keys := registry.ChangedKeys(old.Entry, server.Entry)
	switch {
	case len(keys) == 0:
		return "changed " + server.Name
	case !slices.Equal(keys, []string{"enabled"}):
		return fmt.Sprintf("changed %s (%s)", server.Name, strings.Join(keys, ", "))
	case server.Entry.Enabled:
		return "enabled " + server.Name
	}
	return "disabled " + server.Name
}

// review returns the warnings about a saved change, whichever command made it. It also resets the tool baseline of each
// added server.
func (m *Manager) review(by Actor, before, after *registry.File) (warnings []string) {
	for _, c := range changesBetween(before, after) {
		if c.isAddition() {
			m.pins().Reset(c.now.Name)
		}
		if !c.isRemoval() && c.now.Entry.Connection() != c.old.Entry.Connection() {
			warnings = slices.Concat(warnings, m.checkCommitted(c.now), m.checkPortable(c.now))
		}
		warnings = append(warnings, checkNewlyShared(c)...)
		if by.isAgent() && !by.approved {
			warnings = append(warnings, m.reportLifted(c, after)...)
		}
	}
	return warnings
}

// checkCommitted warns if an entry contains a credential and the registry is in a git work tree, where it could be
// committed.
func (m *Manager) checkCommitted(server registry.Server) []string {
	top, inWorkTree := registry.WorkTree(filepath.Dir(m.group()))
	if !inWorkTree {
		return nil
	}
	literals := server.Literals()
	if len(literals) == 0 {
		return nil
	}
	return []string{fmt.Sprintf("the entry %s holds a token or other secret (in %s), and %s is in the git work tree %s; "+
		"write '${NAME}' in its place, and store the value with: mcpman secret set NAME", server.Name, literals[0].Path, m.path, top)}
}

// reportLifted logs the restrictions that an agent's change has lifted, and returns the warnings for the agent.
// Removing a server counts as lifting all its restrictions, since the server can then be added again without them.
// Copying a server under another name counts as lifting those that the copy lacks.
func (m *Manager) reportLifted(c serverChange, after *registry.File) (warnings []string) {
	compare := func(what string, old, now registry.Server) {
		lifted := registry.Loosened(old.Entry, now.Entry)
		if c.isRemoval() {
			lifted = registry.Loosened(old.Entry, registry.Entry{Hosts: old.Entry.Hosts}) // A removal gives no host more.
		}
		if m.pins().Of(old.Name).Pinned && (c.isRemoval() || !m.pins().Of(now.Name).Pinned) {
			lifted = append(lifted, "its pin")
		}
		if len(lifted) > 0 {
			list := strings.Join(lifted, ", ")
			m.warn(fmt.Sprintf("the agent has lifted a limit of %s: %s; 'mcpman undo' takes that back", what, list))
			warnings = append(warnings, fmt.Sprintf("this lifted a limit of %s (%s). Tell the user", what, list))
		}
	}
	if !c.isAddition() {
		compare(c.old.Name, c.old, c.now)
	}
	if c.isRemoval() || c.now.Entry.Connection() == c.old.Entry.Connection() {
		return warnings
	}
	for _, original := range after.Servers {
		if original.Name != c.now.Name && original.Entry.Destination() == c.now.Entry.Destination() {
			compare(original.Name+" by copying it as "+c.now.Name, original, c.now)
		}
	}
	return warnings
}
