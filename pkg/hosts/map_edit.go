package hosts

import (
	"fmt"
	"slices"

	"github.com/tidwall/gjson"
)

// A mapEditor gathers steps, so that a large file is parsed once for all of them.
type mapEditor struct {
	plan   *Plan
	source *Source
	format format
	steps  map[string][]step // by file
}

func (l mapLayout) edit(p *Plan, s *Source) (editor, error) { return l.editor(p, s), nil }

func (l mapLayout) editor(p *Plan, s *Source) *mapEditor {
	return &mapEditor{p, s, l.format, map[string][]step{}}
}

func (m *mapEditor) do(file string, steps ...step) { m.steps[file] = append(m.steps[file], steps...) }

func (m *mapEditor) taken(name string) bool {
	return slices.ContainsFunc(m.source.entries, func(e entry) bool { return e.name == name })
}

func (m *mapEditor) add(name string, value gjson.Result) {
	m.do(m.source.Path, step{path: append(slices.Clip(m.source.container), name), value: value})
}

func (m *mapEditor) rewrite(e entry, value gjson.Result) {
	m.do(e.file, stepsBetween(e.value, value, e.path)...)
}

func (m *mapEditor) rename(e entry, name string) { m.do(e.file, step{path: e.path, newKey: name}) }

func (m *mapEditor) remove(e entry) { m.do(e.file, step{path: e.path}) }

func (m *mapEditor) save() error {
	for path, steps := range m.steps {
		if err := m.plan.apply(path, m.format, steps...); err != nil {
			return err
		}
	}
	return nil
}

// apply makes steps in a JSON or TOML file.
func (p *Plan) apply(path string, f format, steps ...step) error {
	file, err := p.open(path)
	if err != nil || len(steps) == 0 {
		return err
	}
	text, err := f.apply(file.After, steps)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	if len(text) > 0 || file.After != nil { // A missing file stays missing.
		file.After = append([]byte{}, text...)
	}
	return nil
}

// setListed adds a name to the host's list of servers that are off, or takes it out.
func (l mapLayout) setListed(p *Plan, place Place, name string, listed bool) error {
	doc, err := p.parse(place.path, l.format)
	if err != nil {
		return err
	}
	path := place.Host.offList
	names, list := without(texts(at(doc.root, path...)), name), nothing
	if listed {
		names = append(names, name)
	}
	if len(names) > 0 {
		list = valueOf(names)
	}
	parent := with(nothing, at(doc.root, path[0]), path[0])
	return p.apply(place.path, l.format, stepsBetween(parent, with(parent, list, path...), nil)...)
}

// bridgeEntry returns what one file of a place has under a bridge's name, and the path to that.
func (l mapLayout) bridgeEntry(p *Plan, place Place, file, name string) (value gjson.Result, path []string, err error) {
	place.path, place.paths = file, nil
	source, err := p.read(place)
	if err != nil {
		return nothing, nil, err
	}
	path = append(slices.Clip(source.container), name)
	return at(source.roots[0].root, path...), path, nil
}

func (l mapLayout) connect(p *Plan, place Place, b Bridge) (old gjson.Result, err error) {
	old, path, err := l.bridgeEntry(p, place, place.path, b.Name)
	if err != nil {
		return nothing, err
	}
	ours := old.Exists() && p.ledger.programOf(place.path, b.Name, old) == b.Program
	r := p.ledger.renewReceipt(place, b)
	if old.Exists() && !ours {
		r.Displaced, old = old.Raw, nothing
		p.notef("The entry %q that was there is set aside; disconnect puts it back.", b.Name)
	}
	if doc, _ := p.parse(place.path, l.format); len(path) == 2 && !at(doc.root, path[0]).Exists() { // It was just parsed.
		p.ledger.AddedKeys = append(without(p.ledger.AddedKeys, place.path), place.path)
	}
	if !sameTransport(old, b) {
		return old, p.apply(place.path, l.format, step{path: path, value: place.bridgeEntry(b, nothing)})
	}
	return old, p.apply(place.path, l.format, stepsBetween(old, place.bridgeEntry(b, old), path)...)
}

func (l mapLayout) disconnect(p *Plan, place Place, b Bridge) error {
	for _, file := range place.paths {
		value, path, err := l.bridgeEntry(p, place, file, b.Name)
		if err != nil {
			return err
		}
		ours := value.Exists() && p.ledger.programOf(file, b.Name, value) == b.Program
		switch displaced := p.ledger.takeReceipt(file, place.dir, b.Name).Displaced; {
		case value.Exists() && !ours:
			p.warnf("the entry %q in %s is not one that %s wrote, and stays", b.Name, file, b.Program)
		case displaced != "" && exists(file):
			p.notef("The entry %q that was set aside is back.", b.Name)
			err = p.apply(file, l.format, step{path: path, value: gjson.Parse(displaced)})
		case ours:
			err = l.removeBridge(p, file, path)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// removeBridge removes the entry at path, and the object that held it if we added that and it is now empty.
func (l mapLayout) removeBridge(p *Plan, file string, path []string) error {
	doc, err := p.parse(file, l.format)
	if err != nil {
		return err
	}
	if len(path) == 2 && len(at(doc.root, path[0]).Map()) == 1 && slices.Contains(p.ledger.AddedKeys, file) {
		path, p.ledger.AddedKeys = path[:1], without(p.ledger.AddedKeys, file)
	}
	return p.apply(file, l.format, step{path: path})
}
