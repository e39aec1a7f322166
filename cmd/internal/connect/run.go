package connect

import (
	"errors"
	"fmt"
	"strings"

	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/pkg/hosts"
)

// PlaceFlags returns the flags that [TakePlace] reads. The scopes are for the help.
func PlaceFlags(scopes string) []cli.Flag {
	return []cli.Flag{
		&cli.StringFlag{Name: "scope", Value: string(hosts.User), Usage: "the config's `SCOPE`: " + scopes + "; a project is the working directory"},
		&cli.StringFlag{Name: "profile", Usage: "for dsh, the `NAME` of one profile", DefaultText: "all"},
		&cli.StringFlag{Name: "file", Usage: "use the config at `PATH`; without HOST, a plain \"mcpServers\" map of any other host", TakesFile: true},
	}
}

// TakePlace returns the host config that the first argument and the flags select, and the remaining arguments. With
// --file, the host's name may be left out.
func TakePlace(cmd *cli.Command) (place hosts.Place, rest []string, err error) {
	rest, file := cmd.Args().Slice(), cmd.String("file")
	h, unknown := hosts.Find(cmd.Args().First())
	if unknown == nil {
		rest = rest[1:]
	}
	switch {
	case file != "" && (cmd.IsSet("scope") || cmd.IsSet("profile")):
		err = errors.New("--file names the config, so it takes no --scope or --profile")
	case file != "":
		place, err = hosts.FilePlace(h, file)
	case !cmd.Args().Present():
		_, err = app.Args(cmd, 1, -1)
		return place, nil, err
	case unknown != nil:
		err = fmt.Errorf("%w; for any other, give --file PATH", unknown)
	default:
		place, err = h.Place(hosts.Scope(strings.ToLower(cmd.String("scope"))), cmd.String("profile"))
	}
	if err != nil {
		return place, nil, app.Usagef(cmd, "%v", err)
	}
	return place, rest, nil
}

// CompleteHosts offers the hosts' names to the shell.
var CompleteHosts = app.CompleteWith(func(*cli.Command) []string { return hosts.Names() })

// NamesPlace reports whether one of the [PlaceFlags] is given.
func NamesPlace(cmd *cli.Command) bool {
	return cmd.IsSet("scope") || cmd.IsSet("profile") || cmd.IsSet("file")
}

// An output is the report of connect or disconnect about one config.
type output struct {
	Host    string `json:"host"`
	Path    string `json:"path"`
	Changed bool   `json:"changed"`
	hosts.Result

	// done is the closing message if the command changed something, and nothing is the closing message if it did not.
	done, nothing string
}

func newOutput(cmd *cli.Command, place hosts.Place, result hosts.Result) output {
	return output{Host: place.Host.Name, Path: place.Path, Changed: len(result.Files) > 0 && !cmd.Bool("dry-run"), Result: result}
}

func (o output) print(cmd *cli.Command) error {
	if cmd.Bool("json") {
		return app.PrintJSON(o)
	}
	app.PrintChanges(cmd, o.Files)
	switch {
	case len(o.Files) == 0:
		app.Printf("%s", o.nothing)
	case cmd.Bool("dry-run"):
		app.Printf("Nothing was changed. Without --dry-run, the above is done.")
	default:
		app.Printf("%s", o.done)
	}
	for _, note := range o.Notes {
		app.Printf("%s", note)
	}
	app.Warn(o.Warnings...)
	return nil
}
