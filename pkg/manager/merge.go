package manager

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/internal/jsonedit"
)

// An object is a JSON object that keeps the order and the spelling of its keys.
type object struct {
	keys   []string
	values map[string]gjson.Result
	// exactCase is set for an entry's variables. All other keys are read in any letter case.
	exactCase bool
}

// objectOf reads the value that stands under a key. Anything but an object gives an empty one.
func objectOf(key string, value gjson.Result) *object {
	o := &object{values: map[string]gjson.Result{}, exactCase: strings.EqualFold(key, "env")}
	if value.IsObject() {
		for key, member := range value.ForEach {
			o.set(key.Str, member)
		}
	}
	return o
}

func entryObject(text []byte) *object { return objectOf("", gjson.ParseBytes(text)) }

func (o *object) id(key string) string {
	if o.exactCase {
		return key
	}
	return strings.ToLower(key)
}

func (o *object) get(key string) gjson.Result { return o.values[o.id(key)] }

// set gives a key a value. A value that does not exist removes the key.
func (o *object) set(key string, value gjson.Result) {
	if _, known := o.values[o.id(key)]; !known {
		o.keys = append(o.keys, key)
	}
	o.values[o.id(key)] = value
}

// keysWith returns the keys that either object has.
func (o *object) keysWith(other *object) []string {
	keys := slices.Clone(o.keys)
	for _, key := range other.keys {
		if _, known := o.values[o.id(key)]; !known {
			keys = append(keys, key)
		}
	}
	return keys
}

func (o *object) value() gjson.Result {
	var members []string
	for _, key := range o.keys {
		if value := o.get(key); value.Exists() {
			members = append(members, jsonOf(key).Raw+":"+value.Raw)
		}
	}
	return gjson.Parse("{" + strings.Join(members, ",") + "}")
}

func (o *object) text() []byte { return []byte(o.value().Raw) }

func jsonOf(value any) gjson.Result {
	text, _ := jsonedit.Marshal(value) // Only strings, lists and valid JSON are given.
	return gjson.ParseBytes(text)
}

// canonical returns JSON in one form, whatever its layout, its escapes and the order of its keys.
func canonical(text string) string {
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.UseNumber()
	var value any
	if decoder.Decode(&value) != nil {
		return text
	}
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	_ = encoder.Encode(value) // It has just been decoded.
	return out.String()
}

func sameJSON(a, b string) bool { return a == b || canonical(a) == canonical(b) }

// changedKeys returns the keys whose values differ between two entries.
func changedKeys(before, after []byte) []string {
	a, b := entryObject(before), entryObject(after)
	return slices.DeleteFunc(a.keysWith(b), func(key string) bool { return sameJSON(a.get(key).Raw, b.get(key).Raw) })
}

// mergePatch applies a JSON merge patch (RFC 7386) to the value under a key.
func mergePatch(key string, target, patch gjson.Result) gjson.Result {
	if patch.Type == gjson.Null {
		return gjson.Result{}
	}
	if !patch.IsObject() {
		return patch
	}
	merged := objectOf(key, target)
	for key, value := range patch.ForEach {
		merged.set(key.Str, mergePatch(key.Str, merged.get(key.Str), value))
	}
	if key != "" && merged.value().Raw == "{}" {
		return gjson.Result{} // An emptied "env" or "headers" goes with its last member.
	}
	return merged.value()
}

// mergeEdits carries the change from base to edited over to current, which may have moved on from base.
// It returns the paths of the values that both have changed, in different ways.
func mergeEdits(path string, base, edited, current gjson.Result) (merged gjson.Result, conflicts []string) {
	isMergeable := func(value gjson.Result) bool { return value.IsObject() || !value.Exists() }
	switch {
	case sameJSON(base.Raw, edited.Raw) || sameJSON(current.Raw, edited.Raw):
		return current, nil
	case sameJSON(base.Raw, current.Raw):
		return edited, nil
	case !isMergeable(base) || !isMergeable(edited) || !isMergeable(current):
		return current, []string{path}
	}
	was, wanted, now := objectOf(path, base), objectOf(path, edited), objectOf(path, current)
	for _, key := range was.keysWith(wanted) {
		value, inner := mergeEdits(strings.TrimPrefix(path+"."+key, "."), was.get(key), wanted.get(key), now.get(key))
		now.set(key, value)
		conflicts = append(conflicts, inner...)
	}
	return now.value(), conflicts
}
