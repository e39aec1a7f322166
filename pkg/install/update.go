package install

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
	"github.com/tidwall/sjson"
	"golang.org/x/mod/semver"

	"github.com/mcpkit/mcpkit/pkg/internal/jsonedit"
	"github.com/mcpkit/mcpkit/pkg/internal/redact"
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/report"
)

// errNotInstalled matches the error for updating an entry that has neither a record of its source nor an exact version.
var errNotInstalled = errors.New("it was not added by install, and is not an npx or uvx entry with an exact version")

// An Update pairs an installed server with the latest version at its source.
type Update struct {
	// Installed is the version in the registry.
	Installed string
	Latest    Server
	// IsPackage tells that the source is a package manager's registry. Latest then has only a name and a version.
	IsPackage bool

	current registry.Server
	source  source
}

// checkSource looks for the latest version of an installed server, in the file or the catalog that it came from. If
// catalog is not "", it is used instead of the recorded catalog.
func checkSource(ctx context.Context, catalog string, installed registry.Server) (*Update, error) {
	u := &Update{current: installed}
	record := gjson.GetBytes(installed.JSON, sourceKey)
	if json.Unmarshal([]byte(record.Raw), &u.source) != nil || u.source.Name == "" {
		return nil, errNotInstalled
	}
	if installed.Err != nil {
		return nil, installed.Err
	}
	u.Installed = u.source.Version
	var err error
	// Never ask the catalog about a server that came from a file, since the same name in the catalog may belong to
	// someone else.
	if filepath.IsAbs(u.source.From) {
		u.Latest, err = readFile(u.source.From)
	} else {
		u.Latest, err = fetch(ctx, cmp.Or(catalog, u.source.From, DefaultCatalog), u.source.Name, "latest")
	}
	if err == nil && u.Latest.Name != u.source.Name {
		err = fmt.Errorf("%s now describes %s, and not %s", u.source.From, u.Latest.Name, u.source.Name)
	}
	return u, err
}

// Available reports whether the latest version differs from the installed one, and is not older by semantic versioning.
func (u *Update) Available() bool {
	installed, latest := "v"+strings.TrimPrefix(u.Installed, "v"), "v"+strings.TrimPrefix(u.Latest.Version, "v")
	isOlder := semver.IsValid(installed) && semver.IsValid(latest) && semver.Compare(latest, installed) < 0
	return latest != installed && !isOlder
}

// Plan works out the entry for the latest version. What the publisher wrote is replaced, and what the user
// set or changed is kept. Of the request it reads Inputs and Ask.
func (u *Update) Plan(r Request) (*Plan, error) {
	if u.IsPackage {
		return u.planPackage(r)
	}
	old := u.current.Entry
	if isRemote := old.Type != registry.Stdio; isRemote != (u.source.Kind == kindRemote) {
		return nil, u.changedByHand()
	}
	own := u.ownSettings()
	passedOn := maps.Clone(own)
	if u.source.Kind == kindOCI { // A variable without its -e is for docker itself.
		maps.DeleteFunc(passedOn, func(name, _ string) bool { return !slices.Contains(old.Args, name) })
	}
	d, err := u.Latest.draft(Request{Name: u.current.Name, Kind: u.source.Kind, Inputs: r.Inputs, Ask: r.Ask}, passedOn, u.source.Inputs)
	if err != nil {
		return nil, err
	}
	settings := u.mergeSettings(settingsOf(d.entry), own)
	updated := old
	if old.Type == registry.Stdio {
		updated.Env = settings
		updated.Args, err = u.mergeArgs(d)
	} else {
		updated.Headers = settings
		updated.Type, updated.URL = u.mergeAddress(d)
	}
	if err != nil {
		return nil, err
	}
	lines := []string{"It did " + action(masked(old, u.source)), "It will " + action(masked(updated, d.source))}
	lines = append(lines, settingLines(settingsOf(old), settings)...)
	server, err := u.rewrite(updated, d.source)
	return &Plan{Name: server.Name, Lines: lines, Warnings: d.warnings, server: server, old: u.current, secrets: d.secrets}, err
}

func (u *Update) changedByHand() error {
	return report.WithFixf(errors.New("it no longer runs what was installed"), "change it with mcpman edit, or remove it and install it again")
}

// ownSettings returns the variables or headers that are not as the publisher wrote them.
func (u *Update) ownSettings() map[string]string {
	own := maps.Clone(settingsOf(u.current.Entry))
	maps.DeleteFunc(own, func(name, value string) bool {
		fixed, wasFixed := u.source.Fixed[name]
		return wasFixed && fixed == value
	})
	return own
}

// mergeSettings adds the user's own variables or headers to the planned ones, and leaves out those that the user took out.
func (u *Update) mergeSettings(planned, own map[string]string) map[string]string {
	merged := map[string]string{}
	maps.Copy(merged, own)
	for name, value := range planned {
		_, wasFixed := u.source.Fixed[name]
		if _, isSet := settingsOf(u.current.Entry)[name]; isSet || !wasFixed {
			merged[name] = value
		}
	}
	return merged
}

// mergeArgs keeps the arguments that the user added at the end. If they changed others, only the version changes.
func (u *Update) mergeArgs(d *draft) ([]string, error) {
	args, written := u.current.Entry.Args, u.source.Args
	if unpinned(d.source.Package) != unpinned(u.source.Package) {
		d.warn("its package was %s, and is now another: %s", unpinned(u.source.Package), unpinned(d.source.Package))
	}
	if len(written) > 0 && len(args) >= len(written) && slices.Equal(args[:len(written)], written) {
		return slices.Concat(d.entry.Args, args[len(written):]), nil
	}
	at := slices.Index(args, u.source.Package)
	if at < 0 { // The user has pinned another version.
		at = slices.IndexFunc(args, func(word string) bool { return unpinned(word) == unpinned(u.source.Package) })
	}
	if at < 0 {
		return nil, u.changedByHand()
	}
	if !slices.Equal(without(written, u.source.Package), without(d.entry.Args, d.source.Package)) {
		d.warn("your own arguments are kept, although the publisher's have changed to: %s", commandLine(d.entry.Args))
	}
	return slices.Concat(args[:at], []string{d.source.Package}, args[at+1:]), nil
}

func without(words []string, unwanted string) []string {
	return slices.DeleteFunc(slices.Clone(words), func(word string) bool { return word == unwanted })
}

func (u *Update) mergeAddress(d *draft) (transport, url string) {
	old := u.current.Entry
	switch {
	case d.entry.URL == u.source.URL:
		return old.Type, old.URL
	case old.URL != u.source.URL:
		d.warn("your own URL is kept, although the publisher's has changed to: %s", d.entry.URL)
		return old.Type, old.URL
	case hostOf(d.entry.URL) != hostOf(old.URL):
		d.warn("it has moved from %s to %s, which will get its headers", hostOf(old.URL), hostOf(d.entry.URL))
	}
	return d.entry.Type, d.entry.URL
}

// masked hides the secrets in the parts of an entry that the user wrote. The publisher's parts are left visible, so
// that the user can review them.
func masked(e registry.Entry, published source) registry.Entry {
	if e.Type != registry.Stdio && e.URL != published.URL {
		e.URL = e.Target()
	}
	args, previous := slices.Clone(e.Args), ""
	for i, word := range e.Args {
		if !slices.Contains(published.Args, word) {
			args[i] = redact.Hide(word, redact.InArgument(previous, word))
		}
		previous = word
	}
	e.Args = args
	return e
}

// rewrite returns the current entry with the updated one's connection. Its other keys stay as they are written.
func (u *Update) rewrite(updated registry.Entry, from source) (registry.Server, error) {
	before, after := gjson.ParseBytes(u.current.Entry.JSON()), gjson.ParseBytes(updated.JSON())
	text, err := sjson.SetBytes(u.current.JSON, sourceKey, from)
	for _, key := range []string{"type", "args", "env", "url", "headers"} {
		spelled, _ := jsonedit.Member(gjson.ParseBytes(text), key)
		switch value := after.Get(key); {
		case err != nil || value.Raw == before.Get(key).Raw:
		case value.Exists():
			text, err = sjson.SetRawBytes(text, spelled, []byte(value.Raw))
		default:
			text, err = sjson.DeleteBytes(text, spelled)
		}
	}
	server := registry.ParseServer(u.current.Name, text)
	return server, cmp.Or(err, server.Err)
}
