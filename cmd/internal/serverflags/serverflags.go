// Package serverflags holds the flags that describe a server. Each is the kebab-case form of a
// registry key, and means the same in every binary that has it.
package serverflags

import (
	"strings"
	"time"

	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/pkg/registry"
)

// Connection returns the flags that go with a command or a URL.
func Connection() []cli.Flag {
	return []cli.Flag{
		&cli.StringSliceFlag{Name: "env", Aliases: []string{"e"}, Usage: "give the command the variable `NAME=VALUE`; a NAME alone passes yours on"},
		&cli.StringFlag{Name: "cwd", Usage: "start the command in `DIR`", TakesFile: true},
		&cli.StringSliceFlag{Name: "header", Aliases: []string{"headers", "H"}, Usage: "send the header `'NAME: VALUE'`"},
	}
}

// Filters returns the flags that hide tools.
func Filters() []cli.Flag {
	return []cli.Flag{
		&cli.StringSliceFlag{Name: "include-tools", Usage: "offer only the tools whose names match `PATTERNS`, which commas separate, with * and ?"},
		&cli.StringSliceFlag{Name: "exclude-tools", Usage: "hide the tools whose names match `PATTERNS`"},
	}
}

// CallTimeout returns the flag that limits a call.
func CallTimeout(byDefault time.Duration) cli.Flag {
	return app.MillisFlag("tool-call-timeout-ms", byDefault, "fail a call after `MS` without an answer or progress; 0 is never")
}

// Supervision returns the flags that say how a server is kept connected and its tools current.
func Supervision() []cli.Flag {
	reconnect := registry.NewEntry().Reconnect
	return []cli.Flag{
		&cli.BoolFlag{Name: "fail-on-startup-error", Usage: "have serve exit 1 if its first connection fails"},
		&cli.BoolFlag{Name: "reconnect-enabled", Aliases: []string{"reconnect"}, Value: true, Usage: "reconnect in the background", DefaultText: "true"},
		app.MillisFlag("reconnect-initial-delay-ms", reconnect.InitialDelay, "wait `MS` before the first attempt, then twice as long each time"),
		app.MillisFlag("reconnect-max-delay-ms", reconnect.MaxDelay, "wait at most `MS`"),
		&cli.IntFlag{Name: "reconnect-max-attempts", Value: reconnect.MaxAttempts, Usage: "stop after `N` attempts", Validator: app.NotNegative},
		&cli.StringSliceFlag{Name: "resync-after-tools", Usage: "list the tools again after one of `TOOLS` returns"},
		app.MillisFlag("resync-interval-ms", 0, "list the tools again every `MS`; 0 is never"),
	}
}

// Entry returns what the command's flags from this package say. A variable that is given
// by its name alone has a reference to itself as its value.
func Entry(cmd *cli.Command) (registry.Entry, error) {
	e := registry.NewEntry()
	e.Cwd, e.Env, e.Headers = cmd.String("cwd"), map[string]string{}, map[string]string{}
	// These errors quote no value, since it may be a secret.
	for _, pair := range cmd.StringSlice("env") {
		name, value, given := strings.Cut(pair, "=")
		if !given {
			value = "${" + name + "}"
		}
		if e.Env[name] = value; name == "" || strings.ContainsAny(name, " :") {
			return e, app.Usagef(cmd, "--env takes NAME=VALUE")
		}
	}
	for _, pair := range cmd.StringSlice("header") {
		name, value, given := strings.Cut(pair, ":")
		if name = strings.TrimSpace(name); !given || name == "" || strings.ContainsAny(name, " =") {
			return e, app.Usagef(cmd, "--header takes 'NAME: VALUE'")
		}
		e.Headers[name] = strings.TrimSpace(value)
	}
	e.IncludeTools = registry.SplitPatterns(cmd.StringSlice("include-tools"))
	e.ExcludeTools = registry.SplitPatterns(cmd.StringSlice("exclude-tools"))
	e.ToolCallTimeout, e.FailOnStartupError = app.Millis(cmd, "tool-call-timeout-ms"), cmd.Bool("fail-on-startup-error")
	e.Reconnect = registry.Reconnect{
		Enabled:      cmd.Bool("reconnect-enabled"),
		InitialDelay: app.Millis(cmd, "reconnect-initial-delay-ms"),
		MaxDelay:     app.Millis(cmd, "reconnect-max-delay-ms"),
		MaxAttempts:  cmd.Int("reconnect-max-attempts"),
	}
	e.ResyncAfterTools, e.ResyncInterval = app.Names(cmd, "resync-after-tools"), app.Millis(cmd, "resync-interval-ms")
	return e, nil
}
