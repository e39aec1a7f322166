package registry

import (
	"bytes"
	"errors"
	"slices"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/internal/jsonedit"
)

// ParseSnippet reads servers from JSON as READMEs print it: under "mcpServers" or "servers", as a bare
// map with or without its outer braces, or as one entry alone, which then gets the given name.
func ParseSnippet(text []byte, name string) ([]Server, error) {
	if bytes.HasPrefix(bytes.TrimSpace(text), []byte(`"`)) {
		text = slices.Concat([]byte("{"), text, []byte("\n}"))
	}
	doc, err := jsonedit.Parse(text)
	if err != nil {
		return nil, err
	}
	root := gjson.ParseBytes(doc.JSON)
	if isEntry(root) {
		if name == "" {
			return nil, errors.New("this entry has no name; give it one")
		}
		return []Server{ParseServer(name, text)}, nil
	}
	for _, path := range [][]string{{serversKey}, {"servers"}, {"mcp", "servers"}, {}} {
		object := root
		for i, key := range path {
			path[i], object = member(object, key)
		}
		if holdsEntries(object) {
			return readServers(object, doc.Duplicates, path...), nil
		}
	}
	return nil, errors.New(`found no entry with a "command" or a "url"; expected {"mcpServers": {"NAME": {…}}}`)
}

func isEntry(value gjson.Result) bool {
	_, command := member(value, "command")
	_, url := member(value, "url")
	return command.Type == gjson.String || url.Type == gjson.String
}

func holdsEntries(object gjson.Result) bool {
	for _, value := range object.ForEach {
		if isEntry(value) {
			return object.IsObject()
		}
	}
	return false
}
