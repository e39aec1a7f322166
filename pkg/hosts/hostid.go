package hosts

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/hosts/internal/config"
	"github.com/mcpkit/mcpkit/pkg/hosts/internal/dialect"
	"github.com/mcpkit/mcpkit/pkg/internal/userfile"
)

// Other is the host of a bridge that is not told which host has started it.
const Other = "other"

// HostID returns the name by which the registry and the bridges know the host that a user has typed.
// That is one of [Names], or [Other], or the path of the config of a host that was connected with --file.
func HostID(typed string) (string, error) {
	h, unknown := Find(typed)
	switch {
	case unknown == nil:
		return h.Name, nil
	case strings.EqualFold(typed, Other):
		return Other, nil
	case !isPath(typed) && !config.Exists(typed):
		return "", fmt.Errorf("%w; for any other, give the path of its config", unknown)
	}
	place, err := FilePlace(nil, ExpandHome(typed))
	if err != nil {
		return "", err
	}
	return IDOf(place), nil
}

// HostIDs returns the [HostID] of each host that a user has typed, once. The result is never nil.
func HostIDs(typed []string) ([]string, error) {
	ids := []string{}
	for _, name := range typed {
		id, err := HostID(name)
		if err != nil {
			return nil, err
		}
		ids = withHost(ids, id)
	}
	return ids, nil
}

// IDOf returns the [HostID] of the host that reads a config.
func IDOf(place Place) string {
	if place.Named && place.Scope == User {
		return abbreviateHome(place.Path)
	}
	return place.Host.Name
}

// TitleOf returns how messages name the host with this [HostID].
func TitleOf(host string) string {
	if h, err := Find(host); err == nil {
		return h.Title
	}
	return host
}

// SameHost reports whether two names stand for one host. A registry that was edited by hand may spell them in any way.
func SameHost(a, b string) bool {
	if isPath(a) && isPath(b) {
		return a == b || userfile.Same(ExpandHome(a), ExpandHome(b))
	}
	return strings.EqualFold(a, b) || strings.EqualFold(TitleOf(a), TitleOf(b))
}

func isPath(host string) bool { return strings.ContainsAny(host, `/\`) }

func hasHost(list []string, host string) bool {
	return slices.ContainsFunc(list, func(listed string) bool { return SameHost(listed, host) })
}

// withHost returns a copy of the list that has the host once.
func withHost(list []string, host string) []string {
	if hasHost(list, host) {
		return list
	}
	return append(slices.Clone(list), host)
}

// withoutHost returns a copy of the list that lacks the host. The copy is never nil.
func withoutHost(list []string, host string) []string {
	return slices.DeleteFunc(append([]string{}, list...), func(listed string) bool { return SameHost(listed, host) })
}

// hostOfID returns the kind of host that an ID stands for. A file is taken to hold a plain map of servers.
func hostOfID(host string) *Host {
	if h := dialect.HostNamed(host); h != nil {
		return h
	}
	return dialect.Other
}

// abbreviateHome writes a path that is in the home folder with a leading ~ and forward slashes.
func abbreviateHome(path string) string {
	home, err := os.UserHomeDir()
	if err != nil || !filepath.IsAbs(path) {
		return path
	}
	for _, dir := range []string{home, userfile.Canonical(home)} {
		if rest, err := filepath.Rel(dir, path); err == nil && filepath.IsLocal(rest) {
			return "~/" + filepath.ToSlash(rest)
		}
	}
	return path
}

// ExpandHome puts the home folder in place of a leading ~, with which our entries name a path in it.
func ExpandHome(path string) string {
	rest, abbreviated := strings.CutPrefix(path, "~/")
	if !abbreviated {
		return path
	}
	home, err := os.UserHomeDir()
	if err != nil {
		return path
	}
	return filepath.Join(home, rest)
}
