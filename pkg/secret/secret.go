// Package secret keeps values for ${VAR} references, and OAuth logins, in a file that only its owner
// can read. The file is in the home directory, so that a registry can be shared without its secrets.
//
// A value can also be kept in the system's keychain, or come from a program such as a password manager.
// A second private file lists those secrets, and says where each comes from.
package secret

import (
	"context"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/internal/state"
	"github.com/mcpkit/mcpkit/pkg/internal/userfile"
)

// A Store is the content of the file at one moment.
type Store struct {
	// Values are the secrets, by the name of their variable.
	Values map[string]string `json:"secrets"`
	// Logins holds the OAuth logins, which package oauth manages. A ${VAR} reference cannot read them.
	Logins map[string]json.RawMessage `json:"logins"`
	// AdoptedFor maps the name of each secret that adopt stored, as opposed to the user, to the path of the registry
	// that it was stored for.
	AdoptedFor map[string]string `json:"adoptedFor,omitempty"`

	sources    map[string]source
	sourcesErr error
}

var storeFile = state.File[Store]{Name: "secrets.json", Fix: `mend it; its form is {"secrets": {"NAME": "value"}}`}

// Path returns where the store is kept. The file is replaced at each change.
func Path() (string, error) { return storeFile.Path() }

// Load reads the store. A missing store is empty. With an error it also returns an empty store,
// whose Lookup still sees the environment.
func Load() (Store, error) {
	store, err := storeFile.Load()
	if err == nil {
		store.complete()
	}
	return store, err
}

// complete makes the maps that the file lacked, and reads the sources of the other secrets.
func (s *Store) complete() {
	if s.Values == nil {
		s.Values = map[string]string{}
	}
	if s.Logins == nil {
		s.Logins = map[string]json.RawMessage{}
	}
	if s.AdoptedFor == nil {
		s.AdoptedFor = map[string]string{}
	}
	content, err := sourcesFile.Load()
	s.sources, s.sourcesErr = content.Sources, err
}

// Lookup returns a variable from the environment if it is set there and not empty, else from the store's file.
// It asks neither the keychain nor a program: see [Store.Fetch].
func (s Store) Lookup(name string) (value string, ok bool) {
	// A host that is asked to forward an unset variable may pass on the reference as its value.
	if value = os.Getenv(name); value == "" || value == "${"+name+"}" || value == "${env:"+name+"}" {
		value = s.Values[name]
	}
	return value, value != ""
}

// Edit lets change alter the store's maps, and saves them unless it fails. Other processes wait their turn.
func Edit(ctx context.Context, change func(Store) error) error {
	return storeFile.Update(ctx, func(store *Store) error {
		store.complete()
		return change(*store)
	})
}

// touchStore replaces the store's file by a copy of itself. Running bridges watch only that file,
// so this is how they learn that a secret's source has changed.
func touchStore(ctx context.Context) error {
	path, err := Path()
	if err != nil {
		return err
	}
	unlock, err := userfile.Lock(ctx, path)
	if err != nil {
		return err
	}
	defer unlock()
	text, err := userfile.Read(path)
	if errors.Is(err, fs.ErrNotExist) {
		text, err = []byte("{}\n"), nil
	}
	if err != nil {
		return err
	}
	return userfile.WritePrivate(path, text)
}

// ValidName reports whether ${name} is a reference: letters, digits and underscores, with no digit first.
func ValidName(name string) bool {
	return name != "" && (name[0] < '0' || name[0] > '9') &&
		strings.Trim(name, "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_") == ""
}
