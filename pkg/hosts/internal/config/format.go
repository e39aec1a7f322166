package config

import (
	"encoding/json"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/internal/jsonedit"
	"github.com/mcpkit/mcpkit/pkg/internal/tomledit"
)

// A format reads a text as JSON, and edits it keeping its layout.
type format interface {
	read(path string, text []byte) ([]byte, []jsonedit.Duplicate, error)
	apply(text []byte, steps []Step) ([]byte, error)
}

// A Step gives the key at Path a Value, or removes the key if Value is [Nothing]. With newKey it only renames the key.
type Step struct {
	Path   []string
	Value  gjson.Result
	newKey string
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

// bearsOnServers selects the parts of Claude Code's .claude.json that we read. The rest of that file is
// its history and caches, which can have tens of megabytes.
func bearsOnServers(path []string) bool {
	if len(path) > 3 || len(path) > 1 && path[0] != "projects" {
		return true
	}
	key := strings.ToLower(path[len(path)-1])
	return len(path) == 2 || key == "projects" || slices.ContainsFunc([]string{"mcp", "server", "tools", "permission", "hooks", "plugins"},
		func(word string) bool { return strings.Contains(key, word) })
}

func (jsonFormat) read(path string, text []byte) ([]byte, []jsonedit.Duplicate, error) {
	var keep func([]string) bool
	if filepath.Base(path) == ".claude.json" {
		keep = bearsOnServers
	}
	doc, err := jsonedit.ParsePart(text, keep)
	if err != nil {
		return nil, nil, err
	}
	return doc.JSON, doc.Duplicates, nil
}

func (jsonFormat) apply(text []byte, steps []Step) ([]byte, error) {
	doc, err := jsonedit.ParsePart(text, func([]string) bool { return false })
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

func (tomlFormat) read(_ string, text []byte) ([]byte, []jsonedit.Duplicate, error) {
	data, err := tomledit.JSON(text)
	return data, nil, err
}

func (tomlFormat) apply(text []byte, steps []Step) ([]byte, error) {
	edits := make([]tomledit.Edit, len(steps))
	for i, s := range steps {
		edits[i] = tomledit.Edit{Path: s.Path, NewKey: s.newKey}
		if s.Value.Exists() {
			edits[i].Value = []byte(s.Value.Raw)
		}
	}
	return tomledit.Apply(text, edits...)
}
