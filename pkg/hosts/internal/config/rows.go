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
		for _, server := range row.ConfigFrom.ManagedServers() {
			if row.SwitchFrom.Disabled {
				server.Config = With(server.Config, true, RowSwitch)
			}
			if row.ConfigFrom.File.Path == path {
				c.Entries = append(c.Entries, Entry{Name: server.Name, Value: server.Config, File: path, Row: &row, Managed: true})
			}
		}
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

// A rowEditor gathers edits, so that a long file is parsed only a few times for all of them.
type rowEditor struct {
	own      *dshpatch.File
	names    map[string]bool // of the servers that any profile of the place has
	ids      map[string]bool
	added    []dshpatch.NewRow
	assigned map[*dshpatch.File][]dshpatch.Assignment
	removed  []*dshpatch.Row
	err      error
}

func (f *Files) editRows(c *Config) (_ Editor, err error) {
	r := &rowEditor{own: c.Patches[0], names: map[string]bool{}, ids: map[string]bool{}, assigned: map[*dshpatch.File][]dshpatch.Assignment{}}
	files := c.Patches
	if c.DSHHome != "" {
		if files, err = f.OpenPatches(c.DSHHome, c.Profile); err != nil {
			return nil, err
		}
	}
	for _, file := range files {
		for _, row := range file.Rows {
			r.names[row.ServerName()], r.ids[row.ID] = true, true
			for _, server := range row.ManagedServers() {
				r.names[server.Name] = true
			}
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
	r.added = append(r.added, dshpatch.NewRow{ID: id, Config: RowConfig(name, value), Disabled: value.Get(RowSwitch)})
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

// canEdit reports whether the entry has a row to itself. If it has not, Save fails.
func (r *rowEditor) canEdit(e Entry) bool {
	if e.Managed {
		r.err = fmt.Errorf("%s: %s belongs to DSH's own manager, so change it there", e.File, e.Name)
	}
	return !e.Managed
}

func (r *rowEditor) Rewrite(e Entry, value gjson.Result) {
	if !r.canEdit(e) {
		return
	}
	r.assign(e.Row.ConfigFrom, "config", With(value, Nothing, RowSwitch))
	r.assign(e.Row.SwitchFrom, RowSwitch, value.Get(RowSwitch))
}

func (r *rowEditor) assign(row *dshpatch.Row, key string, value gjson.Result) {
	r.assigned[row.File] = append(r.assigned[row.File], dshpatch.Assignment{Row: row, Key: key, Value: value})
}

func (r *rowEditor) Rename(e Entry, name string) { r.Rewrite(e, With(e.Value, name, "serverName")) }

func (r *rowEditor) Remove(e Entry) {
	if r.canEdit(e) {
		r.removed = append(r.removed, e.Row.Inserted)
	}
}

func (r *rowEditor) Save() error {
	if r.err != nil {
		return r.err
	}
	for file, assignments := range r.assigned {
		if err := file.SetAll(assignments); err != nil {
			return err
		}
	}
	if err := r.own.InsertAll(r.added); err != nil || len(r.removed) == 0 {
		return err
	}
	return r.own.Remove(r.removed...)
}
