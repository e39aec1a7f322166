package connect

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"
	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/pkg/edit"
	"github.com/mcpkit/mcpkit/pkg/hosts"
)

// A Request is one run of connect.
type Request struct {
	Place hosts.Place
	// Bridge is the entry to write. Under --http it has a URL. Otherwise its Command is filled in last, with this
	// binary's serve command and flags, unless [Options.Prepare] sets another command.
	Bridge hosts.Bridge
	// OldRow is the config of the DeepSeek Harness plugin row that our row replaces, if there is one.
	OldRow gjson.Result

	// Changes are further file edits to make together with the host's config, such as skills in Place.SkillsDir.
	Changes         []edit.Change
	Notes, Warnings []string

	given   serveFlags
	added   []string
	command []string
}

// ServeFlag returns the value that the user gave to a flag of serve, after "--".
func (r *Request) ServeFlag(name string) (value string, given bool) {
	value, given = r.given.values[name]
	return value, given
}

// addServeFlag adds a flag of serve, with its value if it takes one, unless the user gave it.
func (r *Request) addServeFlag(name string, value ...string) {
	if _, given := r.ServeFlag(name); !given {
		r.added = slices.Concat(r.added, []string{"--" + name}, value)
	}
}

// SetServeCommand sets the command that follows the flags of serve, unless the user gave one.
func (r *Request) SetServeCommand(command []string) {
	if len(command) > 0 && !slices.Contains(r.given.args, "--") {
		r.command = append([]string{"--"}, command...)
	}
}

// GivenFlags returns the flags of serve that the user gave, after "--".
func (r *Request) GivenFlags() []string { return r.given.args }

// newRequest reads the flags of connect, and those for serve that the user gave.
func (o Options) newRequest(cmd *cli.Command, place hosts.Place, flags []string) (r *Request, err error) {
	r = &Request{Place: place, Bridge: o.bridge()}
	if r.given, err = parseServeFlags(cmd, flags); err != nil {
		return nil, err
	}
	switch {
	case cmd.IsSet("http") && len(flags) > 0:
		err = app.Usagef(cmd, "with --http, the flags of serve belong to the bridge that is running")
	case cmd.IsSet("http"):
		err = r.useHTTP(cmd)
	case cmd.IsSet("token-file"):
		err = app.Usagef(cmd, "--token-file needs --http URL")
	}
	return r, err
}

// connectOneEntry writes the one entry by which a host reaches the binary.
func (o Options) connectOneEntry(ctx context.Context, cmd *cli.Command, r *Request) (hosts.Result, error) {
	if err := o.complete(ctx, cmd, r); err != nil {
		return hosts.Result{}, err
	}
	result, err := hosts.Apply(ctx, cmd.Bool("dry-run"), func() (*hosts.Plan, error) {
		plan, err := hosts.Connect(r.Place, r.Bridge)
		if err == nil {
			plan.Add(r.Changes...)
		}
		return plan, err
	})
	result.Add(hosts.Result{Notes: r.Notes, Warnings: r.Warnings})
	return result, err
}

// complete calls [Options.Prepare], and then builds the bridge's command line.
func (o Options) complete(ctx context.Context, cmd *cli.Command, r *Request) (err error) {
	if r.Bridge.URL == "" {
		r.Bridge.Variables = slices.Clone(o.Variables)
		r.addServeFlag("names", "short")
		err = r.readOldRow()
	}
	if err == nil && o.Prepare != nil {
		err = o.Prepare(ctx, cmd, r)
	}
	if err != nil || r.Bridge.URL != "" || r.Bridge.Command != nil {
		return err
	}
	if o.Lazy && r.Place.Host.NeverRelists {
		r.addServeFlag("lazy")
	}
	if limit := r.Place.Host.MaxResultBytes; limit > 0 {
		r.addServeFlag("max-result-bytes", strconv.Itoa(limit))
	}
	binary, warnings, err := hosts.Binary(r.Place, o.Program, r.Place.Scope == hosts.Project)
	r.Warnings = append(r.Warnings, warnings...)
	r.Bridge.Command = slices.Concat([]string{binary, "serve"}, r.added, r.given.args, r.command)
	r.Warnings = append(r.Warnings, hosts.WarnOfMachinePaths(r.Place, r.Bridge.Command)...)
	return err
}

func (r *Request) readOldRow() error {
	config, scripts, err := hosts.ReplacedRow(r.Place, r.Bridge)
	if r.OldRow = gjson.ParseBytes(config); len(scripts) > 0 {
		r.Warnings = append(r.Warnings, fmt.Sprintf("in the row that is set aside, only DSH can compute %s; if you need that, give it as a flag after --", strings.Join(scripts, ", ")))
	}
	return err
}
