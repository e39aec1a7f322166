package limits

import (
	"bytes"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/userfile"
	"github.com/mcpkit/mcpkit/pkg/registry"
)

// Pins are stored by their registry's path, so a registry that has been moved needs a way to find them. The folder
// pins/registries therefore has a file for each registry that has ever had a pin. The file has the same name as the
// registry's folder of baselines, and contains the registry's path.
const pinnedRegistries = "registries"

// unpinnedSuffix names an empty file beside a baseline, whose time says when the user last ran unpin.
const unpinnedSuffix = ".unpinned"

// A formerRegistry is a registry that had pins and no longer exists at its path. It may be our registry before a move.
type formerRegistry struct {
	path, baselineDir string
	// sameText is true if the former registry's last good copy is identical to our registry.
	sameText bool
}

// notePinnedRegistry lets this registry's pins be found after it has moved.
func (p Pins) notePinnedRegistry() error {
	note, err := userfile.StatePath("pins", pinnedRegistries, filepath.Base(p.Dir))
	if err != nil {
		return err
	}
	return userfile.Write(note, []byte(p.registry), 0o600)
}

// noteUnpinned keeps a pin that the user has ended from being taken over again.
func (p Pins) noteUnpinned(name string) error {
	return userfile.Write(p.Path(name)+unpinnedSuffix, nil, 0o600)
}

func (p Pins) formerRegistries(ours *registry.File) (former []formerRegistry) {
	dir, _ := userfile.StatePath("pins", pinnedRegistries)
	notes, _ := os.ReadDir(dir) // With no folder there are no pins.
	for _, note := range notes {
		text, err := os.ReadFile(filepath.Join(dir, note.Name()))
		path, baselineDir := string(text), filepath.Join(filepath.Dir(dir), note.Name())
		if err != nil || baselineDir == p.Dir {
			continue
		}
		// A link to the new place may have been left at the old one.
		if exists(path) && registry.Identity(path) != p.registry {
			continue
		}
		lastGood, _ := registry.LastGoodPath(path)
		lastText, _ := userfile.Read(lastGood) // Without a copy, the text counts as different.
		former = append(former, formerRegistry{path, baselineDir, bytes.Equal(lastText, ours.Text())})
	}
	return former
}

// TakeOver gives servers the pins that they had before their registry was moved. The pins are copied,
// so that another registry with a server of the same name cannot take a pin away from the registry that was really moved.
func (p Pins) TakeOver(file *registry.File, log *slog.Logger) {
	former := p.formerRegistries(file)
	if len(former) == 0 {
		return
	}
	for _, server := range file.Servers {
		pin := p.formerPin(server.Name, former)
		if !pin.Pinned {
			continue
		}
		if err := p.updateUnpinned(server.Name, pin); err != nil {
			log.Error(fmt.Sprintf("%s was pinned in %s, and is not pinned here: %v", server.Name, pin.MovedFrom, err))
		}
	}
}

// DescribeMove explains a pin that was taken over, as it may have been meant for another server of that name.
func DescribeMove(server string, pin Baseline) string {
	return fmt.Sprintf("its pin was made in %s, which has been moved or deleted; if that was another server, run: mcpman unpin %s", pin.MovedFrom, server)
}

// formerPin returns the newest pin of a former registry that a server should inherit, if any. A server that already has
// a baseline here inherits only from a registry with identical text, as when a registry is moved back.
func (p Pins) formerPin(name string, former []formerRegistry) (pin Baseline) {
	own, ownPath := p.Of(name), p.Path(name)
	if own.Pinned {
		return Baseline{}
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
	if info, err := os.Stat(path); err == nil {
		return info.ModTime()
	}
	return time.Time{}
}
