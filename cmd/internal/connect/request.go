package connect

import (
	"context"
	"fmt"
	"os/exec"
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
	// Bridge has a URL under --http. Otherwise its Command is left for later: this binary's serve
	// command with the flags, unless Prepare sets another.
	Bridge hosts.Bridge
	// Portable names the binary without a path, for a config that others use too.
	Portable bool
	// OldRow is the config of the DeepSeek Harness plugin's row that ours takes the place of, if there is one.
	OldRow gjson.Result

	// Changes are made along with the host's config, such as skills in Place.SkillsDir.
	Changes         []edit.Change
	Notes, Warnings []string

	// Plan plans the edit of the host's config, and is [hosts.Connect] unless Prepare sets another.
	Plan func() (*hosts.Plan, error)
	// Confirm, if set, is called once the edit is made, and returns warnings.
	Confirm func() []string

	given   serveFlags
	added   []string
	command []string
}

// ServeFlag returns the value that the user gave to a flag of serve, after "--".
func (r *Request) ServeFlag(name string) (value string, given bool) {
	value, given = r.given.values[name]
	return value, given
}

// AddServeFlag adds a flag of serve, with its value if it takes one, unless the user gave it.
func (r *Request) AddServeFlag(name string, value ...string) {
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

// NewRequest prepares to connect the binary to a place, with the flags for serve that the user gave.
func (o Options) NewRequest(ctx context.Context, cmd *cli.Command, place hosts.Place, flags []string) (r *Request, err error) {
	r = &Request{Place: place, Bridge: o.bridge()}
	r.Plan = func() (*hosts.Plan, error) { return hosts.Connect(r.Place, r.Bridge) }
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
	default:
		r.Bridge.Variables = slices.Clone(o.Variables)
		r.AddServeFlag("names", "short")
		err = r.readOldRow()
	}
	if err == nil && o.Prepare != nil {
		err = o.Prepare(ctx, cmd, r)
	}
	if err != nil || r.Bridge.URL != "" || r.Bridge.Command != nil {
		return r, err
	}

	if o.Lazy && place.Host.NeverRelists {
		r.AddServeFlag("lazy")
	}
	if limit := place.Host.MaxResultBytes; limit > 0 {
		r.AddServeFlag("max-result-bytes", strconv.Itoa(limit))
	}
	binary, err := r.binary()
	r.Bridge.Command = slices.Concat([]string{binary, "serve"}, r.added, r.given.args, r.command)
	return r, err
}

func (r *Request) readOldRow() error {
	config, scripts, err := hosts.ReplacedRow(r.Place, r.Bridge)
	if r.OldRow = gjson.ParseBytes(config); len(scripts) > 0 {
		r.Warnings = append(r.Warnings, fmt.Sprintf("in the row that is set aside, only DSH can compute %s; if you need that, give it as a flag after --", strings.Join(scripts, ", ")))
	}
	return err
}

// binary returns how the host's config names this program.
func (r *Request) binary() (string, error) {
	if r.Portable {
		if _, err := exec.LookPath(r.Bridge.Program); err != nil {
			r.Warnings = append(r.Warnings, fmt.Sprintf("%s is not on your PATH, where %s will look for it", r.Bridge.Program, r.Place.Host.Title))
		}
		return r.Bridge.Program, nil
	}
	path, warning, err := stablePath()
	if warning != "" {
		r.Warnings = append(r.Warnings, warning)
	}
	return path, err
}
