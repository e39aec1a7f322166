package hosts

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/mcpkit/mcpkit/pkg/edit"
	"github.com/mcpkit/mcpkit/pkg/internal/yamledit"
	"github.com/mcpkit/mcpkit/pkg/suggest"
)

const (
	dshPatchName = "cordis.patch.yml"
	dshClient    = "@deepseek-ai/dsh-mcp-client"
	scriptTag    = "!!js"
)

// dshHome follows DSH: a blank DSH_HOME counts as unset, and a leading ~ is the user's home.
func dshHome() (string, error) {
	dir := strings.TrimSpace(os.Getenv("DSH_HOME"))
	if dir == "" {
		dir = "~/.dsh"
	}
	if rest, ok := strings.CutPrefix(filepath.ToSlash(dir)+"/", "~/"); ok {
		home, err := os.UserHomeDir()
		return filepath.Join(home, rest), err
	}
	return filepath.Abs(dir)
}

// DSHPatchFiles returns the patch files of a DeepSeek Harness profile, or with "" of every profile,
// in the order that DSH applies them: the home's file, which serves all profiles, is last.
// The files need not exist.
func DSHPatchFiles(profile string) ([]string, error) {
	home, err := dshHome()
	if err != nil {
		return nil, err
	}
	var profiles []string
	folders, _ := os.ReadDir(filepath.Join(home, "profiles")) // There are none before DSH's first run.
	for _, folder := range folders {
		if folder.Name() != "node_modules" && !folder.Type().IsRegular() {
			profiles = append(profiles, folder.Name())
		}
	}
	if profile != "" {
		known := append(profiles, "web", "headless") // DSH makes these two on first use.
		if !slices.Contains(known, profile) {
			return nil, fmt.Errorf("DSH has no profile %q in %s%s", profile, filepath.Join(home, "profiles"), suggest.Hint(profile, known))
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
	files, err := openPatches(profile, yamledit.Parse)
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
			Path: row.file.Path, Line: max(row.node.Line, url.Line), Disabled: row.disabled, row: row,
			ServerName: row.serverName(), Command: yamledit.Get(row.config, "command").Value,
			URL: url.Value, URLIsScript: url.Tag == scriptTag,
		})
	}
	return found, nil
}

// SetURL returns the change that replaces the row's url and no other byte.
func (r DSHRow) SetURL(url string) (edit.Change, error) {
	change, old := r.row.file.Change, yamledit.Get(r.row.config, "url")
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

// A patchFile is one layer of DSH's configuration.
type patchFile struct {
	edit.Change
	doc  *yamledit.Doc
	rows []dshRow
}

// A dshRow is a row that a patch inserts, or a patch that overrides one.
type dshRow struct {
	file        *patchFile
	patch, node *yaml.Node // the top-level item, and the row in it; an override is both
	config      *yaml.Node
	id, plugin  string
	disabled    bool
}

func (r dshRow) isOverride() bool   { return r.patch == r.node }
func (r dshRow) serverName() string { return yamledit.Get(r.config, "serverName").Value }

type yamlParser func([]byte) (*yamledit.Doc, error)

func openPatches(profile string, parse yamlParser) ([]*patchFile, error) {
	paths, err := DSHPatchFiles(profile)
	if err != nil {
		return nil, err
	}
	files := make([]*patchFile, len(paths))
	for i, path := range paths {
		files[i] = &patchFile{}
		if files[i].Change, err = edit.Open(path); err != nil {
			return nil, err
		}
		if err := files[i].parse(parse); err != nil {
			return nil, err
		}
	}
	return files, nil
}

// parse reads the rows from the text as edited so far.
func (f *patchFile) parse(parse yamlParser) (err error) {
	if f.doc, err = parse(f.After); err != nil {
		return fmt.Errorf("%s: %w", f.Path, err)
	}
	f.rows = nil
	for _, patch := range f.doc.List.Content {
		if inserted := yamledit.Get(patch, "insert"); inserted.Kind != 0 {
			f.addRows(patch, inserted.Content, map[*yaml.Node]bool{})
		} else {
			f.addRows(patch, []*yaml.Node{patch}, map[*yaml.Node]bool{})
		}
	}
	return nil
}

func (f *patchFile) addRows(patch *yaml.Node, nodes []*yaml.Node, seenGroups map[*yaml.Node]bool) {
	for _, node := range nodes {
		config := yamledit.Get(node, "config")
		f.rows = append(f.rows, dshRow{
			file: f, patch: patch, node: node, config: config,
			id: yamledit.Get(node, "id").Value, plugin: yamledit.Get(node, "name").Value,
			disabled: strings.EqualFold(yamledit.Get(node, "disabled").Value, "true"),
		})
		if config.Kind == yaml.SequenceNode && !seenGroups[config] { // A group holds rows, and by an alias could hold itself.
			seenGroups[config] = true
			f.addRows(patch, config.Content, seenGroups)
		}
	}
}

// effectiveRows applies the last file, the home's, to each of the others in turn. An override of
// a row that no file inserts counts as a row, since a bundle may supply the rest.
func effectiveRows(files []*patchFile) []dshRow {
	home := files[len(files)-1]
	stacks := [][]dshRow{home.rows}
	if len(files) > 1 {
		stacks = nil
		for _, profile := range files[:len(files)-1] {
			stacks = append(stacks, slices.Concat(profile.rows, home.rows))
		}
	}
	var all []dshRow
	seen := map[*yaml.Node]bool{}
	for _, stack := range stacks {
		for _, row := range applyOverrides(stack) {
			if !seen[row.node] {
				seen[row.node] = true
				all = append(all, row)
			}
		}
	}
	return all
}

func applyOverrides(stack []dshRow) []dshRow {
	var rows []dshRow
	byID := map[string]int{}
	for _, row := range stack {
		i, known := byID[row.id]
		if !known || !row.isOverride() {
			byID[row.id] = len(rows)
			rows = append(rows, row)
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
			target.file, target.patch, target.node, target.config = row.file, row.patch, row.node, row.config
		}
	}
	return rows
}
