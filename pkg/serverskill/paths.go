package serverskill

import (
	"cmp"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/internal/userfile"
	"github.com/mcpkit/mcpkit/pkg/registry"
)

// pathReplacer returns a function that takes this machine's paths out of a server's text, as when a description
// names the folder that the server was given. It knows the home, the working directory and the paths in the entry.
func pathReplacer(e registry.Entry) func(string) string {
	home, _ := os.UserHomeDir() // A folder that is not known is not replaced.
	here, _ := os.Getwd()
	top, _ := registry.WorkTree(here)
	labels := map[string]string{}
	add := func(path, label string) {
		if path = filepath.Clean(path); filepath.IsAbs(path) && path != filepath.Dir(path) {
			labels[path], labels[userfile.Canonical(path)] = label, label
		}
	}
	add(here, "WORKING_DIR")
	add(top, "WORKING_DIR")
	add(home, "~")
	known := slices.Collect(maps.Keys(labels))
	for _, text := range slices.Concat([]string{e.Command, e.Cwd}, e.Args, slices.Collect(maps.Values(e.Env))) {
		_, value, _ := strings.Cut(text, "=") // as in --root=/srv/data
		for _, path := range []string{text, value} {
			if _, err := os.Stat(path); err == nil && !slices.ContainsFunc(known, func(dir string) bool { return strings.HasPrefix(path, dir) }) {
				add(path, "PATH")
			}
		}
	}
	// A longer path goes first, since it may lie within a shorter one.
	paths := slices.SortedFunc(maps.Keys(labels), func(a, b string) int { return cmp.Or(len(b)-len(a), cmp.Compare(a, b)) })
	return func(text string) string {
		for _, path := range paths {
			text = replacePath(text, path, labels[path])
		}
		return text
	}
}

// replacePath replaces a path where it stands by itself, so that a home of /root leaves /roots and docs/root alone.
func replacePath(text, path, label string) string {
	const nameBytes = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-"
	var replaced strings.Builder
	for {
		before, after, found := strings.Cut(text, path)
		replaced.WriteString(before)
		if !found {
			return replaced.String()
		}
		if strings.TrimRight(before, nameBytes+"#") == before && strings.TrimLeft(after, nameBytes) == after {
			replaced.WriteString(label)
		} else {
			replaced.WriteString(path)
		}
		text = after
	}
}
