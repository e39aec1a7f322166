package secret

import (
	"context"
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/state"
)

// A Kind says where a secret's value is kept.
type Kind string

// The places for a value.
const (
	InFile      Kind = "file"
	InKeychain  Kind = "keychain"
	FromCommand Kind = "command"
)

// A source says how to get a value that is not in the store's file.
type source struct {
	Keychain bool     `json:"keychain,omitempty"`
	Command  []string `json:"command,omitempty"`
	// Dir and Path are the working directory and the PATH of the shell in which the command was set. Using the host's
	// instead would let a project choose the program, and a desktop host's PATH seldom contains it.
	Dir  string `json:"dir,omitempty"`
	Path string `json:"path,omitempty"`
	// Set is when the source was set. A change in it tells running bridges that the value may have changed.
	Set time.Time `json:"set,omitzero"`
}

type sourcesContent struct {
	Sources map[string]source `json:"sources"`
}

// sourcesFile is changed only under the store's lock.
var sourcesFile = state.File[sourcesContent]{
	Name: "secret-sources.json",
	Fix:  `mend it; its form is {"sources": {"NAME": {"command": ["program", "argument"]}}}`,
}

// Names returns the sorted names of the secrets, wherever their values are kept.
// If the file of sources is broken, it returns the others with that error.
func (s Store) Names() ([]string, error) {
	names := slices.AppendSeq(slices.AppendSeq([]string{}, maps.Keys(s.Values)), maps.Keys(s.sources))
	slices.Sort(names)
	return slices.Compact(names), s.sourcesErr
}

// Kind returns where the value of a secret is kept, or "" if the store has no such secret.
func (s Store) Kind(name string) Kind {
	switch source := s.sources[name]; {
	case s.Values[name] != "":
		return InFile
	case len(source.Command) > 0:
		return FromCommand
	case source.Keychain:
		return InKeychain
	}
	return ""
}

// Has reports whether the environment or the store has a variable. It asks neither the keychain nor a program.
func (s Store) Has(name string) bool {
	_, ok := s.Lookup(name)
	return ok || s.Kind(name) != ""
}

// Revision returns a text that changes when one of the variables is set or removed. It asks neither the keychain nor a program.
func (s Store) Revision(names ...string) string {
	digest := sha256.New()
	for _, name := range names {
		if value, ok := s.Lookup(name); ok {
			fmt.Fprintf(digest, "%q\n", value)
		} else {
			source := s.sources[name]
			fmt.Fprintf(digest, "%q %v %v\n", source.Command, source.Keychain, source.Set.UnixNano())
		}
	}
	return fmt.Sprintf("%x", digest.Sum(nil))
}

// Fetch returns a variable's value. If [Store.Lookup] has none, it asks the keychain or runs the secret's command, with a deadline.
// The value is "" if the variable is not set. An error names the secret, and never means that it is not set.
func (s Store) Fetch(ctx context.Context, name string) (value string, err error) {
	if value, ok := s.Lookup(name); ok {
		return value, nil
	}
	switch s.Kind(name) {
	case FromCommand:
		return s.sources[name].run(ctx, name)
	case InKeychain:
		return readKeychain(ctx, name)
	}
	return "", s.sourcesErr
}
