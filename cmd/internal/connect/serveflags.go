package connect

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/pkg/hosts"
	"github.com/mcpkit/mcpkit/pkg/report"
)

// pathFlags are made absolute, because a host starts the bridge in a directory of its own choosing.
var pathFlags = []string{"registry", "project", "cwd"}

type serveFlags struct {
	args   []string
	values map[string]string // by each flag's first name
}

// CheckServeFlags validates each flag for serve, and returns the flags in the form that is written to a host's entry.
func CheckServeFlags(cmd *cli.Command, args []string) ([]string, error) {
	parsed, err := parseServeFlags(cmd, args)
	return parsed.args, err
}

// parseServeFlags checks the user's flags for serve now, since a host would hide the error later.
func parseServeFlags(cmd *cli.Command, args []string) (serveFlags, error) {
	parsed := serveFlags{values: map[string]string{}}
	flags := cmd.Root().Flags
	if serve := cmd.Root().Command("serve"); serve != nil {
		flags = slices.Concat(serve.Flags, flags)
	}
	for len(args) > 0 && args[0] != "--" {
		name, value, joined := strings.Cut(strings.TrimLeft(args[0], "-"), "=")
		i := slices.IndexFunc(flags, func(f cli.Flag) bool { return slices.Contains(f.Names(), name) })
		switch {
		case !strings.HasPrefix(args[0], "-"):
			return parsed, app.Usagef(cmd, "unexpected argument %q: name one host, and put only flags of serve after --", args[0])
		case name == "http":
			return parsed, app.Usagef(cmd, "a host starts the bridge on stdio; to reach one that is running, put --http URL before the --")
		case slices.Contains(hosts.HTTPOnlyFlags, "--"+name):
			return parsed, app.Usagef(cmd, "--%s goes with --http, and a host starts the bridge on stdio", name)
		case i < 0:
			var known []string
			for _, flag := range flags {
				known = append(known, "--"+flag.Names()[0])
			}
			return parsed, app.Usagef(cmd, "serve has no flag --%s%s", name, report.Hint("--"+name, known))
		}
		flag := flags[i]
		name, args = flag.Names()[0], args[1:]
		if doc, ok := flag.(cli.DocGenerationFlag); ok && !doc.TakesValue() {
			parsed.values[name] = value
			parsed.args = append(parsed.args, strings.TrimSuffix("--"+name+"="+value, "="))
			continue
		}
		if !joined {
			if len(args) == 0 {
				return parsed, app.Usagef(cmd, "--%s needs a value", name)
			}
			value, args = args[0], args[1:]
		}
		var err error
		if slices.Contains(pathFlags, name) && !strings.ContainsAny(value, "${") {
			value, err = filepath.Abs(value)
		}
		if err == nil {
			err = flag.Set(name, value)
		}
		if err != nil {
			return parsed, app.Usagef(cmd, "--%s: %v", name, err)
		}
		parsed.values[name] = value
		parsed.args = append(parsed.args, "--"+name, value)
	}
	parsed.args = append(parsed.args, args...) // A command for serve to start.
	return parsed, nil
}
