package web

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/internal/jsonedit"
	"github.com/mcpkit/mcpkit/pkg/registry"
)

// A form is an entry as the editor shows it: as JSON, and as a text for each field.
type form struct {
	Text     string            `json:"text"`
	Type     string            `json:"type"`
	Fields   map[string]string `json:"fields"`
	Revision string            `json:"revision,omitempty"`
	// Overridden are the other entries that are written under the same name, which saving would delete.
	Overridden []string `json:"overridden,omitempty"`
}

// A draft is an entry's JSON, with the fields that the user has changed since. Only those are read back,
// so what the form cannot show stays as it is. A draft from the JSON view has no Type.
type draft struct {
	Text   string
	Type   string
	Fields map[string]string
}

// A field is a key that the form has an input for.
type field struct {
	key string
	// remote and local tell which transports it belongs to.
	remote, local bool
	codec
}

var fields = []field{
	{key: "command", local: true, codec: oneLine{}},
	{key: "args", local: true, codec: list{}},
	{key: "env", local: true, codec: variables},
	{key: "cwd", local: true, codec: oneLine{}},
	{key: "url", remote: true, codec: oneLine{}},
	{key: "headers", remote: true, codec: headers},
	{key: "description", remote: true, local: true, codec: oneLine{}},
}

func (f field) belongsTo(transport string) bool {
	if transport == registry.Stdio {
		return f.local
	}
	return f.remote
}

func formOf(entry []byte) form {
	root := gjson.ParseBytes(entry)
	f := form{Text: indent(entry), Type: cmp.Or(transportOf(entry), registry.Stdio), Fields: map[string]string{}}
	for _, field := range fields {
		_, value := jsonedit.Member(root, field.key)
		f.Fields[field.key] = field.show(value)
	}
	return f
}

// transportOf returns "" for an entry whose transport is ambiguous, such as one with both a command and a URL.
func transportOf(entry []byte) string {
	switch transport := registry.ParseServer("draft", entry).Entry.Type; transport {
	case registry.Stdio, registry.HTTP, registry.SSE:
		return transport
	}
	return ""
}

// entry returns the draft as standard JSON. If its text holds several servers, name picks one.
func (d draft) entry(name string) ([]byte, error) {
	entry, err := singleEntry([]byte(d.Text), name)
	if err != nil || d.Type == "" {
		return entry, err
	}
	transport := d.transportFor(entry)
	for _, field := range fields {
		text, changed := d.Fields[field.key]
		if !changed || !field.belongsTo(transport) {
			continue
		}
		_, old := jsonedit.Member(gjson.ParseBytes(entry), field.key)
		value, err := field.read(text, old)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", field.key, err)
		}
		entry = withMember(entry, field.key, value)
	}
	return withTransport(entry, transport, transportOf([]byte(d.Text))), nil
}

// transportFor returns the transport whose fields count. That is the one in view, unless its command or URL
// is blank: then the user has only looked at its fields, and what they typed for the other transport still holds.
func (d draft) transportFor(entry []byte) string {
	isFilled := func(key string) bool {
		if text, changed := d.Fields[key]; changed {
			return strings.TrimSpace(text) != ""
		}
		_, value := jsonedit.Member(gjson.ParseBytes(entry), key)
		return value.Exists()
	}
	switch {
	case d.Type != registry.Stdio && !isFilled("url") && isFilled("command"):
		return registry.Stdio
	case d.Type == registry.Stdio && !isFilled("command") && isFilled("url"):
		return cmp.Or(strings.TrimPrefix(transportOf(entry), registry.Stdio), registry.HTTP)
	}
	return d.Type
}

// hasComments reports whether a JSON text has a comment. A slash outside a string can only belong to one,
// and standard JSON keeps every slash that is inside a string.
func hasComments(text string) bool {
	doc, err := jsonedit.Parse([]byte(text))
	return err == nil && len(doc.Duplicates) == 0 && strings.Count(text, "/") != strings.Count(string(doc.JSON), "/")
}

var errComment = errors.New(`a comment cannot be saved from this form; put its words in "description", or write it in the registry's file, where every edit keeps it`)

// entryWithoutComments returns the draft of a stored entry as JSON. It refuses a comment, which saving would lose.
func (d draft) entryWithoutComments(name string) ([]byte, error) {
	if hasComments(d.Text) {
		return nil, errComment
	}
	return d.entry(name)
}

// singleEntry reads an entry, which may have comments or stand in a README's wrapper.
func singleEntry(text []byte, name string) ([]byte, error) {
	doc, err := jsonedit.Parse(text)
	if err == nil && len(doc.Duplicates) > 0 {
		return nil, fmt.Errorf("%v; keep one of the two", doc.Duplicates[0])
	}
	if err == nil && transportOf(doc.JSON) != "" {
		return doc.JSON, nil
	}
	servers, _ := registry.ParseSnippet(text, cmp.Or(name, "draft")) // If none is found, the text is an invalid entry that the user is correcting.
	for _, server := range servers {
		if server.Name == name || len(servers) == 1 {
			return server.JSON, nil
		}
	}
	switch {
	case len(servers) > 1:
		return nil, fmt.Errorf("the JSON holds several servers, and none is named %s", name)
	case err != nil:
		return nil, err
	case !gjson.ParseBytes(doc.JSON).IsObject():
		return nil, errors.New("an entry is a JSON object")
	}
	return doc.JSON, nil
}

// withTransport moves an entry to the chosen transport, and drops the keys of the other one.
func withTransport(entry []byte, chosen, before string) []byte {
	if chosen == before {
		return entry
	}
	for _, field := range fields {
		if !field.belongsTo(chosen) {
			entry = withMember(entry, field.key, "")
		}
	}
	entry = withMember(withMember(entry, "transport", ""), "type", "")
	// A new entry's address may imply SSE by itself. An old one's transport is spelled out.
	if chosen == registry.SSE || chosen == registry.HTTP && before != "" {
		entry = withMember(entry, "type", quote(chosen))
	}
	return entry
}

// withMember sets a key, however the entry spells it, to a JSON value. An empty value deletes it.
func withMember(entry []byte, key, value string) []byte {
	var members []string
	found := false
	for name, old := range gjson.ParseBytes(entry).ForEach {
		switch {
		case !strings.EqualFold(name.Str, key):
			members = append(members, name.Raw+":"+old.Raw)
		case value != "":
			members, found = append(members, name.Raw+":"+value), true
		}
	}
	if !found && value != "" {
		members = append(members, quote(key)+":"+value)
	}
	return []byte("{" + strings.Join(members, ",") + "}")
}
