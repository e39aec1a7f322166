// Package secret keeps values for ${VAR} references, and OAuth logins, in a file that only its owner
// can read. The file is in the home directory, so that a registry can be shared without its secrets.
package secret

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/internal/jsonedit"
	"github.com/mcpkit/mcpkit/pkg/internal/userfile"
)

// A Store is the content of the file at one moment.
type Store struct {
	// Values are the secrets, by the name of their variable.
	Values map[string]string `json:"secrets"`
	// Logins belong to package oauth. No reference can name one.
	Logins map[string]json.RawMessage `json:"logins"`
}

// Path returns where the store is kept. The file is replaced at each change.
func Path() (string, error) { return userfile.StatePath("secrets.json") }

// Load reads the store. A missing one is empty. So is the one returned with an error,
// whose Lookup still sees the environment.
func Load() (Store, error) {
	path, err := Path()
	if err != nil {
		return Store{}, err
	}
	text, err := userfile.Read(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return Store{}, err
	}
	var store Store
	doc, err := jsonedit.Parse(text)
	if err == nil && json.Unmarshal(doc.JSON, &store) != nil {
		err = errors.New(`expected {"secrets": {"NAME": "value"}}`)
	}
	if err != nil {
		return Store{}, fmt.Errorf("the secret store %s is broken: %w", path, err)
	}
	if store.Values == nil {
		store.Values = map[string]string{}
	}
	if store.Logins == nil {
		store.Logins = map[string]json.RawMessage{}
	}
	return store, nil
}

// Lookup returns a variable from the environment if it is set there and not empty, else from the store.
func (s Store) Lookup(name string) (value string, ok bool) {
	if value = os.Getenv(name); value == "" {
		value = s.Values[name]
	}
	return value, value != ""
}

// Edit lets change alter the store's maps, and saves them unless it fails. Other processes wait their turn.
func Edit(ctx context.Context, change func(Store) error) error {
	path, err := Path()
	if err != nil {
		return err
	}
	unlock, err := userfile.Lock(ctx, path)
	if err != nil {
		return err
	}
	defer unlock()
	store, err := Load()
	if err != nil {
		return err
	}
	before, _ := json.MarshalIndent(store, "", "  ") // It was just decoded.
	if err := change(store); err != nil {
		return err
	}
	after, err := json.MarshalIndent(store, "", "  ")
	if err != nil || bytes.Equal(before, after) {
		return err
	}
	return userfile.WritePrivate(path, append(after, '\n'))
}

// ValidName reports whether ${name} is a reference: letters, digits and underscores, with no digit first.
func ValidName(name string) bool {
	return name != "" && (name[0] < '0' || name[0] > '9') &&
		strings.Trim(name, "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_") == ""
}
