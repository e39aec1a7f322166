package hosts

import (
	"slices"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/edit"
	"github.com/mcpkit/mcpkit/pkg/hosts/internal/config"
	"github.com/mcpkit/mcpkit/pkg/hosts/internal/dialect"
	"github.com/mcpkit/mcpkit/pkg/internal/dshpatch"
)

// A DSHRow is a row of DeepSeek Harness's configuration, with its overrides applied.
type DSHRow struct {
	// Path and Line say where the row's config is.
	Path string
	Line int
	// ServerName, Command and URL are from its config, and empty if they are not there.
	ServerName, Command, URL string
	// URLIsScript says that URL is the source of a !!js expression, whose value only DSH knows.
	URLIsScript bool
	Disabled    bool

	row *dshpatch.Row
}

// FindDSHRows returns the row with this id as a profile sees it, or with "" as each profile does.
// No two of the rows are in the same file.
func FindDSHRows(profile, id string) ([]DSHRow, error) {
	d, err := dialect.CurrentDirs()
	if err != nil {
		return nil, err
	}
	files, err := new(config.Files).OpenPatches(d.DSHHome, profile)
	if err != nil {
		return nil, err
	}
	var found []DSHRow
	for _, effective := range dshpatch.Effective(files) {
		row := effective.ConfigFrom
		if effective.Inserted.ID != id || slices.ContainsFunc(found, func(r DSHRow) bool { return r.Path == row.File.Path }) {
			continue
		}
		r := DSHRow{Path: row.File.Path, Line: row.Line("url"), ServerName: row.ServerName(), Disabled: effective.SwitchFrom.Disabled, row: row}
		r.Command, _ = textOrScript(row.Config().Get("command"))
		r.URL, r.URLIsScript = textOrScript(row.Config().Get("url"))
		found = append(found, r)
	}
	return found, nil
}

func textOrScript(value gjson.Result) (text string, isScript bool) {
	if source, isScript := dshpatch.ScriptOf(value); isScript {
		return source, true
	}
	return value.String(), false
}

// Args returns the arguments of the row's command.
func (r DSHRow) Args() []string { return config.Texts(r.row.Config().Get("args")) }

// SetURL returns the change that replaces the row's url and no other byte.
func (r DSHRow) SetURL(url string) (edit.Change, error) { return r.row.WithText("url", url) }

// ReplacedRow returns the config of the row of DeepSeek Harness that connecting b sets aside, or has set aside,
// as JSON. Keys with a !!js expression are left out, and named in scripts. Without such a row, settings is nil.
func ReplacedRow(place Place, b Bridge) (settings []byte, scripts []string, err error) {
	if place.Host.Layout != config.PatchRows {
		return nil, nil, nil
	}
	p, err := newReader()
	if err != nil {
		return nil, nil, err
	}
	files, err := p.files.OpenPatches(place.DSHHome(), place.Profile)
	if err != nil {
		return nil, nil, err
	}
	var found gjson.Result
	for _, f := range files {
		rows, err := f.AllRows()
		if err != nil {
			return nil, nil, err
		}
		for _, row := range rows {
			if (row.ID == b.RowID || row.ServerName() == b.Name || row.IsReplacedBy(b.RowID)) && row.Config().IsObject() && p.programOfRow(row) == "" {
				found = row.Config() // The last one has the last word.
			}
		}
	}
	if !found.Exists() {
		return nil, nil, nil
	}
	plain := found
	for key, value := range found.ForEach {
		if config.HoldsScript(value) {
			plain, scripts = config.With(plain, config.Nothing, key.Str), append(scripts, key.Str)
		}
	}
	return []byte(plain.Raw), scripts, nil
}
