package config

import (
	"fmt"
	"hash/maphash"
	"os"
	"slices"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/edit"
	"github.com/mcpkit/mcpkit/pkg/internal/dshpatch"
	"github.com/mcpkit/mcpkit/pkg/internal/jsonedit"
)

// Files holds the files that one operation has read, with the edits that it has planned for them so far.
// It writes nothing to disk. The zero value is ready to use.
type Files struct {
	// Opened has the files in the order in which their edits are to be saved.
	Opened []*edit.Change
	// parsed is shared with the sets that [Files.Fork] returns, since a config may have many megabytes.
	parsed map[parsedText]Document
}

// Fork returns a separate set that begins with the given files, and reuses what f has already parsed.
func (f *Files) Fork(files ...edit.Change) *Files {
	if f.parsed == nil {
		f.parsed = map[parsedText]Document{}
	}
	fork := &Files{parsed: f.parsed}
	fork.Add(files...)
	return fork
}

// Add puts files into the set as they are given, without reading them from disk.
func (f *Files) Add(files ...edit.Change) {
	for _, file := range files {
		f.Opened = append(f.Opened, &file)
	}
}

// A parsedText identifies one version of a file by a hash, so that a large text is not kept in memory for its sake.
type parsedText struct {
	path   string
	layout Layout
	hash   uint64
}

var hashSeed = maphash.MakeSeed()

// A Document is the data in one text of a JSON or TOML file.
type Document struct {
	Root gjson.Result
	// servers is root with only the keys under which some host keeps servers.
	servers    gjson.Result
	duplicates []jsonedit.Duplicate
}

// Open returns a file with the edits that have been planned so far.
func (f *Files) Open(path string) (*edit.Change, error) {
	if i := slices.IndexFunc(f.Opened, func(c *edit.Change) bool { return c.Path == path }); i >= 0 {
		return f.Opened[i], nil
	}
	file, err := edit.Open(path)
	if err == nil {
		f.Opened = append(f.Opened, &file)
	}
	return &file, err
}

// Parse returns the data in a file with the edits that have been planned so far.
func (f *Files) Parse(path string, layout Layout) (Document, error) {
	file, err := f.Open(path)
	if err != nil {
		return Document{}, err
	}
	if f.parsed == nil {
		f.parsed = map[parsedText]Document{}
	}
	key := parsedText{path, layout, maphash.Bytes(hashSeed, file.After)}
	if doc, isKnown := f.parsed[key]; isKnown {
		return doc, nil
	}
	data, duplicates, err := layout.format().read(path, file.After)
	if err != nil {
		return Document{}, fmt.Errorf("%s: %w", path, err)
	}
	root := gjson.ParseBytes(data)
	f.parsed[key] = Document{root, withContainersOnly(root), duplicates}
	return f.parsed[key], nil
}

// Apply makes steps in a JSON or TOML file.
func (f *Files) Apply(path string, layout Layout, steps ...Step) error {
	file, err := f.Open(path)
	if err != nil || len(steps) == 0 {
		return err
	}
	edit.MakeRoomToCopy(file.After)
	text, err := layout.format().apply(file.After, steps)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	switch {
	case len(text) > 0:
		file.After = text
	case file.After != nil: // A file that exists becomes empty, and a missing file stays missing.
		file.After = []byte{}
	}
	return nil
}

// OpenPatches reads a profile's patch files, or with "" all of them. The home's is last.
func (f *Files) OpenPatches(home, profile string) ([]*dshpatch.File, error) {
	paths, err := dshpatch.Paths(home, profile)
	if err != nil {
		return nil, err
	}
	files := make([]*dshpatch.File, len(paths))
	for i, path := range paths {
		if files[i], err = f.OpenPatch(path); err != nil {
			return nil, err
		}
	}
	return files, nil
}

// OpenPatch reads one patch file of DeepSeek Harness.
func (f *Files) OpenPatch(path string) (*dshpatch.File, error) {
	change, err := f.Open(path)
	if err != nil {
		return nil, err
	}
	return dshpatch.Open(change)
}

// Exists reports whether there is a file or folder at path.
func Exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// A SettingsFile is the data in a file that may switch servers off, or hold rules for them.
type SettingsFile struct {
	Path string
	Root gjson.Result
}
