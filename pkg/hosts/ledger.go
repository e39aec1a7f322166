package hosts

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/hosts/internal/config"
	"github.com/mcpkit/mcpkit/pkg/hosts/internal/dialect"
)

// A ledger remembers what connecting took away or had to create, which a config cannot tell later.
type ledger struct {
	Connections []receipt `json:"connections"`
	// AddedKeys are the configs to which we added the object that holds the entries.
	AddedKeys []string `json:"addedKeys"`
	Folders   []string `json:"folders"`
	Undos     undos    `json:"undos"`
}

// A receipt stands for one bridge's entry.
type receipt struct {
	receiptFields
	// later is an object with the keys that a later release has added, or "".
	later string
}

type receiptFields struct {
	Path    string `json:"path"`
	Host    string `json:"host"`
	Dir     string `json:"project,omitempty"`
	Program string `json:"program"`
	Name    string `json:"name"`
	Target  string `json:"target"`
	Skills  string `json:"skills,omitempty"`
	// Displaced is the JSON of the entry that had the name before.
	Displaced string `json:"displaced,omitempty"`
}

func (r *receipt) UnmarshalJSON(text []byte) error {
	err := json.Unmarshal(text, &r.receiptFields)
	later := gjson.GetBytes(text, "@ugly")
	for key := range config.ValueOf(r.receiptFields).ForEach {
		later = config.With(later, config.Nothing, key.Str)
	}
	if len(later.Map()) > 0 {
		r.later = later.Raw
	}
	return err
}

func (r receipt) MarshalJSON() ([]byte, error) {
	value := config.ValueOf(r.receiptFields)
	for key, child := range gjson.Parse(r.later).ForEach {
		if !config.At(value, key.Str).Exists() {
			value = config.With(value, child, key.Str)
		}
	}
	return []byte(value.Raw), nil
}

// takeReceipt removes the receipt for an entry from the ledger, and returns it or the zero receipt.
// The project tells the local entries in one file from the user's.
func (l *ledger) takeReceipt(path, project, name string) (taken receipt) {
	l.Connections = slices.DeleteFunc(l.Connections, func(r receipt) bool {
		matches := r.Path == path && r.Name == name && r.Dir == project
		if matches {
			taken = r
		}
		return matches
	})
	return taken
}

// renewReceipt brings the receipt for a bridge's entry up to date, and returns it.
func (l *ledger) renewReceipt(place Place, b Bridge) *receipt {
	r := l.takeReceipt(place.Path, place.Dir, b.Name)
	r.Path, r.Host, r.Dir, r.Skills = place.Path, place.Host.Name, place.Dir, place.SkillsDir
	r.Program, r.Name, r.Target = b.Program, b.Name, b.URL+strings.Join(b.Command, " ")
	l.Connections = append(l.Connections, r)
	return &l.Connections[len(l.Connections)-1]
}

// programOf is the function of that name, and also knows the entries that we wrote without naming a program.
func (l *ledger) programOf(path, name string, entry gjson.Result) string {
	for _, r := range l.Connections {
		if r.Path == path && r.Name == name && r.Target == config.Target(entry) {
			return r.Program
		}
	}
	return dialect.ProgramOf(name, entry)
}
