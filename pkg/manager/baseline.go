package manager

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/jsonedit"
	"github.com/mcpkit/mcpkit/pkg/internal/userfile"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// noticePeriod is how long a change to an unpinned server's tools is reported, from when it is first seen.
const noticePeriod = 7 * 24 * time.Hour

// A baseline holds the tools that a server's present ones are compared with. A pin is a baseline that is enforced.
type baseline struct {
	Pinned bool `json:"pinned"`
	// Noticed is when the tools were first seen to differ.
	Noticed time.Time                  `json:"noticed,omitzero"`
	Tools   map[string]json.RawMessage `json:"tools"`
	// ForSomeHosts names those of the tools that the server offers only to hosts with more capabilities.
	ForSomeHosts []string `json:"forSomeHosts,omitempty"`
	// MovedFrom is the path of the registry from which this pin was taken over, if it was.
	MovedFrom string `json:"movedFrom,omitempty"`
}

func newBaseline(tools []upstream.Tool, pinned bool) baseline {
	return baseline{Pinned: pinned, Tools: definitionsOf(tools)}
}

func definitionsOf(tools []upstream.Tool) map[string]json.RawMessage {
	definitions := make(map[string]json.RawMessage, len(tools))
	for _, tool := range tools {
		definitions[tool.Name] = compactJSON(tool.Definition)
	}
	return definitions
}

func (b baseline) holdsBack(tool upstream.Tool) bool {
	return b.Pinned && !jsonedit.Equal(string(b.Tools[tool.Name]), string(tool.Definition))
}

// relevant drops what is no change: that a list lacks a tool which only some hosts get.
func (b baseline) relevant(changes []ToolChange) []ToolChange {
	return slices.DeleteFunc(changes, func(c ToolChange) bool { return c.Kind == kindRemoved && slices.Contains(b.ForSomeHosts, c.Name) })
}

// baselineDir returns the folder of this registry's baselines, or "" if there is no home.
// It is looked up with each reading of the registry, and not for each server.
func (m *Manager) baselineDir() string { return *m.baselines.Load() }

// findBaselineDir follows symlinks. A registry that has since been turned into a symlink keeps the folder that it had.
func findBaselineDir(registryPath string) string {
	dir, _ := userfile.StatePath("pins", digest([]byte(groupOf(registryPath))))
	if earlier, _ := userfile.StatePath("pins", digest([]byte(registryPath))); earlier != dir && exists(earlier) {
		return earlier
	}
	return dir
}

func (m *Manager) baselinePath(name string) string { return baselineIn(m.baselineDir(), name) }

// baselineIn hashes the name, since a hand-written one may hold anything, and two may differ only in case.
func baselineIn(dir, name string) string {
	if dir == "" {
		return ""
	}
	return filepath.Join(dir, digest([]byte(name))+".json")
}

func (m *Manager) baselineOf(name string) baseline { return readBaseline(m.baselinePath(name)) }

// readBaseline returns a baseline with nil Tools if there is none. One that cannot be read
// may have been a pin, so it counts as a pin that holds everything back.
func readBaseline(path string) baseline {
	var b baseline
	if !exists(path) {
		return b
	}
	text, err := os.ReadFile(path)
	if err != nil || json.Unmarshal(text, &b) != nil || b.Tools == nil {
		return newBaseline(nil, true)
	}
	return b
}

func (m *Manager) saveBaseline(name string, b baseline) error {
	path := m.baselinePath(name)
	if path == "" {
		return errors.New("there is no home folder to keep the pin in")
	}
	if b.Pinned {
		if err := m.notePinnedRegistry(); err != nil {
			return err
		}
	}
	text, err := jsonedit.Marshal(b)
	if err != nil {
		return err
	}
	return userfile.Write(path, text, 0o600)
}

func (m *Manager) forgetTools(name string) error {
	if err := os.Remove(m.baselinePath(name)); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("remove the pin of %s: %w", name, err)
	}
	return nil
}

// resetBaseline forgets the tools of an earlier server with this name. A pin stays, so that
// removing a server and adding it again is no way round one.
func (m *Manager) resetBaseline(name string) {
	if !m.baselineOf(name).Pinned {
		_ = m.forgetTools(name) // At worst, its tools are reported as changed.
	}
}

// copyPins gives each new name the baseline of the old one.
func (m *Manager) copyPins(renamed map[string]string) error {
	for old, name := range renamed {
		var err error
		if b := m.baselineOf(old); b.Tools != nil {
			err = m.saveBaseline(name, b)
		} else {
			err = m.forgetTools(name)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// changesIn is [Manager.compareWithBaseline] for the freshest of a server's lists. A tool that only some hosts get
// has not been removed. Nor is it new, except under a pin, which holds it back until it is accepted.
func (m *Manager) changesIn(name string, lists []upstream.CachedList) (changes []ToolChange, pinned bool) {
	b := m.baselineOf(name)
	if len(lists) == 0 {
		return nil, b.Pinned
	}
	tools := everyTool(withFuller(lists[0], lists[1:]))
	if !b.Pinned {
		common := definitionsOf(commonTools(lists))
		tools = slices.DeleteFunc(tools, func(t upstream.Tool) bool { return common[t.Name] == nil && b.Tools[t.Name] == nil })
	}
	return m.compareWithBaseline(name, tools)
}

// compareWithBaseline returns how a server's tools have changed, without the diffs. Unless they are pinned,
// the tools become the baseline if there is none, or once the change has been reported for long enough.
func (m *Manager) compareWithBaseline(name string, tools []upstream.Tool) (changes []ToolChange, pinned bool) {
	b := m.baselineOf(name)
	if len(tools) == 0 {
		return nil, b.Pinned
	}
	changes = b.relevant(compare(b.Tools, definitionsOf(tools)))
	switch {
	case b.Pinned || len(changes) == 0:
		return changes, b.Pinned
	case b.Tools == nil || !b.Noticed.IsZero() && time.Since(b.Noticed) > noticePeriod:
		b, changes = newBaseline(tools, false), nil
	case b.Noticed.IsZero():
		b.Noticed = time.Now()
	default:
		return changes, false
	}
	_ = m.updateUnpinned(name, b) // Without it, a later change goes unreported, and nothing worse.
	return changes, false
}

// updateUnpinned saves a baseline unless another process has pinned the server meanwhile.
func (m *Manager) updateUnpinned(name string, b baseline) error {
	return m.withBaselinesLocked(func() error {
		if m.baselineOf(name).Pinned {
			return nil
		}
		return m.saveBaseline(name, b)
	})
}

func (m *Manager) withBaselinesLocked(change func() error) error {
	path, err := userfile.StatePath("pins", "all")
	if err != nil {
		return err
	}
	unlock, err := userfile.Lock(context.Background(), path)
	if err != nil {
		return err
	}
	defer unlock()
	return change()
}

// compactJSON encodes definitions as they are stored.
func compactJSON(value any) json.RawMessage {
	text, _ := jsonedit.Marshal(value) // Only valid JSON is given.
	return text
}
