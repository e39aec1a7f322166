package hosts

import (
	"cmp"
	"slices"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/report"
)

// An invocation is a program with its arguments.
type invocation []string

// values returns the values that a flag is given.
func (c invocation) values(flag string) (values []string) {
	for i, arg := range c {
		if value, joined := strings.CutPrefix(arg, flag+"="); joined {
			values = append(values, value)
		} else if arg == flag && i+1 < len(c) {
			values = append(values, c[i+1])
		}
	}
	return values
}

// value returns the last value that a flag is given, or "".
func (c invocation) value(flag string) string {
	values := c.values(flag)
	slices.Reverse(values)
	return cmp.Or(values...)
}

// serveFlags returns what follows the word serve.
func (c invocation) serveFlags() []string {
	if i := slices.Index(c, "serve"); i >= 0 {
		return c[i+1:]
	}
	return nil
}

// keepsEach reports whether mcpman is told that the host has an entry for each server.
func (c invocation) keepsEach() bool { return c.value("--host") != "" }

func (c invocation) usesProject() bool { return slices.Contains(c, "--project") }

// only returns the servers that mcpman is limited to, or nil.
func (c invocation) only() []string {
	return strings.Fields(strings.ReplaceAll(strings.Join(c.values("--only"), " "), ",", " "))
}

func (c invocation) serves(server string) bool {
	only := c.only()
	return len(only) == 0 || slices.Contains(only, server)
}

// forServer returns the command that serves one server, by the same program and from the same registry.
func (c invocation) forServer(name string) []string {
	command := []string{c[0], "serve", "--server", name, "--start-on-call"}
	if c.usesProject() {
		command = append(command, "--project")
	}
	for _, flag := range []string{"--registry", "--max-result-bytes"} {
		if value := c.value(flag); value != "" {
			command = append(command, flag, value)
		}
	}
	return command
}

// shellWords returns the words as they are typed in a shell.
func shellWords(words []string) string {
	quoted := make([]string, len(words))
	for i, word := range words {
		quoted[i] = report.ShellWord(word)
	}
	return strings.Join(quoted, " ")
}
