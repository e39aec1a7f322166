package main

import (
	"regexp"
	"slices"
	"strings"

	"github.com/urfave/cli/v3"
)

// moreValues has a pattern for each flag that, in Claude Code's command lines, takes several values in a row. The
// pattern matches a word that is another value of that flag.
var moreValues = map[string]*regexp.Regexp{
	"env":    regexp.MustCompile(`^[A-Za-z_]\w*=`),
	"header": regexp.MustCompile(`^[A-Za-z][\w-]*: `),
}

// acceptPasted rewrites a command line that was pasted from a README's `claude mcp add` or `codex mcp add` example into
// the form that our flag parser reads: each value follows its own flag, and the server's command follows "--".
func acceptPasted(root *cli.Command, args []string) []string {
	if slices.Contains(args, "--generate-shell-completion") {
		return args // Behind a "--", the shell's request would pass for an argument, and the command would run.
	}
	words := line{root.Flags, args}
	var out []string
	for words.atFlag() {
		out = append(out, words.takeFlag()...)
	}
	for _, prefix := range [][]string{{"claude", "mcp", "add"}, {"codex", "mcp", "add"}, {"mcp", "add"}, {"add"}, {"edit"}} {
		if len(words.rest) >= len(prefix) && slices.Equal(words.rest[:len(prefix)], prefix) {
			command := prefix[len(prefix)-1]
			words = line{slices.Concat(root.Command(command).Flags, root.Flags), words.rest[len(prefix):]}
			return slices.Concat(out, []string{command}, words.takeAddArguments())
		}
	}
	return args
}

// A line is the unread part of a command line, together with the flags that it may contain.
type line struct {
	flags []cli.Flag
	rest  []string
}

func (l *line) take(n int) []string {
	n = min(n, len(l.rest))
	taken := l.rest[:n:n]
	l.rest = l.rest[n:]
	return taken
}

func (l *line) atFlag() bool {
	return len(l.rest) > 0 && len(l.rest[0]) > 1 && l.rest[0][0] == '-' && l.rest[0] != "--"
}

func (l *line) atWord() bool { return len(l.rest) > 0 && l.rest[0] != "--" && !l.atFlag() }

func (l *line) flagName() (name string, hasValue bool) {
	name, _, hasValue = strings.Cut(strings.TrimLeft(l.rest[0], "-"), "=")
	return name, hasValue
}

// takeFlag takes the next flag with its values.
func (l *line) takeFlag() []string {
	name, hasValue := l.flagName()
	i := slices.IndexFunc(l.flags, func(f cli.Flag) bool { return slices.Contains(f.Names(), name) })
	if i < 0 || hasValue {
		return l.take(1)
	}
	if flag, ok := l.flags[i].(cli.DocGenerationFlag); !ok || !flag.TakesValue() {
		return l.take(1)
	}
	taken := l.take(2)
	for more := moreValues[l.flags[i].Names()[0]]; more != nil && l.atWord() && more.MatchString(l.rest[0]); {
		taken = append(taken, taken[0], l.take(1)[0])
	}
	return taken
}

// takeAddArguments takes the flags, the name and the command or URL.
func (l *line) takeAddArguments() (out []string) {
	for l.atFlag() {
		out = append(out, l.takeFlag()...)
	}
	if l.atWord() {
		out = append(out, l.take(1)...) // This is the server's name.
	}
	for l.atFlag() {
		out = append(out, l.takeFlag()...)
	}
	if l.atCommandWithFlags() {
		out = append(out, "--")
	}
	return append(out, l.rest...)
}

// atCommandWithFlags reports whether the next words are a server's command with flags of its own, and no "--" before
// those flags. A ${VARIABLE} that is followed directly by a flag is assumed to be a URL and not a command.
func (l *line) atCommandWithFlags() bool {
	if !l.atWord() || looksLikeURL(l.rest[0]) {
		return false
	}
	ahead := line{rest: l.rest[1:]}
	if strings.HasPrefix(l.rest[0], "${") && ahead.atFlag() {
		return false
	}
	for ahead.atWord() {
		ahead.take(1)
	}
	return ahead.atFlag()
}

func looksLikeURL(word string) bool { return strings.Contains(word, "://") }
