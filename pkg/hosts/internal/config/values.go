package config

import (
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/internal/jsonedit"
)

// Entries are handled as compact JSON values, whatever the format of their file. These functions make new values from old.

// Nothing is the value of a key that is not there.
var Nothing gjson.Result

// ValueOf returns a Go value as JSON.
func ValueOf(value any) gjson.Result {
	if result, ok := value.(gjson.Result); ok {
		return result
	}
	data, _ := jsonedit.Marshal(value) // Only strings, numbers and collections of them come here.
	return gjson.ParseBytes(data)
}

// With returns the object with the value at path. A key that is there keeps its place, and a new one goes last.
// A value of nothing removes the key, and each object on the way that is then empty.
func With(object gjson.Result, value any, path ...string) gjson.Result {
	child := ValueOf(value)
	if len(path) > 1 {
		inner := At(object, path[0])
		if !child.Exists() && !At(inner, path[1:]...).Exists() {
			return object
		}
		if child = With(inner, child, path[1:]...); child.Raw == "{}" {
			child = Nothing
		}
	}
	var members []string
	placed := !child.Exists()
	for key, old := range object.ForEach {
		switch {
		case !object.IsObject():
		case key.Str != path[0]:
			members = append(members, key.Raw+":"+old.Raw)
		case !placed:
			members, placed = append(members, key.Raw+":"+child.Raw), true
		}
	}
	if !placed {
		members = append(members, ValueOf(path[0]).Raw+":"+child.Raw)
	}
	return gjson.Parse("{" + strings.Join(members, ",") + "}")
}

// At returns the value at path.
func At(value gjson.Result, path ...string) gjson.Result {
	for _, key := range path {
		value = value.Get(gjson.Escape(key))
	}
	return value
}

// Member returns the value of the first of the keys that the object has, in any letter case.
func Member(object gjson.Result, keys ...string) gjson.Result {
	for _, key := range keys {
		if _, value := jsonedit.Member(object, key); value.Exists() {
			return value
		}
	}
	return Nothing
}

// Texts returns the elements of a list as strings.
func Texts(list gjson.Result) []string {
	var words []string
	for _, element := range list.Array() {
		words = append(words, element.String())
	}
	return words
}

// Canonical returns a key without what hosts spell differently: capitals and underscores.
func Canonical(key string) string { return strings.ReplaceAll(strings.ToLower(key), "_", "") }

// Without returns a copy of a list that lacks the item.
func Without(list []string, item string) []string {
	return slices.DeleteFunc(slices.Clone(list), func(s string) bool { return s == item })
}
