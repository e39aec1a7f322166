package secret

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/mcpkit/mcpkit/pkg/report"
)

// MaxBytes is the size of the largest value.
const MaxBytes = 64 << 10

// Set stores a value in the store's file, replacing any earlier value or source of that name. One trailing line ending
// is removed from the value. The warnings report an old value that could not be deleted from the keychain.
func Set(ctx context.Context, name, value string) (warnings []string, err error) {
	if value, err = checked(name, value); err != nil {
		return nil, err
	}
	return replace(ctx, name, value, nil)
}

// SetInKeychain stores a secret in the system's keychain, in place of any secret of that name.
func SetInKeychain(ctx context.Context, name, value string) (warnings []string, err error) {
	if value, err = checked(name, value); err != nil {
		return nil, err
	}
	if err := writeKeychain(ctx, name, value); err != nil {
		return nil, err
	}
	return replace(ctx, name, "", &source{Keychain: true, Set: time.Now()})
}

// SetCommand defines a secret whose value is the output of a program, which is run at each connection. The program will
// run in the current working directory and with the current PATH. SetCommand runs it once as a test. A failure, such as
// a locked vault, is only a warning, unless the command would replace an existing secret.
func SetCommand(ctx context.Context, name string, command []string) (warnings []string, err error) {
	if !ValidName(name) {
		return nil, errBadName
	}
	if len(command) == 0 {
		return nil, errors.New("the command is empty")
	}
	if _, err := exec.LookPath(command[0]); err != nil {
		return nil, report.WithFixf(fmt.Errorf("nothing was stored: %w", err), "give the program and its arguments as separate words")
	}
	store, err := Load()
	if err != nil {
		return nil, err
	}
	dir, _ := os.Getwd() // Without one, it runs in the home directory.
	from := source{Command: command, Dir: dir, Path: os.Getenv("PATH"), Set: time.Now()}
	_, failure := from.run(ctx, name)
	if failure != nil && (ctx.Err() != nil || store.Kind(name) != "") {
		return nil, fmt.Errorf("%s stays as it was: %w", name, failure)
	}
	warnings, err = replace(ctx, name, "", &from)
	if failure != nil {
		warnings = append(warnings, failure.Error())
	}
	return warnings, err
}

// errBadName does not quote the name, which may be the value.
var errBadName = errors.New("a secret's name is that of a variable: letters, digits and _, with no digit first")

func checked(name, value string) (string, error) {
	if !ValidName(name) {
		return "", errBadName
	}
	value, err := asValue(value)
	if err != nil {
		return "", fmt.Errorf("nothing was stored: %w", err)
	}
	return value, nil
}

// asValue returns text without its last line ending, if it can be a variable's value.
func asValue(text string) (string, error) {
	value := strings.TrimSuffix(strings.TrimSuffix(text, "\n"), "\r")
	switch {
	case value == "":
		return "", errors.New("the value is empty")
	case len(value) > MaxBytes:
		return "", fmt.Errorf("the value is larger than the limit of %d KiB", MaxBytes>>10)
	case !utf8.ValidString(value) || strings.Contains(value, "\x00"):
		return "", errors.New("the value is not text; encode it, for example as base64")
	}
	return value, nil
}

// replace sets either a value or a source for a name. They are kept in two files, and the new one is saved before the
// old one is removed, so that a crash in between loses nothing.
func replace(ctx context.Context, name, value string, from *source) (warnings []string, err error) {
	if from == nil {
		err = Edit(ctx, func(store Store) error {
			store.Values[name] = value
			return nil
		})
		if err != nil {
			return nil, err
		}
	}
	var old source
	err = Edit(ctx, func(store Store) error {
		old = store.sources[name]
		if from == nil {
			return store.dropSources(name)
		}
		delete(store.Values, name)
		return sourcesFile.UpdateLocked(func(content *sourcesContent) error {
			if content.Sources == nil {
				content.Sources = map[string]source{}
			}
			content.Sources[name] = *from
			return nil
		})
	})
	if err == nil && from != nil {
		err = touchStore(ctx)
	}
	if err == nil && old.Keychain && (from == nil || !from.Keychain) {
		warnings = clearKeychain(ctx, name)
	}
	return warnings, err
}

func (s Store) dropSources(names ...string) error {
	hasSource := func(name string) bool { _, ok := s.sources[name]; return ok }
	if !slices.ContainsFunc(names, hasSource) {
		return nil
	}
	return sourcesFile.UpdateLocked(func(content *sourcesContent) error {
		for _, name := range names {
			delete(content.Sources, name)
		}
		return nil
	})
}

// Remove forgets secrets, wherever they are kept: all of them, or none.
// The warnings name those that could not be deleted from the keychain.
func Remove(ctx context.Context, names ...string) (warnings []string, err error) {
	var inKeychain []string
	err = Edit(ctx, func(store Store) error {
		known, sourcesErr := store.Names()
		for _, name := range names {
			if !slices.Contains(known, name) {
				return errors.Join(fmt.Errorf("no secret named %q%s", name, report.Hint(name, known)), sourcesErr)
			}
			if store.sources[name].Keychain {
				inKeychain = append(inKeychain, name)
			}
			delete(store.Values, name)
			delete(store.AdoptedFor, name)
		}
		return store.dropSources(names...)
	})
	if err != nil {
		return nil, err
	}
	return clearKeychain(ctx, inKeychain...), touchStore(ctx)
}
