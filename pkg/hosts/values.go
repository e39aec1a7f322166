package hosts

import (
	"strings"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/internal/jsonedit"
)

// Entries are handled as compact JSON values, whatever the format of their file. These functions make new values from old.

// nothing is the value of a key that is not there.
var nothing gjson.Result

func valueOf(value any) gjson.Result {
	if result, ok := value.(gjson.Result); ok {
		return result
	}
	data, _ := jsonedit.Marshal(value) // Only strings, numbers and collections of them come here.
	return gjson.ParseBytes(data)
}

// with returns the object with the value at path. A key that is there keeps its place, and a new one goes last.
// A value of nothing removes the key, and each object on the way that is then empty.
func with(object gjson.Result, value any, path ...string) gjson.Result {
	child := valueOf(value)
	if len(path) > 1 {
		inner := at(object, path[0])
		if !child.Exists() && !at(inner, path[1:]...).Exists() {
			return object
		}
		if child = with(inner, child, path[1:]...); child.Raw == "{}" {
			child = nothing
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
		members = append(members, valueOf(path[0]).Raw+":"+child.Raw)
	}
	return gjson.Parse("{" + strings.Join(members, ",") + "}")
}

// at returns the value at path.
func at(value gjson.Result, path ...string) gjson.Result {
	for _, key := range path {
		value = value.Get(gjson.Escape(key))
	}
	return value
}

// member returns the value of the first of the keys that the object has, in any letter case.
func member(object gjson.Result, keys ...string) gjson.Result {
	for _, key := range keys {
		if _, value := jsonedit.Member(object, key); value.Exists() {
			return value
		}
	}
	return nothing
}

func texts(list gjson.Result) []string {
	var words []string
	for _, element := range list.Array() {
		words = append(words, element.String())
	}
	return words
}

// canonical returns a key without what hosts spell differently: capitals and underscores.
func canonical(key string) string { return strings.ReplaceAll(strings.ToLower(key), "_", "") }
