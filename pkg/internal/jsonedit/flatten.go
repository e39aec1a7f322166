package jsonedit

import (
	"bytes"
	"cmp"
	"slices"
	"strconv"

	"github.com/mcpkit/mcpkit/pkg/internal/splice"
)

// flatten returns the value that starts at an offset of a valid text as compact standard JSON,
// with the members that it leaves out because a later member has the same key.
func flatten(text []byte, start int, keep func(path []string) bool) (compact []byte, duplicates []Duplicate) {
	f := flattener{text: text, keep: keep}
	if keep == nil {
		f.json = make([]byte, 0, len(text))
	}
	f.value(start)
	if len(f.removals) == 0 {
		return f.json, nil
	}
	slices.SortFunc(f.overridden, func(a, b overridden) int { return cmp.Compare(a.offset, b.offset) })
	line, counted := 1, 0
	for _, member := range f.overridden {
		line, counted = line+bytes.Count(text[counted:member.offset], []byte("\n")), member.offset
		duplicates = append(duplicates, Duplicate{member.path, line, member.value})
	}
	return splice.Apply(f.json, f.removals...), duplicates
}

type flattener struct {
	text, json []byte
	keep       func(path []string) bool
	path       []string // of the value that is being written
	overridden []overridden
	removals   []splice.Edit // of the overridden members from json
}

// An overridden member stands at an offset of the text.
type overridden struct {
	path   []string
	offset int
	value  []byte
}

// value writes the value that starts at an offset, and returns its end.
func (f *flattener) value(at int) (end int) {
	opener := f.text[at]
	if opener != '{' && opener != '[' {
		end = skipValue(f.text, at)
		f.json = append(f.json, f.text[at:end]...)
		return end
	}
	type written struct{ offset, start, end int } // a member's offset in the text, and its range in json
	members := map[string]written{}
	f.json = append(f.json, opener)
	at = skipGap(f.text, at+1)
	for index := 0; !isCloser(f.text[at]); index++ {
		key, value := strconv.Itoa(index), at
		if opener == '{' {
			key, value = keyAt(f.text, at)
		}
		f.path = append(f.path, key)
		if start := len(f.json); f.keep != nil && !f.keep(f.path) {
			end = skipValue(f.text, value)
		} else if opener == '[' {
			end = f.item(nil, value)
		} else {
			end = f.item(f.text[at:skipString(f.text, at)], value)
			if earlier, isRepeated := members[key]; isRepeated {
				f.override(earlier.offset, splice.Edit{Start: earlier.start, End: earlier.end})
			}
			members[key] = written{at, start, len(f.json)}
		}
		f.path = f.path[:len(f.path)-1]
		at = skipSeparator(f.text, end)
	}
	f.json = append(bytes.TrimSuffix(f.json, []byte(",")), f.text[at])
	return at + 1
}

// item writes a member with its quoted key, or an element without one, and then a comma.
func (f *flattener) item(key []byte, value int) (end int) {
	if key != nil {
		f.json = append(append(f.json, key...), ':')
	}
	end = f.value(value)
	f.json = append(f.json, ',')
	return end
}

func (f *flattener) override(offset int, removal splice.Edit) {
	f.removals = append(f.removals, removal)
	if len(f.overridden) < maxDuplicates {
		member := f.json[removal.Start:removal.End] // This is the key, a colon, the value and a comma.
		f.overridden = append(f.overridden, overridden{slices.Clone(f.path), offset, member[skipString(member, 0)+1 : len(member)-1]})
	}
}
