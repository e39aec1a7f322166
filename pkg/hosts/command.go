package hosts

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/report"
)

// mcpman is the one of our programs that has a registry.
const mcpman = "mcpman"

var programs = []string{mcpman, "unitymcp", "xcodemcp"}

// connectionOf returns the object that holds an entry's command or URL: the entry, or one within it.
func connectionOf(entry gjson.Result) gjson.Result {
	if inner := member(entry, "transport"); inner.IsObject() {
		return inner
	}
	return entry
}

// commandOf returns the program and arguments of an entry of any host, or nil.
func commandOf(entry gjson.Result) invocation {
	entry = connectionOf(entry)
	command := member(entry, "command")
	if command.IsObject() && !isScript(command) { // As Zed once wrote it.
		entry, command = command, member(command, "path")
	}
	if command.Type == gjson.Null {
		return nil
	}
	return append(texts(command), texts(member(entry, "args"))...)
}

func urlOf(entry gjson.Result) string {
	return member(connectionOf(entry), "httpUrl", "url", "serverUrl").String()
}

// target is what tells an entry from another of the same name.
func target(entry gjson.Result) string { return urlOf(entry) + strings.Join(commandOf(entry), " ") }

// programOf returns which of our programs an entry starts, even by way of a shell or env, or "".
func programOf(name string, entry gjson.Result) string {
	command := commandOf(entry)
	if len(command) == 0 {
		if slices.Contains(programs, name) {
			return name
		}
		return ""
	}
	words := append([]string{command[0]}, strings.Fields(strings.Join(command, " "))...)
	for i, word := range words {
		base := path.Base(strings.ReplaceAll(strings.ToLower(strings.Trim(word, `"'`)), `\`, "/"))
		base, _, _ = strings.Cut(strings.TrimSuffix(base, ".exe"), "@")
		if slices.Contains(programs, base) && (i == 0 || slices.Contains(words[i:], "serve")) {
			return base
		}
	}
	return ""
}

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
