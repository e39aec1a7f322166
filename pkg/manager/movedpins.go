package manager

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/userfile"
	"github.com/mcpkit/mcpkit/pkg/registry"
)

// Pins are kept under their registry's path, so a registry that is moved has to find them again. For that, the folder
// pins/registries has a file for each registry that has had a pin. It is named like that registry's folder of
// baselines, and holds its path. A user with no pins has no such folder.
const pinnedRegistries = "registries"

// unpinnedSuffix names an empty file beside a baseline, whose time says when the user last ran unpin.
const unpinnedSuffix = ".unpinned"

// A formerRegistry is one with pins that is no longer where it was. It may be ours, before a move.
type formerRegistry struct {
	path, baselineDir string
	// sameText says that it last held exactly what ours holds.
	sameText bool
}

// notePinnedRegistry lets this registry's pins be found after it has moved.
func (m *Manager) notePinnedRegistry() error {
	note, err := userfile.StatePath("pins", pinnedRegistries, filepath.Base(m.baselineDir()))
	if err != nil {
		return err
	}
	return userfile.Write(note, []byte(m.group()), 0o600)
}

// noteUnpinned keeps a pin that the user has ended from being taken over again.
func (m *Manager) noteUnpinned(name string) error {
	return userfile.Write(m.baselinePath(name)+unpinnedSuffix, nil, 0o600)
}

func (m *Manager) formerRegistries(ours *registry.File) (former []formerRegistry) {
	dir, _ := userfile.StatePath("pins", pinnedRegistries)
	notes, _ := os.ReadDir(dir) // With no folder there are no pins.
	for _, note := range notes {
		text, err := os.ReadFile(filepath.Join(dir, note.Name()))
		path, baselineDir := string(text), filepath.Join(filepath.Dir(dir), note.Name())
		if err != nil || baselineDir == m.baselineDir() {
			continue
		}
		// A link to the new place may have been left at the old one.
		if resolved, _ := userfile.Resolve(path); exists(path) && resolved != m.group() {
			continue
		}
		lastGood, _ := registry.LastGoodPath(path)
		lastText, _ := userfile.Read(lastGood) // Without a copy, the text counts as different.
		former = append(former, formerRegistry{path, baselineDir, bytes.Equal(lastText, ours.Text())})
	}
	return former
}

// takeOverPins gives servers the pins that they had before their registry was moved. The pins are copied,
// so that another registry with a server of the same name cannot take one away from its true heir.
func (m *Manager) takeOverPins(file *registry.File) {
	former := m.formerRegistries(file)
	if len(former) == 0 {
		return
	}
	for _, server := range file.Servers {
		pin := m.formerPin(server.Name, former)
		if !pin.Pinned {
			continue
		}
		if err := m.updateUnpinned(server.Name, pin); err != nil {
			m.opts.Log.Error(fmt.Sprintf("%s was pinned in %s, and is not pinned here: %v", server.Name, pin.MovedFrom, err))
		}
	}
}

// describeMove explains a pin that was taken over, as it may have been meant for another server of that name.
func describeMove(server string, pin baseline) string {
	return fmt.Sprintf("its pin was made in %s, which has been moved or deleted; if that was another server, run: mcpman unpin %s", pin.MovedFrom, server)
}

// formerPin returns the newest pin that a server should take over, if any.
// A server that is already known here takes one only from a registry with the same text, as after a move back.
func (m *Manager) formerPin(name string, former []formerRegistry) (pin baseline) {
	own, ownPath := m.baselineOf(name), m.baselinePath(name)
	if own.Pinned {
		return baseline{}
	}
	newest := modTime(ownPath + unpinnedSuffix)
	for _, r := range former {
		path := filepath.Join(r.baselineDir, filepath.Base(ownPath))
		if own.Tools != nil && !r.sameText || !modTime(path).After(newest) {
			continue
		}
		if b := readBaseline(path); b.Pinned {
			pin, newest = b, modTime(path)
			pin.MovedFrom = r.path
		}
	}
	return pin
}

// modTime returns the zero time for a missing file.
func modTime(path string) time.Time {
	if s := stampOf(path); !s.missing() {
		return s.info.ModTime()
	}
	return time.Time{}
}
