package hosts

import (
	"bytes"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/internal/splice"
)

// A layout is a way to keep entries in files: a map of them in JSON or TOML, or DeepSeek Harness's rows.
type layout interface {
	// read adds the entries in one file to the source.
	read(p *Plan, s *Source, path string) error
	// edit returns an editor of the source's entries. The source must be read again after it has saved.
	edit(p *Plan, s *Source) (editor, error)
	// connect writes a bridge's entry, and sets aside what is in its way. It returns the entry that we had there before.
	connect(p *Plan, place Place, b Bridge) (old gjson.Result, err error)
	// disconnect takes a bridge's entry out, and puts back what was set aside.
	disconnect(p *Plan, place Place, b Bridge) error
}

// An editor changes entries. Each may be removed or renamed once, after any other change to it.
type editor interface {
	// taken reports whether a new entry of this name would displace another.
	taken(name string) bool
	add(name string, value gjson.Result)
	rewrite(e entry, value gjson.Result)
	rename(e entry, name string)
	remove(e entry)
	// save puts the changes into the plan, or returns the first error.
	save() error
}

// sniff tells the layouts apart by how a text begins.
func sniff(text []byte) layout {
	start := text[splice.SkipComments(text, 0):]
	line := bytes.TrimSpace(start[:splice.NextLine(start, 0)])
	switch {
	case len(start) == 0 && bytes.Contains(text, []byte("#")), bytes.HasPrefix(start, []byte("-")), bytes.HasPrefix(start, []byte("%")):
		return patchLayout{}
	case bytes.HasPrefix(start, []byte("[")):
		if inner := bytes.TrimSpace(line[1:]); len(inner) == 0 || inner[0] == '{' || inner[0] == ']' {
			return patchLayout{}
		}
		return tomlMap
	case len(start) > 0 && start[0] != '{' && start[0] != '/' && bytes.Contains(line, []byte("=")):
		return tomlMap
	}
	return jsonMap
}
