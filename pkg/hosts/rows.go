package hosts

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/edit"
	"github.com/mcpkit/mcpkit/pkg/internal/dshpatch"
)

// A patchLayout keeps entries as rows in DeepSeek Harness's patch files. An entry's value is
// its row's config, and "disabled" beside the config's keys if the row has that.
type patchLayout struct{}

const rowSwitch = "disabled"

// openPatches reads a profile's patch files, or with "" all of them. The home's is last.
func (p *Plan) openPatches(home, profile string) ([]*dshpatch.File, error) {
	paths, err := dshpatch.Paths(home, profile)
	if err != nil {
		return nil, err
	}
	files := make([]*dshpatch.File, len(paths))
	for i, path := range paths {
		if files[i], err = p.openPatch(path); err != nil {
			return nil, err
		}
	}
	return files, nil
}

func (p *Plan) openPatch(path string) (*dshpatch.File, error) {
	change, err := p.open(path)
	if err != nil {
		return nil, err
	}
	return dshpatch.Open(change)
}

func (patchLayout) read(p *Plan, s *Source, path string) (err error) {
	s.dialect, s.patches = dsh, make([]*dshpatch.File, 1)
	if s.place.Profile != "" { // The home's file may override a profile's row.
		s.patches, err = p.openPatches(s.place.dshHome(), s.place.Profile)
	} else {
		s.patches[0], err = p.openPatch(path)
	}
	if err != nil {
		return err
	}
	for _, row := range dshpatch.Effective(s.patches) {
		name := row.ConfigFrom.ServerName()
		if row.Inserted.File.Path != path || row.Inserted.Plugin != dshpatch.Client && name == "" {
			continue
		}
		value := row.ConfigFrom.Config()
		if off := row.SwitchFrom.Keys().Get(rowSwitch); off.Exists() && value.IsObject() {
			value = with(value, off, rowSwitch)
		}
		s.entries = append(s.entries, entry{name: name, value: value, file: path, row: &row})
	}
	return nil
}

// rowLosses says what a registry cannot hold of a row, beyond its config.
func rowLosses(row *dshpatch.Row) (losses []string) {
	for key := range row.Keys().ForEach {
		if !slices.Contains([]string{"id", "name", "config", rowSwitch}, key.Str) {
			losses = append(losses, fmt.Sprintf("the row's %q has no counterpart", key.Str))
		}
	}
	if row.IsOverride() || row.InGroup() || row.Plugin != dshpatch.Client {
		losses = append(losses, "the row belongs to a group or another plugin, whose settings are not carried over")
	}
	return losses
}

// A rowEditor edits at once, but for removals, which would shift the other rows. After an error it does nothing.
type rowEditor struct {
	own     *dshpatch.File
	names   map[string]bool // of the servers that any profile of the place has
	ids     map[string]bool
	removed []*dshpatch.Row
	err     error
}

func (patchLayout) edit(p *Plan, s *Source) (editor, error) {
	r := &rowEditor{own: s.patches[0], names: map[string]bool{}, ids: map[string]bool{}}
	files := s.patches
	if s.place.Host != nil && !s.place.named {
		if files, r.err = p.openPatches(s.place.dshHome(), s.place.Profile); r.err != nil {
			return nil, r.err
		}
	}
	for _, f := range files {
		for _, row := range f.Rows {
			r.names[row.ServerName()], r.ids[row.ID] = true, true
		}
	}
	return r, nil
}

func (r *rowEditor) taken(name string) bool { return r.names[name] }

func (r *rowEditor) add(name string, value gjson.Result) {
	id := "mcpman-" + name
	for n := 2; r.ids[id]; n++ {
		id = fmt.Sprintf("mcpman-%s-%d", name, n)
	}
	r.ids[id] = true
	if r.err != nil {
		return
	}
	var row *dshpatch.Row
	if row, r.err = r.own.Insert(id, rowConfig(name, value)); r.err == nil {
		r.err = row.Set(rowSwitch, value.Get(rowSwitch))
	}
}

// rowConfig returns the config of a new row, which begins with the server's name.
func rowConfig(name string, value gjson.Result) gjson.Result {
	config := with(nothing, name, "serverName")
	for key, child := range value.ForEach {
		if key.Str != "serverName" && key.Str != rowSwitch {
			config = with(config, child, key.Str)
		}
	}
	return config
}

func (r *rowEditor) rewrite(e entry, value gjson.Result) {
	if r.err == nil {
		r.err = e.row.ConfigFrom.Set("config", with(value, nothing, rowSwitch))
	}
	if r.err == nil {
		r.err = e.row.SwitchFrom.Set(rowSwitch, value.Get(rowSwitch))
	}
}

func (r *rowEditor) rename(e entry, name string) { r.rewrite(e, with(e.value, name, "serverName")) }

func (r *rowEditor) remove(e entry) { r.removed = append(r.removed, e.row.Inserted) }

func (r *rowEditor) save() error {
	if r.err != nil || len(r.removed) == 0 {
		return r.err
	}
	return r.own.Remove(r.removed...)
}

// connects reports whether the row is the one that connects the bridge's program.
func (p *Plan) connects(row *dshpatch.Row, b Bridge) bool {
	return row.ID == b.RowID && !row.IsOverride() && p.programOfRow(row) == b.Program
}

func (p *Plan) programOfRow(row *dshpatch.Row) string {
	return p.ledger.programOf(row.File.Path, row.ServerName(), row.Config())
}

func (p *Plan) ownRow(f *dshpatch.File, b Bridge) *dshpatch.Row {
	if i := slices.IndexFunc(f.Rows, func(row *dshpatch.Row) bool { return p.connects(row, b) }); i >= 0 {
		return f.Rows[i]
	}
	return nil
}

func (patchLayout) connect(p *Plan, place Place, b Bridge) (old gjson.Result, err error) {
	files, err := p.openPatches(place.dshHome(), place.Profile)
	if err != nil {
		return nothing, err
	}
	own := files[len(files)-1]
	if place.Profile != "" {
		switch everywhere := p.ownRow(own, b); {
		case everywhere == nil:
			own = files[0]
		case invocation(b.Command).keepsEach() && commandOf(everywhere.Config()).keepsEach():
			return nothing, nil // The home's row gives this profile the agent's tools too.
		default:
			return nothing, fmt.Errorf("%s is connected to every profile already; to narrow that, first run: %[1]s disconnect dsh", b.Program)
		}
	}
	row := p.ownRow(own, b)
	if row == nil {
		row, err = own.Insert(b.RowID, rowConfig(b.Name, place.bridgeEntry(b, nothing)))
	} else {
		old = row.Config()
		p.ledger.takeReceipt(own.Path, "", row.ServerName())
		err = updateRow(row, place, b)
	}
	if err != nil {
		return old, err
	}
	p.ledger.renewReceipt(place, b)
	// Our row is written last, once the way is clear.
	p.files = append(slices.DeleteFunc(p.files, func(c *edit.Change) bool { return c == own.Change }), own.Change)
	return old, p.setAside(files, row)
}

func updateRow(row *dshpatch.Row, place Place, b Bridge) error {
	kept := row.Config()
	if !sameTransport(kept, b) {
		kept = nothing
	}
	err := row.Set("config", with(place.bridgeEntry(b, kept), b.Name, "serverName"))
	if err == nil && row.Disabled {
		err = row.Set(rowSwitch, valueOf(false))
	}
	return err
}

func (p *Plan) setAside(files []*dshpatch.File, ours *dshpatch.Row) error {
	aside, err := dshpatch.SetAside(files, ours)
	inserted, overridden := false, false
	for _, row := range aside {
		p.notef("The row %q in %s would clash, and is set aside as a comment; disconnect puts it back.", cmp.Or(row.ID, row.ServerName()), row.File.Path)
		inserted = inserted || row.ID == ours.ID && !row.IsOverride()
		overridden = overridden || row.ID == ours.ID && row.IsOverride() && row.Config().IsObject()
	}
	if overridden && !inserted {
		p.warnf("if a DSH plugin supplies the row %q, remove that plugin: DSH does not boot with two rows of one id", ours.ID)
	}
	return err
}

func (patchLayout) disconnect(p *Plan, place Place, b Bridge) error {
	own, err := p.openPatch(place.path) // First, so that our row is gone before another comes back.
	if err != nil {
		return err
	}
	files, err := p.openPatches(place.dshHome(), "")
	if err != nil {
		return err
	}
	if !slices.ContainsFunc(files, func(f *dshpatch.File) bool { return f.Path == own.Path }) {
		files = slices.Insert(files, 0, own) // Its profile has no folder yet.
	}
	if row := p.ownRow(own, b); row != nil {
		b.Name = row.ServerName()
	}
	back, err := dshpatch.BringBack(files,
		func(row *dshpatch.Row) bool { return row.File.Path == place.path && p.connects(row, b) },
		func(row *dshpatch.Row) bool { return p.programOfRow(row) != "" })
	p.ledger.takeReceipt(place.path, "", b.Name)
	for _, row := range back {
		p.notef("The row %q that was set aside in %s is back.", cmp.Or(row.ID, row.ServerName()), row.File.Path)
	}
	return err
}
