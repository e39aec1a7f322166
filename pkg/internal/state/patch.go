package state

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/internal/jsonedit"
)

// versions are three forms of one value in a state file. The stored form is what the file holds.
// The other two are encoded from the Go type, before and after an update, so they lack unknown keys.
type versions struct{ stored, before, after gjson.Result }

// A patcher makes in a document only the changes that an update made in the Go value.
type patcher struct {
	doc      *jsonedit.Document
	identity []string // see [File.Identity]
}

func (p patcher) apply(v versions, path []string) error {
	switch {
	case v.before.Raw == v.after.Raw:
		return nil
	case v.stored.IsObject() && (v.after.IsObject() || len(path) == 0):
		return p.applyToObject(v, path)
	case v.stored.IsArray() && v.after.IsArray():
		list, err := p.mergeList(v)
		if err != nil {
			return err
		}
		return p.doc.Set(list, path...)
	}
	return p.doc.Set(json.RawMessage(v.after.Raw), path...)
}

func (p patcher) applyToObject(v versions, path []string) error {
	stored, before, after := v.stored.Map(), v.before.Map(), v.after.Map()
	// Go reads the name of a field in any letter case. So a stored key that the Go value does not have
	// as it is spelt may be another spelling of a field. The keys of a map are always in both.
	otherSpellings := map[string]string{}
	for key := range stored {
		if !before[key].Exists() {
			otherSpellings[strings.ToLower(key)] = key
		}
	}
	storedKey := func(key string) string {
		if other, ok := otherSpellings[strings.ToLower(key)]; ok && !stored[key].Exists() {
			return other
		}
		return key
	}
	for key := range before {
		if !after[key].Exists() {
			p.doc.Delete(append(slices.Clip(path), storedKey(key))...)
		}
	}
	if !v.after.IsObject() {
		return nil // The content is a map that has become nil.
	}
	for key, value := range v.after.ForEach {
		spelt := storedKey(key.Str)
		if err := p.apply(versions{stored[spelt], before[key.Str], value}, append(slices.Clip(path), spelt)); err != nil {
			return err
		}
	}
	return nil
}

// mergeList returns the updated list, in which each element that was there before keeps its unknown keys.
func (p patcher) mergeList(v versions) ([]json.RawMessage, error) {
	stored, known := v.stored.Array(), map[string]versions{}
	if before := v.before.Array(); len(before) == len(stored) {
		for i, element := range before {
			known[p.identityOf(element)] = versions{stored: stored[i], before: element}
		}
	}
	list := []json.RawMessage{}
	for _, element := range v.after.Array() {
		text := []byte(element.Raw)
		if old := known[p.identityOf(element)]; old.stored.IsObject() && element.IsObject() {
			doc, err := jsonedit.Parse([]byte(old.stored.Raw))
			if err != nil {
				return nil, err
			}
			if err := (patcher{doc, p.identity}).apply(versions{old.stored, old.before, element}, nil); err != nil {
				return nil, err
			}
			text = doc.Bytes()
		}
		list = append(list, text)
	}
	return list, nil
}

// identityOf returns the values of an element's identifying keys, or the whole element if it has none of them.
func (p patcher) identityOf(element gjson.Result) string {
	values := make([]string, len(p.identity))
	for i, key := range p.identity {
		values[i] = element.Get(key).Raw
	}
	if strings.Join(values, "") == "" {
		return element.Raw
	}
	return strings.Join(values, ",")
}
