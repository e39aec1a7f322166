package main

import (
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/urfave/cli/v3"
)

// flagsAfterCommand could follow a server's command in the first release, and still can.
// The list is closed: a flag that add has gained since is the server's own in that place.
var flagsAfterCommand = strings.Fields(`registry help h json replace no-verify env e cwd header headers H type transport
	description disabled on-demand idle-timeout-ms tool-call-timeout-ms include-tools exclude-tools fail-on-startup-error
	reconnect reconnect-enabled reconnect-initial-delay-ms reconnect-max-delay-ms reconnect-max-attempts
	resync-after-tools resync-interval-ms generate-shell-completion`)

// moreValues match a further value of the flags that take several in a row in Claude Code's lines.
var moreValues = map[string]*regexp.Regexp{
	"env":    regexp.MustCompile(`^[A-Za-z_]\w*=`),
	"header": regexp.MustCompile(`^[A-Za-z][\w-]*: `),
}

// acceptPasted returns our arguments with a README's line for `claude mcp add` or `codex mcp add`
// put into the form that the flag parser reads: each value behind its own flag, and the command behind "--".
func acceptPasted(root *cli.Command, args []string) []string {
	words := line{root.Flags, args}
	var out []string
	for words.atFlag() {
		out = append(out, words.takeFlag()...)
	}
	for _, prefix := range [][]string{{"claude", "mcp", "add"}, {"codex", "mcp", "add"}, {"mcp", "add"}, {"add"}} {
		if len(words.rest) >= len(prefix) && slices.Equal(words.rest[:len(prefix)], prefix) {
			words = line{slices.Concat(root.Command("add").Flags, root.Flags), words.rest[len(prefix):]}
			return slices.Concat(out, []string{"add"}, words.takeAddArguments())
		}
	}
	return args
}

// A line is what is left to read of a command line, with the flags that it may hold.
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
	if l.atWord() && !looksLikeURL(l.rest[0]) && l.hasServersFlag() {
		out = append(out, "--")
	}
	return append(out, l.rest...)
}

// hasServersFlag reports whether a flag is to come that cannot be ours. Every flag after the command is then the server's.
func (l *line) hasServersFlag() bool {
	for ahead := *l; ahead.atWord() || ahead.atFlag(); {
		if ahead.atWord() {
			ahead.take(1)
			continue
		}
		if name, _ := ahead.flagName(); !slices.Contains(flagsAfterCommand, name) {
			return true
		}
		ahead.takeFlag()
	}
	return false
}

// warnOfFlagsTaken says so if some of [flagsAfterCommand] were read as ours, though they may have been the server's.
func warnOfFlagsTaken(command []string) []string {
	last := os.Args[max(0, len(os.Args)-len(command)):]
	if slices.Equal(last, command) || slices.Contains(os.Args, "--") {
		return nil
	}
	return []string{"the flags after the command were read as mcpman's; to give them to the server, put -- before the command"}
}

func looksLikeURL(word string) bool { return strings.Contains(word, "://") }
