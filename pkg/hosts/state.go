package hosts

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/edit"
	"github.com/mcpkit/mcpkit/pkg/hosts/internal/config"
	"github.com/mcpkit/mcpkit/pkg/internal/userfile"
)

// The ledger is shared with the other two programs, which may be of an older release and drop keys
// that they do not know. So the links, which only mcpman has, are in a file of their own.
const (
	ledgerName = "connections.json"
	linksName  = "entries.json"
)

// memory is all that we remember of our edits to hosts' configs.
type memory struct {
	ledger ledger
	links  links
}

// state is the memory as a plan has changed it, and the files that keep it.
type state struct {
	memory
	ledgerFile, linksFile edit.Change
}

func loadState() (s state, warnings []string, err error) {
	for name, file := range map[string]*edit.Change{ledgerName: &s.ledgerFile, linksName: &s.linksFile} {
		path, err := userfile.StatePath(name)
		if err == nil {
			*file, err = edit.Open(path)
		}
		if err != nil {
			return s, nil, err
		}
		if len(file.Before) > 0 && !json.Valid(file.Before) {
			warnings = append(warnings, fmt.Sprintf("%s is damaged, so an entry that was replaced can only be found in ~/.mcpkit/backups", path))
		}
	}
	s.memory = s.stored()
	return s, warnings, nil
}

// stored returns a copy of the memory as it was read.
func (s *state) stored() memory { return decodeMemory(s.ledgerFile.Before, s.linksFile.Before) }

func decodeMemory(ledgerText, linksText []byte) (m memory) {
	// What cannot be read stays empty, and loadState has warned of a damaged file.
	_, _ = json.Unmarshal(ledgerText, &m.ledger), json.Unmarshal(linksText, &m.links)
	m.links.Links = slices.DeleteFunc(m.links.Links, func(l *link) bool { return l == nil || len(l.Command) == 0 || l.Servers == nil || l.Undos == nil })
	if m.ledger.Undos == nil {
		m.ledger.Undos = undos{}
	}
	return m
}

func (m memory) clone() memory {
	return decodeMemory([]byte(config.ValueOf(m.ledger).Raw), []byte(config.ValueOf(m.links).Raw))
}

// withStored returns the memory, with all that it has lost since it was read.
func (s *state) withStored() memory {
	m, old := s.clone(), s.stored()
	gone := slices.DeleteFunc(old.ledger.Connections, func(r receipt) bool { return slices.Contains(m.ledger.Connections, r) })
	m.ledger.Connections = append(gone, m.ledger.Connections...)
	m.ledger.AddedKeys = slices.Compact(slices.Sorted(slices.Values(append(m.ledger.AddedKeys, old.ledger.AddedKeys...))))
	maps.Copy(old.ledger.Undos, m.ledger.Undos)
	m.ledger.Undos = old.ledger.Undos
	for _, l := range old.links.Links {
		if now := m.links.find(l.place()); now != nil {
			now.keepLosses(l)
		} else {
			m.links.Links = append(m.links.Links, l)
		}
	}
	return m
}

func (s *state) save(m memory) error {
	err := saveJSON(&s.ledgerFile, m.ledger)
	if len(m.links.Links) > 0 || s.linksFile.After != nil {
		err = errors.Join(err, saveJSON(&s.linksFile, m.links))
	}
	return err
}

// saveJSON writes an object that always has all its keys, and keeps those that a later release has added to the file.
func saveJSON(file *edit.Change, object any) error {
	value := config.Nothing
	if json.Valid(file.Before) {
		value = gjson.ParseBytes(file.Before)
	}
	for key, child := range config.ValueOf(object).ForEach {
		value = config.With(value, child, key.Str)
	}
	text := []byte(value.Get("@pretty").Raw)
	if bytes.Equal(text, file.After) {
		return nil
	}
	if err := userfile.WritePrivate(file.Path, text); err != nil {
		return err
	}
	file.After = text
	return nil
}
