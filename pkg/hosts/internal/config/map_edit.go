package config

import (
	"maps"
	"slices"

	"github.com/tidwall/gjson"
)

// A mapEditor gathers steps, so that a large file is parsed once for all of them.
type mapEditor struct {
	files  *Files
	config *Config
	names  map[string]bool   // of the entries that were read
	steps  map[string][]Step // by file
}

func (m *mapEditor) do(file string, steps ...Step) { m.steps[file] = append(m.steps[file], steps...) }

func (m *mapEditor) Taken(name string) bool { return m.names[name] }

func (m *mapEditor) Add(name string, value gjson.Result) {
	m.do(m.config.Path, Step{Path: append(slices.Clip(m.config.Container), name), Value: value})
}

func (m *mapEditor) Rewrite(e Entry, value gjson.Result) {
	m.do(e.File, StepsBetween(e.Value, value, e.path)...)
}

func (m *mapEditor) Rename(e Entry, name string) { m.do(e.File, Step{Path: e.path, newKey: name}) }

func (m *mapEditor) Remove(e Entry) { m.do(e.File, Step{Path: e.path}) }

func (m *mapEditor) Save() error {
	for path, steps := range m.steps {
		if err := m.files.Apply(path, m.config.Layout, steps...); err != nil {
			return err
		}
	}
	return nil
}

// SetListed adds names to the list at a path of two keys in the config's file, or takes them out of that list.
func (f *Files) SetListed(c *Config, path []string, listed map[string]bool) error {
	doc, err := f.Parse(c.Path, c.Layout)
	if err != nil {
		return err
	}
	names := slices.DeleteFunc(Texts(At(doc.Root, path...)), func(name string) bool {
		_, changes := listed[name]
		return changes
	})
	for _, name := range slices.Sorted(maps.Keys(listed)) {
		if listed[name] {
			names = append(names, name)
		}
	}
	list := Nothing
	if len(names) > 0 {
		list = ValueOf(names)
	}
	parent := With(Nothing, At(doc.Root, path[0]), path[0])
	return f.Apply(c.Path, c.Layout, StepsBetween(parent, With(parent, list, path...), nil)...)
}
