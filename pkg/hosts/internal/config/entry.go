package config

import (
	"strings"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/internal/dshpatch"
)

// An Entry is one server as its host's config has it.
type Entry struct {
	Name  string
	Value gjson.Result
	File  string
	// path leads to the entry in a JSON or TOML file.
	path []string
	// Row is set for an entry in a patch file of DeepSeek Harness.
	Row *dshpatch.EffectiveRow
	// Managed says that Row is DSH's own manager, which lists this server among others. Such an entry cannot be edited.
	Managed bool
	// Losses describe the parts of the entry that could not be read, such as a key that stands twice.
	Losses []string
}

// ConnectionOf returns the object that holds an entry's command or URL: the entry, or one within it.
func ConnectionOf(entry gjson.Result) gjson.Result {
	if inner := Member(entry, "transport"); inner.IsObject() {
		return inner
	}
	return entry
}

// CommandOf returns the program and arguments of an entry of any host, or nil.
func CommandOf(entry gjson.Result) []string {
	entry = ConnectionOf(entry)
	command := Member(entry, "command")
	if command.IsObject() && !IsScript(command) { // As Zed once wrote it.
		entry, command = command, Member(command, "path")
	}
	if command.Type == gjson.Null {
		return nil
	}
	return append(Texts(command), Texts(Member(entry, "args"))...)
}

// URLOf returns the URL of an entry of any host, or "".
func URLOf(entry gjson.Result) string {
	return Member(ConnectionOf(entry), "httpUrl", "url", "serverUrl").String()
}

// Target is what tells an entry from another of the same name.
func Target(entry gjson.Result) string { return URLOf(entry) + strings.Join(CommandOf(entry), " ") }

// IsEntry reports whether a value is an object with a command or a URL.
func IsEntry(value gjson.Result) bool { return value.IsObject() && Target(value) != "" }

// IsComment reports whether a key is one that people use for a comment, which JSON lacks.
func IsComment(key string) bool { return strings.IndexAny(key, "_$/#") == 0 }

// IsScript reports whether a value is a !!js expression of DeepSeek Harness.
func IsScript(value gjson.Result) bool {
	_, isScript := dshpatch.ScriptOf(value)
	return isScript
}

// HoldsScript reports whether a value is a !!js expression, or has one inside.
func HoldsScript(value gjson.Result) bool {
	return value.Type == gjson.JSON && strings.Contains(value.Raw, `{"`+dshpatch.ScriptTag+`":`)
}
