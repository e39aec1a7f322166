package dshpatch

import (
	"slices"

	"github.com/mcpkit/mcpkit/pkg/internal/yamledit"
)

// An EffectiveRow is an inserted row with its overrides applied. An override replaces a key whole,
// so each key comes from one row.
type EffectiveRow struct {
	Inserted *Row
	// ConfigFrom and SwitchFrom are the rows whose "config" and "disabled" count.
	ConfigFrom, SwitchFrom *Row
}

// Effective applies the last file, the home's, to each of the others in turn. An override of
// a row that no file inserts counts as a row, since a bundle may supply the rest.
func Effective(files []*File) []EffectiveRow {
	home, profiles := files[len(files)-1], files[:len(files)-1]
	if len(profiles) == 0 {
		return applyOverrides(home.Rows)
	}
	var rows []EffectiveRow
	seen := map[*Row]bool{}
	for _, profile := range profiles {
		for _, row := range applyOverrides(slices.Concat(profile.Rows, home.Rows)) {
			if !seen[row.ConfigFrom] {
				seen[row.ConfigFrom] = true
				rows = append(rows, row)
			}
		}
	}
	return rows
}

func applyOverrides(stack []*Row) []EffectiveRow {
	var rows []EffectiveRow
	byID := map[string]int{}
	for _, row := range stack {
		i, known := byID[row.ID]
		if !known || !row.IsOverride() {
			byID[row.ID] = len(rows)
			rows = append(rows, EffectiveRow{row, row, row})
			continue
		}
		target := &rows[i]
		if row.Plugin != "" && target.Inserted.Plugin != "" && row.Plugin != target.Inserted.Plugin {
			continue // An override that names another plugin does not apply.
		}
		if yamledit.Get(row.node, "disabled").Kind != 0 {
			target.SwitchFrom = row
		}
		if row.config.Kind != 0 {
			target.ConfigFrom = row
		}
	}
	return rows
}
