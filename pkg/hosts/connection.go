package hosts

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/internal/redact"
	"github.com/mcpkit/mcpkit/pkg/registry"
)

// A connection is an entry that starts or reaches one of our programs.
type connection struct {
	entry
	source *Source
}

func (s *Source) connections() []connection {
	var found []connection
	for _, e := range s.entries {
		if e.program != "" {
			found = append(found, connection{e, s})
		}
	}
	return found
}

func (e entry) disabled() bool {
	return e.off || e.value.Get("enabled").Type == gjson.False || e.value.Get("disabled").Type == gjson.True
}

// flag returns the values of one flag in the entry's command.
func (c connection) flag(name string) (values []string) {
	args := commandOf(c.value)
	for i, arg := range args {
		if value, joined := strings.CutPrefix(arg, name+"="); joined {
			values = append(values, value)
		} else if arg == name && i+1 < len(args) {
			values = append(values, args[i+1])
		}
	}
	return values
}

// uses reports whether the bridge serves this registry. Of one that is reached by URL, we must suppose so.
func (c connection) uses(registryPath string) bool {
	paths := c.flag("--registry")
	if len(paths) == 0 {
		path, _ := registry.DefaultPath() // Without a home, it is no registry's path.
		paths = []string{cmp.Or(member(c.value, "env", "environment").Get("MCPMAN_REGISTRY").Str, path)}
	}
	path := paths[len(paths)-1]
	return urlOf(c.value) != "" || path == registryPath || SameFile(path, registryPath)
}

func (c connection) serves(server string) bool {
	only := c.flag("--only")
	return len(only) == 0 || slices.Contains(strings.Split(strings.ReplaceAll(strings.Join(only, ","), " ", ""), ","), server)
}

// reconnect returns the command that writes the entry anew, with the flags that it has.
func (c connection) reconnect() string {
	place := c.source.place
	words := []string{c.program, "connect", place.String()}
	if url := urlOf(c.value); url != "" {
		words = append(words, "--http", url)
	} else if args := commandOf(c.value); slices.Contains(args, "serve") && args[len(args)-1] != "serve" {
		words = append(words, "--")
		for _, arg := range args[slices.Index(args, "serve")+1:] {
			if strings.ContainsFunc(arg, func(r rune) bool { return !isAlphanumeric(r) && !strings.ContainsRune("-_./:,=", r) }) {
				arg = "'" + strings.ReplaceAll(arg, "'", `'\''`) + "'"
			}
			words = append(words, arg)
		}
	}
	command := redact.Text(strings.Join(words, " "))
	if place.dir != "" {
		return fmt.Sprintf("in %s, run: %s", place.dir, command)
	}
	return "run: " + command
}
