package dshpatch

import (
	"fmt"

	"github.com/tidwall/gjson"
	"go.yaml.in/yaml/v3"

	"github.com/mcpkit/mcpkit/pkg/edit"
)

// The functions in this file make many edits at once. Making the edits one by one would parse the file again for each.

// A NewRow is a row to insert for an MCP server. Disabled is the value of its "disabled" key, if it should have one.
type NewRow struct {
	ID               string
	Config, Disabled gjson.Result
}

// InsertAll appends, for each row, a patch that inserts it.
func (f *File) InsertAll(rows []NewRow) error {
	if len(rows) == 0 {
		return nil
	}
	patches := make([]*yaml.Node, len(rows))
	for i, row := range rows {
		keys := fmt.Sprintf(`"id":%s,"name":%s,"config":%s`, marshal(row.ID), marshal(Client), row.Config.Raw)
		if row.Disabled.Exists() {
			keys += `,"disabled":` + row.Disabled.Raw
		}
		patches[i] = toNode(gjson.Parse(`{"insert":[{` + keys + `}]}`))
	}
	return f.save(f.doc.Append(patches...))
}

// An Assignment is one call of [Row.Set].
type Assignment struct {
	Row   *Row
	Key   string
	Value gjson.Result
}

// SetAll makes assignments, in order for each row. All the rows must be of this file.
func (f *File) SetAll(assignments []Assignment) error {
	parts, texts := map[*Row]*File{}, map[*yaml.Node][]byte{}
	var entangled []Assignment
	for _, a := range assignments {
		row := a.Row.current()
		if row.SharesText() || row.config.Kind == yaml.SequenceNode { // Its text cannot stand alone, or holds other rows.
			entangled = append(entangled, a)
			continue
		}
		var err error
		if parts[row] == nil {
			parts[row], err = Open(&edit.Change{Path: f.Path, After: f.doc.Extract(row.node)})
		}
		if err == nil {
			err = parts[row].Rows[0].Set(a.Key, a.Value)
		}
		if err != nil {
			return err
		}
		texts[row.node] = parts[row].After
	}
	if len(texts) > 0 {
		if err := f.save(f.doc.Replace(texts)); err != nil {
			return err
		}
	}
	for _, a := range entangled {
		if err := a.Row.Set(a.Key, a.Value); err != nil {
			return err
		}
	}
	return nil
}
