package consent

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/report"
	"github.com/mcpkit/mcpkit/pkg/secret"
)

// Describe returns the lines that show the user exactly what an entry runs or reaches, and what it gets.
// Nothing is masked or shortened, since the entry's author could hide something there. Every text from the entry
// is quoted, so that it can neither start a line of its own nor steer a terminal.
func Describe(e registry.Entry, store secret.Store) (lines []string) {
	add := func(label string, words ...string) {
		if len(words) > 0 {
			lines = append(lines, Line(label, strings.Join(words, " ")))
		}
	}
	shown := []string{"type", "hosts"}
	if e.Type == registry.Stdio {
		add("Command", quoteAll(append([]string{e.Command}, e.Args...))...)
		add("Variables", pairs(e.Env, "=")...)
		shown = append(shown, "command", "args", "env", "sandbox")
	} else {
		add("URL", Quote(e.URL))
		add("Headers", pairs(e.Headers, ": ")...)
		shown = append(shown, "url", "headers")
	}
	add("Secrets", cmp.Or(strings.Join(describeSecrets(e, store), ", "), "none"))
	if e.Type == registry.Stdio {
		add("Access", e.Sandbox.MapPaths(Quote).String())
	}
	add("Hosts", describeHosts(e.Hosts))
	for key, value := range gjson.ParseBytes(e.JSON()).ForEach {
		if !slices.Contains(shown, key.Str) {
			add("Setting", key.Str, value.Raw)
		}
	}
	return lines
}

// Line returns one labelled line, in which every character that is not visible is written as an escape.
func Line(label, text string) string {
	var visible strings.Builder
	for _, r := range text {
		if strconv.IsPrint(r) {
			visible.WriteRune(r)
		} else {
			visible.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		}
	}
	return fmt.Sprintf("  %-10s %s", label+":", &visible)
}

// describeHosts describes the value of an entry's hosts key for the user.
func describeHosts(hosts []string) string {
	if hosts == nil {
		return "every connected host"
	}
	return cmp.Or(strings.Join(quoteAll(hosts), ", "), "none")
}

func describeSecrets(e registry.Entry, store secret.Store) (secrets []string) {
	for _, name := range userVariables(e) {
		source := "from the environment, or from the secret store once you set it"
		if store.Kind(name) != "" {
			source = "your stored secret"
		}
		secrets = append(secrets, fmt.Sprintf("%s (%s)", Quote(name), source))
	}
	if e.EnvFile != "" {
		secrets = append(secrets, "all that is in the file "+Quote(e.EnvFile))
	}
	if e.InheritEnv {
		secrets = append(secrets, "every credential in the host's environment")
	}
	return secrets
}

// Quote returns a text as one word of a command line.
func Quote(text string) string {
	if strings.ContainsFunc(text, func(r rune) bool { return !strconv.IsPrint(r) }) {
		return strconv.Quote(text)
	}
	return report.ShellWord(text)
}

func quoteAll(texts []string) []string {
	quoted := make([]string, len(texts))
	for i, text := range texts {
		quoted[i] = Quote(text)
	}
	return quoted
}

func pairs(values map[string]string, separator string) (words []string) {
	for _, name := range slices.Sorted(maps.Keys(values)) {
		words = append(words, Quote(name+separator+values[name]))
	}
	return words
}
