package registry

import (
	"bytes"
	"errors"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
	"github.com/tidwall/sjson"

	"github.com/mcpkit/mcpkit/pkg/internal/jsonedit"
	"github.com/mcpkit/mcpkit/pkg/internal/redact"
)

// The functions in this file change an entry's text and read it again, so that a [Server]'s JSON and Entry
// always agree. Keys that they do not change keep their order and their spelling, and so do unknown keys.

// With returns the server with one key set to a value, which is encoded as JSON. A nil value removes the key.
func (s Server) With(key string, value any) Server {
	var encoded gjson.Result
	if value != nil {
		encoded = gjson.ParseBytes(encode(value))
	}
	return ParseServer(s.Name, []byte(withMember("", gjson.ParseBytes(s.JSON), key, encoded).Raw))
}

// WithEntry returns the server with the settings of e. It rewrites only the keys in which e differs from the server's entry.
func (s Server) WithEntry(e Entry) Server {
	text := gjson.ParseBytes(s.JSON)
	for _, name := range ChangedKeys(s.Entry, e) {
		var value gjson.Result
		if k, _ := FindKey(name); k.IsSetIn(e) {
			value = gjson.ParseBytes(k.valueIn(e))
		}
		text = withMember("", withMember("", text, name, value), synonyms[name], gjson.Result{})
	}
	return ParseServer(s.Name, []byte(text.Raw))
}

// ChangedKeys returns the names of the keys whose values differ between two entries.
func ChangedKeys(before, after Entry) (names []string) {
	for _, k := range keys {
		if (k.IsSetIn(before) || k.IsSetIn(after)) && !bytes.Equal(k.valueIn(before), k.valueIn(after)) {
			names = append(names, k.Name)
		}
	}
	return names
}

// synonyms maps a key to another that people write for it. Setting the key removes its synonym, which could contradict it.
var synonyms = map[string]string{"enabled": "disabled", "type": "transport"}

// Patch applies a JSON merge patch (RFC 7386): null removes a key, objects merge, and a list is replaced whole. A mask
// at a position where [Server.Masked] shows one keeps the stored value. Any error is returned in the result's Err.
func (s Server) Patch(patch []byte) Server {
	doc, err := jsonedit.Parse(patch)
	if err == nil && !gjson.ParseBytes(doc.JSON).IsObject() {
		err = errors.New("an edit must be a JSON object")
	}
	switch {
	case err != nil:
		return Server{Name: s.Name, Entry: NewEntry(), Err: err}
	case bytes.Contains(doc.JSON, []byte(redact.Mask)):
		return s.Unmask(patchEntry(s.Masked(), gjson.ParseBytes(doc.JSON)))
	}
	return ParseServer(s.Name, patchEntry(s.JSON, gjson.ParseBytes(doc.JSON)))
}

func patchEntry(text []byte, patch gjson.Result) []byte {
	entry := gjson.ParseBytes(text)
	if member("", entry, "reconnect").Type == gjson.False && member("", patch, "reconnect").IsObject() {
		// The patch can only merge into the long form of this setting.
		entry = withMember("", entry, "reconnect", gjson.Parse(`{"enabled":false}`))
	}
	entry = mergePatch("", entry, patch)
	for key, synonym := range synonyms {
		if member("", patch, key).Exists() && !member("", patch, synonym).Exists() {
			entry = withMember("", entry, synonym, gjson.Result{})
		}
	}
	return []byte(entry.Raw)
}

// mergePatch applies a merge patch to target, which is the value of the key parent.
func mergePatch(parent string, target, patch gjson.Result) gjson.Result {
	if patch.Type == gjson.Null {
		return gjson.Result{}
	}
	if !patch.IsObject() {
		return patch
	}
	merged := asObject(target)
	for key, value := range patch.ForEach {
		merged = withMember(parent, merged, key.Str, mergePatch(key.Str, member(parent, merged, key.Str), value))
	}
	if strings.EqualFold(parent, "sandbox") && merged.Raw == "{}" && (target.IsObject() || target.Bool() || len(patch.Map()) == 0) {
		return gjson.Parse("true") // A sandbox that has lost its last setting is the default one.
	}
	if parent != "" && merged.Raw == "{}" {
		return gjson.Result{} // An "env" or "headers" is removed along with its last member.
	}
	return merged
}

// Rebase carries the change from base to edited over to current, which may have been changed since base was read.
// The conflicts are the paths of the values that both have changed, in different ways.
func Rebase(base, edited, current Server) (merged Server, conflicts []string) {
	text, conflicts := mergeEdits("", gjson.ParseBytes(base.JSON), gjson.ParseBytes(edited.JSON), gjson.ParseBytes(current.JSON))
	return ParseServer(current.Name, []byte(text.Raw)), conflicts
}

func mergeEdits(path string, base, edited, current gjson.Result) (merged gjson.Result, conflicts []string) {
	isMergeable := func(value gjson.Result) bool { return value.IsObject() || !value.Exists() }
	switch {
	case jsonedit.Equal(base.Raw, edited.Raw) || jsonedit.Equal(current.Raw, edited.Raw):
		return current, nil
	case jsonedit.Equal(base.Raw, current.Raw):
		return edited, nil
	case !isMergeable(base) || !isMergeable(edited) || !isMergeable(current):
		return current, []string{path}
	}
	merged = asObject(current)
	var names []string
	for _, object := range []gjson.Result{base, edited} {
		for key := range asObject(object).ForEach {
			if !slices.ContainsFunc(names, func(name string) bool { return sameKey(path, name, key.Str) }) {
				names = append(names, key.Str)
			}
		}
	}
	for _, name := range names {
		value, inner := mergeEdits(strings.TrimPrefix(path+"."+name, "."), member(path, base, name), member(path, edited, name), member(path, merged, name))
		merged, conflicts = withMember(path, merged, name, value), append(conflicts, inner...)
	}
	return merged, conflicts
}

// sameKey compares two keys of the object under parent. Letter case counts only in the names of variables.
func sameKey(parent, a, b string) bool {
	return a == b || !strings.EqualFold(parent, "env") && strings.EqualFold(a, b)
}

// asObject returns an empty object in place of any value that is not an object.
func asObject(value gjson.Result) gjson.Result {
	if value.IsObject() {
		return value
	}
	return gjson.Parse("{}")
}

// member returns the value of a key in the object under parent.
func member(parent string, object gjson.Result, key string) gjson.Result {
	for name, value := range asObject(object).ForEach {
		if sameKey(parent, name.Str, key) {
			return value
		}
	}
	return gjson.Result{}
}

// withMember sets a key in the object under parent, or removes it if the value does not exist.
// A key that is written more than once is left only once.
func withMember(parent string, object gjson.Result, key string, value gjson.Result) gjson.Result {
	object = asObject(object)
	var spellings []string
	for name := range object.ForEach {
		if sameKey(parent, name.Str, key) {
			spellings = append(spellings, name.Str)
		}
	}
	if value.Exists() && len(spellings) > 0 {
		key, spellings = spellings[0], spellings[1:]
	}
	// The colon makes sjson take a name of digits for a key. It fails only on paths that Escape never returns.
	text := object.Raw
	for _, name := range spellings {
		text, _ = sjson.Delete(text, ":"+gjson.Escape(name))
	}
	if value.Exists() {
		text, _ = sjson.SetRaw(text, ":"+gjson.Escape(key), value.Raw)
	}
	return gjson.Parse(text)
}
