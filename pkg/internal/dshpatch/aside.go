package dshpatch

import (
	"path"
	"slices"
)

// replacedPlugins maps the id of one of our rows to the plugin whose work it takes over, if that plugin's row has another id.
var replacedPlugins = map[string]struct{ name, usualID string }{"xcode-mcp": {"dsh-mcp-xcode", "mcp-xcode"}}

// IsReplacedBy reports whether the row loads, or overrides the settings of, a plugin whose work our row with this id takes over.
func (r *Row) IsReplacedBy(id string) bool {
	plugin, found := replacedPlugins[id]
	return found && (path.Base(r.Plugin) == plugin.name || r.IsOverride() && r.ID == plugin.usualID)
}

// clashes reports whether DSH would refuse to boot with both rows, would apply one to the other, or would offer the same tools twice.
func (r *Row) clashes(other *Row) bool {
	sameID := r.ID != "" && r.ID == other.ID
	sameServer := r.ServerName() != "" && r.ServerName() == other.ServerName()
	// An override of a replaced plugin is not a clash. If the plugin supplies its own row, removing the override would
	// make that row run without the user's filters.
	samePlugin := (r.IsReplacedBy(other.ID) || other.IsReplacedBy(r.ID)) && !r.IsOverride() && !other.IsOverride()
	return sameID || (sameServer || samePlugin) && !r.Disabled && !other.Disabled
}

// AllRows returns the file's rows, with those that are set aside.
func (f *File) AllRows() ([]*Row, error) {
	change := *f.Change
	revealed := &File{Change: &change}
	err := revealed.reveal()
	return revealed.Rows, err
}

// SetAside turns the rows that clash with ours into comments, and returns them.
func SetAside(files []*File, ours *Row) (aside []*Row, err error) {
	ours = ours.current()
	for _, f := range files {
		if !slices.ContainsFunc(f.Rows, func(r *Row) bool { return r != ours && r.clashes(ours) }) {
			continue
		}
		if err := f.reveal(); err != nil {
			return nil, err
		}
		var hide []*Row
		position := -1 // Revealing parses anew, so ours is known by its position among the rows in force.
		for _, row := range f.Rows {
			if row.hidden {
				hide = append(hide, row)
				continue
			}
			position++
			if isOurs := f == ours.File && position == ours.index; !isOurs && row.clashes(ours) {
				hide, aside = append(hide, row), append(aside, row)
			}
		}
		if err := f.drop(nil, hide); err != nil {
			return nil, err
		}
	}
	return aside, nil
}

// BringBack removes the first row for which leaves is true, if any. It then restores and returns each row that was set
// aside and no longer clashes with another. An override stays aside only if it clashes with a row for which isBridge is
// true. The last of the files must be the home's.
func BringBack(files []*File, leaves, isBridge func(*Row) bool) (back []*Row, err error) {
	var kept, hidden []*Row
	remove, hide := map[*File][]*Row{}, map[*File][]*Row{}
	for _, f := range files {
		if err := f.reveal(); err != nil {
			return nil, err
		}
		for _, row := range f.Rows {
			switch {
			case row.hidden:
				hidden = append(hidden, row)
			case len(remove) == 0 && leaves(row):
				remove[f] = []*Row{row}
			case !row.IsOverride():
				kept = append(kept, row)
			}
		}
	}
	home := files[len(files)-1]
	for _, row := range slices.Backward(hidden) { // Of two that clash, the later one displaced the earlier.
		blocks := func(other *Row) bool {
			sameProfile := other.File == row.File || other.File == home || row.File == home
			return sameProfile && other.clashes(row) && (!row.IsOverride() || isBridge(other))
		}
		if slices.ContainsFunc(kept, blocks) {
			hide[row.File] = append(hide[row.File], row)
			continue
		}
		if back = append(back, row); !row.IsOverride() {
			kept = append(kept, row)
		}
	}
	for _, f := range files {
		if err := f.drop(remove[f], hide[f]); err != nil {
			return nil, err
		}
	}
	return back, nil
}
