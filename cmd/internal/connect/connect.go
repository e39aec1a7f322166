// Package connect provides the connect and disconnect commands of all three binaries.
package connect

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/pkg/edit"
	"github.com/mcpkit/mcpkit/pkg/hosts"
)

// Options hold the settings in which the three binaries' connect commands differ.
type Options struct {
	Program string // such as unitymcp
	Name    string // its key in a host's config, and so its tools' prefix, such as unity
	RowID   string // the id of its row in DeepSeek Harness, such as unity-mcp

	// Variables names the environment variables to forward explicitly in hosts that would otherwise strip them. A
	// variable that is not set may reach the bridge as an empty string.
	Variables []string
	// CallTimeout is how long a host should wait for a call; by default, an hour.
	CallTimeout time.Duration
	// Lazy adds --lazy on the hosts that never list tools again.
	Lazy bool

	// Scopes names the scopes in the help; by default, user and project.
	Scopes string
	// Flags are further flags of connect.
	Flags []cli.Flag
	// Prepare, if set, completes a request to connect before anything is planned.
	Prepare func(context.Context, *cli.Command, *Request) error
	// Connect, if set, carries out a request in place of writing one entry. Prepare is then not called.
	Connect func(context.Context, *cli.Command, *Request) (hosts.Result, error)
	// Disconnect, if set, undoes what Connect did. RemoveSkills is then not called.
	Disconnect func(context.Context, *cli.Command, hosts.Place) (hosts.Result, error)
	// RemoveSkills, if set, returns the changes that take the binary's skills out of a folder.
	// Disconnect calls it unless another connected host still reads that folder.
	RemoveSkills func(dir string) (changes []edit.Change, warnings []string, err error)
}

// Command returns the connect command.
func Command(o Options) *cli.Command {
	return &cli.Command{
		Name:      "connect",
		Usage:     "Add this bridge to a host's config",
		ArgsUsage: "HOST [-- SERVE FLAGS]",
		Description: describe(o.Program, "An entry that is in the way is set aside until disconnect. Running it again brings the entry up to date.",
			"connect claude-code", "connect dsh --profile web --dry-run", "connect cursor --scope project -- --lazy",
			"connect codex --http http://127.0.0.1:8080/mcp"),
		Flags: slices.Concat(o.placeFlags(), []cli.Flag{
			&cli.StringFlag{Name: "http", Usage: "connect to the bridge that 'serve --http' runs at `URL`, and start none"},
			&cli.StringFlag{Name: "token-file", Usage: "read that bridge's token from `PATH`", DefaultText: "~/.mcpkit/token", TakesFile: true},
		}, o.Flags, []cli.Flag{app.DryRunFlag(), app.JSONFlag()}),
		ShellComplete: CompleteHosts,
		Action: func(ctx context.Context, cmd *cli.Command) error {
			place, flags, err := TakePlace(cmd)
			if err != nil {
				return err
			}
			r, err := o.newRequest(cmd, place, flags)
			if err != nil {
				return err
			}
			connect := o.Connect
			if connect == nil {
				connect = o.connectOneEntry
			}
			result, err := connect(ctx, cmd, r)
			if err != nil {
				app.PrintChanges(cmd, result.Files)
				return err
			}
			out := newOutput(cmd, place, result)
			out.done = fmt.Sprintf("Connected %s to %s as %q. %s", o.Program, place.Host.Title, r.Bridge.Name, place.Host.TakesEffect())
			out.nothing = fmt.Sprintf("%s is already connected to %s in %s.", o.Program, place.Host.Title, place.Path)
			return out.print(cmd)
		},
	}
}

func (o Options) placeFlags() []cli.Flag { return PlaceFlags(cmp.Or(o.Scopes, "user or project")) }

func (o Options) bridge() hosts.Bridge {
	return hosts.Bridge{Program: o.Program, Name: o.Name, RowID: o.RowID, CallTimeout: cmp.Or(o.CallTimeout, time.Hour)}
}

func describe(program, text string, examples ...string) string {
	return fmt.Sprintf("HOST is one of: %s.\n%s\n\nExamples:\n  %s %s",
		strings.Join(hosts.Names(), ", "), text, program, strings.Join(examples, "\n  "+program+" "))
}
