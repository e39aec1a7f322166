package hosts

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/edit"
	"github.com/mcpkit/mcpkit/pkg/hosts/internal/config"
	"github.com/mcpkit/mcpkit/pkg/hosts/internal/dialect"
	"github.com/mcpkit/mcpkit/pkg/internal/dshpatch"
)

// connects reports whether the row is the one that connects the bridge's program.
func (p *Plan) connects(row *dshpatch.Row, b Bridge) bool {
	return row.ID == b.RowID && !row.IsOverride() && p.programOfRow(row) == b.Program
}

func (r *reader) programOfRow(row *dshpatch.Row) string {
	return r.memory.programOf(row.File.Path, row.ServerName(), row.Config())
}

func (p *Plan) ownRow(f *dshpatch.File, b Bridge) *dshpatch.Row {
	if i := slices.IndexFunc(f.Rows, func(row *dshpatch.Row) bool { return p.connects(row, b) }); i >= 0 {
		return f.Rows[i]
	}
	return nil
}

func (p *Plan) connectRow(place Place, b Bridge) (old gjson.Result, err error) {
	files, err := p.files.OpenPatches(place.DSHHome(), place.Profile)
	if err != nil {
		return config.Nothing, err
	}
	own := files[len(files)-1]
	if place.Profile != "" {
		switch everywhere := p.ownRow(own, b); {
		case everywhere == nil:
			own = files[0]
		case b.Program == dialect.Mcpman && ParseLaunch(b.Command).KeepsEach() && launchOf(everywhere.Config()).KeepsEach():
			return config.Nothing, nil // The home's row gives this profile the agent's tools too.
		default:
			return config.Nothing, fmt.Errorf("%s is connected to every profile already; to narrow that, first run: %[1]s disconnect dsh", b.Program)
		}
	}
	row := p.ownRow(own, b)
	if row == nil {
		row, err = own.Insert(b.RowID, config.RowConfig(b.Name, bridgeEntry(place, b, config.Nothing)))
	} else {
		old = row.Config()
		p.memory.takeReceipt(own.Path, "", row.ServerName())
		err = updateRow(row, place, b)
	}
	if err != nil {
		return old, err
	}
	p.memory.renewReceipt(place, b)
	// Our row is written last, once the way is clear.
	p.files.Opened = append(slices.DeleteFunc(p.files.Opened, func(c *edit.Change) bool { return c == own.Change }), own.Change)
	return old, p.setAside(files, row)
}

func updateRow(row *dshpatch.Row, place Place, b Bridge) error {
	kept := row.Config()
	if !sameTransport(kept, b) {
		kept = config.Nothing
	}
	err := row.Set("config", config.With(bridgeEntry(place, b, kept), b.Name, "serverName"))
	if err == nil && row.Disabled {
		err = row.Set(config.RowSwitch, config.ValueOf(false))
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
	p.warnOfReplacedPlugin(files, ours.ID)
	return err
}

// warnOfReplacedPlugin warns of a plugin that our row replaces, and that cannot be set aside because it supplies its own row.
func (p *Plan) warnOfReplacedPlugin(files []*dshpatch.File, id string) {
	var override string
	for _, f := range files {
		rows, _ := f.AllRows() // Setting rows aside has reported a file that cannot be read.
		for _, row := range rows {
			switch {
			case !row.IsReplacedBy(id):
			case !row.IsOverride():
				return
			case !row.Disabled:
				override = row.ID
			}
		}
	}
	if override != "" {
		p.warnf("if a DSH plugin supplies the row %q, remove that plugin: it offers the same tools a second time", override)
	}
}

func (p *Plan) disconnectRow(place Place, b Bridge) error {
	own, err := p.files.OpenPatch(place.Path) // First, so that our row is gone before another comes back.
	if err != nil {
		return err
	}
	files, err := p.files.OpenPatches(place.DSHHome(), "")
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
		func(row *dshpatch.Row) bool { return row.File.Path == place.Path && p.connects(row, b) },
		func(row *dshpatch.Row) bool { return p.programOfRow(row) != "" })
	p.memory.takeReceipt(place.Path, "", b.Name)
	for _, row := range back {
		p.notef("The row %q that was set aside in %s is back.", cmp.Or(row.ID, row.ServerName()), row.File.Path)
	}
	return err
}
