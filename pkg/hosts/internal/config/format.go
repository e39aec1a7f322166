package config

import (
	"encoding/json"
	"slices"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/internal/jsonedit"
	"github.com/mcpkit/mcpkit/pkg/internal/tomledit"
)

// A format reads a text as JSON, and edits it keeping its layout.
type format interface {
	read(text []byte) ([]byte, []jsonedit.Duplicate, error)
	apply(text []byte, steps []Step) ([]byte, error)
}

// A Step gives the key at path a value or, with nothing, removes it. With newKey it only renames the key.
type Step struct {
	Path   []string
	Value  gjson.Result
	newKey string
}

func (s Step) removesFrom(parent []string) bool {
	return !s.Value.Exists() && s.newKey == "" && slices.Equal(s.Path[:len(s.Path)-1], parent)
}

// StepsBetween returns the fewest steps that turn the value at path from old into updated.
func StepsBetween(old, updated gjson.Result, path []string) []Step {
	if old.Raw == updated.Raw {
		return nil
	}
	if !old.IsObject() || !updated.IsObject() {
		return []Step{{Path: path, Value: updated}}
	}
	var steps []Step
	for key, value := range updated.ForEach {
		steps = append(steps, StepsBetween(At(old, key.Str), value, append(slices.Clip(path), key.Str))...)
	}
	for key := range old.ForEach {
		if !At(updated, key.Str).Exists() {
			steps = append(steps, Step{Path: append(slices.Clip(path), key.Str)})
		}
	}
	return steps
}

type jsonFormat struct{}

func (jsonFormat) read(text []byte) ([]byte, []jsonedit.Duplicate, error) {
	doc, err := jsonedit.Parse(text)
	if err != nil {
		return nil, nil, err
	}
	return doc.JSON, doc.Duplicates, nil
}

func (jsonFormat) apply(text []byte, steps []Step) ([]byte, error) {
	doc, err := jsonedit.Parse(text)
	if err != nil {
		return nil, err
	}
	for _, s := range steps {
		switch {
		case s.newKey != "":
			err = doc.Rename(s.newKey, s.Path...)
		case s.Value.Exists():
			err = doc.Set(json.RawMessage(s.Value.Raw), s.Path...)
		default:
			doc.Delete(s.Path...)
		}
		if err != nil {
			return nil, err
		}
	}
	return doc.Bytes(), nil
}

type tomlFormat struct{}

func (tomlFormat) read(text []byte) ([]byte, []jsonedit.Duplicate, error) {
	data, err := tomledit.JSON(text)
	return data, nil, err
}

func (tomlFormat) apply(text []byte, steps []Step) (_ []byte, err error) {
	for len(steps) > 0 && err == nil {
		s := steps[0]
		parent := s.Path[:len(s.Path)-1]
		var keys []string // Each edit parses the text, so neighbours are removed together.
		for ; len(steps) > 0 && steps[0].removesFrom(parent); steps = steps[1:] {
			keys = append(keys, steps[0].Path[len(parent)])
		}
		switch {
		case len(keys) > 0:
			text, err = tomledit.Delete(text, parent, keys...)
			continue
		case s.newKey != "":
			text, err = tomledit.Rename(text, s.newKey, s.Path...)
		default:
			text, err = tomledit.Set(text, []byte(s.Value.Raw), s.Path...)
		}
		steps = steps[1:]
	}
	return text, err
}
