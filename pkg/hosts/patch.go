package hosts

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
	"go.yaml.in/yaml/v3"

	"github.com/mcpkit/mcpkit/pkg/edit"
	"github.com/mcpkit/mcpkit/pkg/internal/yamledit"
)

// A patchFile is one layer of DeepSeek Harness's configuration.
type patchFile struct {
	*edit.Change
	doc  *yamledit.Doc
	rows []*dshRow
}

// A dshRow is a row that a patch inserts, or a patch that overrides one.
type dshRow struct {
	file         *patchFile
	node, config *yaml.Node
	holder       *holder // nil for an override
	id, plugin   string
	disabled     bool
	hidden       bool // set aside, and seen only after reveal
}

// A holder is a patch or a group, with the rows that it lists.
type holder struct {
	node   *yaml.Node
	rows   int
	holder *holder
}

func (r *dshRow) serverName() string { return yamledit.Get(r.config, "serverName").Value }

// openPatches reads a profile's patch files, or with "" all of them. The home's is last.
func (p *Plan) openPatches(profile string) ([]*patchFile, error) {
	paths, err := dshPatchFiles(profile)
	if err != nil {
		return nil, err
	}
	files := make([]*patchFile, len(paths))
	for i, path := range paths {
		if files[i], err = p.openPatch(path); err != nil {
			return nil, err
		}
	}
	return files, nil
}

func (p *Plan) openPatch(path string) (*patchFile, error) {
	change, err := p.open(path)
	if err != nil {
		return nil, err
	}
	f := &patchFile{Change: change}
	return f, f.index(yamledit.Parse(f.After))
}

// reveal makes the rows that are set aside count among the file's rows, until it is next saved.
func (f *patchFile) reveal() error { return f.index(yamledit.Reveal(f.After)) }

// save takes the result of an edit to f.doc as the file's text.
func (f *patchFile) save(text []byte, err error) error {
	if err != nil {
		return fmt.Errorf("%s: %w", f.Path, err)
	}
	if len(text) > 0 {
		f.After = text
	}
	return f.index(yamledit.Parse(text))
}

func (f *patchFile) index(doc *yamledit.Doc, err error) error {
	if err != nil {
		return fmt.Errorf("%s: %w", f.Path, err)
	}
	f.doc, f.rows = doc, nil
	seen := map[*yaml.Node]bool{} // By an alias, a group could hold itself.
	var add func(node *yaml.Node, in *holder)
	add = func(node *yaml.Node, in *holder) {
		list := yamledit.Get(node, "insert")
		if in != nil || list.Kind == 0 {
			list = yamledit.Get(node, "config")
			f.rows = append(f.rows, &dshRow{
				file: f, node: node, config: list, holder: in, hidden: doc.Hidden(node),
				id: yamledit.Get(node, "id").Value, plugin: yamledit.Get(node, "name").Value,
				disabled: strings.EqualFold(yamledit.Get(node, "disabled").Value, "true"),
			})
		}
		if list.Kind == yaml.SequenceNode && !seen[list] {
			seen[list] = true
			inner := &holder{node, len(list.Content), in}
			for _, child := range list.Content {
				add(child, inner)
			}
		}
	}
	for _, patch := range doc.List.Content {
		add(patch, nil)
	}
	return nil
}

// drop saves a revealed file with some rows removed and others set aside. A patch or group
// goes with its last row, since DSH expects a list there.
func (f *patchFile) drop(remove, hide []*dshRow) error {
	var removed, hidden []*yaml.Node
	gone := map[*holder]int{}
	for i, row := range slices.Concat(remove, hide) { // In this order, a holder is removed only if all its rows are.
		nodes := &removed
		if i >= len(remove) {
			nodes = &hidden
		}
		*nodes = append(*nodes, row.node)
		for in := row.holder; in != nil; in = in.holder {
			if gone[in]++; gone[in] < in.rows {
				break
			}
			*nodes = append(*nodes, in.node)
		}
	}
	return f.save(f.doc.Drop(removed, hidden))
}

// stopsDSH reports whether a text is a patch file without even an empty list, on which DSH does not boot.
func stopsDSH(path string, text []byte) bool {
	if filepath.Base(path) != dshPatchName || text == nil {
		return false
	}
	doc, err := yamledit.Parse(text)
	return err != nil || doc.List.Kind == 0
}

// An effectiveRow is an inserted row with its overrides applied. The embedded row holds its config.
type effectiveRow struct {
	dshRow
	inserted *dshRow
}

// effectiveRows applies the last file, the home's, to each of the others in turn. An override of
// a row that no file inserts counts as a row, since a bundle may supply the rest.
func effectiveRows(files []*patchFile) []effectiveRow {
	home, profiles := files[len(files)-1], files[:len(files)-1]
	if len(profiles) == 0 {
		return applyOverrides(home.rows)
	}
	var rows []effectiveRow
	seen := map[*yaml.Node]bool{}
	for _, profile := range profiles {
		for _, row := range applyOverrides(slices.Concat(profile.rows, home.rows)) {
			if !seen[row.node] {
				seen[row.node] = true
				rows = append(rows, row)
			}
		}
	}
	return rows
}

func applyOverrides(stack []*dshRow) []effectiveRow {
	var rows []effectiveRow
	byID := map[string]int{}
	for _, row := range stack {
		i, known := byID[row.id]
		if !known || row.holder != nil {
			byID[row.id] = len(rows)
			rows = append(rows, effectiveRow{*row, row})
			continue
		}
		target := &rows[i]
		if row.plugin != "" && target.plugin != "" && row.plugin != target.plugin {
			continue // An override's name is a guard.
		}
		if yamledit.Get(row.node, "disabled").Kind != 0 {
			target.disabled = row.disabled
		}
		if row.config.Kind != 0 {
			target.file, target.node, target.config = row.file, row.node, row.config
		}
	}
	return rows
}

// entry returns the row's config as JSON, in which a !!js expression is {"!!js": SOURCE}.
func (r *dshRow) entry() gjson.Result {
	const levels = 2 // all that a config has, and a bound on what aliases can expand to
	return gjson.ParseBytes(yamlToJSON(r.config, levels))
}

func yamlToJSON(n *yaml.Node, levels int) []byte {
	var parts []string
	switch n = yamledit.Resolve(n); {
	case n.Kind == 0 || n.Tag == "!!null":
		return []byte("null")
	case n.Tag == scriptTag:
		return marshal(map[string]string{scriptTag: n.Value})
	case n.Tag == "!!bool":
		return []byte(strings.ToLower(n.Value))
	case (n.Tag == "!!int" || n.Tag == "!!float") && gjson.Valid(n.Value):
		return []byte(n.Value)
	case n.Kind == yaml.ScalarNode:
		return marshal(n.Value)
	case levels == 0:
		return []byte(`["…"]`)
	case n.Kind == yaml.SequenceNode:
		for _, element := range n.Content {
			parts = append(parts, string(yamlToJSON(element, levels-1)))
		}
		return []byte("[" + strings.Join(parts, ",") + "]")
	}
	for pair := range slices.Chunk(n.Content, 2) {
		parts = append(parts, fmt.Sprintf("%s:%s", marshal(pair[0].Value), yamlToJSON(pair[1], levels-1)))
	}
	return []byte("{" + strings.Join(parts, ",") + "}")
}
