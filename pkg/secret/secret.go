// Package secret keeps values for ${VAR} references, and OAuth logins, in a file that only its owner
// can read. The file is in the home directory, so that a registry can be shared without its secrets.
//
// A value can also be kept in the system's keychain, or come from a program such as a password manager.
// A second private file says which do, since older releases would drop that from the first.
package secret

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/internal/jsonedit"
	"github.com/mcpkit/mcpkit/pkg/internal/userfile"
)

// A Store is the content of the file at one moment.
type Store struct {
	// Values are the secrets, by the name of their variable.
	Values map[string]string `json:"secrets"`
	// Logins belong to package oauth. No reference can name one.
	Logins map[string]json.RawMessage `json:"logins"`

	others     []byte // the members that a later release has added, each after a comma
	sources    map[string]source
	sourcesErr error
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
	for key, value := range gjson.ParseBytes(doc.JSON).ForEach {
		if key.Exists() && !strings.EqualFold(key.Str, "secrets") && !strings.EqualFold(key.Str, "logins") {
			store.others = fmt.Appendf(store.others, ",%s:%s", key.Raw, value.Raw)
		}
	}
	_, _, store.sources, store.sourcesErr = readSources()
	return store, nil
}

// Lookup returns a variable from the environment if it is set there and not empty, else from the store's file.
// It asks neither the keychain nor a program: see [Store.Fetch].
func (s Store) Lookup(name string) (value string, ok bool) {
	if value = os.Getenv(name); value == "" {
		value = s.Values[name]
	}
	return value, value != ""
}

// Edit lets change alter the store's maps, and saves them unless it fails. Other processes wait their turn.
func Edit(ctx context.Context, change func(Store) error) error { return edit(ctx, false, change) }

// edit is [Edit]. With announce, it replaces the file even if its text stays, which tells running bridges to look again.
func edit(ctx context.Context, announce bool, change func(Store) error) error {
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
	before, _ := store.encode() // It was just decoded.
	if err := change(store); err != nil {
		return err
	}
	after, err := store.encode()
	if err != nil || bytes.Equal(before, after) && !announce {
		return err
	}
	return userfile.WritePrivate(path, after)
}

func (s Store) encode() ([]byte, error) {
	known, err := json.Marshal(s)
	if err != nil {
		return nil, err
	}
	var text bytes.Buffer
	err = json.Indent(&text, slices.Concat(bytes.TrimSuffix(known, []byte("}")), s.others, []byte("}\n")), "", "  ")
	return text.Bytes(), err
}

// ValidName reports whether ${name} is a reference: letters, digits and underscores, with no digit first.
func ValidName(name string) bool {
	return name != "" && (name[0] < '0' || name[0] > '9') &&
		strings.Trim(name, "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_") == ""
}
