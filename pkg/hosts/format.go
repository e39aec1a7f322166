package hosts

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/edit"
	"github.com/mcpkit/mcpkit/pkg/internal/jsonedit"
	"github.com/mcpkit/mcpkit/pkg/internal/tomledit"
)

// A format reads a text as JSON, and edits it keeping its layout.
type format interface {
	read(text []byte) ([]byte, []jsonedit.Duplicate, error)
	set(text, value []byte, path ...string) ([]byte, error)
	remove(text []byte, path []string, keys ...string) ([]byte, error)
}

type jsonFormat struct{}

func (jsonFormat) read(text []byte) ([]byte, []jsonedit.Duplicate, error) {
	doc, err := jsonedit.Parse(text)
	if err != nil {
		return nil, nil, err
	}
	return doc.JSON, doc.Duplicates, nil
}

func (jsonFormat) set(text, value []byte, path ...string) ([]byte, error) {
	doc, err := jsonedit.Parse(text)
	if err != nil {
		return nil, err
	}
	err = doc.Set(json.RawMessage(value), path...)
	return doc.Bytes(), err
}

func (jsonFormat) remove(text []byte, path []string, keys ...string) ([]byte, error) {
	doc, err := jsonedit.Parse(text)
	if err != nil {
		return nil, err
	}
	for _, key := range keys {
		doc.Delete(append(path, key)...)
	}
	return doc.Bytes(), nil
}

type tomlFormat struct{}

func (tomlFormat) read(text []byte) ([]byte, []jsonedit.Duplicate, error) {
	data, err := tomledit.JSON(text)
	return data, nil, err
}

func (tomlFormat) set(text, value []byte, path ...string) ([]byte, error) {
	return tomledit.Set(text, value, path...)
}

func (tomlFormat) remove(text []byte, path []string, keys ...string) ([]byte, error) {
	return tomledit.Delete(text, path, keys...)
}

// A config is a JSON or TOML file that is being edited. After an error, further edits do nothing.
type config struct {
	*edit.Change
	format format
	err    error
}

func (c *config) get(path ...string) gjson.Result {
	data, _, err := c.format.read(c.After)
	c.keep(c.After, err)
	value := gjson.ParseBytes(data)
	for _, key := range path {
		value = value.Get(gjson.Escape(key))
	}
	return value
}

func (c *config) set(value []byte, path ...string) { c.keep(c.format.set(c.After, value, path...)) }

func (c *config) remove(path []string, keys ...string) {
	c.keep(c.format.remove(c.After, path, keys...))
}

func (c *config) keep(text []byte, err error) {
	switch {
	case c.err != nil:
	case err != nil:
		c.err = fmt.Errorf("%s: %w", c.Path, err)
	case len(text) > 0 || c.After != nil: // A missing file stays missing.
		c.After = append([]byte{}, text...)
	}
}

// member returns the value of the first of the keys that the object has, in any letter case.
func member(object gjson.Result, keys ...string) gjson.Result {
	for _, want := range keys {
		for key, value := range object.ForEach {
			if strings.EqualFold(key.Str, want) {
				return value
			}
		}
	}
	return gjson.Result{}
}

func texts(list gjson.Result) []string {
	var words []string
	for _, element := range list.Array() {
		words = append(words, element.String())
	}
	return words
}

func marshal(value any) []byte {
	data, _ := jsonedit.Marshal(value) // Only strings, numbers and collections of them come here.
	return data
}
