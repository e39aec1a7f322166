package wire

import (
	"bytes"
	"encoding/json"
	"iter"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
)

// An Object is a JSON value whose top-level members can be read and replaced while everything below
// them stays bytes. It is immutable, and shares memory with what it was parsed from.
// The zero Object is absent; it reads, and is written, as an empty one.
type Object struct {
	raw     []byte // nil once edited
	members []member
	flat    bool // it is known to hold no line end
}

type member struct{ key, value []byte }

func (m member) is(name string) bool {
	return string(m.key[1:len(m.key)-1]) == name || bytes.IndexByte(m.key, '\\') >= 0 && Unquote(m.key) == name
}

// ParseObject validates data. A value that is not an object has no members.
func ParseObject(data []byte) (Object, error) {
	s := scanner{data: data}
	var o Object
	if err := s.finish(s.object(s.space(0), &o)); err != nil {
		return Object{}, err
	}
	return o, nil
}

// Split is [ParseObject] for bytes that are known to be valid, or else absent.
func Split(data []byte) Object {
	o, _ := ParseObject(data)
	return o
}

// Elements returns the elements of a valid JSON array, and nothing for any other value.
func Elements(data []byte) []json.RawMessage {
	s := scanner{data: data}
	var elements []json.RawMessage
	if s.at(0) == '[' {
		s.container(0, ']', func(_ []byte, i int) int {
			end := s.value(i)
			if end != bad {
				elements = append(elements, data[i:end])
			}
			return end
		})
	}
	return elements
}

// Array joins values into a JSON array.
func Array(values []json.RawMessage) json.RawMessage {
	size := 2
	for _, value := range values {
		size += len(value) + 1
	}
	array := append(make([]byte, 0, size), '[')
	for i, value := range values {
		if i > 0 {
			array = append(array, ',')
		}
		array = append(array, value...)
	}
	return append(array, ']')
}

// Quote returns text as a JSON string.
func Quote(text string) json.RawMessage { return appendQuoted(make([]byte, 0, len(text)+2), text) }

func appendQuoted(buf []byte, text string) []byte {
	if strings.ContainsFunc(text, func(r rune) bool { return r < ' ' || r > '~' || r == '"' || r == '\\' }) {
		return append(buf, Marshal(text)...)
	}
	return append(append(append(buf, '"'), text...), '"')
}

// Unquote returns the text of a JSON string, and "" for any other value.
func Unquote(value []byte) string {
	if len(value) == 0 || value[0] != '"' {
		return ""
	}
	if text := value[1:]; len(text) > 0 && bytes.IndexByte(text, '\\') < 0 {
		return string(text[:len(text)-1])
	}
	return gjson.ParseBytes(value).Str
}

// Marshal encodes one of our own values, without escaping HTML.
func Marshal(v any) json.RawMessage {
	var buf bytes.Buffer
	enc := json.NewEncoder(&buf)
	enc.SetEscapeHTML(false)
	if err := enc.Encode(v); err != nil {
		panic(err) // Only a type that cannot be encoded gets here.
	}
	return bytes.TrimSuffix(buf.Bytes(), []byte("\n"))
}

// Present reports whether there is a value at all.
func (o Object) Present() bool { return o.raw != nil || o.members != nil }

// IsObject reports whether the value is a JSON object.
func (o Object) IsObject() bool { return o.members != nil }

// Len returns the number of members.
func (o Object) Len() int { return len(o.members) }

// All yields the members in order.
func (o Object) All() iter.Seq2[string, json.RawMessage] {
	return func(yield func(string, json.RawMessage) bool) {
		for _, m := range o.members {
			if !yield(Unquote(m.key), m.value) {
				return
			}
		}
	}
}

// Get returns a member's value, or nil. Of duplicates the last counts, as in most decoders.
func (o Object) Get(name string) json.RawMessage {
	for _, m := range slices.Backward(o.members) {
		if m.is(name) {
			return m.value
		}
	}
	return nil
}

// Text returns a member that is a string, or "".
func (o Object) Text(name string) string { return Unquote(o.Get(name)) }

// Child returns a member as an Object.
func (o Object) Child(name string) Object { return Split(o.Get(name)) }

// Ambiguous reports whether decoders could disagree on the member's value, because its key
// is there twice, if only in another letter case.
func (o Object) Ambiguous(name string) bool {
	count := 0
	for _, m := range o.members {
		isEscaped := bytes.IndexByte(m.key, '\\') >= 0
		if bytes.EqualFold(m.key[1:len(m.key)-1], []byte(name)) || isEscaped && strings.EqualFold(Unquote(m.key), name) {
			count++
		}
	}
	return count > 1
}

// With returns the object with the member replaced in place, or else added last.
func (o Object) With(name string, value []byte) Object {
	members := append(make([]member, 0, len(o.members)+1), o.members...)
	flat := o.flat && bytes.IndexByte(value, '\n') < 0 && bytes.IndexByte(value, '\r') < 0
	for i, m := range slices.Backward(members) {
		if m.is(name) {
			members[i].value = value
			return Object{members: members, flat: flat}
		}
	}
	return Object{members: append(members, member{Quote(name), value}), flat: flat}
}

// WithText is [Object.With] for a string.
func (o Object) WithText(name, text string) Object { return o.With(name, Quote(text)) }

// WithDefault adds the member unless it is there.
func (o Object) WithDefault(name, value string) Object {
	if o.Get(name) != nil {
		return o
	}
	return o.With(name, []byte(value))
}

// Without returns the object without the named members.
func (o Object) Without(names ...string) Object {
	named := func(m member) bool { return slices.ContainsFunc(names, m.is) }
	if !slices.ContainsFunc(o.members, named) {
		return o
	}
	return Object{members: slices.DeleteFunc(slices.Clone(o.members), named), flat: o.flat}
}

// Map returns the object with each value replaced by f's result.
func (o Object) Map(f func(name string, value json.RawMessage) json.RawMessage) Object {
	members, changed := slices.Clone(o.members), false
	for i, m := range members {
		members[i].value = f(Unquote(m.key), m.value)
		changed = changed || !bytes.Equal(members[i].value, m.value)
	}
	if !changed {
		return o
	}
	return Object{members: members}
}

// MapText returns a valid value with each string in it, at any depth, replaced by f's result.
// The key is that of the member which the string is, or "". What f leaves alone keeps its bytes.
func MapText(value json.RawMessage, f func(key, text string) string) json.RawMessage {
	var walk func(key string, value json.RawMessage) json.RawMessage
	walk = func(key string, value json.RawMessage) json.RawMessage {
		switch value[0] {
		case '{':
			return Split(value).Map(walk).Bytes()
		case '[':
			items := Elements(value)
			for i, item := range items {
				items[i] = walk("", item)
			}
			return Array(items)
		case '"':
			if text := f(key, Unquote(value)); text != Unquote(value) {
				return Quote(text)
			}
		}
		return value
	}
	return walk("", value)
}

// Size returns the length of the encoded value, or one more.
func (o Object) Size() int {
	if o.raw != nil {
		return len(o.raw)
	}
	size := 2
	for _, m := range o.members {
		size += len(m.key) + len(m.value) + 2
	}
	return size
}

// Bytes returns the encoded value: the original bytes, if it has not been edited.
func (o Object) Bytes() json.RawMessage {
	if o.raw != nil {
		return o.raw
	}
	return o.appendTo(make([]byte, 0, o.Size()))
}

// Clone returns a copy that shares no memory, to outlive a read buffer.
func (o Object) Clone() Object {
	if !o.IsObject() {
		return Object{raw: bytes.Clone(o.raw)}
	}
	clone := Object{raw: o.appendTo(make([]byte, 0, o.Size())), members: make([]member, len(o.members)), flat: o.flat}
	rest := clone.raw
	for i, m := range o.members { // Only white space and punctuation lie between the parts, so nothing is scanned again.
		rest = rest[bytes.IndexByte(rest, '"'):]
		key, value := rest[:len(m.key)], bytes.TrimLeft(rest[len(m.key):], ": \t\r\n")
		m.value = bytes.TrimSpace(m.value)
		clone.members[i], rest = member{key, value[:len(m.value)]}, value[len(m.value):]
	}
	return clone
}

func (o Object) appendTo(buf []byte) []byte {
	if o.raw != nil {
		return append(buf, o.raw...)
	}
	buf = append(buf, '{')
	for i, m := range o.members {
		if i > 0 {
			buf = append(buf, ',')
		}
		buf = append(append(append(buf, m.key...), ':'), m.value...)
	}
	return append(buf, '}')
}
