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

// formerPin returns the newest pin that a server should take over, if any.
// A server that is already known here takes one only from a registry with the same text, as after a move back.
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
