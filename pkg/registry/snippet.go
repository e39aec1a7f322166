package registry

import (
	"bytes"
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
	"github.com/tidwall/sjson"

	"github.com/mcpkit/mcpkit/pkg/internal/jsonedit"
)

// listKeys are the keys under which hosts keep their servers, in lower case and without underscores.
var listKeys = []string{"mcpservers", "servers", "contextservers", "mcp"}

// maxListDepth reaches a dev container's customizations.vscode.mcp.servers.
const maxListDepth = 4

// ParseSnippet reads servers from JSON as READMEs print it, with or without its code fence and outer braces:
// under any host's key for them, as a bare map, as a list of entries with a "name" each, or as one entry
// alone. A lone entry gets the given name or, if that is empty, its own "name".
//
// Each server's JSON is its entry as written, also when its Err says that the keys are another host's.
func ParseSnippet(text []byte, name string) ([]Server, error) {
	doc, err := parseFragment(withoutFence(text))
	if err != nil {
		return nil, err
	}
	root := gjson.ParseBytes(doc.JSON)
	if isEntry(root) {
		server, err := readNamed(root, name)
		if len(doc.Duplicates) > 0 {
			server.Err = errors.New(doc.Duplicates[0].String() + "; keep one of the two")
		}
		if err != nil {
			return nil, err
		}
		return []Server{server}, nil
	}
	list, path := findList(root, nil)
	switch {
	case list.IsArray():
		return readNamedList(list)
	case list.IsObject():
		return readServers(list, doc.Duplicates, path...), nil
	}
	return nil, errors.New(`found no entry with a "command" or a "url"; expected {"mcpServers": {"NAME": {…}}}`)
}

// withoutFence blanks the lines of a Markdown code fence. The lines are kept, so that line numbers in errors stay
// correct.
func withoutFence(text []byte) []byte {
	var bare []byte
	for line := range bytes.Lines(bytes.TrimPrefix(text, []byte("\ufeff"))) {
		if bytes.HasPrefix(bytes.TrimSpace(line), []byte("```")) {
			line = []byte("\n")
		}
		bare = append(bare, line...)
	}
	return bare
}

// parseFragment reads a whole JSON text, or the members of an object whose braces were left out.
func parseFragment(text []byte) (*jsonedit.Document, error) {
	doc, err := jsonedit.Parse(text)
	if err == nil {
		return doc, nil
	}
	doc, errWithBraces := jsonedit.Parse(slices.Concat([]byte("{"), text, []byte("\n}")))
	if errWithBraces == nil || bytes.HasPrefix(bytes.TrimSpace(text), []byte(`"`)) {
		return doc, errWithBraces
	}
	return nil, err
}

// findList returns the object or array that holds the entries, and its path. A list under a key that hosts use for
// servers is preferred, since other settings can have a "command" too.
func findList(value gjson.Result, path []string) (gjson.Result, []string) {
	if value.IsObject() && len(path) < maxListDepth {
		for key, child := range value.ForEach {
			if list, at := findList(child, append(slices.Clip(path), key.Str)); list.Exists() {
				return list, at
			}
		}
	}
	mayBeList := len(path) == 0 || isListKey(path[len(path)-1])
	if mayBeList && (holdsEntries(value) || value.IsArray() && isEntry(value.Get("0"))) {
		return value, path
	}
	return gjson.Result{}, nil
}

// isListKey reports whether key is one of listKeys, ignoring an extension's prefix as in "amp.mcpServers".
func isListKey(key string) bool {
	key = key[strings.LastIndex(key, ".")+1:]
	return slices.Contains(listKeys, strings.ToLower(strings.ReplaceAll(key, "_", "")))
}

func readNamedList(list gjson.Result) ([]Server, error) {
	var servers []Server
	for _, entry := range list.ForEach {
		server, err := readNamed(entry, "")
		if err != nil {
			return nil, err
		}
		servers = append(servers, server)
	}
	return servers, nil
}

// readNamed reads an entry that may hold its own name. The given name wins.
func readNamed(entry gjson.Result, name string) (Server, error) {
	key, own := jsonedit.Member(entry, "name")
	if name = cmp.Or(name, own.Str); name == "" {
		return Server{}, errors.New("this entry has no name; give it one")
	}
	unnamed, err := sjson.Delete(entry.Raw, key)
	return readServer(name, gjson.Parse(unnamed)), err
}

// isEntry reports whether a value has a command or an address, under any host's key for it.
func isEntry(value gjson.Result) bool {
	for _, key := range []string{"command", "url", "serverUrl", "httpUrl", "baseUrl"} {
		if _, found := jsonedit.Member(value, key); found.Type == gjson.String {
			return true
		}
	}
	_, command := jsonedit.Member(value, "command")
	return command.IsArray() || command.Get("path").Type == gjson.String
}

func holdsEntries(object gjson.Result) bool {
	for _, value := range object.ForEach {
		if isEntry(value) {
			return object.IsObject()
		}
	}
	return false
}
