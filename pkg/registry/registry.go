// Package registry reads and edits servers.json, the list of MCP servers that mcpman serves.
//
// [Load] reads the file, and [Edit] changes it while the caller holds the [Lock], keeping comments and layout. An
// invalid entry only sets the Err of that [Server]. Load returns an error only if the file as a whole cannot be read.
package registry

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/internal/jsonedit"
	"github.com/mcpkit/mcpkit/pkg/report"
)

const (
	serversKey    = "mcpServers"
	maxFileBytes  = 32 << 20
	maxServers    = 1000
	maxNameLength = 32

	nameCharacters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-"
)

var (
	// ErrForeign matches the error for a file in which another program keeps its own list of servers.
	ErrForeign = errors.New(`holds the "servers" list of another MCP manager (such as the DSH plugin dsh-mcp-manage)`)
	// ErrExists matches the error for adding a server under a name that is taken.
	ErrExists = errors.New("already exists")

	errTooMany = errors.New("the registry is past its limit of 1,000 servers; remove some")
)

// A File is a registry as it was read, with the edits made since.
type File struct {
	Path     string
	Servers  []Server // in the file's order
	Warnings []string // about the file and its entries
	// Renamed maps the old name of each server that has been renamed since the file was read to its new name.
	Renamed map[string]string

	doc *jsonedit.Document
	key string // serversKey, as the file spells it
	// read is the text that was read, and existed says whether the file existed. Saving fails if either has changed on
	// disk.
	read    []byte
	existed bool
}

// A Server is a named entry.
type Server struct {
	Name string
	// Entry holds what could be read, even if Err is set.
	Entry Entry
	// JSON is the entry as written, without comments and white space. It may hold secrets: show [Server.Masked].
	JSON     json.RawMessage
	Warnings []string
	// Err says why this server cannot be used. It does not repeat the name.
	Err error
}

// DefaultPath returns $MCPMAN_REGISTRY, else mcp-manage/servers.json in $DSH_HOME, which defaults to ~/.dsh.
func DefaultPath() (string, error) {
	path := os.Getenv("MCPMAN_REGISTRY")
	if strings.TrimSpace(path) == "" {
		path = filepath.Join(cmp.Or(strings.TrimSpace(os.Getenv("DSH_HOME")), "~/.dsh"), "mcp-manage", "servers.json")
	}
	path, err := expandHome(path)
	if err != nil {
		return "", err
	}
	return filepath.Abs(path)
}

func expandHome(path string) (string, error) {
	if path != "~" && !strings.HasPrefix(filepath.ToSlash(path), "~/") {
		return path, nil
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, path[1:]), err
}

// Parse reads a registry from a text. It opens no file, and uses the path only to name the registry.
func Parse(path string, text []byte) (*File, error) {
	doc, err := jsonedit.Parse(text)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	root := gjson.ParseBytes(doc.JSON)
	key, servers := jsonedit.Member(root, serversKey)
	f := &File{Path: path, doc: doc, key: key, read: text}
	if err := f.checkShape(root, servers); err != nil {
		return nil, err
	}
	f.Servers = readServers(servers, doc.Duplicates, key)
	for _, server := range f.Servers {
		for _, warning := range server.Warnings {
			f.Warnings = append(f.Warnings, server.Name+": "+warning)
		}
	}
	return f, nil
}

func (f *File) checkShape(root, servers gjson.Result) error {
	_, version := jsonedit.Member(root, "version")
	_, foreign := jsonedit.Member(root, "servers")
	switch {
	case foreign.IsArray() && !servers.Exists():
		return fmt.Errorf("%s %w, and was left alone; pass --registry to use another file, or convert it with: mcpman import --move %q", f.Path, ErrForeign, f.Path)
	case !root.IsObject() || servers.Type != gjson.Null && !servers.IsObject():
		return fmt.Errorf(`%s: expected {"mcpServers": {"NAME": {…}}}`, f.Path)
	case version.Float() > 1:
		return fmt.Errorf("%s has version %s, and this mcpman reads version 1; upgrade mcpman", f.Path, version)
	case version.Type != gjson.Null && version.Float() != 1:
		return fmt.Errorf(`%s: "version" must be 1, or left out`, f.Path)
	}
	for _, duplicate := range f.doc.Duplicates {
		if len(duplicate.Path) == 1 && duplicate.Path[0] == f.key {
			return fmt.Errorf("%s: %s; merge the two", f.Path, duplicate)
		}
	}
	for key, value := range root.ForEach {
		if key.Str != f.key && (isEntry(value) || holdsEntries(value)) {
			f.Warnings = append(f.Warnings, fmt.Sprintf("%s: %q is not read, because servers belong under %q", f.Path, key.Str, f.key))
		}
	}
	return nil
}

// Overridden returns the earlier entries for a name that appears more than once in the file. Only the last entry for a
// name is used.
func (f *File) Overridden(name string) (servers []Server) {
	for _, duplicate := range f.doc.Duplicates {
		if slices.Equal(duplicate.Path, []string{f.key, name}) {
			servers = append(servers, ParseServer(name, duplicate.Value))
		}
	}
	return servers
}

// readServers reads an object of entries, which stands at path in a document with these duplicates.
func readServers(object gjson.Result, duplicates []jsonedit.Duplicate, path ...string) []Server {
	ambiguous := map[string]error{}
	for _, d := range duplicates {
		if len(d.Path) > len(path) && slices.Equal(d.Path[:len(path)], path) {
			ambiguous[d.Path[len(path)]] = fmt.Errorf("%s; keep one of the two", d)
		}
	}
	if !object.IsObject() {
		return nil
	}
	var servers []Server
	for name, value := range object.ForEach {
		server := Server{Name: name.Str, Entry: NewEntry(), JSON: []byte(value.Raw), Err: errTooMany}
		if len(servers) < maxServers {
			server = readServer(name.Str, value)
			server.Err = cmp.Or(ambiguous[name.Str], server.Err)
		}
		servers = append(servers, server)
	}
	return servers
}

func readServer(name string, value gjson.Result) Server {
	entry, warnings, err := readEntry(value)
	return Server{name, entry, []byte(value.Raw), warnings, cmp.Or(CheckName(name), err)}
}

// ParseServer reads and validates one entry, which may have comments. A fault is in the result's Err.
func ParseServer(name string, entry []byte) Server {
	doc, err := jsonedit.Parse(entry)
	if err != nil {
		return Server{Name: name, Entry: NewEntry(), Err: err}
	}
	server := readServer(name, gjson.ParseBytes(doc.JSON))
	if len(doc.Duplicates) > 0 {
		server.Err = fmt.Errorf("%s; keep one of the two", doc.Duplicates[0])
	}
	return server
}

// CheckName returns an error unless name can name a server.
func CheckName(name string) error {
	if name == "" || len(name) > maxNameLength || strings.Trim(name, nameCharacters) != "" {
		return fmt.Errorf("%.80q is not a valid server name: use 1 to 32 letters, digits, _ and -", name)
	}
	return nil
}

// Find returns the server with this name, or an error that suggests another.
func (f *File) Find(name string) (Server, error) {
	if i := f.index(name); i >= 0 {
		return f.Servers[i], nil
	}
	names := make([]string, len(f.Servers))
	for i, server := range f.Servers {
		names[i] = server.Name
	}
	return Server{}, fmt.Errorf("no server named %q in %s%s", name, f.Path, report.Hint(name, names))
}

func (f *File) index(name string) int {
	return slices.IndexFunc(f.Servers, func(s Server) bool { return s.Name == name })
}
