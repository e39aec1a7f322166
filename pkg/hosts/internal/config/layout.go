// Package config reads and edits the entries in a host's config, whichever way the file stores them.
// It knows file formats, but not what an entry means to its host. Edits stay in memory, in [Files].
package config

import (
	"bytes"
	"slices"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/edit"
	"github.com/mcpkit/mcpkit/pkg/internal/dshpatch"
	"github.com/mcpkit/mcpkit/pkg/internal/splice"
)

// A Layout is a way of keeping entries in a file. The zero value means that the layout is not known.
type Layout int

// The layouts.
const (
	JSONMap   Layout = iota + 1 // an object of entries by name, in JSON that may have comments
	TOMLMap                     // a table of entries by name
	PatchRows                   // the rows of DeepSeek Harness's patch files
)

func (l Layout) format() format {
	if l == TOMLMap {
		return tomlFormat{}
	}
	return jsonFormat{}
}

// A Location says where the entries of one config are.
type Location struct {
	// Layout is told from the text if it is not set.
	Layout Layout
	// Path is the file that takes new entries. Others are further files that the host reads in the same scope.
	Path   string
	Others []string

	// Container is the path to the object that takes new entries, in a JSON or TOML file.
	Container []string
	// OnlyContainer says to look for entries in Container alone, and not under the keys that other hosts use.
	OnlyContainer bool
	// MayBeBare says that the top level of the file may itself be the map of entries.
	MayBeBare bool

	// DSHHome is the home of DeepSeek Harness that a patch file belongs to, or "" for a file that stands alone.
	DSHHome string
	// Profile is the profile that the patch file belongs to, or "" for the home's own file.
	Profile string
}

// A Config is what was read at a [Location].
type Config struct {
	Location
	Entries []Entry
	// Found says that a place for entries was found, even if it is empty.
	Found bool
	// WrittenFor is the name of the host that the keys give away, or "".
	WrittenFor string

	// Files are the files as they were on disk, without the planned edits. The one at Path is last.
	Files []edit.Change
	// Roots are the data of those files, unless they are patch files.
	Roots []SettingsFile
	// Patches are the patch file at Path and those that override it.
	Patches []*dshpatch.File
}

// Read reads the entries at a location, with the edits that have been planned so far. A missing file has none.
func (f *Files) Read(at Location) (*Config, error) {
	c := &Config{Location: at}
	others := slices.DeleteFunc(slices.Clone(at.Others), func(path string) bool { return path == at.Path || !Exists(path) })
	for _, path := range append(others, at.Path) {
		file, err := f.Open(path)
		if err != nil {
			return nil, err
		}
		c.Files = append(c.Files, edit.Change{Path: path, Before: file.Before, After: file.Before})
		if at.Layout == 0 {
			c.Layout = sniff(file.After)
		}
		if c.Layout == PatchRows {
			err = f.readRows(c, path)
		} else {
			err = f.readMap(c, path)
		}
		if err != nil {
			return nil, err
		}
	}
	return c, nil
}

// An Editor changes the entries of one config. An entry may be removed or renamed once, after any other change to it.
type Editor interface {
	// Taken reports whether a new entry of this name would displace another.
	Taken(name string) bool
	Add(name string, value gjson.Result)
	Rewrite(e Entry, value gjson.Result)
	Rename(e Entry, name string)
	Remove(e Entry)
	// Save puts the changes into the [Files], or returns the first error. The config must then be read again.
	Save() error
}

// Edit returns an editor of the config's entries.
func (f *Files) Edit(c *Config) (Editor, error) {
	if c.Layout == PatchRows {
		return f.editRows(c)
	}
	m := &mapEditor{files: f, config: c, names: map[string]bool{}, steps: map[string][]Step{}}
	for _, e := range c.Entries {
		m.names[e.Name] = true
	}
	return m, nil
}

// sniff tells the layouts apart by how a text begins.
func sniff(text []byte) Layout {
	start := text[splice.SkipComments(text, 0):]
	line := bytes.TrimSpace(start[:splice.NextLine(start, 0)])
	switch {
	case len(start) == 0 && bytes.Contains(text, []byte("#")), bytes.HasPrefix(start, []byte("-")), bytes.HasPrefix(start, []byte("%")):
		return PatchRows
	case bytes.HasPrefix(start, []byte("[")):
		if inner := bytes.TrimSpace(line[1:]); len(inner) == 0 || inner[0] == '{' || inner[0] == ']' {
			return PatchRows
		}
		return TOMLMap
	case len(start) > 0 && start[0] != '{' && start[0] != '/' && bytes.Contains(line, []byte("=")):
		return TOMLMap
	}
	return JSONMap
}
