package hosts

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/edit"
)

// A Source is the servers in one config.
type Source struct {
	Path string
	// Warnings are about what the file or the host holds besides.
	Warnings []string

	file    edit.Change
	format  format // nil for a patch file
	place   Place  // its Host is nil if no host is known to read the file
	dialect *Host  // whose variables and units the entries use; nil if that cannot be told
	entries []entry
}

// An entry is one server as its host has it.
type entry struct {
	name    string
	value   gjson.Result
	path    []string      // in a JSON or TOML file
	row     *effectiveRow // in a patch file
	off     bool          // switched off from outside the entry
	program string        // which of ours it is, if any
	losses  []string
}

// ReadPlace reads the servers in a host's config.
func ReadPlace(place Place) (*Source, error) {
	p, err := newPlan()
	if err != nil {
		return nil, err
	}
	s, err := p.read(place)
	if err != nil {
		return nil, err
	}
	d, err := currentDirs()
	for _, other := range place.Host.places(d) {
		if more, err := p.read(other); err == nil && other.String() != place.String() && more.foreign() > 0 {
			s.warnf("%s has more servers in %s; for those, run: mcpman import %s", place.Host.Title, other.path, other)
		}
	}
	for _, path := range place.paths {
		if path != place.path && exists(path) {
			s.warnf("%s may read %s too; for its servers, run: mcpman import %[2]q", place.Host.Title, path)
		}
	}
	for _, name := range []string{"mcp-servers.json", "mcp-manage/servers.json"} {
		if more, err := ReadFile(filepath.Join(d.dshHome, name)); place.Host == dsh && err == nil && more.isManagerList() {
			s.warnf("a DSH plugin keeps more servers in %s; for those, run: mcpman import %[1]q", more.Path)
		}
	}
	if s.file.Before == nil {
		return nil, errors.New(strings.Join(append([]string{fmt.Sprintf("%s has no config at %s", place.Host.Title, place.path)}, s.Warnings...), "\n"))
	}
	return s, err
}

// ReadFile reads the servers in a file of any host, whatever its name.
func ReadFile(path string) (*Source, error) {
	p, err := newPlan()
	if err != nil {
		return nil, err
	}
	d, err := currentDirs()
	if err != nil {
		return nil, err
	}
	path = absolute(d.work, path)
	if _, err := os.Stat(path); err != nil {
		return nil, err
	}
	return p.read(placeOf(d, path))
}

// placeOf returns the place whose config is at path, or one without a host.
func placeOf(d dirs, path string) Place {
	for _, h := range all {
		places := h.places(d)
		for _, name := range h.project {
			if dir, ok := strings.CutSuffix(path, filepath.FromSlash("/"+name)); ok {
				places = append(places, Place{Host: h, Scope: Project, paths: []string{path}, dir: filepath.Clean(dir + "/")})
			}
		}
		for _, place := range places {
			if slices.ContainsFunc(place.paths, func(p string) bool { return p == path || SameFile(p, path) }) {
				place.path = path
				return place
			}
		}
	}
	return Place{path: path}
}

// SameFile reports whether two paths lead to one file that exists.
func SameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}

func (p *Plan) read(place Place) (*Source, error) {
	file, err := p.open(place.path)
	if err != nil {
		return nil, err
	}
	s := &Source{Path: file.Path, file: *file, place: place, dialect: place.Host}
	if place.Host != nil {
		s.format = place.Host.format
	} else {
		s.format = sniff(file.After)
	}
	if s.format == nil {
		err = s.readRows(p)
	} else {
		err = s.readEntries()
	}
	for i, e := range s.entries {
		s.entries[i].program = p.ledger.programOf(s.Path, e.name, e.value)
	}
	return s, err
}

// foreign counts the entries that are not ours.
func (s *Source) foreign() (count int) {
	for _, e := range s.entries {
		if e.program == "" {
			count++
		}
	}
	return count
}

// isManagerList reports whether the servers are the list that other DSH managers keep.
func (s *Source) isManagerList() bool {
	return slices.ContainsFunc(s.entries, func(e entry) bool { return e.row == nil && e.value.Get("serverName").Exists() })
}

func (s *Source) warnf(format string, args ...any) {
	s.Warnings = append(s.Warnings, fmt.Sprintf(format, args...))
}
