package limits

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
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
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// noticePeriod is how long a change to an unpinned server's tools is reported, from when it is first seen.
const noticePeriod = 7 * 24 * time.Hour

// A Baseline holds the tools that a server's present ones are compared with. A pin is a baseline that is enforced.
type Baseline struct {
	Pinned bool `json:"pinned"`
	// Noticed is when the tools were first seen to differ.
	Noticed time.Time                  `json:"noticed,omitzero"`
	Tools   map[string]json.RawMessage `json:"tools"`
	// ForSomeHosts names those of the tools that the server offers only to hosts with more capabilities.
	ForSomeHosts []string `json:"forSomeHosts,omitempty"`
	// MovedFrom is the path of the registry from which this pin was taken over, if it was.
	MovedFrom string `json:"movedFrom,omitempty"`
}

// Pins are the baselines of one registry's servers. Each is a file in a folder of ~/.mcpkit/pins.
type Pins struct {
	// Dir is the folder, or "" if there is no home.
	Dir string
	// registry is the registry's [registry.Identity].
	registry string
}

// PinsOf returns the baselines of the registry at an absolute path. The folder is named after the registry's identity.
// A registry whose identity has changed since, as when it was turned into a symlink, keeps the folder that it had.
func PinsOf(registryPath string) Pins {
	identity := registry.Identity(registryPath)
	dir, _ := userfile.StatePath("pins", registry.StateName(identity))
	resolved, _ := userfile.Resolve(registryPath)
	for _, spelling := range []string{registryPath, resolved} {
		if earlier, _ := userfile.StatePath("pins", registry.StateName(spelling)); earlier != dir && exists(earlier) {
			return Pins{earlier, identity}
		}
	}
	return Pins{dir, identity}
}

// Path returns the file of a server's baseline. The name is hashed, since a hand-written one may hold
// any character, and two names may differ only in letter case.
func (p Pins) Path(name string) string {
	if p.Dir == "" {
		return ""
	}
	return filepath.Join(p.Dir, registry.StateName(name)+".json")
}

// Set replaces a server's baseline. An unpinned baseline without tools removes the file.
func (p Pins) Set(name string, b Baseline) error {
	return locked(func() error {
		if !b.Pinned && len(b.Tools) == 0 {
			return p.Forget(name)
		}
		return p.save(name, b)
	})
}

// Unpin ends a server's pin, and makes these tools its baseline.
func (p Pins) Unpin(name string, tools []upstream.Tool) error {
	if err := p.noteUnpinned(name); err != nil {
		return err
	}
	return p.Set(name, NewBaseline(tools, false))
}

// Digest identifies the baseline's tools.
func (b Baseline) Digest() string {
	sum := sha256.Sum256([]byte(jsonedit.Canonical(string(compactJSON(b.Tools)))))
	return hex.EncodeToString(sum[:16])
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// NewBaseline returns a baseline of these tools.
func NewBaseline(tools []upstream.Tool, pinned bool) Baseline {
	return Baseline{Pinned: pinned, Tools: definitionsOf(tools)}
}

// definitionsOf returns the tools' definitions by name.
func definitionsOf(tools []upstream.Tool) map[string]json.RawMessage {
	definitions := make(map[string]json.RawMessage, len(tools))
	for _, tool := range tools {
		definitions[tool.Name] = compactJSON(tool.Definition)
	}
	return definitions
}

func (b Baseline) holdsBack(tool upstream.Tool) bool {
	return b.Pinned && !jsonedit.Equal(string(b.Tools[tool.Name]), string(tool.Definition))
}

// relevant drops the "removed" changes of tools that only some hosts get, since such tools are always absent from other
// hosts' lists.
func (b Baseline) relevant(changes []ToolChange) []ToolChange {
	return slices.DeleteFunc(changes, func(c ToolChange) bool { return c.Kind == kindRemoved && slices.Contains(b.ForSomeHosts, c.Name) })
}

// Of returns a server's baseline.
func (p Pins) Of(name string) Baseline { return readBaseline(p.Path(name)) }

// readBaseline reads a baseline file. If the file does not exist, Tools is nil. A file that cannot be read may have
// been a pin, so it is treated as a pin that holds back every tool.
func readBaseline(path string) Baseline {
	var b Baseline
	if !exists(path) {
		return b
	}
	text, err := os.ReadFile(path)
	if err != nil || json.Unmarshal(text, &b) != nil || b.Tools == nil {
		return NewBaseline(nil, true)
	}
	return b
}

func (p Pins) save(name string, b Baseline) error {
	path := p.Path(name)
	if path == "" {
		return errors.New("there is no home folder to keep the pin in")
	}
	if b.Pinned {
		if err := p.notePinnedRegistry(); err != nil {
			return err
		}
	}
	text, err := jsonedit.Marshal(b)
	if err != nil {
		return err
	}
	return userfile.Write(path, text, 0o600)
}

// Forget removes a server's baseline, pinned or not.
func (p Pins) Forget(name string) error {
	if err := os.Remove(p.Path(name)); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("remove the pin of %s: %w", name, err)
	}
	return nil
}

// Reset forgets the tools of an earlier server with this name. A pin is kept, so that it cannot be bypassed by removing
// the server and adding it again.
func (p Pins) Reset(name string) {
	if !p.Of(name).Pinned {
		_ = p.Forget(name) // At worst, its tools are reported as changed.
	}
}

// Copy gives each new name the baseline of the old one.
func (p Pins) Copy(renamed map[string]string) error {
	for old, name := range renamed {
		var err error
		if b := p.Of(old); b.Tools != nil {
			err = p.save(name, b)
		} else {
			err = p.Forget(name)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// ChangesIn compares a server's cached lists, the freshest first, with its baseline, as [Pins.Compare] does. A tool
// that the server lists only for some hosts or folders is not reported as a change, unless the server is pinned. A pin
// holds such a tool back until the user accepts it, so the user must be told.
func (p Pins) ChangesIn(name string, lists []upstream.CachedList) (changes []ToolChange, pinned bool) {
	b := p.Of(name)
	if len(lists) == 0 {
		return nil, b.Pinned
	}
	return p.Compare(name, b.toolsToCompare(ofLatestRelease(lists)))
}

// Compare returns how a server's tools have changed, without the diffs. Unless they are pinned,
// the tools become the baseline if there is none, or once the change has been reported for long enough.
func (p Pins) Compare(name string, tools []upstream.Tool) (changes []ToolChange, pinned bool) {
	b := p.Of(name)
	if len(tools) == 0 {
		return nil, b.Pinned
	}
	changes = b.relevant(compare(b.Tools, definitionsOf(tools)))
	switch {
	case b.Pinned || len(changes) == 0:
		return changes, b.Pinned
	case b.Tools == nil || !b.Noticed.IsZero() && time.Since(b.Noticed) > noticePeriod:
		b, changes = NewBaseline(tools, false), nil
	case b.Noticed.IsZero():
		b.Noticed = time.Now()
	default:
		return changes, false
	}
	_ = p.updateUnpinned(name, b) // Without it, a later change goes unreported, and nothing worse.
	return changes, false
}

// updateUnpinned saves a baseline unless another process has pinned the server meanwhile.
func (p Pins) updateUnpinned(name string, b Baseline) error {
	return locked(func() error {
		if p.Of(name).Pinned {
			return nil
		}
		return p.save(name, b)
	})
}

func locked(change func() error) error {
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
