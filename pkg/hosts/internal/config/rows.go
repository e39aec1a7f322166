package config

import (
	"fmt"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/internal/dshpatch"
)

// RowSwitch is the key that switches a row off. The value of a row's entry is the row's config,
// with this key added if the row has it.
const RowSwitch = "disabled"

func (f *Files) readRows(c *Config, path string) (err error) {
	c.Found, c.WrittenFor, c.Patches = true, "dsh", make([]*dshpatch.File, 1)
	if c.Profile != "" { // The home's file may override a profile's row.
		c.Patches, err = f.OpenPatches(c.DSHHome, c.Profile)
	} else {
		c.Patches[0], err = f.OpenPatch(path)
	}
	if err != nil {
		return err
	}
	for _, row := range dshpatch.Effective(c.Patches) {
		name := row.ConfigFrom.ServerName()
		if row.Inserted.File.Path != path || row.Inserted.Plugin != dshpatch.Client && name == "" {
			continue
		}
		value := row.ConfigFrom.Config()
		if off := row.SwitchFrom.Keys().Get(RowSwitch); off.Exists() && value.IsObject() {
			value = With(value, off, RowSwitch)
		}
		c.Entries = append(c.Entries, Entry{Name: name, Value: value, File: path, Row: &row})
	}
	return nil
}

// A rowEditor edits at once, but for removals, which would shift the other rows. After an error it does nothing.
type rowEditor struct {
	own     *dshpatch.File
	names   map[string]bool // of the servers that any profile of the place has
	ids     map[string]bool
	removed []*dshpatch.Row
	err     error
}

func (f *Files) editRows(c *Config) (Editor, error) {
	r := &rowEditor{own: c.Patches[0], names: map[string]bool{}, ids: map[string]bool{}}
	files := c.Patches
	if c.DSHHome != "" {
		if files, r.err = f.OpenPatches(c.DSHHome, c.Profile); r.err != nil {
			return nil, r.err
		}
	}
	for _, file := range files {
		for _, row := range file.Rows {
			r.names[row.ServerName()], r.ids[row.ID] = true, true
		}
	}
	return r, nil
}

func (r *rowEditor) Taken(name string) bool { return r.names[name] }

func (r *rowEditor) Add(name string, value gjson.Result) {
	id := "mcpman-" + name
	for n := 2; r.ids[id]; n++ {
		id = fmt.Sprintf("mcpman-%s-%d", name, n)
	}
	r.ids[id] = true
	if r.err != nil {
		return
	}
	var row *dshpatch.Row
	if row, r.err = r.own.Insert(id, RowConfig(name, value)); r.err == nil {
		r.err = row.Set(RowSwitch, value.Get(RowSwitch))
	}
}

// RowConfig returns the config of a new row, which begins with the server's name.
func RowConfig(name string, value gjson.Result) gjson.Result {
	config := With(Nothing, name, "serverName")
	for key, child := range value.ForEach {
		if key.Str != "serverName" && key.Str != RowSwitch {
			config = With(config, child, key.Str)
		}
	}
	return config
}

func (r *rowEditor) Rewrite(e Entry, value gjson.Result) {
	if r.err == nil {
		r.err = e.Row.ConfigFrom.Set("config", With(value, Nothing, RowSwitch))
	}
	if r.err == nil {
		r.err = e.Row.SwitchFrom.Set(RowSwitch, value.Get(RowSwitch))
	}
}

func (r *rowEditor) Rename(e Entry, name string) { r.Rewrite(e, With(e.Value, name, "serverName")) }

func (r *rowEditor) Remove(e Entry) { r.removed = append(r.removed, e.Row.Inserted) }

func (r *rowEditor) Save() error {
	if r.err != nil || len(r.removed) == 0 {
		return r.err
	}
	return r.own.Remove(r.removed...)
}
