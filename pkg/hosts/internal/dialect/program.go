package dialect

import (
	"path"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/hosts/internal/config"
)

// Mcpman is the one of our programs that has a registry.
const Mcpman = "mcpman"

var programs = []string{Mcpman, "unitymcp", "xcodemcp"}

// ProgramOf returns which of our programs an entry starts, even by way of a shell or env, or "".
func ProgramOf(name string, entry gjson.Result) string {
	command := config.CommandOf(entry)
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
