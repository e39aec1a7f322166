package hosts

import (
	"slices"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/hosts/internal/config"
)

// entryNamed returns what one file of a place has under a bridge's name, and the path to that.
func (p *Plan) entryNamed(place Place, file, name string) (value gjson.Result, path []string, err error) {
	place.Path, place.Paths = file, nil
	source, err := p.read(place)
	if err != nil {
		return config.Nothing, nil, err
	}
	path = append(slices.Clip(source.Config.Container), name)
	return config.At(source.Config.Roots[0].Root, path...), path, nil
}

func (p *Plan) connectInMap(place Place, b Bridge) (old gjson.Result, err error) {
	old, path, err := p.entryNamed(place, place.Path, b.Name)
	if err != nil {
		return config.Nothing, err
	}
	ours := old.Exists() && p.memory.programOf(place.Path, b.Name, old) == b.Program
	r := p.memory.renewReceipt(place, b)
	if old.Exists() && !ours {
		r.Displaced, old = old.Raw, config.Nothing
		p.notef("The entry %q that was there is set aside; disconnect puts it back.", b.Name)
	}
	if doc, _ := p.files.Parse(place.Path, place.Host.Layout); len(path) == 2 && !config.At(doc.Root, path[0]).Exists() { // It was just parsed.
		p.memory.addedKeys = append(config.Without(p.memory.addedKeys, place.Path), place.Path)
	}
	if !sameTransport(old, b) {
		return old, p.files.Apply(place.Path, place.Host.Layout, config.Step{Path: path, Value: bridgeEntry(place, b, config.Nothing)})
	}
	return old, p.files.Apply(place.Path, place.Host.Layout, config.StepsBetween(old, bridgeEntry(place, b, old), path)...)
}

func (p *Plan) disconnectInMap(place Place, b Bridge) error {
	for _, file := range place.Paths {
		value, path, err := p.entryNamed(place, file, b.Name)
		if err != nil {
			return err
		}
		ours := value.Exists() && p.memory.programOf(file, b.Name, value) == b.Program
		switch displaced := p.memory.takeReceipt(file, place.Dir, b.Name).Displaced; {
		case value.Exists() && !ours:
			p.warnf("the entry %q in %s is not one that %s wrote, and stays", b.Name, file, b.Program)
		case displaced != "" && config.Exists(file):
			p.notef("The entry %q that was set aside is back.", b.Name)
			err = p.files.Apply(file, place.Host.Layout, config.Step{Path: path, Value: gjson.Parse(displaced)})
		case ours:
			err = p.removeBridge(place, file, path)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// removeBridge removes the entry at path, and the object that held it if we added that and it is now empty.
func (p *Plan) removeBridge(place Place, file string, path []string) error {
	doc, err := p.files.Parse(file, place.Host.Layout)
	if err != nil {
		return err
	}
	if len(path) == 2 && len(config.At(doc.Root, path[0]).Map()) == 1 && slices.Contains(p.memory.addedKeys, file) {
		path, p.memory.addedKeys = path[:1], config.Without(p.memory.addedKeys, file)
	}
	return p.files.Apply(file, place.Host.Layout, config.Step{Path: path})
}
