package registry

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/aymanbagabas/go-udiff/lcs"
	"github.com/tidwall/gjson"
	"github.com/tidwall/sjson"

	"github.com/mcpkit/mcpkit/pkg/internal/jsonedit"
)

// Text returns the file's text with the edits made.
func (f *File) Text() []byte { return f.doc.Bytes() }

// Add validates servers and adds them. It uses each server's Name and JSON, and checks the values with
// [Server.CheckValues]. If a name is taken, the error matches [ErrExists], unless replace is set. A replacement
// rewrites only the keys that differ.
func (f *File) Add(replace bool, servers ...Server) error {
	for _, server := range servers {
		if server.Err == nil {
			server = ParseServer(server.Name, server.JSON)
		}
		i := f.index(server.Name)
		if server.Err == nil {
			var old Entry
			if i >= 0 {
				old = f.Servers[i].Entry
			}
			server.Err = server.CheckValues(old)
		}
		var err error
		switch {
		case server.Err != nil:
			err = fmt.Errorf("%s: %w", server.Name, server.Err)
		case i >= 0 && !replace:
			err = fmt.Errorf("a server named %q %w; choose another name, or replace it", server.Name, ErrExists)
		case i >= 0:
			err = f.rewrite(f.Servers[i], server)
			f.Servers[i] = server
		case len(f.Servers) >= maxServers:
			err = fmt.Errorf("%s: %w", server.Name, errTooMany)
		default:
			err = f.doc.Set(server.JSON, f.key, server.Name)
			f.Servers = append(f.Servers, server)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (f *File) rewrite(old, updated Server) error {
	for _, duplicate := range f.doc.Duplicates {
		if len(duplicate.Path) > 1 && duplicate.Path[0] == f.key && duplicate.Path[1] == old.Name {
			f.doc.Delete(f.key, old.Name) // A patch would leave the duplicates in.
			return f.doc.Set(updated.JSON, f.key, old.Name)
		}
	}
	return f.patch(gjson.ParseBytes(old.JSON), gjson.ParseBytes(updated.JSON), f.key, old.Name)
}

// patch turns the value at path from old into updated, with the smallest edits.
func (f *File) patch(old, updated gjson.Result, path ...string) error {
	switch {
	case old.Type == gjson.String && updated.Type == gjson.String && old.Str == updated.Str:
		return nil // The values are equal, however each is escaped.
	case old.IsObject() && updated.IsObject():
		left := old.Map()
		for key, value := range updated.ForEach {
			if err := f.patch(left[key.Str], value, append(path, key.Str)...); err != nil {
				return err
			}
			delete(left, key.Str)
		}
		for key := range left {
			f.doc.Delete(append(path, key)...)
		}
		return nil
	case old.IsArray() && updated.IsArray():
		return f.patchArray(old.Array(), updated.Array(), path)
	}
	return f.doc.Set(json.RawMessage(updated.Raw), path...)
}

// patchArray touches only the elements that differ, so that the others keep their comments.
// It works from the end, as an insertion shifts the indexes after it.
func (f *File) patchArray(old, updated []gjson.Result, path []string) error {
	element := func(i int) []string { return append(slices.Clip(path), strconv.Itoa(i)) }
	for _, diff := range slices.Backward(lcs.DiffLines(texts(old), texts(updated))) {
		added := updated[diff.ReplStart:diff.ReplEnd]
		for i := diff.Start + len(added); i < diff.End; i++ {
			f.doc.Delete(element(i)...)
		}
		for offset, value := range added {
			var err error
			if i := diff.Start + offset; i < diff.End {
				err = f.patch(old[i], value, element(i)...)
			} else {
				err = f.doc.Insert(json.RawMessage(value.Raw), i, path...)
			}
			if err != nil {
				return err
			}
		}
	}
	return nil
}

// texts returns the values in a form that is equal however their strings are escaped.
func texts(values []gjson.Result) []string {
	all := make([]string, len(values))
	for i, value := range values {
		all[i] = value.Type.String() + value.String()
	}
	return all
}

// Rename gives a server another name. It keeps its place in the file, and its comments.
// Of a name that is written twice, the last entry is renamed, so both are kept.
func (f *File) Rename(old, name string) error {
	if _, err := f.Find(old); err != nil {
		return err
	}
	if err := CheckName(name); err != nil {
		return err
	}
	if f.index(name) >= 0 {
		return fmt.Errorf("a server named %q %w; choose another name", name, ErrExists)
	}
	if err := f.doc.RenameLast(name, f.key, old); err != nil {
		return err
	}
	renamed := map[string]string{old: name}
	maps.Copy(renamed, f.Renamed)
	err := f.Restore(f.Text()) // Reading the text again also brings back an entry that the renamed one had hidden.
	f.Renamed = renamed
	return err
}

// Restore replaces the file's contents with text, byte for byte.
func (f *File) Restore(text []byte) error {
	restored, err := Parse(f.Path, text)
	if err == nil {
		restored.read, restored.existed = f.read, f.existed
		*f = *restored
	}
	return err
}

// Remove removes servers. A name that is not there is an error.
func (f *File) Remove(names ...string) error {
	for _, name := range names {
		if _, err := f.Find(name); err != nil {
			return err
		}
	}
	for _, name := range names {
		f.doc.Delete(f.key, name)
	}
	f.Servers = slices.DeleteFunc(f.Servers, func(s Server) bool { return slices.Contains(names, s.Name) })
	return nil
}

// SetEnabled switches servers on or off, through whichever of "enabled" and "disabled" each entry uses.
func (f *File) SetEnabled(enabled bool, names ...string) error {
	for _, name := range names {
		old, err := f.Find(name)
		if err != nil {
			return err
		}
		entry := gjson.ParseBytes(old.JSON)
		if !entry.IsObject() {
			return fmt.Errorf("%s: %w", name, old.Err)
		}
		updated := switched(entry, enabled)
		if err := f.patch(entry, gjson.ParseBytes(updated), f.key, name); err != nil {
			return err
		}
		f.Servers[f.index(name)] = ParseServer(name, updated)
	}
	return nil
}

// switched returns the entry's text with the server enabled or disabled. Disabling and then enabling a server restores
// the original text.
func switched(entry gjson.Result, enabled bool) []byte {
	onKey, on := jsonedit.Member(entry, "enabled")
	offKey, off := jsonedit.Member(entry, "disabled")
	text := []byte(entry.Raw)
	if off.Exists() {
		text, _ = sjson.SetBytes(text, offKey, !enabled) // The keys are plain words.
	}
	switch {
	case enabled && strings.HasSuffix(entry.Raw, `,"enabled":false}`):
		text, _ = sjson.DeleteBytes(text, onKey)
	case on.Exists() || !enabled && !off.Exists():
		text, _ = sjson.SetBytes(text, onKey, enabled)
	}
	return text
}
