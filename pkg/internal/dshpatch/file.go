// Package dshpatch reads and edits the patch files that configure DeepSeek Harness (DSH).
//
// A patch file is a YAML list. Each patch either inserts rows or overrides keys of a row by its id.
// DSH applies a profile's file and then the home's, and [Effective] gives the rows that result.
// A row's config comes and goes as JSON, in which a !!js expression is {"!!js": SOURCE}.
package dshpatch

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
	"go.yaml.in/yaml/v3"

	"github.com/mcpkit/mcpkit/pkg/edit"
	"github.com/mcpkit/mcpkit/pkg/internal/yamledit"
	"github.com/mcpkit/mcpkit/pkg/report"
)

const (
	// FileName is the name of every patch file.
	FileName = "cordis.patch.yml"
	// Client is the plugin that mounts an MCP server.
	Client = "@deepseek-ai/dsh-mcp-client"
	// ScriptTag marks a value that DSH computes.
	ScriptTag = "!!js"
)

// Profiles returns the names of the profiles in DSH's home.
func Profiles(home string) []string {
	var profiles []string
	folders, _ := os.ReadDir(filepath.Join(home, "profiles")) // There are none before DSH's first run.
	for _, folder := range folders {
		if folder.Name() != "node_modules" && !folder.Type().IsRegular() {
			profiles = append(profiles, folder.Name())
		}
	}
	return profiles
}

// Paths returns the patch files of a profile, or with "" of every profile, in the order that DSH
// applies them: the home's file, which serves all profiles, is last. The files need not exist.
func Paths(home, profile string) ([]string, error) {
	profiles := Profiles(home)
	if profile != "" {
		known := slices.Concat(profiles, []string{"web", "headless"}) // DSH makes these two on first use.
		if !slices.Contains(known, profile) {
			return nil, fmt.Errorf("DSH has no profile %q in %s%s", profile, filepath.Join(home, "profiles"), report.Hint(profile, known))
		}
		profiles = []string{profile}
	}
	var paths []string
	for _, name := range profiles {
		paths = append(paths, filepath.Join(home, "profiles", name, FileName))
	}
	return append(paths, filepath.Join(home, FileName)), nil
}

// StopsBoot reports whether a text is a patch file that does not contain a YAML list, not even an empty one. DSH does
// not boot with such a file.
func StopsBoot(path string, text []byte) bool {
	if filepath.Base(path) != FileName || text == nil {
		return false
	}
	doc, err := yamledit.Parse(text)
	return err != nil || doc.List.Kind == 0
}

// A File is one layer of DSH's configuration. Its edits go into the After of its Change.
type File struct {
	*edit.Change
	Rows []*Row

	doc *yamledit.Doc
}

// A Row is either a row that a patch inserts, or a patch that overrides such a row. Its fields describe the file as it
// was read. It remains valid for editing until any row is removed from the file or set aside.
type Row struct {
	File       *File
	ID, Plugin string
	Disabled   bool

	index        int // in File.Rows
	node, config *yaml.Node
	holder       *holder // nil for an override
	hidden       bool    // set aside, and seen only after reveal
}

// A holder is a patch or a group, with the number of rows that it lists.
type holder struct {
	node   *yaml.Node
	rows   int
	holder *holder
}

// ServerName returns the name under which the row mounts an MCP server, or "".
func (r *Row) ServerName() string { return yamledit.Get(r.config, "serverName").Value }

// Config returns the row's config.
func (r *Row) Config() gjson.Result { return toJSON(r.config) }

// A ManagedServer is a server of DSH's own manager. Its name is in one namespace with those of the other rows.
type ManagedServer struct {
	Name   string
	Config gjson.Result
}

// ManagedServers returns the servers in the row's config, if the row is DSH's own manager.
func (r *Row) ManagedServers() (servers []ManagedServer) {
	list := yamledit.Get(r.config, "servers")
	if list.Kind != yaml.MappingNode || r.ID != "mcp-manager" && !strings.HasSuffix(r.Plugin, "/dsh-mcp-manager") {
		return nil
	}
	for pair := range slices.Chunk(list.Content, 2) {
		servers = append(servers, ManagedServer{pair[0].Value, toJSON(pair[1])})
	}
	return servers
}

// Keys returns the row itself, with its id, name and config.
func (r *Row) Keys() gjson.Result { return toJSON(r.node) }

// IsOverride reports whether the row only changes one that is inserted elsewhere.
func (r *Row) IsOverride() bool { return r.holder == nil }

// InGroup reports whether the row is listed by another row.
func (r *Row) InGroup() bool { return r.holder != nil && r.holder.holder != nil }

// Line returns the line of a key of the config, or that of the row if it has no such key.
func (r *Row) Line(key string) int { return max(r.node.Line, yamledit.Get(r.config, key).Line) }

// SharesText reports whether the row has a YAML anchor or alias, by which an edit could reach another row.
func (r *Row) SharesText() bool { return sharesText(r.node) }

func sharesText(n *yaml.Node) bool {
	return n.Anchor != "" || n.Kind == yaml.AliasNode || slices.ContainsFunc(n.Content, sharesText)
}

// current returns the row as the file's edits have left it.
func (r *Row) current() *Row { return r.File.Rows[r.index] }

// Open parses the text that a change has so far.
func Open(change *edit.Change) (*File, error) {
	f := &File{Change: change}
	return f, f.index(yamledit.Parse(f.After))
}

// reveal parses the file again with the rows that are set aside included in Rows, until the file is next saved.
func (f *File) reveal() error { return f.index(yamledit.Reveal(f.After)) }

// save takes the result of an edit to f.doc as the file's text.
func (f *File) save(text []byte, err error) error {
	if err != nil {
		return fmt.Errorf("%s: %w", f.Path, err)
	}
	if len(text) > 0 {
		f.After = text
	}
	return f.index(yamledit.Parse(text))
}

func (f *File) index(doc *yamledit.Doc, err error) error {
	if err != nil {
		return fmt.Errorf("%s: %w", f.Path, err)
	}
	f.doc, f.Rows = doc, nil
	seen := map[*yaml.Node]bool{} // By an alias, a group could hold itself.
	var add func(node *yaml.Node, in *holder)
	add = func(node *yaml.Node, in *holder) {
		list := yamledit.Get(node, "insert")
		if in != nil || list.Kind == 0 {
			list = yamledit.Get(node, "config")
			f.Rows = append(f.Rows, &Row{
				File: f, index: len(f.Rows), node: node, config: list, holder: in, hidden: doc.Hidden(node),
				ID: yamledit.Get(node, "id").Value, Plugin: yamledit.Get(node, "name").Value,
				Disabled: strings.EqualFold(yamledit.Get(node, "disabled").Value, "true"),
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
