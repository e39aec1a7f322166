package hosts

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/mcpkit/mcpkit/pkg/edit"
	"github.com/mcpkit/mcpkit/pkg/internal/yamledit"
	"github.com/mcpkit/mcpkit/pkg/phrase"
)

const (
	dshPatchName = "cordis.patch.yml"
	dshClient    = "@deepseek-ai/dsh-mcp-client"
	scriptTag    = "!!js"
)

func dshProfiles(home string) []string {
	var profiles []string
	folders, _ := os.ReadDir(filepath.Join(home, "profiles")) // There are none before DSH's first run.
	for _, folder := range folders {
		if folder.Name() != "node_modules" && !folder.Type().IsRegular() {
			profiles = append(profiles, folder.Name())
		}
	}
	return profiles
}

// dshPatchFiles returns the patch files of a DeepSeek Harness profile, or with "" of every profile,
// in the order that DSH applies them: the home's file, which serves all profiles, is last.
// The files need not exist.
func dshPatchFiles(profile string) ([]string, error) {
	d, err := currentDirs()
	if err != nil {
		return nil, err
	}
	home, profiles := d.dshHome, dshProfiles(d.dshHome)
	if profile != "" {
		known := slices.Concat(profiles, []string{"web", "headless"}) // DSH makes these two on first use.
		if !slices.Contains(known, profile) {
			return nil, fmt.Errorf("DSH has no profile %q in %s%s", profile, filepath.Join(home, "profiles"), phrase.Hint(profile, known))
		}
		profiles = []string{profile}
	}
	var files []string
	for _, name := range profiles {
		files = append(files, filepath.Join(home, "profiles", name, dshPatchName))
	}
	return append(files, filepath.Join(home, dshPatchName)), nil
}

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

	row dshRow
}

// FindDSHRows returns the row with this id as a profile sees it, or with "" as each profile does.
// No two of the rows are in the same file.
func FindDSHRows(profile, id string) ([]DSHRow, error) {
	files, err := new(Plan).openPatches(profile)
	if err != nil {
		return nil, err
	}
	var found []DSHRow
	for _, row := range effectiveRows(files) {
		if row.id != id || slices.ContainsFunc(found, func(r DSHRow) bool { return r.Path == row.file.Path }) {
			continue
		}
		url := yamledit.Get(row.config, "url")
		found = append(found, DSHRow{
			Path: row.file.Path, Line: max(row.node.Line, url.Line), Disabled: row.disabled, row: row.dshRow,
			ServerName: row.serverName(), Command: yamledit.Get(row.config, "command").Value,
			URL: url.Value, URLIsScript: url.Tag == scriptTag,
		})
	}
	return found, nil
}

// SetURL returns the change that replaces the row's url and no other byte.
func (r DSHRow) SetURL(url string) (edit.Change, error) {
	change, old := *r.row.file.Change, yamledit.Get(r.row.config, "url")
	if old.Kind == 0 {
		return change, fmt.Errorf("%s: line %d: the row has no url", r.Path, r.Line)
	}
	text, err := r.row.file.doc.SetString(old, url)
	if err != nil {
		return change, fmt.Errorf("%s: %w", r.Path, err)
	}
	change.After = text
	return change, nil
}
